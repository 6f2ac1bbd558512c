"""Singer's Dash on bitboards, with a copy of the position for each ply.

A packed set-up move is its cell. A packed dash has, from the lowest bit: the start (6 bits), the way of each leg (2
each), the stop that is used (2), two spare, the three stops (6 each), and at `PROMISE_SHIFT` what it scores.
"""

from collections.abc import Sequence

import cython

from game.search.scored import ScoredState
from game.titles.singer import rules
from game.titles.singer.engine import bitboards
from game.titles.singer.engine.race import payoffs, race
from game.titles.singer.rules import Dash, Move, Position
from game.titles.singer.stage import CELLS, Cell

if not cython.compiled:
    from game.search.kernel import (
        DRAWN,
        FIRST_WON,
        MAX_PLY,
        PLAYING,
        SECOND_WON,
        bit,
        count_bits,
        highest_bit,
        lowest_bit,
        mix,
    )
    from game.search.scored import PROMISE_SHIFT

PILLAR_MOVES = rules.PILLARS
SETUP_MOVES = PILLAR_MOVES + 2
ALL_MICROPHONES = rules.MICROPHONES
TARGET = rules.WINNING_SCORE

CENTRE = bitboards.cells_where(lambda cell: cell.in_centre)
MID_EDGE = bitboards.cells_where(lambda cell: cell.mid_edge)
ENTRIES = bitboards.cells_where(lambda cell: cell.in_corner)
EDGE = bitboards.cells_where(lambda cell: cell.insets[0] == 0)
CORNER = bitboards.cells_where(lambda cell: cell.insets == (0, 0))
OPPOSITE = bitboards.by_cell(Cell.faces)
SHUNNED = bitboards.shunned()
BESIDE = bitboards.beside()
RAYS = bitboards.rays()
STEPS = bitboards.steps()

EVEN = 4
"""A dash that scores nothing. Its promise is twice the points that it nets above this, so that they outrank history."""
SEAT_FEATURES = 24
SHORT_OF_AN_END = 64
"""How far a guess stays from the best and the worst ending: further than any real one, however late."""


def decode(position: Position, packed: int) -> Move:
    if position.setting_up:
        return CELLS[packed]
    return Dash(tuple([bitboards.WAYS[packed >> shift & 3] for shift in (6, 8, 10)]), packed >> 12 & 3 or None)


def run(cell: int, way: int, blockers: int) -> int:
    """Where a leg ends. The same cell if it cannot begin."""
    ray = RAYS[4 * cell + way]
    if ray & blockers:
        return (lowest_bit(ray & blockers) if way < 2 else highest_bit(ray & blockers)) - STEPS[way]
    return cell if not ray else highest_bit(ray) if way < 2 else lowest_bit(ray)


def path(start: int, way: int, end: int) -> int:
    return RAYS[4 * start + way] ^ RAYS[4 * end + way]


def ways_on(cell: int, heading: int, blockers: int) -> int:
    """A bit for each way that the next leg may take."""
    free = BESIDE[cell] & ~blockers
    left, right = (heading + 3) & 3, (heading + 1) & 3
    open_ways = (1 << left if RAYS[4 * cell + left] & free else 0) | (
        1 << right if RAYS[4 * cell + right] & free else 0
    )
    return open_ways or 1 << (heading ^ 2)


