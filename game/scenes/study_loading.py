"""Opening a saved study, which has to be read from the disk first."""

from collections.abc import Callable

from game.analysis.study import Study
from game.core.match import Match
from game.scenes.routes import Routes
from game.storage.store import Store
from game.ui.dialog import Overlay
from game.ui.gfx.canvas import Canvas
from game.ui.scene import Ui


def open_study(ui: Ui, routes: Routes, store: Store, match: Match, round_index: int | None = None) -> None:
    """Open the match's saved study where it was left, or else a new one."""

    def read() -> Study:
        saved = store.studies.of(match)
        if saved and round_index not in (None, saved.round_index):
            return saved.at(saved.match.rounds[round_index or 0], round_index)
        return saved or Study.of(match, round_index)

    ui.stack.push(StudyLoading(ui, store, read, lambda study: ui.stack.push(routes.study(study))))


class StudyLoading(Overlay):
    """Unseen, it holds the screen for the moment that the reading takes. Going back gives the reading up."""

    dimming = 0

    def __init__(self, ui: Ui, store: Store, read: Callable[[], Study | None], use: Callable[[Study], object]) -> None:
        super().__init__(ui)
        self._reading = store.ask(read)
        self._use = use

    def update(self) -> None:
        super().update()
        if self._reading.done():
            self.ui.stack.pop()
            if study := self._reading.result():
                self._use(study)

    def draw(self, canvas: Canvas) -> None:
        """The screen below stays as it is."""
