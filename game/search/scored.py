"""The board of a game that is played for points, with the seats moving in turn."""

from collections.abc import Sequence
from typing import Any

import cython

from game.search.kernel import SearchState

if not cython.compiled:
    from game.search.kernel import PLAYING

    # The twins of the constants in scored.pxd.
    POINT_BITS = 10
    POINT = 1024
    FEATURES = 64
    STAGES = 8
    TAGS = 32768
    PROMISE_SHIFT = 40
    WIDEST_MARGIN = 1000


class ScoredState(SearchState):
    """Values are for the seat that is due, with `POINT` to a point of the score.

    A packed move's remainder by `TAGS` names it from one position to another. Its bits from `PROMISE_SHIFT` up, at
    most 15, say how good it looks before it is tried.
    """

    def __init__(self, positions: Sequence[Any]) -> None:
        if not cython.compiled:
            self.features = [0] * FEATURES
        self.stage = self.par = self.stake = 0
        SearchState.__init__(self, positions)

    def aim(self, weights: Sequence[int], lead: int | None) -> None:
        """Get ready to evaluate: with a weight for each feature of each stage, and the match's lead for `first`."""
        self.weights = weights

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

    def measure(self) -> None:
        """Set the `features`, the `stage` of their weights, what the score is worth (`par`) and a point (`stake`)."""

    def evaluate(self) -> int:
        self.measure()
        total = 0
        first = self.stage * FEATURES
        for index in range(FEATURES):
            total += self.weights[first + index] * self.features[index]
        return self.par + (total * self.stake >> POINT_BITS)

    def length_left(self) -> int:
        return self.moves_left()

    def margin_bounds(self, seat: int) -> tuple[int, int]:
        """The least and the most that the seat's margin can be at the round's end. They are equal once it is over."""
        if self.outcome() != PLAYING:
            return self.margin(seat), self.margin(seat)
        return self.least_margin(seat), -self.least_margin(1 - seat)

    def measures(self) -> tuple[int, int, int, list[int]]:
        """What `measure` finds, for tuning: the stage, par, the stake and the features."""
        self.measure()
        return self.stage, self.par, self.stake, list(self.features)
