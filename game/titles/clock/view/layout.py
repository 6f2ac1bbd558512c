"""Where things are on the dial and in the trays."""

from pygame import FRect, Vector2

from game.core.match import Side
from game.table.board_view import BODIES
from game.ui.gfx.theme import BOARD

CENTRE = Vector2(BOARD.center)
DIAL = 560
"""Its width."""
TRACK = 205
NUMERALS = 143
"""How far the slots, and their numerals, are from the centre."""
NUMERAL_RADIUS = 19
RADIUS = 32
HUB = 46
"""The radius of a piece, and of the pass button in the middle."""
IN_HAND = 0.84
"""The scale of a piece in a tray."""

TRAYS = tuple(FRect(body.left, body.top + 150, body.width, body.height - 150) for body in BODIES)


def on_dial(hour: float, radius: float = TRACK) -> Vector2:
    return CENTRE + Vector2(0, -radius).rotate(30 * hour)


def in_tray(side: Side, index: int) -> Vector2:
    row, column = divmod(index, 3)
    return Vector2(TRAYS[side].midbottom) + Vector2(58 * (column - 1), -36 - 55 * row)


def beside_dial(side: Side, index: int) -> Vector2:
    """Where a hand is kept when there are no panels."""
    return Vector2(BOARD.right - 38 if side else BOARD.left + 38, BOARD.bottom - 44 - 62 * index)


def quarter_outline(slot: int) -> list[Vector2]:
    """Round the quarter of the track that holds the slot."""
    first = (slot - 1) // 3 * 3 + 0.6
    hours = [first + step * 0.2 for step in range(15)]
    outer = [on_dial(hour, TRACK + 48) for hour in hours]
    inner = [on_dial(hour, TRACK - 46) for hour in reversed(hours)]
    return outer + inner
