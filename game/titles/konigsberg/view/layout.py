"""Where things are on the river."""

from pygame import FRect, Vector2

from game.titles.konigsberg.rules import Island
from game.ui.gfx.theme import BOARD, HOLDINGS, box

PITCH = 206
ROW = 202
"""Whole numbers, so that the two islands above another are exactly as far from it."""
SHORE = 63
"""An island's radius."""

MIDDLE = Vector2(BOARD.centerx, BOARD.top + 362)
PLACES = {
    island: MIDDLE + Vector2(PITCH * (column - (len(islands) - 1) / 2), ROW * row)
    for row, islands in enumerate(("ABC", "DEFG", "HIJ"), start=-1)
    for column, island in enumerate(islands)
}

STOCKS = (Vector2(BOARD.left + 44, BOARD.top + 600), Vector2(BOARD.right - 44, BOARD.top + 600))
"""The barge of the unused deep bridges, and that of the shallow ones."""

RIVER = FRect(BOARD.left + 35, BOARD.top + 130, BOARD.width - 70, BOARD.height - 190)
"""Where a swimmer is clear of the town and of the buttons."""

BETWEEN_CARDS = FRect(HOLDINGS[0].right + 4, BOARD.top, HOLDINGS[1].left - HOLDINGS[0].right - 8, BOARD.height)
"""What the Owl's card leaves in view, on whichever side it is."""

STRIP = box((BOARD.centerx, BOARD.bottom - 20), 700, 46)
"""Under the islands: the walk in letters, and its buttons."""
BACK_BUTTON = FRect(STRIP.left, STRIP.top, 204, STRIP.height)
GO_BUTTON = FRect(STRIP.right - 204, STRIP.top, 204, STRIP.height)


def between(tail: Island, head: Island) -> Vector2:
    return PLACES[tail].lerp(PLACES[head], 0.5)


def heading(tail: Island, head: Island) -> int:
    """Degrees clockwise from east."""
    return round((PLACES[head] - PLACES[tail]).as_polar()[1]) % 360


def stand(island: Island) -> Vector2:
    """The centre of a walker on the island: above the island's letter, which stays in view."""
    return PLACES[island] - Vector2(0, 40)


def water_by(island: Island, degrees: float) -> Vector2:
    """The spot of open water beside an island that is nearest to that heading. No bridge crosses these spots."""
    reach = Vector2(PITCH / 3**0.5, 2 * ROW / 3)
    spots = {way: PLACES[island] + Vector2(1, 0).rotate(way).elementwise() * reach for way in range(30, 360, 60)}
    clear = [
        way
        for way, spot in spots.items()
        if RIVER.collidepoint(spot) and all(spot.distance_to(stock) > 90 for stock in STOCKS)
    ]
    return spots[min(clear, key=lambda way: abs((way - degrees + 180) % 360 - 180))]
