"""What a game's engine provides. Bots, hints, review, puzzles and `solve` all stand on it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeAlias

from game.analysis.reasons import Reason
from game.core.round import Round
from game.core.rules import M, P, Result, Rules, Seat


@dataclass
class Limits:
    """When a search must stop. Limited by nodes alone, it repeats exactly."""

    nodes: int | None = None
    seconds: float | None = None
    clock: Callable[[], float] = time.perf_counter
    stop_flag: bytearray = field(default_factory=lambda: bytearray(1))
    """One byte, so that a kernel can watch it without the GIL."""

    def __post_init__(self) -> None:
        self.started = self.clock()

    def cancel(self) -> None:
        self.stop_flag[0] = 1

    @property
    def expired(self) -> bool:
        """Cancelled, or out of time."""
        return bool(self.stop_flag[0]) or (self.seconds is not None and self.clock() - self.started >= self.seconds)


@dataclass(frozen=True)
class Verdict(Generic[M]):
    """What a search makes of one move."""

    move: M
    standing: float
    """From -1 (lost) to 1 (won), for the seat that makes the move, in what is at stake.

    While another round is to come, it is the prospect in the match that the margin gives.
    """
    proved: Result | None = None
    """The round's result with best play after the move, if that is proved."""
    moves_to_win: int | None = None
    """In a proved win of the round for either seat, at most how many more moves the winner makes, this one included."""
    match: Result | None = None
    """The match's result with best play, by this round's seats, if it is the last of several and that is proved."""
    margin: float | None = None
    """In a game played for points, the mover's points less the opponent's at the round's end."""
    margin_proved: bool = False
    """Whether the margin is exact, and not an estimate."""
    optimal: bool = False
    """Whether it is proved that no other move does better, even if some of them have no proved value."""
    line: tuple[M, ...] = ()
    """The expected play, starting with the move. Empty if the engine gives none."""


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
    def rank(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        """A verdict on every legal move, best first for what is at stake."""

    @abstractmethod
    def solve(self, position: P, limits: Limits) -> Verdict[M] | None:
        """A best move with its proved result, or None. It takes no account of earlier positions."""

    @abstractmethod
    def wins_within(self, position: P, seat: Seat, moves: int, limits: Limits) -> bool | None:
        """Whether `seat` can force its win of the round with at most that many more moves. None if cut short."""

    def reason(self, played: Round[P, M], verdict: Verdict[M]) -> Reason | None:
        """What the move achieves, in the game's own terms."""
        return None

    def winning_reason(self, played: Round[P, M], verdict: Verdict[M]) -> Reason | None:
        """Like `reason`, for a win that the game's own terms explain better than its count of moves does."""
        return None

    def canonical(self, position: P) -> Hashable:
        """A key that is the same for positions that are the same under the board's symmetry."""
        return position


AnyEngine: TypeAlias = Engine[Any, Any]
