"""The other side at a stop. It is limited by nodes and seeded by the record, so the same moves get the same replies."""

from dataclasses import replace
from typing import Any

from game.analysis.engine import AnyEngine
from game.bots.levels import choose_move, random_for
from game.core.round import AnyRound
from game.learn.journey import PERFECT
from game.search.limits import Limits

SEED = 0
NODES = 400_000


def reply(engine: AnyEngine, played: AnyRound, opponent: int, limits: Limits) -> Any:
    """Only the cancelling of `limits` counts. A stop is one round, so it is played as a last round with no lead."""
    limits = replace(limits, seconds=None, nodes=NODES)
    if opponent == PERFECT:
        return engine.rank(played, limits, lead=0)[0].move
    return choose_move(engine, played, opponent, random_for(played, SEED), limits, lead=0)
