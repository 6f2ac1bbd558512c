"""The menu card: a clock tower at night, and the numbers that have escaped from its dial."""

from pygame import Vector2

from game.core.language import N_
from game.core.match import Side
from game.table.poster import POSTER_AREA, Poster
from game.titles.clock.view.sprites import Coin, draw_coin
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in_out, phase
from game.ui.gfx.theme import NIGHT

FACE = Vector2(132, 122)
BEAT = 1.6
RUNAWAYS = ((12, Side.AMBER, 9.8), (7, Side.BLUE, 2.6), (4, Side.AMBER, 7.6), (3, Side.BLUE, 4.6))
"""Each piece, its side, and the hour at which it starts."""


def _draw_poster(canvas: Canvas, seconds: float) -> None:
    beats, within = divmod(seconds, BEAT)
    hours = beats + ease_in_out(phase(within, 1.1, 0.45))
    canvas.art("clock/tower", POSTER_AREA.center, POSTER_AREA.width)
    for hour, length in ((10, 26), ((2 + hours) % 12, 38)):
        canvas.line([FACE, FACE + Vector2(0, -length).rotate(30 * hour)], NIGHT, 6)
    canvas.circle(FACE, 7, NIGHT)
    for piece, side, hour in RUNAWAYS:
        way = Vector2(0, -1).rotate(30 * (hour + hours))
        draw_coin(canvas, Coin(FACE + Vector2(96 * way.x, 72 * way.y), scale=0.58), piece, side)


POSTER = Poster("#332c73", N_("Race, or win together"), _draw_poster, emblem="clock/emblem")
