"""Singer's Dash on bitboards, with a copy of the position for each ply.

A packed set-up move is its cell. A packed dash has, from the lowest bit: the start (6 bits), the way of each leg (2
each), the stop that is used (2), two spare, the three stops (6 each), and at `PATTERN_SHIFT` its pattern.

The routes of a singer depend only on the pillars and on where the two singers stand, which is called a *pair*:
`64 * start + other`. They are traced when a pair is first met, and kept for as long as the pillars stay.
"""

from collections.abc import Sequence

import cython

from game.search.scored import ScoredState
from game.search.weights import Weights
from game.titles.singer import rules
from game.titles.singer.engine import bitboards, patterns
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
    from game.search.scored import PATTERN_SHIFT

PILLAR_MOVES = rules.PILLARS
SETUP_MOVES = PILLAR_MOVES + 2
ALL_MICROPHONES = rules.MICROPHONES
TARGET = rules.WINNING_SCORE

CENTRE = bitboards.cells_where(lambda cell: cell.in_centre)
MID_EDGE = bitboards.cells_where(lambda cell: cell.mid_edge)
ENTRIES = bitboards.cells_where(lambda cell: cell.in_corner)
OPPOSITE = bitboards.by_cell(Cell.faces)
SHUNNED = bitboards.shunned()
BESIDE = bitboards.beside()
RAYS = bitboards.rays()
STEPS = bitboards.steps()

PAIRS = 4096
KEPT_ROUTES = 16384
SPARE_ROUTES = 2048
"""More than one position can need: its own pairs, those after each of its routes, and a lone singer on every cell."""
OCCUPIED, UNUSED = 2, 3
"""States of a stop, in a pattern. An empty stop is 0 if it is safe to drop on, and 1 if a reply could score it."""
OUTS, MOBILITIES, ROUTES, MICROPHONES = patterns.ARCHITECTURE.offsets[1:5]
"""The number of the first pattern of each kind."""
SHORT_OF_AN_END = 64
"""An evaluation stays this far from the best and the worst ending, so that a real one outweighs it, however late."""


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


def few(cells: int) -> int:
    """How many cells there are: 0, 1, or 2 for more."""
    return (cells != 0) + (cells & cells - 1 != 0)


