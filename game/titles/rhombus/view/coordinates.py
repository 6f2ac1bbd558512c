"""Short names for tiles, and the rulers by which they are found.

The lattice's triangles stand in columns and rows, like a chessboard's squares. A tile covers two, and is named by its
colour and the left or the lower one: the first tile is Bm21.
"""

import math
import re
from string import ascii_lowercase

from pygame import FRect

from game.titles.rhombus.lattice import Colour, Shape, Tile
from game.titles.rhombus.view.layout import ACROSS, FIELD, TRAYS, Lens
from game.titles.rhombus.view.sprites import CHALK
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, SMALLEST_TEXT, Point, box

_NAMES = [*(f"a{letter}" for letter in ascii_lowercase), *ascii_lowercase, *(f"z{each}" for each in ascii_lowercase)]
COLUMNS = dict(enumerate(_NAMES, -len(_NAMES) // 2))
"""By the x of the column's left edge. Before a comes az, and after z comes za."""
ROW_ZERO = 20
"""The number of the row at y = 0. Few games reach a negative row."""
_TO_CELL = {Shape.T: (-1, 1), Shape.L: (-1, -1), Shape.R: (0, -1)}
"""From a tile's anchor to the triangle that names it."""
LEAST_PITCH = 19
"""Between two labels of a ruler."""


def cell_of(tile: Tile) -> tuple[int, int]:
    dx, dy = _TO_CELL[tile.shape]
    return tile.x + dx, tile.y + dy


def name_of(tile: Tile) -> str:
    """Beyond the lettered columns, where only a set-up position can lie, it is the tile's notation."""
    column, row = cell_of(tile)
    if column not in COLUMNS:
        return str(tile)
    return f"{tile.colour.upper()}{COLUMNS[column]}{row + ROW_ZERO}"


def tile_named(name: str) -> Tile | None:
    """A blue tile is also found by its right half."""
    parts = re.fullmatch(r"([bor]) ?([az]?[a-z]) ?(-?[0-9]{1,5})", name.strip().lower())
    if not parts:
        return None
    colour, column, row = Colour(parts[1]), min(COLUMNS) + _NAMES.index(parts[2]), int(parts[3]) - ROW_ZERO
    points_right = (column + row) % 2
    if colour is Colour.BLUE:
        shape, column = Shape.T, column - points_right
    else:
        shape = Shape.R if points_right else Shape.L
    dx, dy = _TO_CELL[shape]
    return Tile(colour, shape, column - dx, row - dy)


@recalled
def draw_rulers(canvas: Canvas, lens: Lens) -> None:
    """Letters along the top and numbers down the left, with guides across the mat. `lens` must be at rest."""
    (left, right), (low, high) = map(sorted, zip(lens.under(FIELD.topleft), lens.under(FIELD.bottomright), strict=True))
    every = math.ceil(LEAST_PITCH / (ACROSS * lens.edge))
    for column in range(math.ceil(left), math.floor(right)):
        at = _column_label(lens, column)
        if column % 2 == 0:
            canvas.rect(box((at[0], FIELD.centery), ACROSS * lens.edge, FIELD.height), CHALK, alpha=0.05)
        if column % every == 0 and column in COLUMNS:
            canvas.text(COLUMNS[column], at, SMALLEST_TEXT + 2, CHALK, bold=True)
    every = math.ceil(LEAST_PITCH / (lens.edge / 2))
    for row in range(math.ceil(low / every) * every, math.floor(high) + 1, every):
        at = _row_label(lens, row)
        canvas.rect(FRect(at[0] + 14, at[1] - 0.5, FIELD.right - at[0] - 14, 1), CHALK, alpha=0.12)
        if at[1] + LEAST_PITCH / 2 < TRAYS[0].top:
            canvas.text(str(row + ROW_ZERO), at, SMALLEST_TEXT, CHALK, bold=True)


def draw_bearings(canvas: Canvas, lens: Lens, tile: Tile) -> None:
    """Light the tile's letter and number on the rulers."""
    column, row = cell_of(tile)
    for text, at in (
        (COLUMNS.get(column, ""), _column_label(lens, column)),
        (str(row + ROW_ZERO), _row_label(lens, row)),
    ):
        canvas.rect(box(at, 28, 22), CREAM, radius=8)
        canvas.text(text, at, SMALLEST_TEXT, NIGHT, bold=True)


def _column_label(lens: Lens, column: int) -> Point:
    return lens.at(column + 0.5, 0).x, FIELD.top - 16


def _row_label(lens: Lens, row: int) -> Point:
    return FIELD.left + 2, lens.at(0, row).y
