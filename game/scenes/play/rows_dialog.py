"""The base of a dialog that is a column of choices, with a note under them and a row of buttons."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from pygame import FRect

from game.ui.dialog import ROW, Option, Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, SHEET
from game.ui.widgets.basic import Widget

Row: TypeAlias = Callable[[FRect], Widget]
"""Makes a choice in the place that it is given."""

WIDTH = 720
TOP = 110
MARGIN = 28
NOTE_HEIGHT = 68


class RowsDialog(Overlay):
    """It hangs from a fixed top, so that a row which comes or goes does not move those above it."""

    def title(self) -> str:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def options(self) -> Sequence[Option]:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        rows, options = self.rows(), self.options()
        choices = [row(_place(index, ROW - 6)) for index, row in enumerate(rows)]
        return [*choices, *self.buttons(options, _place(len(rows), 0).move(0, NOTE_HEIGHT), len(options))]

    def draw(self, canvas: Canvas) -> None:
        note = _place(len(self.rows()), NOTE_HEIGHT - 6)
        card = FRect(note.left - MARGIN, TOP, WIDTH, note.bottom + ROW + 20 - TOP)
        draw_dialog(canvas, card, self.title())
        canvas.paragraph(self.note(), note, 19, DIM, align="centre", middle=True, elide=True)


def _place(index: int, height: float) -> FRect:
    return FRect(SHEET.centerx - WIDTH / 2 + MARGIN, TOP + 84 + ROW * index, WIDTH - 2 * MARGIN, height)
