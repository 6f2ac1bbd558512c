"""The stage's effects: chasing bulbs and floating notes. They fade by themselves, and never hold up play."""

from pygame import Vector2

from game.core.match import Side
from game.titles.singer.stage import SIZE
from game.titles.singer.view.layout import CELL, FLOOR, RIM
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.gfx.motion import ease_out, phase
from game.ui.gfx.theme import CREAM, SIDE_COLOURS

BULBS = [
    Vector2(FLOOR.center) + Vector2(CELL * (index - SIZE / 2), -(FLOOR.height + RIM) / 2).rotate(90 * edge)
    for edge in range(4)
    for index in range(1, SIZE)
]
"""Clockwise, as the stage's art has them."""


def chase_bulbs(effects: Effects, side: Side, seconds: float) -> None:
    def draw(canvas: Canvas, t: float) -> None:
        for at in BULBS[int(t * seconds * 12) % 4 :: 4]:
            canvas.circle(at, 12, SIDE_COLOURS[side], alpha=0.7)
            canvas.circle(at, 7, CREAM)

    effects.add(seconds, draw)


def float_note(effects: Effects, at: Vector2, side: Side, drift: float) -> None:
    start = at + Vector2(drift, -24)

    def draw(canvas: Canvas, t: float) -> None:
        place = start + Vector2(drift, -52) * ease_out(t)
        canvas.art("singer/note", place, 30, side=side, angle=drift / 2, alpha=1 - phase(t, 0.6, 0.4))

    effects.add(0.8, draw)
