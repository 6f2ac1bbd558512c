"""The stage's effects: chasing bulbs and floating notes. They fade by themselves, and never hold up play."""

from pygame import Vector2

from game.core.match import Side
from game.titles.singer.view.layout import PILASTERS
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.gfx.motion import ease_out, phase

BULBS = [Vector2(x, y) for y in range(630, 50, -38) for x in PILASTERS]
"""In pairs, up the two pilasters of the proscenium."""


def chase_bulbs(effects: Effects, side: Side, seconds: float) -> None:
    def draw(canvas: Canvas, t: float) -> None:
        lit = int(t * seconds * 12) % 4
        for index, at in enumerate(BULBS):
            if index // 2 % 4 == lit:
                canvas.art("singer/bulb", at, 40, side=side)

    effects.add(seconds, draw)


def float_note(effects: Effects, at: Vector2, side: Side, drift: float) -> None:
    start = at + Vector2(drift, -24)

    def draw(canvas: Canvas, t: float) -> None:
        place = start + Vector2(drift, -52) * ease_out(t)
        canvas.art("singer/note", place, 30, side=side, angle=drift / 2, alpha=1 - phase(t, 0.6, 0.4))

    effects.add(0.8, draw)
