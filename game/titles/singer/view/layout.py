"""Where things are on the stage and in the panels."""

from pygame import FRect, Vector2

from game.core.match import Side
from game.table.board_view import BODIES
from game.titles.singer.stage import SIZE, Cell, Direction
from game.ui.gfx.theme import BOARD, Point, box

CELL = 62
RIM = 30
FLOOR = box(BOARD.center, SIZE * CELL, SIZE * CELL)
STAGE = FLOOR.inflate(2 * RIM, 2 * RIM)
WINGS = (STAGE.left - 42, STAGE.right + 42)
"""The middle of the strip beside the stage, by side."""
GO_BUTTONS = tuple(box((wing, STAGE.centery), 76, 52) for wing in WINGS)

RACKS = tuple(FRect(body.left, body.top + 186, body.width, body.height - 186) for body in BODIES)


def on_stage(cell: Cell) -> Vector2:
    return Vector2(FLOOR.left + CELL * (cell.file + 0.5), FLOOR.bottom - CELL * (cell.rank + 0.5))


def cell_at(point: Point) -> Cell | None:
    cell = Cell(int((point[0] - FLOOR.left) // CELL), int((FLOOR.bottom - point[1]) // CELL))
    return cell if cell.on_stage else None


def heading(direction: Direction) -> Vector2:
    east, north = direction.vector
    return Vector2(east, -north)


def in_rack(side: Side, index: int) -> Vector2:
    row, column = divmod(index, 3)
    return Vector2(RACKS[side].center) + Vector2(59 * (column - 1), 62 * (row - 0.5))


def in_wing(side: Side, index: int) -> Vector2:
    """Where spare microphones are kept when there are no panels."""
    return Vector2(WINGS[side], FLOOR.bottom - CELL * (index + 0.5))
