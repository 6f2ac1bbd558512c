"""The rules of Singer's Dash on bitboards, with a copy of the position for each ply.

A packed set-up move is its cell. A packed dash has, from the lowest bit: the start (6 bits), the way of each leg (2
each), the stop that is used (2), two spare, the three stops (6 each), and at `PATTERN_SHIFT` its pattern.
"""

from collections.abc import Sequence

import cython

from game.search.scored import ScoredState
from game.titles.singer import rules
from game.titles.singer.engine import bitboards
from game.titles.singer.engine.routes import Routes
from game.titles.singer.rules import Dash, Move, Position
from game.titles.singer.stage import CELLS, Cell

if not cython.compiled:
    from game.search.kernel import DRAWN, FIRST_WON, MAX_PLY, PLAYING, SECOND_WON, bit, count_bits, lowest_bit, mix
    from game.search.scored import PATTERN_SHIFT
    from game.titles.singer.engine.routes import path

PILLAR_MOVES = rules.PILLARS
SETUP_MOVES = PILLAR_MOVES + 2
ALL_MICROPHONES = rules.MICROPHONES
TARGET = rules.WINNING_SCORE

CENTRE = bitboards.cells_where(lambda cell: cell.in_centre)
MID_EDGE = bitboards.cells_where(lambda cell: cell.mid_edge)
ENTRIES = bitboards.cells_where(lambda cell: cell.in_corner)
OPPOSITE = bitboards.by_cell(Cell.faces)
SHUNNED = bitboards.shunned()

OCCUPIED, UNUSED = 2, 3
"""States of a stop, in a pattern. An empty stop is 0 if it is safe to drop on, and 1 if a reply could score it."""


def decode(position: Position, packed: int) -> Move:
    if position.setting_up:
        return CELLS[packed]
    return Dash(tuple([bitboards.WAYS[packed >> shift & 3] for shift in (6, 8, 10)]), packed >> 12 & 3 or None)


