"""Who is on a map: the person, who walks along the trail, and the animal that waits at its end."""

import math

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.match import Side
from game.scenes.journey.trail import Trail
from game.table.bubbles import reading_seconds
from game.table.figures.cast import Look, animal
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import LINE_HEIGHT, wrap
from game.ui.gfx.theme import CREAM, NIGHT, SIDE_SHADES, Point, box

WALKER_SCALE = 0.42
ANIMAL_SCALE = 0.66
PACE = 2.2
"""Stops a second. A long way is walked faster."""
STRIDES = 3
"""From one stop to the next."""
BUBBLE_WIDTH = 310


class Walker:
    def __init__(self, look: Look, trail: Trail, stops: int, start: float) -> None:
        self.figure = Figure(look, Side.AMBER, (0, 0))
        self.figure.settle()
        self.along = start
        """The index of the stop that it stands on, with a fraction between two."""
        self._trail = trail
        self._stops = stops

    def walk_towards(self, stop: int, at_once: bool) -> None:
        """One tick. It halts short of the last stop, where the animal stands."""
        goal = min(stop, self._stops - 1.5) if self._stops > 1 else 0
        way = goal - self.along
        step = math.inf if at_once else max(PACE, 2 * abs(way)) * TICK
        self.along = goal if abs(way) <= step else self.along + math.copysign(step, way)
        self.figure.tick(TICK)

    def draw(self, canvas: Canvas) -> None:
        from_stop = abs(self.along - round(self.along))
        stride = math.sin(self.along * STRIDES * math.tau)
        on_disc = 24 * max(0.0, 1 - 3.5 * from_stop)
        ground = self._trail.place(self.along, self._stops) - Vector2(0, on_disc)
        hips = ground - Vector2(0, 14 + 4 * abs(stride))
        canvas.glow(ground, 26, NIGHT, stretch=(1, 0.3), alpha=0.5)
        for way in (-1, 1):
            canvas.rect(box(ground + Vector2(way * 10, -6 - 5 * max(0, way * stride)), 16, 12), "#453a58", radius=6)
        canvas.rect(box(hips, 50, 14), SIDE_SHADES[0].dark, radius=7, stroke="#6b4a28", width=1.3)
        self.figure.still = not canvas.ambient.moving
        with canvas.placed(hips, WALKER_SCALE):
            self.figure.draw(canvas)


class Keeper:
    """A chapter's animal, at the door of its house."""

    def __init__(self, level: int, stop: Point) -> None:
        self.figure = Figure(animal(level), Side.BLUE, (0, 0), faces_left=True)
        self.figure.settle()
        self._base = Vector2(stop) - Vector2(0, 30)
        self._line = ""
        self._seconds_left = 0.0

    @property
    def target(self) -> FRect:
        return box(self._base - Vector2(0, 64), 120, 140)

    def say(self, line: str, mood: Mood) -> None:
        self._line, self._seconds_left = line, 2 * reading_seconds(line)
        self.figure.react(mood, 2.4)

    def update(self) -> None:
        self._seconds_left -= TICK
        self.figure.tick(TICK)

    def draw(self, canvas: Canvas) -> None:
        self.figure.still = not canvas.ambient.moving
        with canvas.placed(self._base, ANIMAL_SCALE):
            self.figure.draw(canvas)
        canvas.rect(box(self._base + Vector2(0, 5), 116, 16), "#a9703f", radius=7, stroke=NIGHT, width=2.5)

    def draw_bubble(self, canvas: Canvas) -> None:
        if self._line and self._seconds_left > 0:
            with canvas.placed(self._base + Vector2(-66, -108), alpha=min(1, 4 * self._seconds_left)):
                _draw_bubble(canvas, self._line)


@recalled
def _draw_bubble(canvas: Canvas, line: str) -> None:
    """The tip of its tail is at (0, 0)."""
    height = min(5, len(wrap(line, 19, True, BUBBLE_WIDTH - 28))) * 19 * LINE_HEIGHT + 20
    rect = FRect(-BUBBLE_WIDTH - 8, -height - 10, BUBBLE_WIDTH, height)
    tail = [(-48, -13), (0, 0), (-11, -34)]
    canvas.polygon(tail, NIGHT, stroke=NIGHT, width=5)
    canvas.rect(rect.inflate(4, 4), NIGHT, radius=18)
    canvas.rect(rect, CREAM, radius=16)
    canvas.polygon(tail, CREAM)
    canvas.paragraph(line, rect.inflate(-28, -16), 19, NIGHT, bold=True, align="centre", middle=True)
