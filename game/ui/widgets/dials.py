"""Choices that show their value as a picture."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.core.language import _
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, RAISED, Point
from game.ui.widgets.basic import Choice, row_of


@dataclass
class Switch(Choice):
    on: bool = False
    dial_share: ClassVar[float] = 0.2

    @staticmethod
    def of(rect: FRect, label: str, on: bool, choose: Callable[[bool], object]) -> "Switch":
        flip = partial(choose, not on)
        return Switch(rect, label, flip, _("On") if on else _("Off"), flip, on=on)

    def click(self, at: Point) -> None:
        self.run()

    def draw_value(self, canvas: Canvas, focus: float) -> None:
        track = FRect(self.dial.right - 62, self.rect.centery - 15, 60, 30)
        canvas.rect(track, GOOD if self.on else RAISED, radius=15)
        knob = track.right - 15 if self.on else track.left + 15, track.centery
        canvas.circle(knob, 12, CREAM if self.on else DIM, stroke=RAISED, width=1.5)
        ink = AMBER if focus > 0.5 else CREAM
        canvas.text(self.value, (track.left - 14, track.centery), 20, ink, bold=True, align="right")


@dataclass
class Meter(Choice):
    filled: int = 0
    """How many of its ten bars are lit."""

    def draw_value(self, canvas: Canvas, focus: float) -> None:
        room = self.dial.inflate(-88, -22)
        for index, place in enumerate(row_of(10, FRect(room.topleft, (room.width - 60, room.height)), 4)):
            height = place.height * (0.37 + 0.07 * index)
            bar = FRect(place.left, place.bottom - height, place.width, height)
            canvas.rect(bar, GOOD if index < self.filled else RAISED, radius=3)
        canvas.text(self.value, room.midright, 20, AMBER if focus > 0.5 else CREAM, bold=True, align="right")
        self.draw_arrows(canvas, focus)
