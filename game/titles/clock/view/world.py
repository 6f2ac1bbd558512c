"""The clock tower at night. Its gears turn, and windows light up as pieces come home."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from pygame import FRect, Vector2

from game.core.match import SIDES, Side
from game.table.town import House, lit_windows
from game.titles.clock.rules import PIECES
from game.titles.clock.view.layout import CENTRE, DIAL, TOWER, TRAYS
from game.titles.clock.view.sprites import draw_dial, draw_gear, prepare_coins
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, SHEET, SIDE_COLOURS, box, mix

SKY = ("#0d0c2c", "#241a5c", "#3f2a7c", "#6b3d8c")
STONE = "#3d3474"
MORTAR = "#2e2760"
PILLAR = "#574b96"
FAR_ROOFS = "#33236a"
NEAR_ROOFS = "#1a1444"
LAMPLIGHT = "#ffd98a"
UNLIT = "#241d4f"

STREET_WIDTH = 1300
"""How far the town reaches on each side of the tower, which is enough for a 32:9 window."""
LAMPS = len(PIECES) // 2
BALCONY_WIDTH = 260
MOON = Vector2(1062, 384)
GEARS = (((350, 58), 112, 1), ((930, 58), 112, -1), ((336, 668), 84, -1), ((944, 668), 84, 1))
"""In the tower's corners: each one's centre, width and direction."""
GEAR_SPEED = 6
"""Degrees a second, while nothing moves."""


def draw_world(canvas: Canvas, hours: float, at_home: int, sides: tuple[Side, ...]) -> None:
    """`hours` is how far the pieces have turned the clockwork, and `at_home` how many of the twelve are home."""
    canvas.scenery(_draw_scenery, sides, fill=STONE)
    _draw_lit_windows(canvas, at_home)
    _draw_twinkling(canvas)
    turned = GEAR_SPEED * canvas.ambient.time
    # In software, four large gears that follow every slide would cost more than the slide itself.
    if canvas.ambient.full:
        turned += 12 * hours
    for centre, width, direction in GEARS:
        draw_gear(canvas, "clock/brass-gear", centre, width, direction * turned)
    prepare_coins(canvas)


@recalled
def draw_lamps(canvas: Canvas, side: Side, lit: int) -> None:
    """Six windows along the front of a balcony: one lights up for each of the player's pieces that is home."""
    for centre in lamps(side)[:lit]:
        canvas.glow(centre, 26, SIDE_COLOURS[side], alpha=0.7)
        canvas.rect(box(centre, 14, 17), mix(SIDE_COLOURS[side], CREAM, 0.45), radius=6)


def lamps(side: Side) -> list[Vector2]:
    tray = TRAYS[side]
    return [Vector2(tray.left + tray.width * (index + 0.5) / LAMPS, tray.bottom + 22) for index in range(LAMPS)]


@recalled
def _draw_lit_windows(canvas: Canvas, at_home: int) -> None:
    """The town starts with a third of its windows lit, and has them all lit when every piece is home."""
    for window in lit_windows(_houses(near=True), 1 / 3, at_home / len(PIECES)):
        if canvas.visible.colliderect(window):
            canvas.rect(window, LAMPLIGHT, radius=2, alpha=0.7)


def _draw_twinkling(canvas: Canvas) -> None:
    stars = [(252, 24), (34, 350), (226, 372), (1030, 110), (1252, 330), (128, 112), (-90, 140), (1380, 210)]
    for index, star in enumerate(stars[: canvas.ambient.count(len(stars))]):
        brightness = 0.5 + 0.5 * math.sin(1.3 * canvas.ambient.time + 2.1 * index)
        canvas.glow(star, 7, CREAM, alpha=round(brightness, 1))


# The still picture


