"""The sequential probability ratio test, which stops a series of paired games as soon as it has shown enough."""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance
from typing import NamedTuple

from game.bots.ratings import expected_score

ERROR_RATE = 0.05
"""Of accepting a change that gains only the low figure, and of rejecting one that gains the high one."""
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
_PRIOR = (0.0, 0.5, 1.0)
"""Added to the pairs for their variance, so that a few equal results do not look certain."""


class Sprt(NamedTuple):
    """Does a change gain `high` Elo, or only `low`?"""

    low: float
    high: float

    def log_likelihood_ratio(self, pairs: Sequence[float]) -> float:
        """From each pair's mean score, by the normal approximation. A pair is one trial, since its games are linked."""
        if not pairs:
            return 0.0
        low, high = expected_score(self.low, 0), expected_score(self.high, 0)
        return len(pairs) * (high - low) * (2 * fmean(pairs) - low - high) / (2 * pvariance([*pairs, *_PRIOR]))

    def accepts(self, pairs: Sequence[float]) -> bool | None:
        """None while more games are needed."""
        ratio = self.log_likelihood_ratio(pairs)
        return None if abs(ratio) < BOUND else ratio > 0
