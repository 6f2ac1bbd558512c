"""A seat's panel: the picture from its side, and its tray of tiles."""

from pygame import FRect, Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.table.board_view import BODIES
from game.titles.rhombus.lattice import Colour, Tile
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.camera import Lens, outline
from game.titles.rhombus.view.sprites import draw_face
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS
from game.ui.widgets.basic import row_of

WINDOWS = tuple(FRect(body.left, body.top + 114, body.width, 118) for body in BODIES)
SLOTS = tuple(
    dict(zip(Colour, row_of(len(Colour), FRect(body.left, body.bottom - 84, body.width, 88), 6), strict=True))
    for body in BODIES
)
IN_TRAY = 26
"""The side of a tile there."""


def top_of_pile(side: Side, colour: Colour, count: int) -> Vector2:
    return Vector2(SLOTS[side][colour].midtop) + Vector2(0, 40 - 2 * count)


@recalled
def draw_slot(canvas: Canvas, side: Side, tile: Tile, count: int, *, picked: bool, pointed: bool) -> None:
    slot = SLOTS[side][tile.colour]
    edge = CREAM if picked else DIM if pointed else RAISED
    canvas.rect(slot, RAISED if picked else NIGHT, radius=14, stroke=edge, width=4 if picked else 2)
    for height in range(1, max(count, 1) + 1):
        draw_face(canvas, tile, top_of_pile(side, tile.colour, height), IN_TRAY, alpha=1 if count else 0.2)
    canvas.text(str(count), (slot.centerx, slot.bottom - 17), 20, CREAM if count else DIM, bold=True)


@recalled
def draw_window(canvas: Canvas, position: Position, seat: Seat, side: Side, faced: bool) -> None:
    """The tiles that are no part of this seat's cubes are dimmed."""
    canvas.rect(WINDOWS[side], NIGHT, radius=14, stroke=SIDE_COLOURS[side] if faced else RAISED)
    tiles = position.seen_by(seat)
    focus, corners = outline(list(tiles))
    room = WINDOWS[side].inflate(-16, -14)
    width, height = (2 * max(axis) for axis in zip(*corners, strict=True))
    length = min(26, room.width / width, room.height / height)
    lens = Lens((room.centerx - focus.x * length, room.centery - focus.y * length), length)
    for tile, counts in tiles.items():
        draw_face(canvas, tile, lens.centre(tile), length, alpha=1 if counts else 0.45)
