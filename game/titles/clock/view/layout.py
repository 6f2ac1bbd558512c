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
NUMERAL_RADIUS = 22
RADIUS = 39
HUB = 54
"""The radius of a piece, and of the pass button in the middle."""
IN_HAND = 0.78
"""The scale of a piece in a tray."""

TOWER = FRect(266, 0, 748, 720)
TRAYS = tuple(FRect(area.left + 18, area.top + 14, area.width - 36, 142) for area in HOLDINGS)
"""By side: the balcony on which a hand lies."""
CORNER_PLACES = ((34, 34), (100, 34), (34, 100), (166, 34), (34, 166), (98, 98))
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
    """Points along the track, over the three slots of the quarter that holds this one."""
    first = (slot - 1) // 3 * 3 + 1
    return [on_dial(first + step / 5) for step in range(11)]
