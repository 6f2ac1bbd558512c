"""A review: a note on each move of a round, within one budget of time."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.grades import Grade, Note, note_on
from game.analysis.scored_engine import ScoredEngine
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.round import AnyRound
from game.core.rules import Result
from game.search.limits import Limits

REVIEW_SECONDS = 8.0
"""The time for a whole round. A move that is proved quickly leaves the rest of its share to the others."""
SEARCH_SHARE = 0.95
"""The part of that time that the searches are given. The rest covers their delay in stopping."""
MOST_SECONDS = 2.0
"""The most time for one move."""
ESTIMATE_SECONDS = 0.1
"""Kept for each earlier move. The rest may go to a second try at proving the move before those that are proved."""
TURNING_POINTS = 3


class Review:
    """One thread calls `advance` until it is done, while any other reads the notes."""

    def __init__(
        self, played: AnyRound, lead: int | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.played = played
        self.notes: list[Note | None] = [None] * played.ply
        """By move. They fill in from the last to the first."""
        self._history = played.history()
        self._lead = lead
        self._stake = Stake.of(played.rules, lead)
        self._clock = clock
        self._left = played.ply
        self._seconds = REVIEW_SECONDS * SEARCH_SHARE
        self._stop_flag = bytearray(1)
        self._cancelled = False
        self._reply: Verdict[Any] | None = None
        """The best reply to the move that is graded next, if it is proved to be the best."""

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
        costs = {
            index: note.cost
            for index, note in enumerate(self.notes)
            if note and note.grade in (Grade.MISTAKE, Grade.BLUNDER)
        }
        costliest_first = sorted(costs, key=lambda index: -costs[index])
        return sorted(costliest_first[:TURNING_POINTS])

    def advance(self, engine: AnyEngine) -> None:
        """Grade one more move."""
        index = self._left - 1
        before, after = self._history[index : index + 2]
        share = min(max(self._seconds, 0) / self._left, MOST_SECONDS)
        limits = Limits(seconds=share, clock=self._clock, stop_flag=self._stop_flag)
        verdicts = engine.rank(before, limits, self._lead)
        seat = before.position.seat
        if isinstance(engine, ScoredEngine) and self._reply and not self._stake.best_is_proved(verdicts, seat):
            spare = self._seconds - (limits.clock() - limits.started) - ESTIMATE_SECONDS * index
            proof_limits = Limits(seconds=max(spare, 0), clock=self._clock, stop_flag=self._stop_flag)
            verdicts = engine.prove(before, proof_limits, self._lead) or verdicts
        if self._stop_flag[0]:
            return
        made = next(verdict for verdict in verdicts if verdict.move == after.last_move)
        if self._reply and not self._stake.is_proved(made):
            made = _with_hindsight(made, self._reply, same_seat=seat is after.position.seat)
            verdicts = _with_verdict(verdicts, made)
        self.notes[index] = note_on(made, verdicts, seat, self._stake)
        self._reply = verdicts[0] if self._stake.best_is_proved(verdicts, seat) else None
        self._seconds -= limits.elapsed
        self._left = index


def _with_hindsight(made: Verdict[Any], reply: Verdict[Any], same_seat: bool) -> Verdict[Any]:
    """Give a move the value of the best reply to it. The reply is nearer the end, so it is easier to prove."""
    sign = 1 if same_seat or reply.proved in (Result.BOTH_WIN, Result.BOTH_LOSE) else -1
    standing = sign * reply.standing
    if reply.match:
        # The reply is proved to be the best for the match. Another may still end the round with a wider margin.
        return replace(made, standing=standing, match=reply.match)
    margin = None if reply.margin is None else sign * reply.margin
    return replace(made, standing=standing, proved=reply.proved, margin=margin, margin_proved=reply.margin_proved)


def _with_verdict(verdicts: list[Verdict[Any]], new: Verdict[Any]) -> list[Verdict[Any]]:
    """The ranking, with a new verdict on one of its moves."""
    replaced = [new if verdict.move == new.move else verdict for verdict in verdicts]
    return sorted(replaced, key=lambda verdict: -verdict.standing)
