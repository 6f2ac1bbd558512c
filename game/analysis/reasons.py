"""Why a move is good or bad, as data. A screen or a command puts it into words, in the language of that moment."""

from dataclasses import dataclass, field

from game.core.language import _, ngettext


@dataclass(frozen=True)
class Reason:
    message: str
    """The message in English. It also identifies the reason."""
    arguments: dict[str, int] = field(default_factory=dict)
    """The values of the message's placeholders."""
    plural: str | None = None
    """The message's plural, if its form depends on the argument `count`."""

    def words(self) -> str:
        if self.plural is None:
            return _(self.message).format(**self.arguments)
        return ngettext(self.message, self.plural, self.arguments["count"]).format(**self.arguments)


def counted_reason(singular: str, plural: str, count: int) -> Reason:
    """A reason with a `{count}`. The message extractor finds both forms in calls of this function."""
    return Reason(singular, {"count": count}, plural)
