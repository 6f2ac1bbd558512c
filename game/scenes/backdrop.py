"""The fairground at dusk that lies behind every screen which belongs to no game."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect, Vector2

from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import AMBER, BLUE, CREAM, GOOD, SHEET, box
from game.ui.scene import Scene

SKY = ("#14143c", "#2b2370", "#5b3190", "#b04f8c", "#f39a6b")
SKY_STOPS = (0, 0.3, 0.58, 0.8, 1)
HORIZON = 640
FAR, GROUND = "#6c3684", "#191540"
BULBS = (AMBER, "#ff8fb0", GOOD, BLUE)
SWAG = 320
"""The distance between the places where the string of lights is tied."""
BULBS_PER_SWAG = 8
CHASE_SECONDS = 0.7
FAIR_WIDTH = 1280
"""The tents repeat at this distance, in a wider window."""


class FairScene(Scene):
    """A screen in front of the fairground."""

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.scenery(_draw_fair, fill=SKY[1])
    time, visible = canvas.ambient.time, canvas.visible
    _draw_glows(canvas, math.floor(time / CHASE_SECONDS) % len(BULBS))
    for index in range(canvas.ambient.count(10)):
        _draw_lantern(canvas, visible, index, time)


@recalled
def _draw_glows(canvas: Canvas, lit: int) -> None:
    """The bulbs of one colour shine at a time, so that the light runs along the string."""
    for index, at in _bulbs(canvas.visible):
        if index % len(BULBS) == lit:
            canvas.glow(at, 18, BULBS[lit], alpha=0.8)


def _draw_lantern(canvas: Canvas, visible: FRect, index: int, time: float) -> None:
    """Paper lanterns rise from the fair, and fade before they reach a screen's heading."""
    risen = (time / (46 + 3 * index) + index * 0.37) % 1
    across = (0.012 + index * 0.195) % 1
    at = visible.left + across * visible.width + 8 * math.sin(time / 3 + index), HORIZON - 520 * risen
    canvas.art("fair/lantern", at, 30 + 8 * (index % 3), alpha=min(1, 8 * risen, 4 * (1 - risen)))


def _bulbs(visible: FRect) -> Iterator[tuple[int, Vector2]]:
    pitch = SWAG / BULBS_PER_SWAG
    for index in range(math.floor(visible.left / pitch), math.ceil(visible.right / pitch)):
        x = (index + 0.5) * pitch
        yield index, Vector2(x, _wire_height(visible, x) + 6)


def _wire_height(visible: FRect, x: float) -> float:
    along = x % SWAG / SWAG
    return visible.top - 4 + 56 * along * (1 - along)


def _draw_fair(canvas: Canvas) -> None:
    visible, random = canvas.visible, Random(1)
    canvas.gradient(FRect(visible.topleft, (visible.width, HORIZON - visible.top)), SKY, stops=SKY_STOPS)
    for _star in range(round(visible.width / 12)):
        at = random.uniform(visible.left, visible.right), random.uniform(visible.top, 400)
        canvas.circle(at, random.choice((0.8, 1, 1.5)), CREAM, alpha=random.uniform(0.15, 0.45))
    _draw_hills(canvas, HORIZON - 44, 26, 210, FAR)
    canvas.art("fair/landmarks", (SHEET.centerx, HORIZON - 170), FAIR_WIDTH)
    for repeat in range(math.floor(visible.left / FAIR_WIDTH), math.ceil(visible.right / FAIR_WIDTH)):
        canvas.art("fair/tents", (SHEET.centerx + repeat * FAIR_WIDTH, HORIZON - 170), FAIR_WIDTH)
    _draw_hills(canvas, HORIZON + 8, 7, 130, GROUND)
    _draw_lights(canvas)


def _draw_hills(canvas: Canvas, level: float, height: float, length: float, colour: str) -> None:
    visible = canvas.visible
    steps = range(math.floor(visible.left) - 16, math.ceil(visible.right) + 32, 16)
    ridge = [(x, level + height * math.sin(x / length)) for x in steps]
    canvas.polygon([*ridge, (steps[-1], visible.bottom + 2), (steps[0], visible.bottom + 2)], colour)


def _draw_lights(canvas: Canvas) -> None:
    visible = canvas.visible
    steps = range(math.floor(visible.left / 20) * 20, math.ceil(visible.right) + 20, 20)
    canvas.line([(x, _wire_height(visible, x)) for x in steps], "#4b468c", 1.5)
    for index, at in _bulbs(visible):
        canvas.rect(box(at, 7, 10), BULBS[index % len(BULBS)], radius=3.5)
