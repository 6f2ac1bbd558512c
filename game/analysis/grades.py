"""The grade of one move, from the engine's verdicts on all the moves that were open."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.analysis.reasons import Reason, counted_reason
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.language import N_
from game.core.rules import Result, Seat


class Grade(StrEnum):
    BEST = "best"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_LEAST_STANDING_LOST = {Grade.BLUNDER: 0.5, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1}
_LEAST_POINTS_LOST = {Grade.BLUNDER: 2.0, Grade.MISTAKE: 1.0, Grade.INACCURACY: 0.5}
_ESTIMATES = {
    Grade.BEST: N_("The search found nothing clearly better"),
    Grade.INACCURACY: N_("Another move looks a little better"),
    Grade.MISTAKE: N_("Another move looks clearly better"),
    Grade.BLUNDER: N_("Another move looks far better"),
}
_OF_THE_MATCH = {
    N_("No move was better: they all lose to perfect play"): N_("The match was already lost against best play"),
    N_("This loses to perfect play, but the other moves look as bad"): N_(
        "This loses the match to perfect play, but the other moves look as bad"
    ),
    N_("This looks like a win, though another move was a sure one"): N_(
        "This looks like winning the match, though another move was sure to"
    ),
    N_("This keeps a forced win"): N_("This keeps a forced win of the match"),
    N_("This holds the draw"): N_("This holds the match to a draw"),
    N_("This gave away a forced win"): N_("This gave away a forced win of the match"),
    N_("Another move was a sure win, and this may not be"): N_(
        "Another move was sure to win the match, and this may not"
    ),
    N_("This lets the opponent force a win"): N_("This gives the opponent the match, with best play"),
}
"""Each remark on a result, and its form for when the match is at stake."""


@dataclass(frozen=True)
class Note:
    move: Any
    grade: Grade
    best: Any
    """The best move found. In a lost position, the one that looks the best chance."""
    proved: bool
    """Whether the grade is proved, for what is at stake. If not, it is an estimate."""
    standing: float
    """For `first`, after the move, in what is at stake: from -1 (lost) to 1 (won)."""
    cost: float
    """What the grade measures: points where the margin is at stake, and otherwise standing."""
    reason: Reason
    points_lost: float | None = None
    """How much margin the move cost. None unless the game is played for points."""
    losing: bool = False
    """Whether the move is graded best only because no other escapes the loss."""
    excused: bool = False
    """Whether it is a beginner's slip that only a solver would see. It keeps its grade, but is not marked."""
    result: Result | None = None
    """The proved result of what is at stake, with best play after the move."""
    already_lost: bool = False
    """Whether even the best move loses, alone or together with the other seat."""

    @property
    def mark(self) -> Grade:
        return Grade.BEST if self.excused else self.grade

    @property
    def better(self) -> Any | None:
        return None if self.grade is Grade.BEST else self.best


def note_on(made: Verdict[Any], verdicts: Sequence[Verdict[Any]], seat: Seat, stake: Stake) -> Note:
    """Compare the move that `seat` made with the ranking of all its moves."""
    best = verdicts[0]
    points_lost = _points_lost(made, verdicts)
    proved = stake.is_proved(made) and stake.best_is_proved(verdicts, seat)
    if stake is Stake.MARGIN:
        cost = points_lost or 0.0
        grade = _grade(cost, _LEAST_POINTS_LOST)
        reason = _margin_reason(round(cost)) if proved else Reason(_ESTIMATES[grade])
    else:
        cost = max(0.0, best.standing - made.standing)
        grade = _grade(cost, _LEAST_STANDING_LOST)
        result, best_result = stake.result(made), stake.result(best)
        if grade is Grade.BEST and result is None and _trails_by_a_point(made, best):
            grade = Grade.INACCURACY
        if result and best_result and _worth(result, seat) < _worth(best_result, seat):
            grade, proved = Grade.BLUNDER, True
        remark = _result_remark(result, best_result, seat, grade, proved) or _ESTIMATES[grade]
        reason = Reason(_OF_THE_MATCH.get(remark, remark) if stake is Stake.MATCH else remark)
    losing = grade is Grade.BEST and stake.is_lost(made, seat)
    return Note(
        made.move,
        grade,
        best.move,
        proved,
        _standing_of_first(made, seat),
        cost,
        reason,
        points_lost,
        losing,
        result=stake.result(made),
        already_lost=stake.is_lost(best, seat),
    )


def _grade(cost: float, least_costs: dict[Grade, float]) -> Grade:
    return next((grade for grade, least in least_costs.items() if cost >= least), Grade.BEST)


def _trails_by_a_point(made: Verdict[Any], best: Verdict[Any]) -> bool:
    """In a match that is nearly decided every move has much the same standing, and only the margins differ."""
    return (_points_lost(made, [best, made]) or 0) >= 1


def _points_lost(made: Verdict[Any], verdicts: Sequence[Verdict[Any]]) -> float | None:
    """How far the move's margin falls short of the widest, to a tenth of a point."""
    if made.margin is None:
        return None
    widest = max(verdict.margin for verdict in verdicts if verdict.margin is not None)
    return round(widest - made.margin, 1)


def _standing_of_first(made: Verdict[Any], seat: Seat) -> float:
    if made.proved in (Result.BOTH_WIN, Result.BOTH_LOSE):
        return 0.0
    return made.standing if seat is Seat.FIRST else -made.standing


def _worth(result: Result, seat: Seat) -> int:
    """A seat prefers its own win, then a shared win or a draw, then a shared loss, then the other's win."""
    worths = {Result.won_by(seat): 3, Result.BOTH_WIN: 2, Result.DRAW: 2, Result.BOTH_LOSE: 1}
    return worths.get(result, 0)


def _margin_reason(points_lost: int) -> Reason:
    if points_lost:
        return counted_reason("This gave away {count} point", "This gave away {count} points", points_lost)
    return Reason(N_("No move leads to a better margin"))


def _result_remark(made: Result | None, best: Result | None, seat: Seat, grade: Grade, proved: bool) -> str | None:
    """What the proved results of the move made and of the best move say about the grade, if anything."""
    won, lost = Result.won_by(seat), Result.won_by(seat.other)
    if grade is Grade.BEST:
        if made is lost and proved:
            return N_("No move was better: they all lose to perfect play")
        if made is None and best is won:
            return N_("This looks like a win, though another move was a sure one")
        kept: dict[Result | None, str] = {
            won: N_("This keeps a forced win"),
            lost: N_("This loses to perfect play, but the other moves look as bad"),
            Result.DRAW: N_("This holds the draw"),
            Result.BOTH_WIN: N_("This keeps the shared win in reach"),
            Result.BOTH_LOSE: N_("With best play, both lose from here"),
        }
        return kept.get(made)
    if made is best:
        return None
    if best is won:
        return N_("This gave away a forced win") if made else N_("Another move was a sure win, and this may not be")
    if made is lost:
        return N_("This lets the opponent force a win")
    return N_("This gave away the shared win") if made and best is Result.BOTH_WIN else None
