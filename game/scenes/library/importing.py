"""Importing records: from the clipboard, a dropped file, or the command line."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeAlias

from game.analysis.study import Study
from game.analysis.study_file import each_game
from game.core.language import _, ngettext
from game.core.match import SIDES, Match
from game.core.match_file import Source
from game.core.rules import T
from game.scenes.routes import Routes
from game.scenes.study_loading import open_study
from game.storage.store import Store
from game.ui.dialog import Dialog, Option, WaitingDialog
from game.ui.input import clipboard
from game.ui.scene import Ui

Game: TypeAlias = Match | Study

PROBLEMS_A_PAGE = 3
UNSAVED_MATCHES = 32
"""How far reading may run ahead of saving. It bounds the memory that a large file takes."""
POLL_SECONDS = 0.001


class Importer:
    """Starts imports. One game then opens at the table or in Study, and several open My games."""

    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        self._ui = ui
        self._routes = routes
        self._store = store

    @property
    def under_way(self) -> "Import | None":
        works = (scene.work for scene in self._ui.stack.scenes if isinstance(scene, WaitingDialog))
        return next((work for work in works if isinstance(work, Import)), None)

    def paste(self) -> None:
        self.load(clipboard.paste())

    def load(self, source: Source) -> None:
        # Files that are dropped together arrive one by one, and join the first one's import.
        if under_way := self.under_way:
            under_way.add(source)
        else:
            problems: list[str] = []
            work = Import(self._ui, self._store, each_game(source, problems), problems, self._arrive_to_look)
            self._ui.stack.push(WaitingDialog(self._ui, work))

    def start(self, games: Iterable[Game], problems: list[str]) -> None:
        """A lone match opens at the table. `problems` fills up as `games` is read."""
        work = Import(self._ui, self._store, games, problems, self._arrive)
        self._ui.stack.push(WaitingDialog(self._ui, work))

    def _arrive_to_look(self, only: Game | None) -> None:
        """A finished match, or a position with no moves and no bot to play it, is there to be studied."""
        if isinstance(only, Match) and (only.outcome or _is_bare(only)):
            self._ui.stack.go_home()
            open_study(self._ui, self._routes, self._store, only)
        else:
            self._arrive(only)

    def _arrive(self, only: Game | None) -> None:
        if isinstance(only, Study):
            self._ui.stack.go_home(self._routes.study(only))
        else:
            self._ui.stack.go_home(self._routes.match(only) if only else self._routes.my_games())


class Import:
    """Saves each game as it is read. At the end `arrive` is given the game, or None if there were several."""

    def __init__(
        self,
        ui: Ui,
        store: Store,
        games: Iterable[Game],
        problems: list[str],
        arrive: Callable[[Game | None], object],
    ) -> None:
        self.title = _("Reading the records…")
        self._ui = ui
        self._store = store
        self._batches = deque([iter(games)])
        self._saving: deque[Future[tuple[Game, bool]]] = deque()
        self._problems = problems
        self._arrive = arrive
        self._last: Game | None = None
        self._new: Counter[type[Game]] = Counter()
        self._known: Counter[type[Game]] = Counter()

    def add(self, source: Source) -> None:
        """Queue another source, to be read after the others."""
        self._batches.append(each_game(source, self._problems))

    def steps(self) -> Iterator[float]:
        while self._batches or self._saving:
            if self._batches and len(self._saving) < UNSAVED_MATCHES:
                reading = _read_next(self._batches[0])
                yield from self._until_done(reading)
                if game := reading.result():
                    self._saving.append(self._save(game))
                else:
                    self._batches.popleft()
            else:
                yield from self._until_done(self._saving[0])
            while self._saving and self._saving[0].done():
                self._count(*self._saving.popleft().result())

    def finish(self) -> None:
        if count := self._done:
            self._arrive(self._last if count == 1 else None)
        if self._problems:
            _show_problems(self._ui, _summary(self._new, self._known), self._problems)
        elif self._new.total() > 1 or self._known:
            self._ui.toasts.show(_summary(self._new, self._known))

    @property
    def _done(self) -> int:
        return self._new.total() + self._known.total()

    def _until_done(self, future: Future[T]) -> Iterator[float]:
        count = self._done
        while True:
            # The total is not known, so the bar creeps towards its end without reaching it.
            yield count / (count + 200)
            if wait([future], POLL_SECONDS).done:
                return

    def _save(self, game: Game) -> Future[Any]:
        """The future gives the saved game, and whether it is new."""
        if isinstance(game, Study):
            return self._store.ask(partial(self._store.studies.add_imported, game))
        return self._store.add_imported(game)

    def _count(self, game: Game, new: bool) -> None:
        self._last = game
        counts = self._new if new else self._known
        counts[type(game)] += 1
        self.title = _summary(self._new, self._known)


def _is_bare(match: Match) -> bool:
    return match.people == SIDES and not any(played.ply for played in match.rounds)


def _read_next(games: Iterator[Game]) -> Future[Game | None]:
    """Reads on a thread, since a dropped file may be on a slow disk. As a daemon, it cannot delay quitting."""
    future: Future[Game | None] = Future()

    def read() -> None:
        try:
            future.set_result(next(games, None))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=read, name="import", daemon=True).start()
    return future


def _show_problems(ui: Ui, title: str, problems: Sequence[str]) -> None:
    options = [Option(_("OK"))]
    if rest := problems[PROBLEMS_A_PAGE:]:
        options.append(Option(_("More problems"), lambda: _show_problems(ui, title, rest)))
    ui.stack.push(Dialog(ui, title, "\n".join(problems[:PROBLEMS_A_PAGE]), options))


def _summary(new: Counter[type[Game]], known: Counter[type[Game]]) -> str:
    sentences = [
        (ngettext("Loaded {count} match", "Loaded {count} matches", new[Match]), new[Match]),
        (ngettext("Loaded {count} study", "Loaded {count} studies", new[Study]), new[Study]),
        (ngettext("{count} match was already saved", "{count} matches were already saved", known[Match]), known[Match]),
        (ngettext("{count} study was already saved", "{count} studies were already saved", known[Study]), known[Study]),
    ]
    return " · ".join(words.format(count=count) for words, count in sentences if count) or _("Nothing was loaded")
