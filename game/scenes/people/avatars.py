"""The chooser of a person's avatar."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import _
from game.table.figures.cast import AVATARS
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.dialog import Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, NIGHT, RAISED, SHEET, box, mix
from game.ui.scene import Ui
from game.ui.widgets.basic import Custom, Widget, row_of
from game.ui.widgets.cards import draw_tick

CARD = box((SHEET.centerx, 340), 712, 456)
FIRST_ROW = FRect(CARD.left + 20, CARD.top + 84, CARD.width - 40, 112)
PER_ROW = 6
GAP = 8


class AvatarChooser(Overlay):
    """`choose` is called once it has closed."""

    def __init__(self, ui: Ui, current: str, choose: Callable[[str], object]) -> None:
        super().__init__(ui)
        self._current = current
        self._choose = choose
        columns = row_of(PER_ROW, FIRST_ROW, GAP)
        self._places = {
            name: columns[index % PER_ROW].move(0, index // PER_ROW * (FIRST_ROW.height + GAP))
            for index, name in enumerate(AVATARS)
        }
        self.cursor.key = self._places.get(current, FIRST_ROW).topleft

    def widgets(self) -> list[Widget]:
        return [
            Custom(rect, name, partial(self._pick, name), partial(self._draw_avatar, name))
            for name, rect in self._places.items()
        ]

    def press_start(self) -> None:
        """Start has just ended the name, and a second press must not throw that away."""
        self.confirm()

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, CARD, _("Choose your look"))

    def _pick(self, name: str) -> None:
        self.ui.stack.pop()
        self._choose(name)

    def _draw_avatar(self, name: str, canvas: Canvas, rect: FRect, focus: float) -> None:
        rect = draw_tile(canvas, rect, focus)
        mood = Mood.CHEER if focus > 0.5 else Mood.CALM
        draw_portrait(canvas, AVATARS[name], (rect.centerx, rect.centery + 3), 96, mood)
        if name == self._current:
            draw_tick(canvas, (rect.right - 7, rect.top + 7), True, NIGHT)


def draw_tile(canvas: Canvas, rect: FRect, focus: float) -> FRect:
    """The ground of a portrait that can be chosen. It rises with the focus; returns where it is."""
    rect = rect.move(0, -3 * focus)
    canvas.rect(rect, RAISED, radius=16)
    canvas.rect(rect, mix(RAISED, CREAM, 0.2), radius=16, stroke=AMBER, width=4, alpha=focus)
    return rect
