"""Where things are on the dial and in the trays."""

from pygame import FRect, Vector2

from game.core.match import Side
from game.ui.gfx.theme import BOARD, HOLDINGS

CENTRE = Vector2(BOARD.center)
DIAL = 696
"""Its width."""
TRACK = 250
NUMERALS = 176
"""How far the slots, and their numerals, are from the centre."""
ROUTE = 310
"""How far the dots of a route are from the centre."""
LANE = 13
"""How much further out a second route runs."""
NUMERAL_RADIUS = 22
RADIUS = 39
HUB = 54
"""The radius of a piece, and of the pass button in the middle."""
IN_HAND = 0.78
"""The scale of a piece in a tray."""

TOWER = FRect(266, 0, 748, 720)
TRAYS = tuple(FRect(area.left + 18, area.top + 14, area.width - 36, 142) for area in HOLDINGS)
"""By side: the balcony on which a hand lies."""
CORNER_PLACES = ((30, 34), (30, 102), (98, 34), (26, 168), (162, 31), (90, 94))
"""Distances from a lower corner of the board, where six pieces fit beside the dial."""


def on_dial(hour: float, radius: float = TRACK) -> Vector2:
    return CENTRE + Vector2(0, -radius).rotate(30 * hour)


def in_tray(side: Side, index: int) -> Vector2:
    row, column = divmod(index, 3)
    return Vector2(TRAYS[side].midbottom) + Vector2(68 * (column - 1), -37 - 64 * row)


def beside_dial(side: Side, index: int) -> Vector2:
    """Where a hand is kept in a diagram, which has no balconies."""
    across, up = CORNER_PLACES[index]
    return Vector2(BOARD.right - across if side else BOARD.left + across, BOARD.bottom - up)


def quarter_of(slot: int) -> list[Vector2]:
    """The outline, with round ends, of the quarter of the track that holds this slot."""
    first, half_width = (slot - 1) // 3 * 3 + 1, RADIUS + 17
    points = []
    for start, way in ((first, 1), (first + 2, -1)):
        points += [on_dial(start + way * step / 8, TRACK + way * half_width) for step in range(16)]
        end = start + 2 * way
        points += [on_dial(end) + Vector2(0, -way * half_width).rotate(30 * end + 15 * step) for step in range(12)]
    return points
