"""A position of Tri-Rhombus as text: the picture, where it lies, how orange slants, and the hands.

The picture has a letter for each tile: its colour. A cube's three sides share an anchor, so a tile is
filed under its *key*: the tip of its one triangle that points left. Columns of keys run from left to right,
with a hyphen between them, and each from the top down. A number skips that many places.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.core.language import N_, _
from game.core.position_fields import read_fields, write_fields
from game.core.rules import Illegal, Unreadable
from game.titles.rhombus.cover import laying_order
from game.titles.rhombus.lattice import TILES_PER_COLOUR, Colour, Point, Shape, Tile

Hand: TypeAlias = tuple[int, ...]
"""By colour: how many tiles are held."""

EXAMPLE = "bo/-1,1/oL/566-656"
COLOUR_NAMES = {Colour.BLUE: N_("Blue"), Colour.ORANGE: N_("Orange"), Colour.RED: N_("Red")}
_TO_KEY = {Shape.T: (-1, 1), Shape.L: (-1, -1), Shape.R: (0, 0)}
"""From a tile's anchor."""


class Setup(NamedTuple):
    """What a text says, which need not be consistent. Who is to move follows from the number of tiles."""

    tiles: tuple[Tile, ...]
    """One or more, of which no two overlap."""
    hands: tuple[Hand, Hand]
    """By seat."""

    def __str__(self) -> str:
        colours = {_key(tile): tile.colour for tile in self.tiles}
        left, right = min(x for x, _y in colours), max(x for x, _y in colours)
        top = max(y + (x - left) % 2 for x, y in colours)
        bottom = min(y for _x, y in colours)
        columns = (
            "".join(colours.get((x, y), " ") for y in range(top - (x - left) % 2, bottom - 1, -2)).rstrip()
            for x in range(left, right + 1)
        )
        picture = re.sub(" +", lambda gap: str(len(gap[0])), "-".join(columns))
        mirrored = any(tile.colour + tile.shape in ("oR", "rL") for tile in self.tiles)
        hands = "-".join("".join(map(str, hand)) for hand in self.hands)
        return write_fields(picture, f"{left},{top}", "oR" if mirrored else "oL", hands)


def read_setup(text: str) -> Setup:
    """The tiles come in an order in which they fit. Raises `Unreadable`, or `Illegal` for an inconsistent position."""
    picture, corner, slant, held = read_fields(text, EXAMPLE)
    if not re.fullmatch("(?:[-bor]|[0-9]{1,2}(?![0-9]))*+", picture):
        raise Unreadable(_("A position begins with the tiles: b, o and r, numbers for gaps, and hyphens"))
    if not (place := re.fullmatch("([-+]?[0-9]{1,4}),([-+]?[0-9]{1,4})", corner)):
        raise Unreadable(_("After the tiles, write where they begin, like -1,1"))
    if slant not in ("ol", "or"):
        raise Unreadable(_("Write how orange lies: oL or oR"))
    if not re.fullmatch("[0-6]{3}-[0-6]{3}", held):
        raise Unreadable(_("Write each hand's blue, orange and red tiles, from 0 to 6, like 566-656"))
    tiles = list(_read_picture(picture, int(place[1]), int(place[2]), shapes_by_colour(mirrored=slant == "or")))
    hands = tuple(map(int, held[:3])), tuple(map(int, held[4:]))
    _check_supply(tiles, hands)
    _check_place(tiles)
    order = laying_order(tiles)
    _check_turns(order, hands)
    return Setup(order, hands)


def shapes_by_colour(*, mirrored: bool) -> dict[Colour, Shape]:
    """`mirrored` says that a cube has red on its left."""
    return dict(zip(Colour, (Shape.T, Shape.R, Shape.L) if mirrored else Shape, strict=True))


def _key(tile: Tile) -> Point:
    dx, dy = _TO_KEY[tile.shape]
    return tile.x + dx, tile.y + dy


def _read_picture(picture: str, left: int, top: int, shapes: dict[Colour, Shape]) -> Iterator[Tile]:
    for index, column in enumerate(picture.split("-")):
        y = top - index % 2
        for sign in re.findall("[0-9]+|.", column):
            if sign.isalpha():
                shape = shapes[Colour(sign)]
                dx, dy = _TO_KEY[shape]
                yield Tile(Colour(sign), shape, left + index - dx, y - dy)
            y -= 2 * (1 if sign.isalpha() else int(sign))


def _check_supply(tiles: Sequence[Tile], hands: tuple[Hand, Hand]) -> None:
    for colour, first, second in zip(Colour, *hands, strict=True):
        laid = sum(tile.colour is colour for tile in tiles)
        if laid + first + second != 2 * TILES_PER_COLOUR:
            message = _("{colour}: {laid} on the table and {held} in hand do not make 12")
            raise Illegal(message.format(colour=_(COLOUR_NAMES[colour]), laid=laid, held=first + second))


def _check_place(tiles: Sequence[Tile]) -> None:
    """The kernel's grid has room for any round that grows from 0,0."""
    if not all(tile.on_grid for tile in tiles):
        raise Illegal(_("That anchor is off the grid: x + y must be even"))
    if tiles and not any((0, 0) in tile.corners for tile in tiles):
        raise Illegal(_("One of the tiles must touch the point 0,0"))


def _check_turns(tiles: Sequence[Tile], hands: tuple[Hand, Hand]) -> None:
    slanted = any(tile.colour is not Colour.BLUE for tile in tiles)
    if len(tiles) == 1 and slanted:
        raise Illegal(_("The first tile is blue"))
    if len(tiles) > 1 and not slanted:
        raise Illegal(_("The second tile must be orange or red"))
    first, second = map(sum, hands)
    if second - first not in (0, 1):
        message = _("The hands hold {first} and {second} tiles, but First holds as many as Second, or one fewer")
        raise Illegal(message.format(first=first, second=second))
