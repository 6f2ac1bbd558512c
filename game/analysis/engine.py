"""What a game's engine provides. Bots, hints, review, puzzles and `solve` all use it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from random import Random
from typing import Any, Generic, TypeAlias

from game.analysis.verdict import Verdict
from game.core.round import Round
from game.core.rules import M, P, Rules, Seat
from game.search.limits import Limits


class Engine(ABC, Generic[P, M]):
    """One thread uses an engine at a time. It may keep tables between calls, but no answer depends on them.

    `lead` is `Match.lead`: what `first` is ahead by from earlier rounds, or None while a round is still to come.
    """

    nodes = 0
    """Positions that the latest call visited."""
    depth = 0
    """Moves that the latest call looked ahead."""

    def __init__(self, rules: Rules[P, M]) -> None:
        self.rules = rules

    @abstractmethod
    def choose(self, played: Round[P, M], level: int, random: Random, limits: Limits, lead: int | None = None) -> M:
        """The move of the bot of that level, 1 to 8. The level sets its own node limit, within `limits`."""

    @abstractmethod
    def analyse(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        """Like `rank`, but part of the time goes to a line for each move. It returns early only if it has finished."""

    @abstractmethod
    def rank(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        """A verdict on every legal move, best first for what is at stake."""

    def prove(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]] | None:
        """A ranking with only rough estimates, which stops once its first move is proved best.

        None if it is cut short, or if the engine has no quicker way to a proof than `rank`.
        """
        return None

    @abstractmethod
    def solve(self, position: P, limits: Limits) -> Verdict[M] | None:
        """A best move with its proved result, or None. It takes no account of earlier positions."""

    @abstractmethod
    def wins_within(self, position: P, seat: Seat, moves: int, limits: Limits) -> bool | None:
        """Whether `seat` can force its win of the round with at most that many more moves. None if cut short."""

    def hides_solution(self, played: Round[P, M]) -> bool:
        """Whether the best move here is the key to the whole game. The coach leaves a beginner to find it."""
        return False

    def canonical(self, position: P) -> Hashable:
        """A key that is the same for positions that are the same under the board's symmetry."""
        return position


AnyEngine: TypeAlias = Engine[Any, Any]
