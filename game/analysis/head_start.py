"""How a head start bears on a round that another follows.

Such a round is played for the margin, so the best move and every proof stay the same. Only the standing shifts.
In the last round, a head start is simply part of the lead.
"""

import json
import math
from functools import cache

from game.analysis.scored_engine import SUREST_GUESS, ScoredEngine
from game.core.registry import TITLES
from game.core.rules import AnyRules
from game.search.weights import Calibration

_ALMOST_ONE = math.nextafter(1, 0)


def with_head_start(rules: AnyRules, standing: float, points: int) -> float:
    """A seat's standing, if it also has a head start of that many points (negative if the other seat has one)."""
    if not points or not (spread := spread_of(rules)):
        return standing
    margin = spread * math.atanh(max(-_ALMOST_ONE, min(standing, _ALMOST_ONE)))
    return max(-SUREST_GUESS, min(math.tanh((margin + points) / spread), SUREST_GUESS))


@cache
def spread_of(rules: AnyRules) -> float | None:
    """The points by which `ScoredEngine.early_standing` scales a margin. None for a game with another engine."""
    title = TITLES.get(rules.id)
    if rules.rounds > 1 and title and title.has("engine") and issubclass(title.part("engine"), ScoredEngine):
        return Calibration(**json.loads((title.levels / "calibration.json").read_text(encoding="utf-8"))).first_round
    return None
