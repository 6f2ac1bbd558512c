"""The other side at a stop. It is limited by nodes and seeded by the record, so the same moves get the same replies."""

from dataclasses import replace
from typing import Any

from game.analysis.engine import AnyEngine
from game.bots.levels import choose_move, random_for
from game.core.round import AnyRound
from game.core.rules import Result
from game.learn.journey import PERFECT, Stop
from game.search.limits import Limits

SEED = 0
NODES = 100_000


def reply(engine: AnyEngine, played: AnyRound, opponent: int, limits: Limits) -> Any:
    """A stop is one round, so it is played as a last round with no lead."""
    if opponent == PERFECT:
        return engine.rank(played, _by_nodes(limits), lead=0)[0].move
    return choose_move(engine, played, opponent, random_for(played, SEED), _by_nodes(limits), lead=0)


def is_hopeless(engine: AnyEngine, stop: Stop, played: AnyRound, limits: Limits) -> bool:
    """With the player due: whether a forced loss, a perfect defence or a dead draw puts the first goal out of reach."""
    seat = played.position.seat
    if not stop.goals[0].allows(Result.won_by(seat.other), seat) and every_move_loses(played):
        return True
    is_late = played.rules.offers_draw(played.position)
    if not (stop.opponent == PERFECT or is_late):
        return False
    verdict = engine.solve(played.position, _by_nodes(limits))
    if not (verdict and verdict.proved) or stop.goals[0].allows(verdict.proved, seat):
        return False
    return stop.opponent == PERFECT or verdict.proved is Result.DRAW


def every_move_loses(played: AnyRound) -> bool:
    """Whether each one ends the round, and the opponent wins it."""
    outcomes = (played.play(move).outcome for move in played.legal_moves)
    return all(outcome and outcome.result.winner is played.position.seat.other for outcome in outcomes)


def _by_nodes(limits: Limits) -> Limits:
    """They can still be cancelled."""
    return replace(limits, seconds=None, nodes=NODES)
