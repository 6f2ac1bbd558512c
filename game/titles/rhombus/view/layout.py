"""Where the lattice is on the sheet, and where things are on the bench."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import CORNERS, Colour, Cube, Point, Tile
from game.titles.rhombus.rules import OPENING
from game.ui.gfx.theme import BOARD, HOLDINGS
from game.ui.widgets.basic import row_of

CENTRE = Vector2(BOARD.center)
FIELD = BOARD.inflate(-44, -80)
"""The part of the mat on which tiles lie. The margins hold a ruler, the trays and at need a tooltip."""
LONGEST_EDGE = 100
"""A tile's edge at the closest zoom."""
TURNING_STEP = 6
"""Degrees. The table turns in steps, so that every turn reuses the same images."""
ACROSS = math.sqrt(3) / 2

PILES_WIDTH = 82
CARDS = (
    FRect(HOLDINGS[0].left, HOLDINGS[0].top, HOLDINGS[0].width - PILES_WIDTH, HOLDINGS[0].height),
    FRect(HOLDINGS[1].left + PILES_WIDTH, HOLDINGS[1].top, HOLDINGS[1].width - PILES_WIDTH, HOLDINGS[1].height),
)
"""By side: the card that shows the tiles as that player sees them."""
SLOT_HEIGHT = HOLDINGS[0].height / len(Colour)
SLOTS = tuple(
    {colour: FRect(left, top + SLOT_HEIGHT * row, PILES_WIDTH, SLOT_HEIGHT) for row, colour in enumerate(Colour)}
    for left, top in (CARDS[0].topright, HOLDINGS[1].topleft)
)
"""By side and colour: where the tiles in hand are piled, in a column beside the mat."""
TRAYS = tuple(FRect(left, BOARD.bottom - 42, 300, 36) for left in (BOARD.left + 14, BOARD.right - 314))
"""By side: where a diagram shows the score and the tiles in hand."""
TRAY_SLOTS = tuple(
    dict(zip(Colour, row_of(len(Colour), FRect(tray.left + 90, tray.top, 204, tray.height), 0), strict=True))
    for tray in TRAYS
)
IN_PILE = 29
"""The edge of a tile in a pile."""
PILE_STEP = 3
"""The thickness of a tile in a pile."""


def slots_of(side: Side, at_table: bool) -> dict[Colour, FRect]:
    return (SLOTS if at_table else TRAY_SLOTS)[side]


def top_of_pile(side: Side, colour: Colour, count: int) -> Vector2:
    return Vector2(SLOTS[side][colour].midleft) + Vector2(29, 10 - PILE_STEP * count)


def flat(x: float, y: float) -> Vector2:
    """A lattice point in tile edges, with y downwards."""
    return Vector2(x * ACROSS, -y / 2)


def middle(tile: Tile) -> tuple[float, float]:
    dx, dy = CORNERS[tile.shape][2]
    return tile.x + dx / 2, tile.y + dy / 2


def corner_of(cube: Cube, seat: Seat) -> Point:
    """Where a cube of that seat's own view is drawn on the lattice."""
    return (-cube.x, -cube.y) if seat else (cube.x, cube.y)


def extent(tiles: Sequence[Tile]) -> tuple[Vector2, list[Vector2]]:
    """The middle of the tiles, and their corners as measured from there, in tile edges."""
    corners = [flat(*corner) for corner in {corner for tile in tiles or [OPENING] for corner in tile.corners}]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    centre = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return centre, [corner - centre for corner in corners]


class Lens(NamedTuple):
    """A mapping from the lattice to the sheet."""

    origin: tuple[float, float]
    edge: float
    """The length of a tile's edge."""
    angle: float = 0
    zoom: float = 1
    """While the camera moves, art is made for `edge / zoom` and stretched, so that no frame needs new images."""

    def at(self, x: float, y: float) -> Vector2:
        return flat(x, y).rotate(self.angle) * self.edge + self.origin

    def centre(self, tile: Tile) -> Vector2:
        return self.at(*middle(tile))

    def corners(self, tile: Tile) -> list[Vector2]:
        return [self.at(*corner) for corner in tile.corners]

    def bounds(self, tile: Tile) -> FRect:
        first, *others = (FRect(corner, (0, 0)) for corner in self.corners(tile))
        return first.unionall(others)

    def under(self, place: Vector2 | tuple[float, float]) -> tuple[float, float]:
        """The inverse of `at`."""
        x, y = (Vector2(place) - self.origin).rotate(-self.angle) / self.edge
        return x / ACROSS, -2 * y


def marker_edge(lens: Lens) -> int:
    """Of the small tile that marks a legal place."""
    return max(9, round(0.26 * lens.edge / lens.zoom))
