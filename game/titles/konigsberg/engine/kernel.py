"""Königsberg in bits.

A set of islands has a bit for each, A lowest. A bridge is an *arrow*: one bit, at its head's place in one of six lanes
of ten bits, as no island has more than six neighbours. Folding the lanes turns a set of arrows into the set of their
heads. A packed walk has four bits for each step, the first lowest, which hold the island's number plus one.
"""

from collections.abc import Sequence

import cython

from game.search.kernel import SearchState
from game.titles.konigsberg.rules import DEEP_BRIDGES, GAPS, ISLANDS, NEIGHBOURS, Island, Position, Walk

if not cython.compiled:
    from game.search.kernel import MAX_MOVES, MAX_PLY, PLAYING, bit, count_bits, lowest_bit, mix

    ISLAND_COUNT = 10
    ALL_ISLANDS = 1023
    ALL_WALKS = 1024
    """More than any position has."""
    NEXT_TO = [0] * ISLAND_COUNT
    ARROW = [[0] * ISLAND_COUNT for _tail in ISLANDS]
    """By tail and head."""
    LEAVING = [0] * (ALL_ISLANDS + 1)
    """The arrows whose tails are in a set of islands."""
    TAIL = [0] * 64
    HEAD = [0] * 64

DEEP, GAP_COUNT = DEEP_BRIDGES, len(GAPS)


def _fill_tables() -> None:
    for head, island in enumerate(ISLANDS):
        for lane, tail in enumerate(map(ISLANDS.index, NEIGHBOURS[island])):
            arrow = lane * ISLAND_COUNT + head
            TAIL[arrow], HEAD[arrow] = tail, head
            ARROW[tail][head] = bit(arrow)
            NEXT_TO[tail] |= bit(head)
            for islands in range(ALL_ISLANDS + 1):
                if islands & bit(tail):
                    LEAVING[islands] |= bit(arrow)


_fill_tables()


def pack(walk: Walk) -> int:
    return int("".join([f"{ISLANDS.index(island) + 1:x}" for island in reversed(walk[1:])]), 16)


def unpack(start: Island, packed: int) -> Walk:
    return start + "".join([ISLANDS[int(digit, 16) - 1] for digit in reversed(f"{packed:x}")])


def reach(arrows: int, islands: int) -> int:
    """These islands, and all that a route leads to from them."""
    while True:
        heads = arrows & LEAVING[islands]
        heads |= heads >> 3 * ISLAND_COUNT
        wider = islands | (heads | heads >> ISLAND_COUNT | heads >> 2 * ISLAND_COUNT) & ALL_ISLANDS
        if wider == islands:
            return islands
        islands = wider


