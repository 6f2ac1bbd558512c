"""The wide buttons under the posters. Each says what it leads to, and what waits there for the person."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.learn.journey import Chapter
from game.scenes.journey.logbook import is_under_way
from game.scenes.journey.traveller import Traveller
from game.scenes.learn.streak import streak_label
from game.storage.progress import Kind, Progress
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, NIGHT, Colour, Point
from game.ui.widgets.basic import Button
from game.ui.widgets.cards import draw_tick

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

    journey: str = ""
    level: int = 1
    """Of the animal whose chapter is next."""
    stars: int = 0
    streak: str = ""
    solved_today: bool = False
    is_new: bool = False
    whereabouts: str = ""
    """Where the next stop is, for someone who has set out."""

    @staticmethod
    def of(progress: Progress, chapters: Sequence[Chapter], today: datetime.date) -> "Agenda":
        traveller = Traveller(progress, chapters)
        stop = traveller.next_stop
        is_new = not progress.results() and not any(map(progress.keys, Kind))
        whereabouts = ""
        if stop is None:
            journey = _("Every star is yours") if chapters else ""
        elif is_new:
            journey = _("Start here: it teaches as you go")
        else:
            journey = _("Next stop: {title}").format(title=stop.title)
            if traveller.total or is_under_way(progress, stop):
                number = traveller.chapter_of(stop).stops.index(stop) + 1
                whereabouts = _("Carry on: chapter {chapter}, stop {stop}").format(chapter=stop.chapter, stop=number)
        level = stop.chapter if stop else max((chapter.number for chapter in chapters), default=1)
        streak = streak_label(progress.streak(today))
        solved = progress.has(Kind.DAILY, today.isoformat())
        return Agenda(journey, level, traveller.total, streak, solved, is_new, whereabouts)

    def draw_animal(self, canvas: Canvas, centre: Point, width: float) -> None:
        draw_portrait(canvas, animal(self.level), centre, 1.25 * width)

    def draw_flame(self, canvas: Canvas, centre: Point, width: float) -> None:
        canvas.art("icons/flame" if self.solved_today else "icons/puzzle", centre, width)
        if self.solved_today:
            draw_tick(canvas, (centre[0] + 17, centre[1] + 16), True, NIGHT)
