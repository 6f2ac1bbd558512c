"""The menu card: a walker hops to and fro over a bridge that swings behind, and the other looks on."""

import math

from pygame import Vector2

from game.core.match import SIDES
from game.titles.konigsberg.view.sprites import FOAM, Mood, Span, Walker, draw_island, draw_span, draw_walker
from game.ui.board import POSTER
from game.ui.canvas import Canvas
from game.ui.motion import ease_in_out, phase, there_and_back

BEAT = 2.4
NEAR = (Vector2(52, 166), Vector2(212, 166))
FAR = Vector2(132, 66)
WAVES = ((34, 48), (222, 36), (40, 92), (226, 84), (132, 208))


def draw_poster(canvas: Canvas, seconds: float) -> None:
    beats, within = divmod(seconds, BEAT)
    canvas.rect(POSTER.inflate(-6, -4), "#176d8e", radius=20)
    for index, (x, y) in enumerate(WAVES):
        with canvas.placed((x + 4 * math.sin(seconds + 2 * index), y)):
            canvas.line([(step * 2.5 - 15, 2 * math.sin(step)) for step in range(13)], FOAM, 2, alpha=0.3)
    draw_island(canvas, "B", FAR, 0.66)
    for island, at in zip("CA", NEAR, strict=True):
        draw_island(canvas, island, at, 0.72)
    draw_span(canvas, Span(FAR.lerp(NEAR[1], 0.5), 54, 0.6, deep=False))
    swing = ease_in_out(phase(within, 1.5, 0.5))
    draw_span(canvas, Span(NEAR[0].lerp(NEAR[1], 0.5), 180 * (beats + swing), 0.86))
    draw_walker(canvas, Walker(FAR - Vector2(0, 24), scale=0.8), SIDES[1])

    start, end = NEAR[::-1] if beats % 2 else NEAR
    hop, crouch = phase(within, 1, 0.5), 0.15 * there_and_back(phase(within, 0.75, 0.25))
    at = start.lerp(end, hop) - Vector2(0, 32 + 40 * there_and_back(hop))
    mood: Mood = "glad" if 0 < hop < 1 else "calm"
    draw_walker(canvas, Walker(at, scale=1.1, stretch=Vector2(1 + crouch, 1 - crouch), mood=mood), SIDES[0])
