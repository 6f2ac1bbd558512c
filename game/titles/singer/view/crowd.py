"""The audience. It sways through play, and cheers a point with wands of the scorer's colour and shape."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.core.controller import TICK
from game.core.match import SIDES, Side
from game.titles.singer.view.layout import BALCONIES, BAY, BOXES, PROSCENIUM
from game.ui.gfx.ambient import Ambient
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import phase
from game.ui.gfx.theme import SHEET

CHEER = 1.3
"""Seconds."""
LOOKS = 5
"""How many `fan` pictures there are."""
SEAT_ROWS = (762, 808, 854, 900)
"""Where the heads of each row under the sheet are. Only a tall window shows them."""
SEATS_WIDTH = 380
SWAY_RATE = 15
"""Steps a second."""
SWAY_PARTS = 4


class Fan(NamedTuple):
    head: tuple[float, float]
    size: float
    look: int
    favourite: Side | None
    """Whose wand this fan holds between cheers, if anyone's."""
    lag: float
    """From 0 to 1: how far behind the beat."""


class Mood(NamedTuple):
    time: float
    """In seconds, for the swaying."""
    cheered: Side | None
    excitement: float
    """From 0 to 1: how high the fans jump."""
    cheer_time: float


class Crowd:
    def __init__(self) -> None:
        self.cheered: Side | None = None
        self._jumping = False
        self._age = 0.0
        self._left = 0.0
        self._last_mood = Mood(-1, None, 0, 0)

    def cheer(self, side: Side, seconds: float = CHEER, *, jumping: bool = True) -> None:
        if self.cheered is None:
            self._age = 0
        self.cheered = side
        self._jumping = jumping
        self._left = seconds

    def hush(self) -> None:
        self.cheered = None

    def update(self) -> None:
        """One tick."""
        self._age += TICK
        self._left -= TICK
        if self._left <= 0:
            self.hush()

    def draw(self, canvas: Canvas, winner: Side | None) -> None:
        mood, visible = self._mood(canvas.ambient, winner), canvas.visible
        near = mood if canvas.ambient.full else Mood(0, mood.cheered, 0, 0)
        _draw_guests(canvas, mood)
        _draw_row(canvas, _row(PROSCENIUM.left + 8, PROSCENIUM.right - 8, 697, 19, 0.8, wands=9), mood)
        _draw_row(canvas, _row(PROSCENIUM.left - 10, PROSCENIUM.right + 10, 718, 18, 1, wands=0), near)
        for y in SEAT_ROWS:
            if y - 30 < visible.bottom:
                _draw_row(canvas, _row(SHEET.left + y % 30, SHEET.right - y % 20, y, 22, 1.1, wands=4), mood)
                for x in range(-(y % 47), int(SHEET.right), SEATS_WIDTH):
                    canvas.art("singer/seats", (x + SEATS_WIDTH / 2, y + 58), SEATS_WIDTH)

    def _mood(self, ambient: Ambient, winner: Side | None) -> Mood:
        cheered = winner if self.cheered is None else self.cheered
        if self.cheered is None or not self._jumping:
            return Mood(ambient.time, cheered, 0, 0)
        # Without a GPU the jumping goes in steps, on the same frames as the swaying.
        if ambient.full or not ambient.moving or ambient.time != self._last_mood.time:
            excitement = min(phase(self._age, 0, 0.1), phase(self._left, 0, 0.3))
            self._last_mood = Mood(ambient.time, cheered, excitement, self._age)
        return self._last_mood


@cache
def _row(left: float, right: float, y: float, count: int, size: float, wands: int) -> tuple[Fan, ...]:
    """The same people every time. Most favour the player on their own side of the house."""
    random = Random(f"{left} {y}")
    with_wands = {int(count * (part + random.random()) / wands) for part in range(wands)}
    fans = []
    for index in range(count):
        x = left + (right - left) * index / (count - 1) + random.uniform(-5, 5)
        has_wand = index in with_wands
        favourite = SIDES[x + random.uniform(-200, 200) > SHEET.centerx] if has_wand else None
        fans.append(Fan((x, y + random.uniform(-3, 3)), size, random.randrange(LOOKS), favourite, random.random()))
    return tuple(fans)


def _draw_guests(canvas: Canvas, mood: Mood) -> None:
    """In the boxes beyond the players', which only a wide window shows."""
    for bay in range(1, math.ceil((SHEET.left - canvas.visible.left) / BAY) + 1):
        for side in SIDES:
            boxes = BOXES[side].move(bay * (BAY if side else -BAY), 0)
            for rail, size in zip(BALCONIES, (1.4, 1.8), strict=True):
                with canvas.clipped(FRect(boxes.left, boxes.top, boxes.width, rail)):
                    _draw_row(canvas, _row(boxes.left + 70, boxes.right - 70, rail - 36 * size, 3, size, wands=1), mood)


def _draw_row(canvas: Canvas, fans: tuple[Fan, ...], mood: Mood) -> None:
    if not canvas.ambient.full or mood.excitement:
        _draw_fans(canvas, fans, mood)
        return
    # A sway takes several frames to cover a pixel, so the parts of a row take turns to be drawn anew.
    for part in range(SWAY_PARTS):
        time = math.floor(mood.time * SWAY_RATE + part / SWAY_PARTS) / SWAY_RATE
        first, last = (len(fans) * end // SWAY_PARTS for end in (part, part + 1))
        _draw_fans(canvas, fans[first:last], Mood(time, mood.cheered, 0, 0))


@recalled
def _draw_fans(canvas: Canvas, fans: tuple[Fan, ...], mood: Mood) -> None:
    for fan in fans:
        # Without a GPU, only those with a wand sway.
        sways = canvas.ambient.full or fan.favourite is not None
        sway = math.sin(2.2 * mood.time + fan.head[0] / 160 + fan.lag) * sways
        jump = mood.excitement * (3 + 8 * abs(math.sin(math.pi * (2.6 * mood.cheer_time + fan.lag))))
        x, y = fan.head[0] + 2.5 * sway, fan.head[1] - jump
        wand = fan.favourite if mood.cheered is None else mood.cheered
        if wand is not None:
            hand = x + (19 + 3 * sway) * fan.size, y - (3 + 0.6 * jump) * fan.size
            canvas.art(f"singer/wand-{wand}", hand, 40 * fan.size, side=wand)
        canvas.art(f"singer/fan-{fan.look}", (x, y), 72 * fan.size)
