"""Bot against bot, in pairs of games with the seats swapped."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from game.analysis.factory import engine_for
from game.analysis.kernel_engine import KernelEngine
from game.bots.levels import choose_move
from game.core.match import SIDES, Match
from game.core.round import AnyRound, Round
from game.core.rules import AnyRules, Result, Seat
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.uct import Tree

Mover: TypeAlias = Callable[[AnyRound, Random, int | None], Any]
"""Chooses a move, given the round, a random generator and the lead."""

UCT_PLAYOUTS = 10_000
"""How many playouts UCT makes for a move when it has no time limit."""
Z_95 = 1.96


def random_mover(played: AnyRound, random: Random, lead: int | None) -> Any:
    return random.choice(played.legal_moves)


def bot_mover(rules: AnyRules, strength: float, seconds: float | None = None) -> Mover:
    engine = engine_for(rules)
    return lambda played, random, lead: choose_move(engine, played, strength, random, _limits(seconds), lead)


def uct_mover(engine: KernelEngine[Any, Any], seconds: float | None = None) -> Mover:
    tree = Tree()

    def move(played: AnyRound, random: Random, lead: int | None) -> Any:
        if len(played.legal_moves) == 1:
            return played.legal_moves[0]
        budget = Budget(_limits(seconds), None if seconds else UCT_PLAYOUTS)
        packed = tree.best_move(engine.board(played), budget, seed=random.getrandbits(63))
        return engine.decode(played.position, packed)

    return move


def _limits(seconds: float | None) -> Limits:
    """Limits in this thread's own processor time, so that a busy machine favours neither player."""
    return Limits(seconds=seconds, clock=time.thread_time)


def play_pair(rules: AnyRules, movers: Sequence[Mover], random: Random, whole: bool) -> list[float]:
    """What `movers[0]` scores as first and as second on one deal, in whole matches or else in single rounds."""
    return play_pair_from(Round.begin(rules, rules.deal(random)), movers, random, whole)


def play_pair_from(start: AnyRound, movers: Sequence[Mover], random: Random, whole: bool = True) -> list[float]:
    """The same from a given start, which may have moves."""
    scores = []
    for starter in SIDES:
        match = Match((start,), starter=starter)
        result = play_out(match, movers, random, whole)
        scores.append(0.5 if result.winner is None else float(result.winner is Seat(starter)))
    return scores


def play_out(match: Match, movers: Sequence[Mover], random: Random, whole: bool) -> Result:
    """`movers` is indexed by side. As in the window, a later round keeps the set-up where the rules allow that."""
    while not (outcome := match.outcome if whole else match.round.outcome):
        if (side := match.side_to_move) is None:
            match = match.next_round(keep=True, setup=match.rules.deal(random))
        else:
            move = movers[side](match.round, random, match.lead if whole else 0)
            match = match.advanced(match.round.play(move))
    return outcome.result


@dataclass(frozen=True)
class Tally:
    won: int
    shared: int
    lost: int

    @staticmethod
    def of(scores: Sequence[float]) -> "Tally":
        return Tally(scores.count(1), scores.count(0.5), scores.count(0))

    @property
    def games(self) -> int:
        return self.won + self.shared + self.lost

    @property
    def score(self) -> float:
        return (self.won + self.shared / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The score's 95% Wilson interval. With draws or shared results, it is wider than it needs to be."""
        weight = Z_95**2 / self.games
        centre = (self.score + weight / 2) / (1 + weight)
        half_width = math.sqrt(weight * self.score * (1 - self.score) + weight**2 / 4) / (1 + weight)
        return max(0.0, centre - half_width), min(1.0, centre + half_width)
