"""What a tile finishes and which gaps it leaves: the facts on which the ideas of Tri-Rhombus rest.

A gap is a place where a tile fits and would finish a cube. The kernel finds them, since the readable rules are slow.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.core.rules import Seat
from game.search.scored import TAGS
from game.titles.rhombus.engine import points
from game.titles.rhombus.engine.kernel import Plane
from game.titles.rhombus.lattice import TILES_PER_COLOUR, Colour, Tile
from game.titles.rhombus.rules import Position

Hand = dict[Colour, int]
Gaps = dict[Tile, int]
"""By the tile that fills it, how many cubes each gap is worth to one seat."""


class _Stocked(Position):
    """With full hands, so that the kernel offers every tile that fits, whoever is to move."""

    def left(self, seat: Seat, colour: Colour) -> int:
        return TILES_PER_COLOUR


class Table:
    """A picture on which tiles can be tried. It takes no account of hands or turns. The slants must be bound."""

    def __init__(self, position: Position) -> None:
        # The kernel reads the hands only of a position that has a surplus.
        self._plane = Plane([_Stocked(position.tiles, surplus=(1, 1, 1))])
        self._colours = {points.SHAPES.index(position.shapes(colour)[0]): colour for colour in Colour}

    @contextmanager
    def trying(self, tile: Tile) -> Iterator[None]:
        self._plane.push(4 * points.number(tile.x, tile.y) + points.SHAPES.index(tile.shape))
        yield
        self._plane.pop()

    def count(self, seat: Seat) -> int:
        return self._plane.score()[seat]

    def fitting(self) -> list[Tile]:
        return list(map(self._tile, self._plane.legal_moves()))

    def gaps(self, seat: Seat) -> Gaps:
        plane, before, found = self._plane, self.count(seat), {}
        for packed in plane.legal_moves() if plane.threats(seat) else ():
            plane.push(packed)
            if gained := plane.score()[seat] - before:
                found[self._tile(packed)] = gained
            plane.pop()
        return found

    def _tile(self, packed: int) -> Tile:
        anchor, shape = divmod(packed % TAGS, 4)
        return _tile_at(self._colours[shape], shape, anchor)


@lru_cache(maxsize=2048)
def _tile_at(colour: Colour, shape: int, anchor: int) -> Tile:
    return Tile(colour, points.SHAPES[shape], *points.point(anchor))


class Standing(NamedTuple):
    """What one seat holds, and the gaps of its cubes."""

    hand: Hand
    gaps: Gaps

    @property
    def threats(self) -> Gaps:
        """The gaps for which it has a tile."""
        return {tile: cubes for tile, cubes in self.gaps.items() if self.hand[tile.colour]}


@lru_cache(maxsize=16)
def standing(position: Position, seat: Seat) -> Standing:
    return Standing({colour: position.left(seat, colour) for colour in Colour}, Table(position).gaps(seat))


class Answer(NamedTuple):
    """What a reply leaves to the seat that moved before it."""

    given: int
    """The cubes that the reply itself finishes for that seat."""
    threats: Gaps

    @property
    def cubes(self) -> int:
        return self.given + most(self.threats)


class Play:
    """A legal tile in a position."""

    def __init__(self, position: Position, tile: Tile) -> None:
        self.position, self.tile, self.seat = position, tile, position.seat
        own, other = self.seat, self.seat.other
        self.own_before, self.other_before = standing(position, own), standing(position, other)
        hand = self.own_before.hand
        self._table = table = Table(position)
        before = table.count(own), table.count(other)
        with table.trying(tile):
            self.gained = table.count(own) - before[0]
            self.given = table.count(other) - before[1]
            self.own = Standing({**hand, tile.colour: hand[tile.colour] - 1}, table.gaps(own))
            self.other = Standing(self.other_before.hand, table.gaps(other))

    @cached_property
    def answers(self) -> dict[Tile, Answer]:
        """If the tile leaves a threat that no legal reply stops: every reply, even in a colour that has run out."""
        if not (threats := self.own.threats):
            return {}
        table, answers, target = self._table, {}, next(iter(threats))
        with table.trying(self.tile):
            before = table.count(self.seat)
            # A reply that stops the threat is most likely beside it, and ends the search.
            for reply in sorted(table.fitting(), key=lambda tile: 2 * abs(tile.x - target.x) + abs(tile.y - target.y)):
                with table.trying(reply):
                    left = Standing(self.own.hand, table.gaps(self.seat)).threats
                    answers[reply] = Answer(table.count(self.seat) - before, left)
                if self.other.hand[reply.colour] and not answers[reply].cubes:
                    answers = {}
                    break
        return answers

    @property
    def legal_answers(self) -> dict[Tile, Answer]:
        return {reply: answer for reply, answer in self.answers.items() if self.other.hand[reply.colour]}

    @property
    def sure_cubes(self) -> int:
        """How many cubes the reply and the next tile bring, whatever the reply."""
        return min((answer.cubes for answer in self.legal_answers.values()), default=0)

    @property
    def missing_defences(self) -> list[Tile]:
        """The tiles that would stop a sure cube, if the opponent had any of their colour."""
        return [reply for reply, answer in self.answers.items() if not answer.cubes]


def most(gaps: Gaps) -> int:
    return max(gaps.values(), default=0)


def biggest(gaps: Gaps) -> Tile:
    return max(gaps, key=gaps.__getitem__)


def without(gaps: Gaps, tiles: Iterable[Tile]) -> Gaps:
    return {tile: cubes for tile, cubes in gaps.items() if tile not in tiles}
