"""What a round is played for, and what a verdict proves about that."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from game.analysis.verdict import Verdict
from game.core.rules import AnyRules, Result, Seat


class Stake(Enum):
    ROUND = auto()
    """The game has one round, so its result is all that counts."""
    MARGIN = auto()
    """Another round is to come. Every point counts alike, whoever wins this round."""
    MATCH = auto()
    """The last of several rounds. Only the result of the whole match counts."""

    @staticmethod
    def of(rules: AnyRules, lead: int | None) -> "Stake":
        if rules.rounds == 1:
            return Stake.ROUND
        return Stake.MARGIN if lead is None else Stake.MATCH

    def result(self, verdict: Verdict[Any]) -> Result | None:
        """The proved result of what is at stake. A margin has none."""
        if self is Stake.MARGIN:
            return None
        return verdict.match if self is Stake.MATCH else verdict.proved

    def is_proved(self, verdict: Verdict[Any]) -> bool:
        """Whether the move's own value is proved."""
        return verdict.margin_proved if self is Stake.MARGIN else self.result(verdict) is not None

    def best_is_proved(self, verdicts: Sequence[Verdict[Any]], seat: Seat) -> bool:
        """Whether the first of a ranking for `seat` has a proved value, and no other move can beat it."""
        best = verdicts[0]
        if not self.is_proved(best):
            return False
        return best.optimal or self.result(best) is Result.won_by(seat) or all(map(self.is_proved, verdicts))

    def is_lost(self, verdict: Verdict[Any], seat: Seat) -> bool:
        """Whether `seat` is proved to lose what is at stake, alone or together with the other."""
        return self.result(verdict) in (Result.won_by(seat.other), Result.BOTH_LOSE)


def lead_of(seat: Seat, lead: int | None) -> int | None:
    """A seat's lead from earlier rounds, given the lead of `first`."""
    if lead is None or seat is Seat.FIRST:
        return lead
    return -lead
