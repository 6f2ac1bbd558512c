"""The rules and notation of Tri-Rhombus."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.core.language import N_, _
from game.core.rules import Illegal, Outcome, Result, Rules, Score, Seat, Step, Unreadable
from game.titles.rhombus.cover import Cover
from game.titles.rhombus.lattice import CORNERS, Colour, Cube, Shape, Tile, Triangle, beside, cubes, hidden, lifted
from game.titles.rhombus.lattice import TILES_PER_COLOUR as TILES_PER_COLOUR
from game.titles.rhombus.position_text import Setup, read_setup

TILES = 2 * len(Colour) * TILES_PER_COLOUR
OPENING = Tile(Colour.BLUE, Shape.T, 0, 0)
_COLOURS = tuple(Colour)


@dataclass(frozen=True)
class Position:
    tiles: tuple[Tile, ...] = ()
    """In the order played. Those of a set-up come in an order in which they fit."""
    surplus: tuple[int, ...] = (0, 0, 0)
    """By colour: how many more `first` holds, and `second` fewer, than if a set-up's tiles were laid in that order."""

    @property
    def seat(self) -> Seat:
        return Seat(len(self.tiles) % 2)

    def left(self, seat: Seat, colour: Colour) -> int:
        surplus = self.surplus[_COLOURS.index(colour)]
        laid = sum(tile.colour is colour for tile in self.tiles[seat::2])
        return TILES_PER_COLOUR - laid + (-surplus if seat else surplus)

    @property
    def slants_bound(self) -> bool:
        """Whether it is settled which of orange and red lies as L, and which as R."""
        return len(self.tiles) >= 2

    def shapes(self, colour: Colour) -> tuple[Shape, ...]:
        """The shapes that a colour may take. The second tile settles it for orange and red."""
        if colour is Colour.BLUE:
            return (Shape.T,)
        slanted = next((tile for tile in self.tiles if tile.shape is not Shape.T), None)
        if slanted is None:
            return (Shape.L, Shape.R)
        lies_left = (colour is slanted.colour) == (slanted.shape is Shape.L)
        return (Shape.L if lies_left else Shape.R,)

    def cubes(self, seat: Seat) -> frozenset[Cube]:
        """The cubes that count for the seat, in its own view. `second` sees the tiles turned half round."""
        return self._solids[seat]

    def seen_by(self, seat: Seat) -> dict[Tile, bool]:
        """The tiles in that seat's own view, and for each whether it is a side of a cube that counts."""
        tiles = [tile.turned() if seat else tile for tile in self.tiles]
        return {tile: cube in self.cubes(seat) for tile, (cube, _shape) in zip(tiles, lifted(tiles), strict=True)}

    def overlaps(self, tile: Tile) -> bool:
        return bool(tile.triangles & _cover(self).triangles)

    def adjoins(self, tile: Tile) -> bool:
        """Whether it shares a whole edge with a laid tile."""
        return bool(tile.edges & _cover(self).edges)

    def hole(self, tile: Tile) -> frozenset[Triangle]:
        """The empty triangles that the tile would close off."""
        return _hole(self, tile)

    @cached_property
    def _solids(self) -> tuple[frozenset[Cube], frozenset[Cube]]:
        return cubes(self.tiles), cubes(tile.turned() for tile in self.tiles)


@dataclass(frozen=True)
class Placed:
    tile: Tile


@dataclass(frozen=True)
class Gained:
    seat: Seat
    cubes: frozenset[Cube]
    """In that seat's own view."""


@lru_cache(maxsize=8)
def _cover(position: Position) -> Cover:
    return Cover.of(position.tiles)


@lru_cache(maxsize=8)
def _hole(position: Position, tile: Tile) -> frozenset[Triangle]:
    covered = _cover(position).triangles | tile.triangles
    xs = [x for triangle in covered for x, _y in triangle]
    ys = [y for triangle in covered for _x, y in triangle]
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def enclosed(start: Triangle) -> list[Triangle]:
        """The empty region round a triangle, or nothing if it reaches beyond the tiles."""
        region = [start]
        for triangle in region:
            if not all(x in columns and y in rows for x, y in triangle):
                return []
            region += [each for each in beside(triangle) if each not in covered and each not in region]
        return region

    starts = {each for triangle in tile.triangles for each in beside(triangle)} - covered
    return frozenset(triangle for start in starts for triangle in enclosed(start))


