"""Why a move is good or bad, as data. A screen or a command puts it into words, in the language of that moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.analysis.third_person import in_third_person
from game.core.language import N_, _, ngettext


@dataclass(frozen=True)
class Reason:
    message: str
    """The message in English. It also identifies the reason."""
    arguments: Mapping[str, "int | str | Reason"] = field(default_factory=dict)
    """The values of the message's placeholders. One that needs translating, such as a colour, is a `Reason` itself."""
    plural: str | None = None
    """The message's plural, if its form depends on the argument `count`."""

    def words(self, **names: str) -> str:
        """`names` fills the placeholders that only the caller knows. A `mover` among them replaces “you”."""
        filled = {
            key: value.words(**names) if isinstance(value, Reason) else value for key, value in self.arguments.items()
        }
        template = ngettext(self.message, self.plural, int(filled["count"])) if self.plural else _(self.message)
        if names.get("mover"):
            template = in_third_person(template)
        return template.format(**filled, **names)


def counted_reason(singular: str, plural: str, count: int, **arguments: "int | str | Reason") -> Reason:
    """A reason with a `{count}`. The message extractor finds both forms in calls of this function."""
    return Reason(singular, {"count": count, **arguments}, plural)


def listed(names: Iterable[str]) -> Reason:
    """One or more names as a list in a sentence: “a1, b2 and c3”."""
    *others, last = names
    if not others:
        return Reason("{last}", {"last": last})
    start: str | Reason = others[0]
    for name in others[1:]:
        start = Reason(N_("{others}, {next}"), {"others": start, "next": name})
    return Reason(N_("{others} and {last}"), {"others": start, "last": last})
