"""A review: a grade for each move of a round, from the engine's verdicts on all the moves that were open."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.bots.engine import AnyEngine, Limits, Verdict
from game.core.language import N_, _
from game.core.round import AnyRound
from game.core.rules import Result, Seat

REVIEW_SECONDS = 8.0
"""Shared among the moves of a round. What a quickly proved move leaves over goes to the others."""
LEAST_SECONDS = 0.05
MOST_SECONDS = 2.0
TURNING_POINTS = 3


class Grade(StrEnum):
    BEST = "best"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_LEAST_LOSS = {Grade.BLUNDER: 0.5, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.1}
_REMARKS = {
    Grade.BEST: N_("The search found nothing clearly better"),
    Grade.INACCURACY: N_("Another move looks a little better"),
    Grade.MISTAKE: N_("Another move looks clearly better"),
    Grade.BLUNDER: N_("Another move looks far better"),
}


@dataclass(frozen=True)
class Note:
    move: Any
    grade: Grade
    better: Any | None
    """None for a move that is graded best."""
    proved: bool
    """Whether the result is proved both after this move and after the best one. If not, the grade is an estimate."""
    standing: float
    """For `first`, after the move: from -1 (lost) to 1 (won)."""
    loss: float
    """How much standing the move cost the seat that made it."""
    message: str
    """The remark, untranslated."""

    @property
    def remark(self) -> str:
        return _(self.message)


class Review:
    """One thread calls `advance` until it is done, while any other reads the notes."""

    def __init__(self, played: AnyRound, lead: int | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self.played = played
        self.notes: list[Note | None] = [None] * played.ply
        """By move. They fill in from the last to the first."""
        self._history = played.history()
        self._lead = lead
        self._clock = clock
        self._left = played.ply
        self._seconds = REVIEW_SECONDS
        self._stop_flag = bytearray(1)
        self._cancelled = False
        self._reply: Verdict[Any] | None = None
        """The best reply to the move that is graded next."""

    def done(self) -> bool:
        return self._cancelled or not self._left

    def cancel(self) -> None:
        self._cancelled = True
        self.interrupt()

    def interrupt(self) -> None:
        """Break off the move that is being graded. After `resume`, the next `advance` starts it again."""
        self._stop_flag[0] = 1

    def resume(self) -> None:
        self._stop_flag[0] = self._cancelled

    @property
    def turning_points(self) -> list[int]:
        """The indices in `notes` of the costliest mistakes and blunders so far, in the order played."""
        losses = {
            index: note.loss
            for index, note in enumerate(self.notes)
            if note and note.grade in (Grade.MISTAKE, Grade.BLUNDER)
        }
        return sorted(sorted(losses, key=lambda index: -losses[index])[:TURNING_POINTS])

    def advance(self, engine: AnyEngine) -> None:
        """Grade one more move."""
        index = self._left - 1
        before, after = self._history[index : index + 2]
        share = min(max(self._seconds / self._left, LEAST_SECONDS), MOST_SECONDS)
        limits = Limits(seconds=share, clock=self._clock, stop_flag=self._stop_flag)
        verdicts = engine.rank(before, limits, self._lead)
        if not self._stop_flag[0]:
            made = next(verdict for verdict in verdicts if verdict.move == after.last_move)
            made = _with_hindsight(made, self._reply, before.position.seat is after.position.seat)
            self._reply = verdicts[0]
            self.notes[index] = note_on(made, verdicts[0], before.position.seat)
            self._seconds -= limits.clock() - limits.started
            self._left = index


def _with_hindsight(made: Verdict[Any], reply: Verdict[Any] | None, same_seat: bool) -> Verdict[Any]:
    """Among hundreds of moves, the one made may go unproved although the position that it led to was won or lost."""
    if made.proved or not reply or not reply.proved or abs(reply.standing) < 1:
        return made
    return Verdict(made.move, reply.standing if same_seat else -reply.standing, reply.proved)


def note_on(made: Verdict[Any], best: Verdict[Any], seat: Seat) -> Note:
    """Compare the move that `seat` made with the best that it had."""
    loss = max(0.0, best.standing - made.standing)
    grade = next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.BEST)
    if made.proved and best.proved and _worth(made.proved, seat) < _worth(best.proved, seat):
        grade = Grade.BLUNDER
    if made.proved in (Result.BOTH_WIN, Result.BOTH_LOSE):
        standing = 0.0
    else:
        standing = made.standing if seat is Seat.FIRST else -made.standing
    better = None if grade is Grade.BEST else best.move
    remark = _proved_remark(made.proved, best.proved, seat, grade) or _REMARKS[grade]
    return Note(made.move, grade, better, bool(made.proved and best.proved), standing, loss, remark)


def _worth(result: Result, seat: Seat) -> int:
    """A seat prefers its own win, then a shared win or a draw, then a shared loss, then the other's win."""
    return {Result.won_by(seat): 3, Result.BOTH_LOSE: 1, Result.won_by(seat.other): 0}.get(result, 2)


def _proved_remark(made: Result | None, best: Result | None, seat: Seat, grade: Grade) -> str | None:
    won, lost = Result.won_by(seat), Result.won_by(seat.other)
    if grade is Grade.BEST:
        if made is best is lost:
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
