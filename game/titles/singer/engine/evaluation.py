"""What a position of Singer's Dash is worth to a search: the patterns that it shows, and its value for the match."""

from collections.abc import Sequence

import cython

from game.search.scored import ScoredState
from game.search.weights import Weights
from game.titles.singer.engine import patterns
from game.titles.singer.engine.kernel import Stage
from game.titles.singer.engine.race import payoffs, race
from game.titles.singer.rules import Position

if not cython.compiled:
    from game.search.kernel import bit, count_bits, lowest_bit
    from game.titles.singer.engine.kernel import ALL_MICROPHONES, SETUP_MOVES, TARGET, UNUSED

OUTS, MOBILITIES, ROUTES, MICROPHONES = patterns.ARCHITECTURE.offsets[1:5]
"""The number of the first pattern of each kind."""
SHORT_OF_AN_END = 64
"""An evaluation stays this far from the best and the worst ending, so that a real one outweighs it, however late."""


class EvaluatedStage(Stage):
    def __init__(self, positions: Sequence[Position]) -> None:
        self.has_lead = False
        Stage.__init__(self, positions)

    def prepare(self, weights: Weights, lead: int | None, insight: float = 1) -> None:
        ScoredState.prepare(self, weights, lead, insight)
        self.has_lead = lead is not None
        self.payoffs = payoffs(lead)
        self.race = race(lead)
        self.plain_race = race(None)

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
        self.routes.prepare(self.pillars[self.ply])
        self.patterns[0] = self.stage
        self.patterns[1] = OUTS + 7 * count_bits(self.microphones[mover]) + count_bits(self.microphones[mover ^ 1])
        count = self.add_routes(mover, 0, 2)
        count = self.add_routes(mover ^ 1, 1, count)
        count = self.add_microphones(mover, 0, count)
        self.pattern_count = self.add_microphones(mover ^ 1, 1, count)

    def add_routes(self, owner: int, who: int, count: int) -> int:
        """Add a seat's routes to the `count` patterns so far, and return the new count. `who` is 0 for the mover."""
        own, targets, other = self.microphones[owner], self.microphones[owner ^ 1], self.singers[owner ^ 1]
        all_out = count_bits(own) == ALL_MICROPHONES
        pair = self.routes.pair(self.singers[owner], other)
        self.patterns[count] = MOBILITIES + 17 * who + self.routes.count[pair]
        count += 1
        first = self.routes.first[pair]
        for route in range(first, first + self.routes.count[pair]):
            dash = self.routes.dashes[route]
            stop_1, stop_2, stop_3 = dash >> 16 & 63, dash >> 22 & 63, dash >> 28
            standing = own & ~bit(stop_3)
            open_cells = self.routes.replies[route] & ~standing
            state_1 = 2 * (standing >> stop_1 & 1) + (open_cells >> stop_1 & 1)
            state_2 = 2 * (standing >> stop_2 & 1) + (open_cells >> stop_2 & 1)
            states = 5 * UNUSED if all_out else 4 * state_1 + state_2
            pattern = 162 * who + self.routes.pattern(route, own, targets)
            self.patterns[count] = ROUTES + 16 * pattern + states
            count += 1
        return count

    def add_microphones(self, owner: int, who: int, count: int) -> int:
        """Likewise, once both seats' routes have been added."""
        pair = 64 * self.singers[owner] + self.singers[owner ^ 1]
        attacker = 64 * self.singers[owner ^ 1] + self.singers[owner]
        attacked = self.routes.reach[attacker]
        low, high = self.routes.aims_low[attacker], self.routes.aims_high[attacker]
        ends, stops = self.routes.ends[pair], self.routes.early_stops[pair]
        cells = self.microphones[owner]
        while cells:
            cell = lowest_bit(cells)
            cells &= cells - 1
            danger = 4 * (attacked >> cell & 1) + 2 * (high >> cell & 1) + (low >> cell & 1)
            in_the_way = 2 * (ends >> cell & 1) + (stops >> cell & 1)
            self.patterns[count] = MICROPHONES + 24 * (32 * who + 4 * danger + in_the_way) + self.routes.grades[cell]
            count += 1
        return count
