"""The river at sunset. The water moves, a boat drifts by, and the town lights its windows as the bridges go down."""

import math
from functools import cache
from random import Random

from pygame import FRect, Vector2

from game.table.town import House, lit_windows
from game.titles.konigsberg.rules import GAPS
from game.titles.konigsberg.view.layout import MIDDLE, PITCH, ROW
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import BOARD, SHEET, box

HORIZON = 94
SKY = ("#1d1748", "#35246b", "#6a3378")
WATER = ("#3f8fa6", "#1f7396", "#175a82", "#113f66")
FAR_ROOFS = "#64377c"
NEAR_ROOFS = "#3b2766"
SUNLIGHT = "#ffb36b"
LAMPLIGHT = "#ffd98a"

SUN = Vector2(BOARD.centerx + PITCH / 2, HORIZON - 32)
REACH = 1300
"""How far the town and the waves go beyond the sheet, which is enough for a 32:9 window."""
SKIFF_SPEED = 9
"""In sheet units a second."""
OPEN_WATER = tuple(
    MIDDLE + Vector2(PITCH * across, ROW * down)
    for across, down in ((-0.5, -0.66), (1, 0.33), (0, -0.33), (-0.5, 0.66), (-1, -0.33), (0.5, -0.66), (0, 0.33))
)
"""Spots between the islands that no bridge crosses."""


def draw_world(canvas: Canvas, bridges: int) -> None:
    canvas.scenery(_draw_scenery, fill=WATER[1])
    _draw_lit_windows(canvas, bridges)
    seconds = canvas.ambient.time
    waves = (*OPEN_WATER, Vector2(312, 490), Vector2(966, 250), Vector2(-120, 420), Vector2(1400, 300))
    for index, wave in enumerate(waves[: canvas.ambient.count(len(waves))]):
        sway = Vector2(7 * math.sin(0.9 * seconds + 2 * index), 0)
        canvas.art("konigsberg/wave", wave + sway, 44, alpha=0.35)
    _draw_skiff(canvas, seconds)


def draw_pond(canvas: Canvas) -> None:
    """The water of a diagram, which has no world."""
    canvas.rect(BOARD.inflate(44, 0), WATER[2], radius=40)


@recalled
def _draw_lit_windows(canvas: Canvas, bridges: int) -> None:
    """A fifth of them at first, and all of them when the last bridge is down."""
    for window in lit_windows(_houses(near=True), 1 / 5, bridges / len(GAPS)):
        under_the_words = SHEET.colliderect(window) and not BOARD.colliderect(window)
        if canvas.visible.colliderect(window) and not under_the_words:
            canvas.rect(window, LAMPLIGHT, radius=1)


def _draw_skiff(canvas: Canvas, seconds: float) -> None:
    """It crosses above the islands, and fades out before it reaches the table's title or buttons."""
    sailed = (260 + SKIFF_SPEED * seconds) % BOARD.width
    from_the_edge = min(sailed, BOARD.width - sailed)
    canvas.art("konigsberg/skiff", (BOARD.left + sailed, HORIZON - 6), 44, alpha=min(1, from_the_edge / 40))


# The still picture


def _draw_scenery(canvas: Canvas) -> None:
    visible = canvas.visible
    canvas.gradient(FRect(visible.left, visible.top, visible.width, HORIZON - visible.top), SKY)
    canvas.glow(SUN + Vector2(-40, 24), 330, "#ff7d6b", stretch=(1.2, 0.42))
    canvas.glow(SUN, 110, SUNLIGHT, stretch=(1.5, 0.7))
    canvas.circle(SUN, 34, "#fff0c4")
    for house in _houses(near=False):
        _draw_house(canvas, house, FAR_ROOFS)
    for house in _houses(near=True):
        _draw_house(canvas, house, NEAR_ROOFS)
    canvas.art("konigsberg/cathedral", (536, HORIZON - 41), 90)
    _draw_water(canvas, FRect(visible.left, HORIZON, visible.width, visible.bottom - HORIZON))


def _draw_water(canvas: Canvas, water: FRect) -> None:
    canvas.gradient(water, WATER, stops=(0, 0.25, 0.6, 1))
    canvas.gradient(FRect(water.topleft, (water.width, 34)), ("#2b1d4a90", "#2b1d4a00"))
    with canvas.clipped(water):
        canvas.glow((SUN.x, HORIZON), 300, SUNLIGHT, stretch=(0.9, 0.75), alpha=0.45)
    random = Random(4)
    for row in range(9):
        glint = box((SUN.x + random.uniform(-14, 14), HORIZON + 7 + 11 * row), random.uniform(28, 76), 3)
        canvas.rect(glint, "#ffe0a8", radius=2, alpha=0.75 - 0.07 * row)
    for _wave in range(round(water.width * water.height / 11000)):
        at = Vector2(random.uniform(water.left, water.right), random.uniform(water.top + 30, water.bottom))
        # Among the islands, a wave could be taken for the dashes of an empty gap.
        if not BOARD.inflate(-40, 60).collidepoint(at):
            canvas.art("konigsberg/wave", at, 44, alpha=random.uniform(0.12, 0.3))


@cache
def _houses(near: bool) -> tuple[House, ...]:
    random = Random(near)
    houses = []
    left = SHEET.left - REACH
    while left < SHEET.right + REACH:
        width = random.choice((20, 26, 32))
        height = random.uniform(14, 24) if near else random.uniform(22, 34)
        roof = random.choice((7, 10, 13) if near else (8, 10, 12, 26))
        body = FRect(left, HORIZON - height, width, height)
        houses.append(House(body, roof, (box(body.center + Vector2(0, 2), 5, 8),)))
        left += width
    return tuple(houses)


def _draw_house(canvas: Canvas, house: House, colour: str) -> None:
    body = house.body
    if canvas.visible.colliderect(body):
        outline = [body.bottomleft, body.topleft, house.gable, body.topright, body.bottomright]
        canvas.polygon(outline, colour, stroke=colour)
