"""Records on their way in: from the clipboard, a dropped file, or the command line."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait

from game.core.language import _, ngettext
from game.core.match import Match
from game.core.match_file import Source, each_match
from game.core.rules import T
from game.storage.store import Added
from game.ui.app import App
from game.ui.widgets.dialog import Dialog, Option, Waiting

PROBLEMS_A_PAGE = 3
UNSAVED_MATCHES = 32
"""How far reading may run ahead of saving. It bounds the memory that a large file takes."""
POLL_SECONDS = 0.001


class Importing(Waiting):
    """Saves each match as it is read. At the end `arrive` is given the match, or None if there were several."""

    def __init__(
        self, app: App, matches: Iterable[Match], problems: list[str], arrive: Callable[[Match | None], object]
    ) -> None:
        super().__init__(app, _("Reading the records…"))
        self._batches = deque([iter(matches)])
        self._saving: deque[Future[Added]] = deque()
        self._problems = problems
        self._arrive = arrive
        self._last: Match | None = None
        self._new = 0
        self._known = 0

    def add(self, source: Source) -> None:
        """To be read after the others."""
        self._batches.append(each_match(source, self._problems))

    def work(self) -> Iterator[float]:
        while self._batches or self._saving:
            if self._batches and len(self._saving) < UNSAVED_MATCHES:
                reading = _read_next(self._batches[0])
                yield from self._until_done(reading)
                if match := reading.result():
                    self._saving.append(self.app.store.add_imported(match))
                else:
                    self._batches.popleft()
            else:
                yield from self._until_done(self._saving[0])
            while self._saving and self._saving[0].done():
                self._count(self._saving.popleft().result())

    def finish(self) -> None:
        if count := self._new + self._known:
            self._arrive(self._last if count == 1 else None)
        if self._problems:
            _show_problems(self.app, _summary(self._new, self._known), self._problems)
        elif self._new > 1 or self._known:
            self.app.toasts.show(_summary(self._new, self._known))

    def _until_done(self, future: Future[T]) -> Iterator[float]:
        count = self._new + self._known
        while True:
            # How many are to come is not known.
            yield count / (count + 200)
            if wait([future], POLL_SECONDS).done:
                return

    def _count(self, added: Added) -> None:
        self._last = added.match
        self._new += added.new
        self._known += not added.new
        self.title = _summary(self._new, self._known)


def _read_next(matches: Iterator[Match]) -> Future[Match | None]:
    """On a thread, since a dropped file may be on a slow disk. It is a daemon, so that it cannot delay quitting."""
    future: Future[Match | None] = Future()

    def read() -> None:
        try:
            future.set_result(next(matches, None))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=read, name="import", daemon=True).start()
    return future


def _show_problems(app: App, title: str, problems: Sequence[str]) -> None:
    options = [Option(_("OK"))]
    if rest := problems[PROBLEMS_A_PAGE:]:
        options.append(Option(_("More problems"), lambda: _show_problems(app, title, rest)))
    app.push(Dialog(app, title, "\n".join(problems[:PROBLEMS_A_PAGE]), options))


def _summary(new: int, known: int) -> str:
    loaded = ngettext("Loaded {count} match", "Loaded {count} matches", new).format(count=new)
    if not known:
        return loaded if new else _("Nothing was loaded")
    already = ngettext("{count} match was already saved", "{count} matches were already saved", known)
    return " · ".join([loaded] * bool(new) + [already.format(count=known)])
