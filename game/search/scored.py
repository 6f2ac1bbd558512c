"""The search state of a game that is played for points, with the seats moving in turn, and its learned evaluation."""

from collections.abc import Sequence
from typing import Any

import cython

from game.search.kernel import SearchState
from game.search.weights import Weights

if not cython.compiled:
    from game.search.kernel import PLAYING
    from game.search.weights import UNITS

    # The twins of what scored.pxd defines.
    POINT_BITS = 10
    POINT = 1024
    TAGS = 32768
    WIDEST_MARGIN = 1000
    PATTERN_SHIFT = 40
    MOST_PATTERNS = 256
    ACTIVATION_BITS = 8
    MOST_ACTIVATION = 2047

    def forward(inputs: Sequence[int], patterns: list[int], count: int, outputs: Sequence[int], most: int) -> int:
        """The network: add up the patterns' rows in 16 bits, clip each sum to 0..`most`, and weigh the sums."""
        rows = [inputs[UNITS * pattern : UNITS * (pattern + 1)] for pattern in patterns[:count]]
        sums = [total & 0xFFFF for total in map(sum, zip(*rows, strict=True))]
        return sum([min(total, most) * weight for total, weight in zip(sums, outputs, strict=False) if total < 0x8000])


class ScoredState(SearchState):
    """Values are for the seat to move, with `POINT` to a point of the score.

    A packed move's remainder by `TAGS` is its tag, which is the same for the same move in another position. Its bits
    from `PATTERN_SHIFT` up are its pattern, by which the policy says how good it looks before it is tried.
    """

    def __init__(self, positions: Sequence[Any]) -> None:
        if not cython.compiled:
            self.patterns = [0] * MOST_PATTERNS
        self.pattern_count = self.stage = self.par = 0
        self.point_value = POINT
        SearchState.__init__(self, positions)

    def prepare(self, weights: Weights, lead: int | None, insight: float = 1) -> None:
        """Get ready for a search. `lead` is the match's, for `first`. `insight` is the share of the network to heed."""
        # The state holds the bytes for as long as it points into them.
        self.weight_data = weights.data
        if cython.compiled:
            self.weights = cython.cast(cython.p_short, cython.cast(cython.p_char, self.weight_data))
        else:
            self.weights = memoryview(self.weight_data).cast("h")
        self.outputs_start = weights.architecture.outputs_start
        self.policy_start = weights.architecture.policy_start
        self.insight = int(insight * POINT)

    def moves_left(self) -> int:
        """How many more moves the round has. 0 if the rules do not say."""
        return 0

    def margin(self, seat: int) -> int:
        """The seat's points less the other's."""
        return 0

    def least_margin(self, seat: int) -> int:
        """A margin that the seat cannot end below, however the round goes on."""
        return -WIDEST_MARGIN

    def payoff(self) -> int:
        """The value of the round's ending with the score as it stands."""
        return 0

    def distinct_moves(self, moves: list[int], start: int) -> int:
        """Like `generate`, but it may leave out a move whose value is certain to equal that of one that it gives."""
        return self.generate(moves, start)

    def find_patterns(self) -> None:
        """Set the position's `patterns`, its `stage`, and what its score alone is worth (`par`).

        A game in which a point's worth varies also sets that (`point_value`).
        """

    def evaluate(self) -> int:
        """Par, plus what the network expects on top of it."""
        self.find_patterns()
        outputs = self.outputs_start + UNITS * self.stage
        if cython.compiled:
            total = forward(self.weights, self.patterns, self.pattern_count, self.weights + outputs, MOST_ACTIVATION)
        else:
            total = forward(self.weights, self.patterns, self.pattern_count, self.weights[outputs:], MOST_ACTIVATION)
        return self.par + ((total >> ACTIVATION_BITS) * self.insight >> POINT_BITS)

    # Plain Python cannot reach the methods above once they are compiled. It calls these.

    def length_left(self) -> int:
        return self.moves_left()

    def margin_bounds(self, seat: int) -> tuple[int, int]:
        """The least and the most that the seat's margin can be at the round's end. They are equal once it is over."""
        if self.outcome() != PLAYING:
            return self.margin(seat), self.margin(seat)
        return self.least_margin(seat), -self.least_margin(1 - seat)

    def training_inputs(self) -> tuple[int, int, list[int]]:
        """What `find_patterns` finds, for training: the stage, par and the patterns."""
        self.find_patterns()
        return self.stage, self.par, [self.patterns[index] for index in range(self.pattern_count)]
