"""The chooser of who sits on one side: a person with an avatar, or an animal."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bots.levels import bot_name
from game.core.language import _
from game.core.match import BOT_LEVELS, Side
from game.storage.progress import Rung
from game.table.figures.cast import AVATARS, Look, animal, avatar
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.dialog import Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS, Point, mix
from game.ui.scene import Ui
from game.ui.widgets.basic import Custom, Widget, draw_tick, row_of

CARD = FRect(284, 40, 712, 606)
ANIMALS = FRect(304, 148, 672, 122)
PEOPLE = FRect(304, 320, 672, 96)
"""The first row."""
PEOPLE_PER_ROW = 6
GAP = 8


class Sitter(NamedTuple):
    level: int | None
    """None for a person."""
    avatar: str

    @property
    def look(self) -> Look:
        return avatar(self.avatar) if self.level is None else animal(self.level)


class Roster(Overlay):
    """The set-up goes on below it, and shows whoever is `pointed_at` as that side's figure."""

    dimming = 0
    pauses = False

    def __init__(
        self, ui: Ui, side: Side, seated: Sitter, ladder: dict[int, Rung], seat: Callable[[Sitter], object]
    ) -> None:
        super().__init__(ui)
        self.side = side
        self._seated = seated
        self._ladder = ladder
        self._seat = seat
        animals = [Sitter(level, seated.avatar) for level in BOT_LEVELS]
        self._places = dict(zip(animals, row_of(len(animals), ANIMALS, GAP), strict=True))
        for index, name in enumerate(AVATARS):
            row, column = divmod(index, PEOPLE_PER_ROW)
            people = PEOPLE.move(0, row * (PEOPLE.height + GAP))
            self._places[Sitter(None, name)] = row_of(PEOPLE_PER_ROW, people, GAP)[column]
        self.cursor.key = self._places.get(seated, PEOPLE).topleft

    @property
    def pointed_at(self) -> Sitter:
        return next(sitter for sitter, rect in self._places.items() if rect.topleft == self.cursor.key)

    def widgets(self) -> list[Widget]:
        return [
            Custom(rect, _label(sitter), partial(self._choose, sitter), partial(self._draw_tile, sitter))
            for sitter, rect in self._places.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, CARD, _("Who plays?"), SIDE_COLOURS[self.side])
        for area, label in ((ANIMALS, _("Animals, from gentle to fierce")), (PEOPLE, _("People"))):
            canvas.text(label, (area.left + 4, area.top - 22), 20, DIM, bold=True, align="left")

    def _choose(self, sitter: Sitter) -> None:
        self.ui.stack.pop()
        self._seat(sitter)

    def _draw_tile(self, sitter: Sitter, canvas: Canvas, rect: FRect, focus: float) -> None:
        rect = rect.move(0, -3 * focus)
        canvas.rect(rect, RAISED, radius=16)
        canvas.rect(rect, mix(RAISED, CREAM, 0.25), radius=16, stroke=AMBER, width=4, alpha=focus)
        mood = Mood.CHEER if focus > 0.5 else Mood.CALM
        if sitter.level is None:
            draw_portrait(canvas, sitter.look, (rect.centerx, rect.centery + 3), 88, mood)
        else:
            draw_portrait(canvas, sitter.look, (rect.centerx, rect.top + 50), 76, mood)
            canvas.text(str(sitter.level), (rect.centerx - 16, rect.bottom - 19), 20, bold=True)
            draw_star(canvas, self._ladder.get(sitter.level, Rung()), (rect.centerx + 12, rect.bottom - 20), 26)
        if sitter == self._seated:
            draw_tick(canvas, (rect.right - 7, rect.top + 7), True, NIGHT)


def draw_star(canvas: Canvas, rung: Rung, centre: Point, width: float) -> None:
    """Solid or hollow if it has been earned, and otherwise the empty socket."""
    canvas.art("star" if rung.wins else "star-hollow" if rung.assisted_wins else "star-socket", centre, width)


def _label(sitter: Sitter) -> str:
    return sitter.avatar if sitter.level is None else bot_name(sitter.level)
