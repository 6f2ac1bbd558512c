"""The places that a mark can name. `RhombusBoard.locate` lists them."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.match import Side
from game.table.marks import Place, seat_named
from game.titles.rhombus.lattice import Colour, Cube
from game.titles.rhombus.rules import RULES
from game.titles.rhombus.view.layout import Lens, corner_of, slots_of
from game.titles.rhombus.view.sprites import hexagon


def corners(place: Place, lens: Lens, sides: Sequence[Side], at_table: bool) -> list[Vector2]:
    """Of the place's outline on the sheet. A point has one. `sides` is by seat."""
    match place.split():
        case "cube", seat, point:
            x, y = _read_point(point)
            return hexagon(lens.at(*corner_of(Cube(x, y, 0), seat_named(seat))), lens.edge)
        case "hand", seat, colour:
            slot = slots_of(sides[seat_named(seat)], at_table)[Colour(colour)]
            return [Vector2(corner) for corner in (slot.topleft, slot.topright, slot.bottomright, slot.bottomleft)]
    return lens.corners(RULES.read(place)) if place[0].isalpha() else [lens.at(*_read_point(place))]


def _read_point(text: str) -> tuple[int, int]:
    x, y = text.split(",")
    return int(x), int(y)
