"""Records on their way in: from the clipboard, a dropped file, or the command line."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from game.core.language import _, ngettext
from game.core.match import Match
from game.core.match_file import Source, each_match
from game.ui.app import App
from game.ui.dialog import Dialog, Option, Waiting

PROBLEMS_A_PAGE = 3


class Importing(Waiting):
    """Saves each match as it is read. At the end `arrive` is given the match, or None if there were several."""

    def __init__(
        self, app: App, matches: Iterable[Match], problems: list[str], arrive: Callable[[Match | None], object]
    ) -> None:
        super().__init__(app, _("Reading the records…"))
        self._batches = [matches]
        self._problems = problems
        self._arrive = arrive
        self._last: Match | None = None
        self._count = 0

    def add(self, source: Source) -> None:
        """To be read after the others."""
        self._batches.append(each_match(source, self._problems))

    def work(self) -> Iterator[float]:
        for match in chain.from_iterable(self._batches):
            self.app.store.save(match, imported=True)
            self._last, self._count = match, self._count + 1
            self.title = _loaded(self._count)
            # How many are to come is not known.
            yield self._count / (self._count + 200)

    def finish(self) -> None:
        if self._count:
            self._arrive(self._last if self._count == 1 else None)
        if self._problems:
            _show_problems(self.app, self._count, self._problems)
        elif self._count > 1:
            self.app.toasts.show(_loaded(self._count))


def _show_problems(app: App, loaded: int, problems: Sequence[str]) -> None:
    options = [Option(_("OK"))]
    if rest := problems[PROBLEMS_A_PAGE:]:
        options.append(Option(_("More problems"), lambda: _show_problems(app, loaded, rest)))
    title = _loaded(loaded) if loaded else _("Nothing was loaded")
    app.push(Dialog(app, title, "\n".join(problems[:PROBLEMS_A_PAGE]), options))


def _loaded(count: int) -> str:
    return ngettext("Loaded {count} match", "Loaded {count} matches", count).format(count=count)
