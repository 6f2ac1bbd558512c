"""Where things are in the theatre."""

from pygame import FRect, Vector2

from game.core.match import Side
from game.titles.singer.stage import SIZE, Cell, Direction
from game.ui.gfx.theme import Point, box

CELL = 76
FLOOR = FRect(336, 34, SIZE * CELL, SIZE * CELL)
"""The cells."""
STAGE = FRect(312, 18, 656, 650)
"""The cells and the boards round them, which carry the coordinates."""
PROSCENIUM = FRect(290, 0, 700, 720)
FOOTLIGHTS = tuple(FLOOR.left + CELL * index for index in range(SIZE + 1))

# Each pair is by side.
PILASTERS = (278, 1002)
LAMPS = (Vector2(286, 118), Vector2(994, 118))
BOXES = (FRect(14, 0, 252, 720), FRect(1014, 0, 252, 720))
CASES = tuple(box((boxes.centerx, 173), 204, 146) for boxes in BOXES)
APRONS = (FRect(STAGE.left, 670, 320, 33), FRect(STAGE.right - 320, 670, 320, 33))
"""Where a diagram shows what the players hold."""

BAY = 276
"""From one pilaster to the next."""
BALCONIES = (244, 640)
"""Where the rails of the upper and the lower box are."""


def on_stage(cell: Cell) -> Vector2:
    return Vector2(FLOOR.left + CELL * (cell.file + 0.5), FLOOR.bottom - CELL * (cell.rank + 0.5))


def cell_at(point: Point) -> Cell | None:
    cell = Cell(int((point[0] - FLOOR.left) // CELL), int((FLOOR.bottom - point[1]) // CELL))
    return cell if cell.on_stage else None


def heading(direction: Direction) -> Vector2:
    east, north = direction.vector
    return Vector2(east, -north)


def in_case(side: Side, index: int) -> Vector2:
    row, column = divmod(index, 3)
    return Vector2(CASES[side].center) + Vector2(59 * (column - 1), 56 * row - 24)


def on_apron(side: Side, index: int) -> Vector2:
    return Vector2(APRONS[side].left + 98 + 39 * index, APRONS[side].centery)