def _draw_scenery(canvas: Canvas, sides: tuple[Side, ...]) -> None:
    _draw_sky(canvas)
    for house in _houses(near=False):
        _draw_house(canvas, house, FAR_ROOFS)
    for house in _houses(near=True):
        _draw_house(canvas, house, NEAR_ROOFS)
    for side in SIDES:
        tray = TRAYS[side]
        canvas.art("clock/balcony", (tray.centerx, tray.bottom - 17), BALCONY_WIDTH, flip=side is Side.BLUE)
        for lamp in lamps(side):
            canvas.rect(box(lamp, 14, 17), UNLIT, radius=6)
    _draw_tower(canvas)
    for centre, width, _direction in GEARS:
        canvas.circle(centre, width / 2 + 5, "#1b1640", stroke=PILLAR, width=4)
    canvas.halo(box(CENTRE + Vector2(0, 10), DIAL - 8, DIAL - 8), "#000000", radius=DIAL / 2, spread=24, alpha=0.6)
    draw_dial(canvas, sides)


def _draw_sky(canvas: Canvas) -> None:
    visible = canvas.visible
    canvas.gradient(visible, SKY, stops=(0, 0.35, 0.65, 1))
    random = Random(1)
    for _star in range(round(visible.width * visible.height / 3500)):
        at = Vector2(random.uniform(visible.left, visible.right), random.uniform(visible.top, 520))
        radius, brightness = random.choice((0.8, 1, 1.5)), random.uniform(0.25, 0.8)
        # The table's title and buttons are at the top of the sheet, and a star behind a word looks like an accent.
        if not FRect(0, 0, SHEET.width, 92).collidepoint(at):
            canvas.circle(at, radius, CREAM, alpha=brightness)
    canvas.glow(MOON, 150, "#b9a8ff", alpha=0.4)
    canvas.art("clock/moon", MOON, 76)
    for centre, width in (((1150, 404), 190), ((90, 392), 220), ((-190, 250), 260), ((1470, 190), 240)):
        canvas.art("clock/cloud", centre, width)


@cache
def _houses(near: bool) -> tuple[House, ...]:
    random = Random(near)
    return (*_street(random, near, TOWER.left, -1), *_street(random, near, TOWER.right, 1))


def _street(random: Random, near: bool, start: float, direction: int) -> Iterator[House]:
    """A row of houses that leads away from the tower."""
    distance = 0
    while distance < STREET_WIDTH:
        width = random.choice((44, 56, 68))
        top = random.uniform(520, 600) if near else random.uniform(455, 530)
        body = FRect(start + direction * (distance + width / 2) - width / 2, top, width, SHEET.bottom - top)
        roof = random.choice((16, 24, 30) if near else (18, 26, 70))
        windows = (
            box((body.centerx + across * width / 5, top + 18 + 30 * floor), 7, 11)
            for floor in range(5 if near else 0)
            for across in (-1, 1)
        )
        yield House(body, roof, tuple(windows))
        distance += width


def _draw_house(canvas: Canvas, house: House, colour: str) -> None:
    body = house.body
    if not canvas.visible.colliderect(body):
        return
    eaves = body.top + 1
    canvas.polygon([(body.left - 3, eaves), house.gable, (body.right + 3, eaves)], colour)
    canvas.rect(FRect(body.left - 1, body.top, body.width + 2, canvas.visible.bottom - body.top + 1), colour)
    for window in house.windows:
        canvas.rect(window, UNLIT, radius=2)


def _draw_tower(canvas: Canvas) -> None:
    visible = canvas.visible
    wall = FRect(TOWER.left, visible.top, TOWER.width, visible.height)
    canvas.rect(wall, MORTAR)
    random = Random(2)
    with canvas.clipped(wall):
        for row in range(math.floor(wall.top / 36), math.ceil(wall.bottom / 36)):
            for column in range(11):
                brick = FRect(wall.left + 76 * column - 38 * (row % 2), 36 * row, 73, 33)
                canvas.rect(brick, mix(STONE, PILLAR, random.choice((0, 0.12, 0.3))), radius=4)
    canvas.gradient(wall, ("#0d0c2c00", "#0d0c2c70"))
    for left, shadow in ((wall.left, wall.left + 22), (wall.right - 22, wall.right - 28)):
        canvas.rect(FRect(shadow, wall.top, 6, wall.height), "#0d0c2c", alpha=0.4)
        for row in range(math.floor(wall.top / 72), math.ceil(wall.bottom / 72)):
            canvas.rect(FRect(left, 72 * row, 22, 72), PILLAR, radius=3, stroke=MORTAR, width=2)
