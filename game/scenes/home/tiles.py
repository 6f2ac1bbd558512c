"""The wide buttons under the posters. Each says what it leads to, and what waits there for the person."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.core.language import _
from game.core.match import Match
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, NIGHT, Colour, Point
from game.ui.widgets.basic import Button
from game.ui.widgets.cards import draw_tick

if TYPE_CHECKING:
    from game.club.party import Party

PICTURE = 44


@dataclass
class Tile(Button):
    note: str = ""
    stars: int = 0
    flag: str = ""
    """Words on a gold tag, which draw the eye without taking the focus."""

    def draw(self, canvas: Canvas, focus: float) -> None:
        super().draw(canvas, focus)
        if self.flag:
            tag = FRect(self.rect.left + 14, self.rect.top - 14, measure(self.flag, 17, True) + 24, 26)
            canvas.rect(self.rect, radius=16, stroke=AMBER, width=3, alpha=1 - focus)
            canvas.rect(tag, AMBER, radius=13, stroke=NIGHT)
            canvas.text(self.flag, tag.center, 17, NIGHT, bold=True)

    def _draw_label(self, canvas: Canvas, room: FRect, ink: Colour) -> None:
        if self.picture:
            self.picture(canvas, (room.left + 6 + PICTURE / 2, room.centery), PICTURE)
        left = room.left + PICTURE + 14
        width = room.right - left - 2
        canvas.text(self.label, (left, room.centery - 12), 24, ink, bold=True, align="left", width=width)
        canvas.text(self.note, (left, room.centery + 16), 17, ink, align="left", width=width)
        if self.stars:
            canvas.text(str(self.stars), (room.right - 6, room.centery - 12), 20, ink, bold=True, align="right")
            canvas.art("icons/star", (room.right - 22 - 12 * len(str(self.stars)), room.centery - 13), 24)


class Agenda(NamedTuple):
    """What waits for one person today. It is empty until their progress has been read."""

    match: Match | None = None
    party: "Party | None" = None
    """Both are unfinished."""
    journey: str = ""
    level: int = 1
    """Of the animal whose chapter is next."""
    stars: int = 0
    streak: str = ""
    solved_today: bool = False
    is_new: bool = False
    whereabouts: str = ""
    """Where the next stop is, for someone who has set out."""

    @property
    def to_continue(self) -> str:
        if self.party:
            return _("Party")
        return _(self.match.rules.name) if self.match else ""

    def draw_animal(self, canvas: Canvas, centre: Point, width: float) -> None:
        draw_portrait(canvas, animal(self.level), centre, 1.25 * width)

    def draw_flame(self, canvas: Canvas, centre: Point, width: float) -> None:
        canvas.art("icons/flame" if self.solved_today else "icons/puzzle", centre, width)
        if self.solved_today:
            draw_tick(canvas, (centre[0] + 17, centre[1] + 16), True, NIGHT)


def draw_more(canvas: Canvas, centre: Point, width: float) -> None:
    """Four icons of the screens under More, in a square."""
    for icon, across, down in (("book", -1, -1), ("puzzle", 1, -1), ("album", -1, 1), ("gear", 1, 1)):
        canvas.art(f"icons/{icon}", (centre[0] + across * width / 4, centre[1] + down * width / 4), width / 2)
