"""The menu card: a singer dashes across a lit stage into a pillar, and sends a microphone flying."""

import math

from pygame import Vector2

from game.core.language import N_
from game.core.match import SIDES
from game.table.poster import POSTER_AREA, Poster
from game.titles.singer.view.sprites import Die, draw_microphone, draw_pillar, draw_singer
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite, ease_in, ease_in_out, ease_out, phase, there_and_back

LOOP = 3.6
STILL = 0.76
"""The moment of the loop that is shown at 0 seconds."""
START, END, LINE = 50, 148, 158
MICROPHONE = Vector2(132, 170)


def _draw_poster(canvas: Canvas, seconds: float) -> None:
    amber, blue = SIDES
    time = (seconds + STILL) % LOOP
    run, back = ease_in(phase(time, 0.2, 0.6)), ease_in_out(phase(time, 2.5, 0.7))
    squash = 1 - ease_out(phase(time, 0.8, 0.4)) if run == 1 else -0.5 * run
    flight = phase(time, 0.48, 0.9)

    canvas.art("singer/poster", POSTER_AREA.center, POSTER_AREA.width)
    canvas.art("singer/beam", (104, 104), 96, side=amber, angle=-18)
    canvas.art("singer/beam", (166, 104), 96, side=blue, angle=18)
    canvas.art("singer/drapes", POSTER_AREA.center, POSTER_AREA.width)
    draw_pillar(canvas, Sprite(Vector2(216 + 4 * max(0, squash), 168), scale=1.05))
    jolt = 26 * there_and_back(phase(time, 0.8, 0.4)) + 3 * abs(math.sin(math.pi * time / 0.6))
    draw_singer(canvas, Die(Vector2(216, 108 - jolt), scale=0.7, face=3), blue)

    at = Vector2(START + (END - START) * (run - back) + 10 * max(0, squash), LINE - 22 * there_and_back(back))
    canvas.art("singer/trail", at - (76, -2), 150, stretch=(1, 1.6), alpha=run * (1 - phase(time, 0.8, 0.3)))
    if flight < 1:
        arc = MICROPHONE + Vector2(-50 * flight, -230 * flight + 150 * flight**2)
        arc.y -= 36 * phase(flight, 0, 0.2)
        draw_microphone(canvas, Sprite(arc, -60 * flight, scale=0.85, alpha=4 - 4 * flight), blue)
    else:
        draw_microphone(canvas, Sprite(MICROPHONE, scale=0.85 * ease_out(phase(time, 3.2, 0.3))), blue)
    face = ease_in_out(phase(time, 1.1, 0.35)) - phase(back, 0.3, 0.4)
    draw_singer(canvas, Die(at, scale=1.1, stretch=Vector2(1 - 0.24 * squash, 1 + 0.2 * squash), face=face), amber)
    for index, drift in enumerate((-34, 4, 36)):
        rise = phase(time, 1.1 + 0.25 * index, 0.9)
        canvas.art("singer/note", (END + drift, 106 - 56 * ease_out(rise)), 24, alpha=2 * there_and_back(rise))


POSTER = Poster("#4f2259", N_("Three legs to the mic"), _draw_poster, emblem="singer/emblem")