class Bridges(SearchState):
    """Keeps a position for each ply. A walk is *safe* if it does not give the opponent the shot."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.arrows = [0] * MAX_PLY
            self.shallow = [0] * MAX_PLY
            self.mover = [0] * MAX_PLY
            self.opponent = [0] * MAX_PLY
            self.seats = [0] * MAX_PLY
            self.passable = [0] * ISLAND_COUNT
        super().__init__(positions)

    def load(self, position: Position) -> None:
        ply = self.ply
        self.arrows[ply] = self.shallow[ply] = 0
        for bridge in position.bridges:
            arrow = ARROW[ISLANDS.index(bridge.tail)][ISLANDS.index(bridge.head)]
            self.arrows[ply] |= arrow
            if not bridge.deep:
                self.shallow[ply] |= arrow
        self.mover[ply] = ISLANDS.index(position.walkers[position.seat])
        self.opponent[ply] = ISLANDS.index(position.walkers[position.seat.other])
        self.seats[ply] = position.seat

    def generate(self, moves: list[int], start: int) -> int:
        return self.gather(moves, start, ALL_WALKS, 0)

    def make(self, move: int) -> bool:
        ply = self.ply
        self.shallow[ply] = self.shallow[ply - 1]
        arrows = self.arrows[ply - 1]
        placed = count_bits(arrows)
        progress = placed < GAP_COUNT
        here = self.mover[ply - 1]
        while move:
            there = (move & 15) - 1
            new = not arrows & ARROW[here][there]
            arrows = self.crossed(arrows, placed, here, there)
            if new and placed >= DEEP:
                self.shallow[ply] |= ARROW[here][there]
            placed += new
            here = there
            move >>= 4
        self.arrows[ply] = arrows
        self.mover[ply] = self.opponent[ply - 1]
        self.opponent[ply] = here
        self.seats[ply] = 1 - self.seats[ply - 1]
        return progress

    def seat(self) -> int:
        return self.seats[self.ply]

    def key(self) -> int:
        ply = self.ply
        walkers = self.mover[ply] << 5 | self.opponent[ply] << 1 | self.seats[ply]
        return mix(mix(mix(walkers) ^ self.shallow[ply]) ^ self.arrows[ply])

    def result(self) -> int:
        if reach(self.arrows[self.ply], bit(self.mover[self.ply])) & bit(self.opponent[self.ply]):
            return self.seat()
        return PLAYING if self.can_walk() else 1 - self.seat()

    def full(self) -> bool:
        """Whether all the bridges are down."""
        return count_bits(self.arrows[self.ply]) == GAP_COUNT

    def can_walk(self) -> bool:
        # The end of the scratch space, since a count of lines may be using its start.
        last = 4 * MAX_MOVES - 1
        return self.gather(self.scratch, last, 1, 0) > last

    def generate_safe(self, moves: list[int], start: int, most: int) -> int:
        """Like `generate`, but only the safe walks, and at most that many."""
        return self.gather(moves, start, most, reach(self.arrows[self.ply], bit(self.opponent[self.ply])))

    def safe_moves(self) -> list[int]:
        return [self.scratch[index] for index in range(self.generate_safe(self.scratch, 0, ALL_WALKS))]

    def counts_after(self, move: int) -> tuple[int, int, int]:
        """The bridges after a walk, then the islands that its walker has a route to, and those that the other has."""
        self.push(move)
        arrows = self.arrows[self.ply]
        walked = count_bits(reach(arrows, bit(self.opponent[self.ply]))) - 1
        other = count_bits(reach(arrows, bit(self.mover[self.ply]))) - 1
        self.pop()
        return count_bits(arrows), walked, other

    def gather(self, moves: list[int], start: int, most: int, danger: int) -> int:
        """`danger` is the islands that the opponent reaches, or none to take every walk."""
        arrows = self.arrows[self.ply]
        # A walk crosses no gap twice, so the bridges that it turns or places cannot bar its own way.
        for island in range(ISLAND_COUNT):
            self.passable[island] = NEXT_TO[island]
        rest = arrows
        while rest:
            arrow = lowest_bit(rest)
            self.passable[HEAD[arrow]] ^= bit(TAIL[arrow])
            rest &= rest - 1
        placed = count_bits(arrows)
        self.must_place = min(placed + 1, GAP_COUNT)
        self.found = moves
        self.end = start
        self.stop = start + most
        self.walk_on(self.mover[self.ply], bit(self.mover[self.ply]), arrows, placed, danger, 0, 0)
        return self.end

    def walk_on(self, here: int, visited: int, arrows: int, placed: int, danger: int, walk: int, shift: int) -> None:
        onward = self.passable[here] & ~visited
        while onward and self.end < self.stop:
            there = lowest_bit(onward)
            onward &= onward - 1
            after = self.crossed(arrows, placed, here, there)
            now_placed = placed + (not arrows & ARROW[here][there])
            now_danger = danger
            if danger & (bit(here) | bit(there)):
                # Only a bridge that turns round can take an island out of danger.
                now_danger = reach(after, bit(self.opponent[self.ply]) if arrows & ~after else danger)
            longer = walk | bit(shift) * (there + 1)
            if now_placed >= self.must_place and not now_danger & bit(there) and there != self.opponent[self.ply]:
                self.found[self.end] = longer
                self.end += 1
            if self.passable[there] & ~visited:
                self.walk_on(there, visited | bit(there), after, now_placed, now_danger, longer, shift + 4)

    def crossed(self, arrows: int, placed: int, here: int, there: int) -> int:
        """The arrows once the bridge of this step is placed, if need be, and has turned, if it is deep."""
        forth = ARROW[here][there]
        if self.shallow[self.ply] & forth or (placed >= DEEP and not arrows & forth):
            return arrows | forth
        return arrows & ~forth | ARROW[there][here]
