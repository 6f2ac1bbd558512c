"""The menu card: a great clock, with two pieces chasing each other round it."""

import math

from pygame import Vector2

from game.titles.clock.view.sprites import Coin, draw_coin
from game.ui.board import POSTER
from game.ui.canvas import Canvas
from game.ui.motion import ease_in_out, phase

BEAT = 1.6
RUNNERS = ((4, 0, 10), (7, 1, 3), (12, 0, 7))
"""Each piece, its side, and the hour at which it starts."""


def draw_poster(canvas: Canvas, seconds: float) -> None:
    centre = Vector2(POSTER.center) + Vector2(0, 2)
    beats, within = divmod(seconds, BEAT)
    hours = beats + ease_in_out(phase(within, 0.9, 0.45))
    canvas.art("clock/gear", (42, 174), 84, angle=hours * 30 % 60)
    canvas.art("clock/gear", (226, 44), 68, angle=-hours * 30 % 60)
    canvas.art("clock/dial", centre, 208)
    canvas.art("clock/hand", centre, 11, angle=300)
    canvas.art("clock/hand", centre, 16, angle=60 + hours * 30)
    canvas.circle(centre, 8, "#d9b96a")
    for piece, side, hour in RUNNERS:
        hop = 6 * math.sin(math.pi * (hours % 1))
        at = centre + Vector2(0, -74 - hop).rotate(30 * (hour + hours))
        draw_coin(canvas, Coin(at, scale=0.85), piece, side)