class Stage(ScoredState):
    """What each seat has is at `2 * ply + seat`."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.turn = [0] * MAX_PLY
            self.pillars = [0] * MAX_PLY
            self.beside = [0] * MAX_PLY
            self.microphones = [0] * (2 * MAX_PLY)
            self.singers = [0] * (2 * MAX_PLY)
            self.scores = [0] * (2 * MAX_PLY)
        ScoredState.__init__(self, positions)

    def load(self, position: Position) -> None:
        self.turn[self.ply] = 0
        for cell in (*position.pillars, *position.singers):
            self.place(bitboards.number(cell))
        self.turn[self.ply] |= position.seat
        for seat, cells in enumerate(position.microphones):
            self.microphones[2 * self.ply + seat] = bitboards.of_cells(cells)
            self.scores[2 * self.ply + seat] = position.score[seat]

    def aim(self, weights: Sequence[int], lead: int | None) -> None:
        ScoredState.aim(self, weights, lead)
        self.payoffs = payoffs(lead)
        self.race = race(lead)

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
        """Add the dashes that a seat would have if it were due."""
        start = self.singers[2 * self.ply + seat]
        blockers = self.pillars[self.ply] | bit(self.singers[2 * self.ply + 1 - seat])
        targets = self.microphones[2 * self.ply + 1 - seat]
        for way_1 in range(4):
            stop_1 = run(start, way_1, blockers)
            ways_2 = ways_on(stop_1, way_1, blockers) if stop_1 != start else 0
            while ways_2:
                way_2 = lowest_bit(ways_2)
                ways_2 &= ways_2 - 1
                stop_2 = run(stop_1, way_2, blockers)
                standing = targets & ~(path(start, way_1, stop_1) | path(stop_1, way_2, stop_2))
                ways_3 = ways_on(stop_2, way_2, blockers)
                while ways_3:
                    way_3 = lowest_bit(ways_3)
                    ways_3 &= ways_3 - 1
                    stop_3 = run(stop_2, way_3, blockers)
                    hit = standing & path(stop_2, way_3, stop_3)
                    route = stop_1 | stop_2 << 6 | stop_3 << 12
                    route = route << 16 | start | way_1 << 6 | way_2 << 8 | way_3 << 10
                    end = self.finish(seat, route, count_bits(hit) if hit else 0, moves, end)
        return end

    def finish(self, seat: int, route: int, taken: int, moves: list[int], end: int) -> int:
        """Add a route with each choice of a stop that it leaves, given the points that its third leg has taken."""
        own = self.microphones[2 * self.ply + seat]
        over = self.scores[2 * self.ply + seat] + taken >= TARGET
        all_out = count_bits(own) == ALL_MICROPHONES
        gain = EVEN + 2 * min(taken, TARGET)
        if not over and own & bit(route >> 28):
            own ^= bit(route >> 28)
            gain -= 2
            over = self.scores[2 * self.ply + 1 - seat] + 1 >= TARGET
        if over or all_out:
            moves[end] = route | gain << PROMISE_SHIFT
            return end + 1
        choices = (0 if own & bit(route >> 16 & 63) else 1) | (0 if own & bit(route >> 22 & 63) else 2)
        if not choices:
            choices = 3
            gain -= 2
        for stop in range(1, 3):
            if choices & stop:
                moves[end] = route | stop << 12 | gain << PROMISE_SHIFT
                end += 1
        return end

    def make(self, move: int) -> bool:
        self.turn[self.ply] = self.turn[self.ply - 1]
        self.pillars[self.ply] = self.pillars[self.ply - 1]
        self.beside[self.ply] = self.beside[self.ply - 1]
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
            self.beside[self.ply] |= BESIDE[cell]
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

    def payoff(self) -> int:
        payoff = self.payoffs[TARGET + self.scores[2 * self.ply] - self.scores[2 * self.ply + 1]]
        return -payoff if self.seat() else payoff

    def evaluate(self) -> int:
        least = self.payoffs[self.scores[2 * self.ply]] + SHORT_OF_AN_END
        most = self.payoffs[2 * TARGET - self.scores[2 * self.ply + 1]] - SHORT_OF_AN_END
        if self.seat():
            least, most = -most, -least
        return max(least, min(ScoredState.evaluate(self), most))

    def measure(self) -> None:
        seat = self.seat()
        score = self.scores[2 * self.ply] * (TARGET + 1) + self.scores[2 * self.ply + 1]
        self.par = -self.race[score] if seat else self.race[score]
        self.stake = (self.race[score + TARGET + 1] - self.race[score + 1]) >> 1
        self.stage = 1 if self.scores[2 * self.ply + seat] == TARGET - 1 else 0
        self.stage += 2 if self.scores[2 * self.ply + 1 - seat] == TARGET - 1 else 0
        for index in range(2 * SEAT_FEATURES):
            self.features[index] = 0
        if self.turn[self.ply] >= SETUP_MOVES:
            self.survey(seat, 0)
            self.survey(1 - seat, SEAT_FEATURES)

    def survey(self, seat: int, first: int) -> None:
        """Set one seat's features, from `first` on: what its dashes would score, and where its microphones lie."""
        end = self.dashes(seat, self.scratch, 0)
        best = scoring = safe = 0
        for index in range(end):
            gain = self.scratch[index] >> PROMISE_SHIFT
            best = max(best, gain)
            scoring += 1 if gain > EVEN else 0
            safe += 1 if gain >= EVEN else 0
        own = self.microphones[2 * self.ply + seat]
        beside = self.beside[self.ply]
        singer = bit(self.singers[2 * self.ply + seat])
        self.features[first + count_bits(own)] = 1
        self.features[first + 7 + min(best >> 1, 5)] = 1
        self.features[first + 13] = min(scoring, 4)
        self.features[first + 14] = min(safe, 3)
        self.features[first + 15] = min(safe, 8)
        self.features[first + 16] = end
        self.features[first + 17] = count_bits(own & CORNER)
        self.features[first + 18] = count_bits(own & EDGE)
        self.features[first + 19] = count_bits(own & beside)
        self.features[first + 20] = count_bits(own & beside & EDGE)
        self.features[first + 21] = 1 if singer & CORNER else 0
        self.features[first + 22] = 1 if singer & EDGE else 0
        self.features[first + 23] = 1 if singer & own else 0