class TriRhombus(Rules[Position, Tile]):
    id = "rhombus"
    name = N_("Tri-Rhombus")
    rounds = 2
    has_position_text = True
    phrase = r"[bor][tlr] ?(?:\( ?)?[-+]?[0-9]+\)? ?[,、] ?\(?[-+]?[0-9]+(?: ?\))?"

    def start(self, setup: str) -> Position:
        if not setup:
            return Position()
        tiles, hands = read_setup(setup)
        in_turn = Position(tiles)
        surplus = (held - in_turn.left(Seat.FIRST, colour) for colour, held in zip(Colour, hands[0], strict=True))
        return Position(tiles, tuple(surplus))

    def write_setup(self, position: Position) -> str:
        return str(setup_of(position)) if position.tiles else ""

    def moves_behind(self, position: Position) -> tuple[Tile, ...]:
        return position.tiles

    def legal_moves(self, position: Position) -> list[Tile]:
        if not position.tiles:
            return [OPENING]
        cover = _cover(position)
        touching = {
            Tile(colour, shape, x - dx, y - dy)
            for colour in Colour
            for shape in position.shapes(colour)
            if not _supply_refusal(position, colour, shape)
            for x, y in cover.points
            for dx, dy in CORNERS[shape]
        }
        return sorted(tile for tile in touching if not cover.refusal(tile))

    def play(self, position: Position, move: Tile) -> Step[Position]:
        if refusal := _refusal(position, move):
            raise Illegal(refusal)
        after = Position((*position.tiles, move), position.surplus)
        events: list[object] = [Placed(move)]
        special = ["binding"] if len(after.tiles) == 2 else []
        for seat in Seat:
            if new := after.cubes(seat) - position.cubes(seat):
                events.append(Gained(seat, new))
                if new & hidden(after.cubes(seat)):
                    special.insert(0, "hidden-cubes")
                special.append("cubes" if seat is position.seat else "two-views")
        return Step(after, tuple(events), special=tuple(special))

    def outcome(self, position: Position) -> Outcome | None:
        if len(position.tiles) < TILES:
            return None
        result = Result.by_score(self.score(position))
        if result is Result.DRAW:
            return Outcome(result, N_("All 36 tiles are down, and both sides see as many cubes."))
        return Outcome(result, N_("All 36 tiles are down, with more cubes for {winner}."))

    def score(self, position: Position) -> Score:
        return (len(position.cubes(Seat.FIRST)), len(position.cubes(Seat.SECOND)))

    def read(self, text: str) -> Tile:
        parts = re.fullmatch(r"([bor])([tlr])([-+]?[0-9]{1,4}),([-+]?[0-9]{1,4})", text.lower())
        if not parts:
            raise Unreadable(_("Write the colour (b, o, r), the shape (T, L, R) and the anchor, like bT0,0"))
        return Tile(Colour(parts[1]), Shape(parts[2].upper()), int(parts[3]), int(parts[4]))


def setup_of(position: Position) -> Setup:
    first, second = (tuple(position.left(seat, colour) for colour in Colour) for seat in Seat)
    return Setup(position.tiles, (first, second))


def _refusal(position: Position, tile: Tile) -> str | None:
    if not position.tiles:
        return None if tile == OPENING else _("The first tile is blue, at 0,0")
    if not tile.on_grid:
        return _("That anchor is off the grid: x + y must be even")
    return _supply_refusal(position, tile.colour, tile.shape) or _cover(position).refusal(tile)


def _supply_refusal(position: Position, colour: Colour, shape: Shape) -> str | None:
    if len(position.tiles) == 1 and colour is Colour.BLUE:
        return _("The second tile must be orange or red")
    if shape not in (allowed := position.shapes(colour)):
        return _("That colour must lie as {shape} in this round").format(shape="/".join(allowed))
    if not position.left(position.seat, colour):
        return _("You have no tiles of that colour left")
    return None


RULES = TriRhombus()
