"""The menu card: three flat tiles close in, and become the cube that crowns a pyramid."""

import math

from pygame import Vector2

from game.core.language import N_
from game.table.poster import POSTER_AREA, Poster
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import Lens
from game.titles.rhombus.view.sprites import CHALK, draw_cube, draw_face, draw_ply, faces
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in, ease_in_out, phase, there_and_back
from game.ui.gfx.theme import CREAM

LOOP = 4.0
SNAP = 1.3
"""The second at which the tiles meet."""
EDGE = 28
STEPS = ((-1, -3), (1, -3), (-2, -6), (0, -6), (2, -6))
SPARES = ((56, 80, 14), (68, 44, 11), (52, 118, 11), (200, 88, 10), (212, 120, 11), (204, 52, 14))
"""The centre and edge length of each tile that floats round about."""
CUBE = faces(Position())


def _draw_poster(canvas: Canvas, seconds: float) -> None:
    time = seconds % LOOP
    lens = Lens((POSTER_AREA.centerx, 86), EDGE)
    canvas.art("rhombus/poster", POSTER_AREA.center, POSTER_AREA.width - 6)
    for index, (x, y, size) in enumerate(SPARES):
        at = Vector2(x, y + 4 * math.sin(math.tau * time / LOOP + 2 * index))
        draw_ply(canvas, CUBE[index % 3], at, size)
        draw_face(canvas, CUBE[index % 3], at, size)
    for x, y in STEPS:
        dip = 5 * there_and_back(phase(time, SNAP - 0.03 * y, 0.25))
        at = lens.at(x, y)
        draw_cube(canvas, (at.x, at.y + dip), lens, False)
    apart = 1 + 0.25 * there_and_back(phase(time, SNAP - 0.7, 0.5)) - ease_in(phase(time, SNAP - 0.2, 0.2))
    apart += ease_in_out(phase(time, 3, 0.8))
    for tile in CUBE:
        outwards = lens.centre(tile) - lens.origin
        draw_face(canvas, tile, lens.centre(tile) + (outwards * 0.7 - Vector2(0, 16)) * apart, EDGE)
    with canvas.placed(alpha=phase(time, SNAP, 0.1) - phase(time, 2.8, 0.2)):
        draw_cube(canvas, lens.origin, lens, False)
    if 0 < (flash := phase(time, SNAP, 0.45)) < 1:
        for ray in range(-3, 4):
            way = Vector2(0, -1).rotate(34 * ray)
            canvas.circle(way * (36 + 22 * flash) + lens.origin, 3, CREAM if ray % 2 else CHALK, alpha=1 - flash)


POSTER = Poster("#1c5450", N_("Flat tiles, solid cubes"), _draw_poster, emblem="rhombus/emblem")
