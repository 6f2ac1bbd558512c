"""A seat's panel: the tiles as it sees them, and its tray of tiles."""

from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import IN_TRAY, SLOTS, THUMBNAILS, Lens, extent, top_of_pile
from game.titles.rhombus.view.sprites import draw_face
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS


@recalled
def draw_slot(canvas: Canvas, side: Side, tile: Tile, count: int, *, picked: bool, pointed: bool) -> None:
    slot = SLOTS[side][tile.colour]
    border = DIM if pointed else RAISED
    if picked:
        border = CREAM
    canvas.rect(slot, RAISED if picked else NIGHT, radius=14, stroke=border, width=4 if picked else 2)
    for height in range(1, max(count, 1) + 1):
        draw_face(canvas, tile, top_of_pile(side, tile.colour, height), IN_TRAY, alpha=1 if count else 0.2)
    canvas.text(str(count), (slot.centerx, slot.bottom - 17), 20, CREAM if count else DIM, bold=True)


@recalled
def draw_thumbnail(canvas: Canvas, position: Position, seat: Seat, side: Side, faced: bool) -> None:
    """The tiles that are no part of this seat's cubes are dimmed."""
    canvas.rect(THUMBNAILS[side], NIGHT, radius=14, stroke=SIDE_COLOURS[side] if faced else RAISED)
    tiles = position.seen_by(seat)
    focus, corners = extent(list(tiles))
    room = THUMBNAILS[side].inflate(-16, -14)
    width, height = (2 * max(axis) for axis in zip(*corners, strict=True))
    edge = min(26, room.width / width, room.height / height)
    lens = Lens((room.centerx - focus.x * edge, room.centery - focus.y * edge), edge)
    for tile, counts in tiles.items():
        draw_face(canvas, tile, lens.centre(tile), edge, alpha=1 if counts else 0.45)
