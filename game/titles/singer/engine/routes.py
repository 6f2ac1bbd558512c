"""The routes that a singer can take, traced once and kept for as long as the pillars stay.

They depend only on the pillars and on where the two singers stand, which is called a *pair*: `64 * start + other`.
"""

import cython

from game.titles.singer.engine import bitboards

if not cython.compiled:
    from game.search.kernel import bit, highest_bit, lowest_bit

BESIDE = bitboards.beside()
RAYS = bitboards.rays()
STEPS = bitboards.steps()

PAIRS = 4096
KEPT_ROUTES = 16384
SPARE_ROUTES = 2048
"""More than one position can need: its own pairs, those after each of its routes, and a lone singer on every cell."""


def path(start: int, way: int, end: int) -> int:
    return RAYS[4 * start + way] ^ RAYS[4 * end + way]


def run(cell: int, way: int, blockers: int) -> int:
    """Where a leg ends. The same cell if it cannot begin."""
    ray = RAYS[4 * cell + way]
    if ray & blockers:
        return (lowest_bit(ray & blockers) if way < 2 else highest_bit(ray & blockers)) - STEPS[way]
    return cell if not ray else highest_bit(ray) if way < 2 else lowest_bit(ray)


def ways_on(cell: int, heading: int, blockers: int) -> int:
    """A bit for each way that the next leg may take."""
    free = BESIDE[cell] & ~blockers
    left, right = (heading + 3) & 3, (heading + 1) & 3
    to_left = 1 << left if RAYS[4 * cell + left] & free else 0
    to_right = 1 << right if RAYS[4 * cell + right] & free else 0
    return to_left | to_right or 1 << (heading ^ 2)


def few(cells: int) -> int:
    """How many cells there are: 0, 1, or 2 for more."""
    return (cells != 0) + (cells & cells - 1 != 0)


class Routes:
    """A pair's routes are numbered from `first[pair]`, and it has `count[pair]` of them.

    A route has the cells where the other singer could then score (`replies`), and those where the same singer could,
    on a microphone that the route has left standing (`follow_ups`).
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.first = [0] * PAIRS
            self.count = [0] * PAIRS
            self.reach = [0] * PAIRS
            self.ends = [0] * PAIRS
            self.early_stops = [0] * PAIRS
            self.aims_low = [0] * PAIRS
            self.aims_high = [0] * PAIRS
            self.dashes = [0] * KEPT_ROUTES
            self.early_legs = [0] * KEPT_ROUTES
            self.third_legs = [0] * KEPT_ROUTES
            self.replies = [0] * KEPT_ROUTES
            self.follow_ups = [0] * KEPT_ROUTES
            self.grades = [0] * 64
            self.arrivals = [0] * 64
            self.crossings = [0] * 64
            self.landings = [0] * 64
        self.pillars = self.size = 0

    def prepare(self, pillars: int) -> None:
        """Forget the routes if the pillars have changed or room is short, and grade the cells afresh."""
        if self.pillars == pillars and self.size < KEPT_ROUTES - SPARE_ROUTES:
            return
        self.pillars = pillars
        self.size = 0
        for pair in range(PAIRS):
            self.count[pair] = 0
            self.ends[pair] = 0
        self.grade_cells()

    def pair(self, start: int, other: int) -> int:
        """The number of a pair, whose routes are then ready."""
        pair = 64 * start + other
        if not self.ends[pair]:
            self.reach_of(start, other)
            self.look_ahead(pair, other)
        return pair

    def pattern(self, route: int, own: int, targets: int) -> int:
        """The fields that a route's pattern shares with a move's, given each seat's microphones."""
        scored, knocked = targets & self.third_legs[route], targets & self.early_legs[route]
        landed_on = own & bit(self.dashes[route] >> 28)
        # Fields of 3, 3, 2, 3 and 3 values.
        pattern = 6 * few(scored) + 2 * few(knocked) + (landed_on != 0)
        exposed = (own ^ landed_on) & self.replies[route]
        lined_up = targets & self.follow_ups[route]
        return 9 * pattern + 3 * few(exposed) + few(lined_up)

    def reach_of(self, start: int, other: int) -> int:
        """The cells where a pair's routes could score."""
        if not self.count[64 * start + other]:
            self.trace(start, other)
        return self.reach[64 * start + other]

    def look_ahead(self, pair: int, other: int) -> None:
        """Find where each singer could score after each of a pair's routes, and sum up where the routes stop."""
        ends = stops = once = twice = thrice = 0
        for route in range(self.first[pair], self.first[pair] + self.count[pair]):
            dash = self.dashes[route]
            stop_1, stop_2, stop_3 = dash >> 16 & 63, dash >> 22 & 63, dash >> 28
            ends |= bit(stop_3)
            stops |= bit(stop_1) | bit(stop_2)
            follow_up = self.reach_of(stop_3, other) & ~(self.early_legs[route] | self.third_legs[route])
            self.replies[route] = self.reach_of(other, stop_3)
            self.follow_ups[route] = follow_up
            thrice |= twice & follow_up
            twice |= once & follow_up
            once |= follow_up
        self.ends[pair] = ends
        self.early_stops[pair] = stops
        # How many routes have a follow-up on a cell, up to three, as a low bit and a high bit.
        self.aims_low[pair] = once ^ twice ^ thrice
        self.aims_high[pair] = twice

    def trace(self, start: int, other: int) -> None:
        """Keep a pair's routes and its reach. With `other` on `start`, the singer is alone."""
        pair = 64 * start + other
        blockers = self.pillars | bit(other) & ~bit(start)
        self.first[pair] = self.size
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
                    self.dashes[self.size] = route << 16 | start | way_1 << 6 | way_2 << 8 | way_3 << 10
                    self.early_legs[self.size] = early
                    self.third_legs[self.size] = path(stop_2, way_3, stop_3) & ~early
                    self.reach[pair] |= self.third_legs[self.size]
                    self.size += 1
        self.count[pair] = self.size - self.first[pair]

    def grade_cells(self) -> None:
        """Grade each cell by the third legs of a lone singer's second dash, from every start."""
        for cell in range(64):
            self.arrivals[cell] = self.crossings[cell] = self.landings[cell] = 0
        for cell in range(64):
            if not self.pillars & bit(cell):
                self.trace(cell, cell)
        for route in range(self.size):
            self.arrivals[self.dashes[route] >> 28] += 1
        total = 1
        for route in range(self.size):
            weight = self.arrivals[self.dashes[route] & 63]
            total += weight
            self.landings[self.dashes[route] >> 28] += weight
            cells = self.third_legs[route] if weight else 0
            while cells:
                self.crossings[lowest_bit(cells)] += weight
                cells &= cells - 1
        for cell in range(64):
            # The grades go up by a 32nd of all dashes.
            exposure = min((32 * self.crossings[cell] + total // 2) // total, 5)
            landing = min((32 * self.landings[cell] + total // 2) // total, 3)
            self.grades[cell] = 4 * exposure + landing