class Stage(ScoredState):
    """What each seat has is at `2 * ply + seat`."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.turn = [0] * MAX_PLY
            self.pillars = [0] * MAX_PLY
            self.microphones = [0] * (2 * MAX_PLY)
            self.singers = [0] * (2 * MAX_PLY)
            self.scores = [0] * (2 * MAX_PLY)
            self.first_route = [0] * PAIRS
            self.route_count = [0] * PAIRS
            self.reach = [0] * PAIRS
            self.routes = [0] * KEPT_ROUTES
            self.early_legs = [0] * KEPT_ROUTES
            self.third_legs = [0] * KEPT_ROUTES
            self.grades = [0] * 64
            self.arrivals = [0] * 64
            self.crossings = [0] * 64
            self.landings = [0] * 64
            self.route_ends = [0, 0]
            self.early_stops = [0, 0]
            self.next_reach = [0] * 4
        self.traced_pillars = self.traced = 0
        self.has_lead = False
        ScoredState.__init__(self, positions)

    def load(self, position: Position) -> None:
        self.turn[self.ply] = 0
        for cell in (*position.pillars, *position.singers):
            self.place(bitboards.number(cell))
        self.turn[self.ply] |= position.seat
        for seat, cells in enumerate(position.microphones):
            self.microphones[2 * self.ply + seat] = bitboards.of_cells(cells)
            self.scores[2 * self.ply + seat] = position.score[seat]

    def prepare(self, weights: Weights, lead: int | None, insight: float = 1) -> None:
        ScoredState.prepare(self, weights, lead, insight)
        self.has_lead = lead is not None
        self.payoffs = payoffs(lead)
        self.race = race(lead)
        self.plain_race = race(None)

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

    def prepare_routes(self) -> None:
        """Forget the routes if the pillars have changed or room is short, and grade the cells afresh."""
        if self.traced_pillars == self.pillars[self.ply] and self.traced < KEPT_ROUTES - SPARE_ROUTES:
            return
        self.traced_pillars = self.pillars[self.ply]
        self.traced = 0
        for pair in range(PAIRS):
            self.route_count[pair] = 0
        self.grade_cells()

    def grade_cells(self) -> None:
        """Grade each cell by the third legs of a lone singer's second dash, from every start."""
        for cell in range(64):
            self.arrivals[cell] = self.crossings[cell] = self.landings[cell] = 0
        for cell in range(64):
            if not self.traced_pillars & bit(cell):
                self.pair(cell, cell)
        for route in range(self.traced):
            self.arrivals[self.routes[route] >> 28] += 1
        total = 1
        for route in range(self.traced):
            weight = self.arrivals[self.routes[route] & 63]
            total += weight
            self.landings[self.routes[route] >> 28] += weight
            cells = self.third_legs[route] if weight else 0
            while cells:
                self.crossings[lowest_bit(cells)] += weight
                cells &= cells - 1
        for cell in range(64):
            # The grades go up by a 32nd of all dashes.
            exposure = min((32 * self.crossings[cell] + total // 2) // total, 5)
            landing = min((32 * self.landings[cell] + total // 2) // total, 3)
            self.grades[cell] = 4 * exposure + landing

    def pair(self, start: int, other: int) -> int:
        """The number of a pair, whose routes are then ready. With `other` on `start`, the singer is alone."""
        pair = 64 * start + other
        if not self.route_count[pair]:
            self.trace(start, other)
        return pair

    def trace(self, start: int, other: int) -> None:
        """Keep a pair's routes, and its `reach`: the cells where they could score."""
        pair = 64 * start + other
        blockers = self.traced_pillars | bit(other) & ~bit(start)
        self.first_route[pair] = self.traced
        self.reach[pair] = 0
        for way_1 in range(4):
            stop_1 = run(start, way_1, blockers)
            ways_2 = ways_on(stop_1, way_1, blockers) if stop_1 != start else 0
            while ways_2:
                way_2 = lowest_bit(ways_2)
                ways_2 &= ways_2 - 1
                stop_2 = run(stop_1, way_2, blockers)
                early = path(start, way_1, stop_1) | path(stop_1, way_2, stop_2)
                ways_3 = ways_on(stop_2, way_2, blockers)
                while ways_3:
                    way_3 = lowest_bit(ways_3)
                    ways_3 &= ways_3 - 1
                    stop_3 = run(stop_2, way_3, blockers)
                    route = stop_1 | stop_2 << 6 | stop_3 << 12
                    self.routes[self.traced] = route << 16 | start | way_1 << 6 | way_2 << 8 | way_3 << 10
                    self.early_legs[self.traced] = early
                    self.third_legs[self.traced] = path(stop_2, way_3, stop_3) & ~early
                    self.reach[pair] |= self.third_legs[self.traced]
                    self.traced += 1
        self.route_count[pair] = self.traced - self.first_route[pair]

    def route_pattern(self, route: int, own: int, targets: int, reply: int, follow_up: int) -> int:
        """The fields that a route's pattern shares with a move's. The last two arguments are the reaches after it."""
        scored, knocked = targets & self.third_legs[route], targets & self.early_legs[route]
        landed_on = own & bit(self.routes[route] >> 28)
        # Fields of 3, 3, 2, 3 and 3 values.
        pattern = 6 * few(scored) + 2 * few(knocked) + (landed_on != 0)
        exposed = (own ^ landed_on) & reply
        lined_up = (targets ^ scored ^ knocked) & follow_up
        return 9 * pattern + 3 * few(exposed) + few(lined_up)

    def dashes(self, seat: int, moves: list[int], end: int) -> int:
        """Add each route of the seat to move, with each choice of a stop that it leaves."""
        self.prepare_routes()
        mover = 2 * self.ply + seat
        own, targets, other = self.microphones[mover], self.microphones[mover ^ 1], self.singers[mover ^ 1]
        all_out = count_bits(own) == ALL_MICROPHONES
        pair = self.pair(self.singers[mover], other)
        for route in range(self.first_route[pair], self.first_route[pair] + self.route_count[pair]):
            dash = self.routes[route]
            stop_3 = dash >> 28
            reply = self.reach[self.pair(other, stop_3)]
            pattern = 96 * self.route_pattern(route, own, targets, reply, self.reach[self.pair(stop_3, other)])
            if all_out or self.ends_round(mover, route):
                moves[end] = dash | (pattern + 24 * UNUSED) << PATTERN_SHIFT
                end += 1
                continue
            standing = own & ~bit(stop_3)
            both_occupied = standing >> (dash >> 16 & 63) & standing >> (dash >> 22 & 63) & 1
            for stop in range(1, 3):
                cell = dash >> (10 + 6 * stop) & 63
                if both_occupied or not standing & bit(cell):
                    state = OCCUPIED if both_occupied else reply >> cell & 1
                    moves[end] = dash | stop << 12 | (pattern + 24 * state + self.grades[cell]) << PATTERN_SHIFT
                    end += 1
        return end

    def ends_round(self, mover: int, route: int) -> bool:
        """Whether a route brings either seat its last point before a stop is used."""
        scored = self.microphones[mover ^ 1] & self.third_legs[route]
        if scored and self.scores[mover] + count_bits(scored) >= TARGET:
            return True
        return self.scores[mover ^ 1] == TARGET - 1 and self.microphones[mover] & bit(self.routes[route] >> 28) != 0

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

    def payoff(self) -> int:
        payoff = self.payoffs[TARGET + self.scores[2 * self.ply] - self.scores[2 * self.ply + 1]]
        return -payoff if self.seat() else payoff

    def evaluate(self) -> int:
        first, second = self.scores[2 * self.ply], self.scores[2 * self.ply + 1]
        score = first * (TARGET + 1) + second
        worst, best = score + TARGET - second, score + (TARGET - first) * (TARGET + 1)
        sign = -1 if self.seat() else 1
        value = sign * ScoredState.evaluate(self)
        if self.has_lead:
            value = self.for_the_match(max(self.plain_race[worst], min(value, self.plain_race[best])), score)
        return sign * max(self.race[worst] + SHORT_OF_AN_END, min(value, self.race[best] - SHORT_OF_AN_END))

    def for_the_match(self, value: int, score: int) -> int:
        """Convert a value for `first` to the last round's terms.

        The network knows no lead. So find how many points ahead of this score its value lies, and take what such a
        score is worth in the match.
        """
        below = above = score
        while self.plain_race[above] < value:
            below, above = above, above + TARGET + 1
        while self.plain_race[below] > value:
            below, above = below + 1, below
        if below == above:
            return self.race[score]
        gain = (self.race[above] - self.race[below]) * (value - self.plain_race[below])
        return self.race[below] + gain // (self.plain_race[above] - self.plain_race[below])

    def find_patterns(self) -> None:
        """patterns.py gives the fields, whose sizes are the factors here. Par takes no account of the lead."""
        seat = self.seat()
        mover = 2 * self.ply + seat
        score = self.scores[2 * self.ply] * (TARGET + 1) + self.scores[2 * self.ply + 1]
        self.par = -self.plain_race[score] if seat else self.plain_race[score]
        self.point_value = (self.race[score + TARGET + 1] - self.race[score + 1]) >> 1
        self.stage = TARGET * self.scores[mover] + self.scores[mover ^ 1]
        self.pattern_count = 0
        if self.turn[self.ply] < SETUP_MOVES:
            return
        self.prepare_routes()
        self.patterns[0] = self.stage
        self.patterns[1] = OUTS + 7 * count_bits(self.microphones[mover]) + count_bits(self.microphones[mover ^ 1])
        count = self.add_routes(mover, 0, 2)
        count = self.add_routes(mover ^ 1, 1, count)
        count = self.add_microphones(mover, 0, count)
        self.pattern_count = self.add_microphones(mover ^ 1, 1, count)

    def add_routes(self, owner: int, who: int, count: int) -> int:
        """Add a seat's routes to the `count` patterns so far, and note the cells that `add_microphones` needs."""
        own, targets, other = self.microphones[owner], self.microphones[owner ^ 1], self.singers[owner ^ 1]
        all_out = count_bits(own) == ALL_MICROPHONES
        pair = self.pair(self.singers[owner], other)
        self.patterns[count] = MOBILITIES + 17 * who + self.route_count[pair]
        count += 1
        ends = stops = once = twice = thrice = 0
        for route in range(self.first_route[pair], self.first_route[pair] + self.route_count[pair]):
            dash = self.routes[route]
            stop_1, stop_2, stop_3 = dash >> 16 & 63, dash >> 22 & 63, dash >> 28
            reply, follow_up = self.reach[self.pair(other, stop_3)], self.reach[self.pair(stop_3, other)]
            standing = own & ~bit(stop_3)
            open_cells = reply & ~standing
            state_1 = 2 * (standing >> stop_1 & 1) + (open_cells >> stop_1 & 1)
            state_2 = 2 * (standing >> stop_2 & 1) + (open_cells >> stop_2 & 1)
            states = 5 * UNUSED if all_out else 4 * state_1 + state_2
            pattern = 162 * who + self.route_pattern(route, own, targets, reply, follow_up)
            self.patterns[count] = ROUTES + 16 * pattern + states
            count += 1
            ends |= bit(stop_3)
            stops |= bit(stop_1) | bit(stop_2)
            follow_up &= ~(self.early_legs[route] | self.third_legs[route])
            thrice |= twice & follow_up
            twice |= once & follow_up
            once |= follow_up
        self.route_ends[who] = ends
        self.early_stops[who] = stops
        # How many routes lead to scoring on a cell, up to three, as a low bit and a high bit.
        self.next_reach[2 * who] = once ^ twice ^ thrice
        self.next_reach[2 * who + 1] = twice
        return count

    def add_microphones(self, owner: int, who: int, count: int) -> int:
        attacked = self.reach[64 * self.singers[owner ^ 1] + self.singers[owner]]
        low, high = self.next_reach[2 - 2 * who], self.next_reach[3 - 2 * who]
        cells = self.microphones[owner]
        while cells:
            cell = lowest_bit(cells)
            cells &= cells - 1
            danger = 4 * (attacked >> cell & 1) + 2 * (high >> cell & 1) + (low >> cell & 1)
            in_the_way = 2 * (self.route_ends[who] >> cell & 1) + (self.early_stops[who] >> cell & 1)
            self.patterns[count] = MICROPHONES + 24 * (32 * who + 4 * danger + in_the_way) + self.grades[cell]
            count += 1
        return count