class Stage(ScoredState):
    """What each seat has is at `2 * ply + seat`."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.turn = [0] * MAX_PLY
            self.pillars = [0] * MAX_PLY
            self.microphones = [0] * (2 * MAX_PLY)
            self.singers = [0] * (2 * MAX_PLY)
            self.scores = [0] * (2 * MAX_PLY)
        self.routes = Routes()
        ScoredState.__init__(self, positions)

    def load(self, position: Position) -> None:
        self.turn[self.ply] = 0
        for cell in (*position.pillars, *position.singers):
            self.place(bitboards.number(cell))
        self.turn[self.ply] |= position.seat
        for seat, cells in enumerate(position.microphones):
            self.microphones[2 * self.ply + seat] = bitboards.of_cells(cells)
            self.scores[2 * self.ply + seat] = position.score[seat]

    def generate(self, moves: list[int], start: int) -> int:
        if self.turn[self.ply] >= SETUP_MOVES:
            return self.dashes(self.seat(), moves, start)
        cells = self.setup_cells()
        while cells:
            moves[start] = lowest_bit(cells)
            cells &= cells - 1
            start += 1
        return start

    def setup_cells(self) -> int:
        turn = self.turn[self.ply]
        if turn >= PILLAR_MOVES:
            return ENTRIES if turn == PILLAR_MOVES else ENTRIES & OPPOSITE[self.singers[2 * self.ply]]
        cells = CENTRE if turn < 2 else MID_EDGE
        pillars = self.pillars[self.ply]
        while pillars:
            cells &= ~SHUNNED[lowest_bit(pillars)]
            pillars &= pillars - 1
        return cells

    def dashes(self, seat: int, moves: list[int], end: int) -> int:
        """Add each route of the seat to move, with each choice of a stop that it leaves."""
        self.routes.prepare(self.pillars[self.ply])
        mover = 2 * self.ply + seat
        own, targets, other = self.microphones[mover], self.microphones[mover ^ 1], self.singers[mover ^ 1]
        all_out = count_bits(own) == ALL_MICROPHONES
        pair = self.routes.pair(self.singers[mover], other)
        first = self.routes.first[pair]
        for route in range(first, first + self.routes.count[pair]):
            dash = self.routes.dashes[route]
            stop_3 = dash >> 28
            pattern = 96 * self.routes.pattern(route, own, targets)
            if all_out or self.ends_round(mover, route):
                moves[end] = dash | (pattern + 24 * UNUSED) << PATTERN_SHIFT
                end += 1
                continue
            standing = own & ~bit(stop_3)
            both_occupied = standing >> (dash >> 16 & 63) & standing >> (dash >> 22 & 63) & 1
            for stop in range(1, 3):
                cell = dash >> (10 + 6 * stop) & 63
                if both_occupied or not standing & bit(cell):
                    state = OCCUPIED if both_occupied else self.routes.replies[route] >> cell & 1
                    moves[end] = dash | stop << 12 | (pattern + 24 * state + self.routes.grades[cell]) << PATTERN_SHIFT
                    end += 1
        return end

    def ends_round(self, mover: int, route: int) -> bool:
        """Whether a route brings either seat its last point before a stop is used."""
        scored = self.microphones[mover ^ 1] & self.routes.third_legs[route]
        if scored and self.scores[mover] + count_bits(scored) >= TARGET:
            return True
        return (
            self.scores[mover ^ 1] == TARGET - 1 and self.microphones[mover] & bit(self.routes.dashes[route] >> 28) != 0
        )

    def make(self, move: int) -> bool:
        self.turn[self.ply] = self.turn[self.ply - 1]
        self.pillars[self.ply] = self.pillars[self.ply - 1]
        for each in range(2 * self.ply, 2 * self.ply + 2):
            self.microphones[each] = self.microphones[each - 2]
            self.singers[each] = self.singers[each - 2]
            self.scores[each] = self.scores[each - 2]
        cell = move & 63
        if self.turn[self.ply] < SETUP_MOVES:
            self.place(cell)
            return True

        mover = 2 * self.ply + self.seat()
        other = mover ^ 1
        self.turn[self.ply] ^= 1
        for leg in range(3):
            end = move >> (16 + 6 * leg) & 63
            hit = self.microphones[other] & path(cell, move >> (6 + 2 * leg) & 3, end)
            self.microphones[other] ^= hit
            cell = end
        self.singers[mover] = cell
        if hit:
            self.scores[mover] = min(self.scores[mover] + count_bits(hit), TARGET)
        if self.microphones[mover] & bit(cell) and self.scores[mover] < TARGET:
            self.microphones[mover] ^= bit(cell)
            self.scores[other] += 1
        if stop := move >> 12 & 3:
            used = bit(move >> (10 + 6 * stop) & 63)
            if self.microphones[mover] & used:
                self.scores[other] += 1
            self.microphones[mover] ^= used
        return hit != 0 or self.scores[other] != self.scores[other - 2]

    def place(self, cell: int) -> None:
        """Make a set-up move at this ply."""
        if self.turn[self.ply] < PILLAR_MOVES:
            self.pillars[self.ply] |= bit(cell)
        else:
            self.singers[2 * self.ply + self.seat()] = cell
        self.turn[self.ply] += 1

    def seat(self) -> int:
        return self.turn[self.ply] & 1

    def key(self) -> int:
        first = 2 * self.ply
        rest = self.turn[self.ply] | self.scores[first] << 4 | self.scores[first + 1] << 8
        if self.result() != PLAYING:
            # The round ends in mid-leg, and `make` does not work out what that leaves standing.
            return mix(rest)
        rest |= self.singers[first] << 12 | self.singers[first + 1] << 18
        pillars = self.pillars[self.ply]
        return mix(mix(mix(rest) ^ (self.microphones[first] | pillars)) ^ (self.microphones[first + 1] | pillars))

    def result(self) -> int:
        if self.scores[2 * self.ply] == TARGET:
            return FIRST_WON
        return SECOND_WON if self.scores[2 * self.ply + 1] == TARGET else PLAYING

    def endless_result(self) -> int:
        margin = self.scores[2 * self.ply] - self.scores[2 * self.ply + 1]
        return FIRST_WON if margin > 0 else SECOND_WON if margin < 0 else DRAWN

    def margin(self, seat: int) -> int:
        return self.scores[2 * self.ply + seat] - self.scores[2 * self.ply + 1 - seat]

    def least_margin(self, seat: int) -> int:
        return self.scores[2 * self.ply + seat] - TARGET
