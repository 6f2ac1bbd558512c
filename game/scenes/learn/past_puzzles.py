"""The puzzles that a person has missed or solved, the latest first, to take again."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.analysis.ideas import playbook_of
from game.core.language import _
from game.learn.puzzles import Puzzle
from game.learn.training import Training
from game.scenes.backdrop import FairScene
from game.scenes.learn.looping_board import LoopingBoard
from game.scenes.learn.puzzle_series import Revisit
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.table.poster import poster_of
from game.table.tabletop import draw_diagram
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, NIGHT, mix
from game.ui.input.actions import STEPS, Input, Scroll, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Item, Widget, row_of
from game.ui.widgets.cards import draw_card
from game.ui.widgets.pages import paged, pager

CARD = FRect(32, 88, 1216, 560)
TABS = FRect(CARD.left + 16, CARD.top + 16, 600, 48)
ROWS = [FRect(TABS.left, TABS.bottom + 12 + 51 * row, TABS.width, 46) for row in range(8)]
PAGES = FRect(TABS.centerx - 130, CARD.bottom - 66, 260, 50)
PICTURE = FRect(TABS.right + 16, TABS.top, CARD.right - TABS.right - 32, CARD.height - 32)


class PastPuzzlesScene(FairScene):
    def __init__(
        self, ui: Ui, routes: Routes, preferences: Preferences, training: Training, puzzles: Sequence[Puzzle]
    ) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._training = training
        self._puzzles = puzzles
        self._shown: Puzzle | None = None
        self._loop: LoopingBoard | None = None
        self._open(missed=any(map(training.was_missed, puzzles)))

    def widgets(self) -> list[Widget]:
        rows: list[Widget] = [
            Item(
                rect,
                self._label(puzzle),
                partial(self._begin, puzzle),
                chosen=puzzle is self._shown,
                ticked=self._training.is_solved(puzzle),
                note=str(puzzle.rating),
            )
            for rect, puzzle in zip(ROWS, self._on_page, strict=False)
        ]
        missed, solved = row_of(2, TABS, 8)
        tabs = [
            Button(missed, _("Missed"), partial(self._open, True), self._missed),
            Button(solved, _("Solved"), partial(self._open, False), not self._missed),
        ]
        widgets = [*rows, *tabs]
        if len(self._pages) > 1:
            widgets.append(pager(PAGES, self._page, len(self._pages), self._turn))
        return widgets

    def shortcuts(self) -> list[Shortcut]:
        steps = [Shortcut(action, "", partial(self._turn, self._page + step)) for action, step in STEPS.items()]
        return [*super().shortcuts(), *steps]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Scroll):
            self._turn(self._page + event.step)
        used = super().handle(event)
        if (focused := self.cursor.current(self.widgets())) and focused.rect in ROWS:
            self._show(self._on_page[ROWS.index(focused.rect)])
        return used

    def update(self) -> None:
        super().update()
        if self._loop:
            self._loop.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Past puzzles"), width=400)
        draw_card(canvas, CARD)
        if self._shown and self._loop:
            canvas.rect(PICTURE, mix(poster_of(self._shown.title.id).tint, NIGHT, 0.3), radius=16)
            draw_diagram(canvas, self._loop.board, PICTURE.inflate(-8, -8))
        else:
            canvas.text(_("None yet"), CARD.center, 24, DIM)

    @property
    def _on_page(self) -> Sequence[Puzzle]:
        return self._pages[self._page]

    def _label(self, puzzle: Puzzle) -> str:
        """The idea of an unsolved puzzle would be a hint."""
        rules = puzzle.title.rules
        idea = playbook_of(rules).idea(puzzle.idea) if self._training.is_solved(puzzle) else None
        return f"{_(rules.name)} · {_(idea.name)}" if idea else _(rules.name)

    def _open(self, missed: bool) -> None:
        self._missed = missed
        belongs = self._training.was_missed if missed else self._training.is_solved
        listed = self._training.latest_first(list(filter(belongs, self._puzzles)))
        self._pages = paged(listed, len(ROWS))
        self._turn(0)

    def _turn(self, page: int) -> None:
        self._page = page % len(self._pages)
        self._show(next(iter(self._on_page), None))

    def _show(self, puzzle: Puzzle | None) -> None:
        if puzzle is not self._shown:
            self._shown = puzzle
            self._loop = LoopingBoard.of_exercise(self._preferences.current, puzzle.start) if puzzle else None

    def _begin(self, puzzle: Puzzle) -> None:
        self.ui.stack.push(self._routes.exercise(puzzle, Revisit(puzzle)))
