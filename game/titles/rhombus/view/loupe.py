"""A magnifying glass, for a picture so long that its tiles have become small."""

from functools import lru_cache

from pygame import FRect

from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.rules import RULES, Position
from game.titles.rhombus.view.layout import FIELD, Lens
from game.titles.rhombus.view.solids import draw_picture
from game.titles.rhombus.view.sprites import MAT, draw_last_move, draw_outline, draw_unlaid
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, box

SMALL_EDGE = 30
"""Tiles with a shorter edge get the glass."""
EDGE = 56
SIZE = 232
BRASS = "#d9b96a"


@lru_cache(maxsize=4)
def room_for(position: Position, lens: Lens) -> FRect | None:
    """A corner of the mat with no tile and no legal place in it, if the glass is needed."""
    if lens.edge >= SMALL_EDGE:
        return None
    taken = [lens.bounds(tile) for tile in (*position.tiles, *RULES.legal_moves(position))]
    inner = FIELD.inflate(-SIZE - 24, -SIZE - 24)
    rooms = (box(at, SIZE, SIZE) for at in (inner.topright, inner.topleft, inner.bottomright, inner.bottomleft))
    return next((room for room in rooms if room.collidelist(taken) < 0), None)


@recalled
def draw_loupe(canvas: Canvas, lens: Lens, position: Position, tile: Tile, seat: Seat, side: Side) -> None:
    """It shows the seat's view round a tile, which may be a ghost."""
    if not (room := room_for(position, lens)):
        return
    near = Lens((0, 0), EDGE, lens.angle)
    x, y = room.center - near.centre(tile)
    near = near._replace(origin=(x, y))
    canvas.rect(room, MAT, radius=16)
    with canvas.clipped(room.inflate(-6, -6)):
        draw_picture(canvas, near, position, seat, side)
        if tile not in position.tiles:
            draw_unlaid(canvas, near, tile)
            draw_outline(canvas, near.corners(tile), CREAM, 4)
        else:
            draw_last_move(canvas, near, tile)
    canvas.rect(room, radius=16, stroke=NIGHT, width=12)
    canvas.rect(room, radius=16, stroke=BRASS, width=6)
