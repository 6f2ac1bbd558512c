"""The menu card: a walker hops to and fro over a turning bridge, while the other aims a cannon."""

import math

from pygame import Vector2

from game.core.language import N_
from game.core.match import SIDES
from game.table.poster import POSTER_AREA, Poster
from game.titles.konigsberg.view.sprites import FOAM, Mood, Span, Walker, draw_span, draw_walker
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in_out, phase, there_and_back

BEAT = 2.4
NEAR = (Vector2(54, 174), Vector2(210, 174))
FAR = Vector2(168, 104)
WAVES = ((30, 104), (236, 102), (100, 128), (132, 210))


def _draw_poster(canvas: Canvas, seconds: float) -> None:
    beats, within = divmod(seconds, BEAT)
    canvas.art("konigsberg/skyline", POSTER_AREA.center, 258)
    for index, (x, y) in enumerate(WAVES):
        with canvas.placed((x + 4 * math.sin(seconds + 2 * index), y)):
            canvas.line([(step * 2.5 - 15, 2 * math.sin(step)) for step in range(13)], FOAM, 2, alpha=0.3)
    canvas.art("konigsberg/island-1", FAR, 76, stretch=(1, 0.6))
    draw_walker(canvas, Walker(FAR - Vector2(0, 24), scale=0.64), SIDES[1])
    canvas.art("konigsberg/cannon", FAR - Vector2(20, 2), 38, side=SIDES[1], angle=165)
    for variant, at in zip((2, 0), NEAR, strict=True):
        canvas.art(f"konigsberg/island-{variant}", at, 100, stretch=(1, 0.82))
    swing = ease_in_out(phase(within, 1.5, 0.5))
    draw_span(canvas, Span(NEAR[0].lerp(NEAR[1], 0.5), 180 * (beats + swing), 0.7))

    start, end = NEAR[::-1] if beats % 2 else NEAR
    hop, crouch = phase(within, 1, 0.5), 0.15 * there_and_back(phase(within, 0.75, 0.25))
    at = start.lerp(end, hop) - Vector2(0, 30 + 36 * there_and_back(hop))
    mood: Mood = "calm" if 0.75 < within < 1 else "glad"
    draw_walker(canvas, Walker(at, scale=1, stretch=Vector2(1 + crouch, 1 - crouch), mood=mood), SIDES[0])


POSTER = Poster("#17495e", N_("Mind the bridges"), _draw_poster, emblem="konigsberg/emblem")
