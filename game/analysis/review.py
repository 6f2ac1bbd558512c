"""A review: a note on each move of a round, within one budget of time."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.analysis.background import BackgroundWork, Resources, seconds_searched
from game.analysis.cache import Findings
from game.analysis.engine import AnyEngine
from game.analysis.grades import Grade, Note, note_on
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.round import AnyRound
from game.core.rules import Result

REVIEW_SECONDS = 8.0
"""The time for a whole round. A move that is proved quickly leaves the rest of its share to the others."""
SEARCH_SHARE = 0.95
"""The part of that time that the searches are given. The rest covers their delay in stopping."""
MOST_SECONDS = 2.0
"""The most time for one move."""
ESTIMATE_SECONDS = 0.1
"""Kept for each earlier move. The rest may go to a second try at proving the move before those that are proved."""
TURNING_POINTS = 3


class Review(BackgroundWork):
    """It uses the verdicts that hints, analyses and earlier reviews have left in the cache, and leaves its own."""

    def __init__(self, played: AnyRound, lead: int | None = None, resources: Resources | None = None) -> None:
        super().__init__(played, lead, resources)
        self.notes: list[Note | None] = [None] * played.ply
        """By move. They fill in from the last to the first."""
        self.verdicts: list[Sequence[Verdict[Any]]] = [()] * played.ply
        """By move: those that its note was made from."""
        self._history = played.history()
        self._stake = Stake.of(played.rules, lead)
        self._left = played.ply
        self._seconds = REVIEW_SECONDS * SEARCH_SHARE
        self._reply: Verdict[Any] | None = None
        """The best reply to the move that is graded next, if it is proved to be the best."""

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
        started = self._resources.clock()
        verdicts = self._verdicts(engine, before)
        if self._stop_flag[0]:
            return
        seat = before.position.seat
        made = next(verdict for verdict in verdicts if verdict.move == after.last_move)
        if self._reply and not self._stake.is_proved(made):
            made = _with_hindsight(made, self._reply, same_seat=seat is after.position.seat)
            verdicts = _with_verdict(verdicts, made)
            self._resources.cache.add(before, self.lead, Findings(verdicts))
        self.verdicts[index] = verdicts
        self.notes[index] = note_on(made, verdicts, seat, self._stake)
        self._reply = verdicts[0] if self._stake.best_is_proved(verdicts, seat) else None
        self._seconds -= self._resources.clock() - started
        self._left = index

    def _has_steps_left(self) -> bool:
        return self._left > 0

    def _verdicts(self, engine: AnyEngine, played: AnyRound) -> Sequence[Verdict[Any]]:
        cache = self._resources.cache
        kept = cache.get(played, self.lead)
        if kept.reviewed or kept.seconds == math.inf:
            return kept.verdicts
        share = min(max(self._seconds, 0) / self._left, MOST_SECONDS)
        limits = self._limits(share)
        if not kept.verdicts or kept.seconds < share:
            verdicts = engine.rank(played, limits, self.lead)
            if self._stop_flag[0]:
                return ()
            kept = kept.merged(Findings(verdicts, seconds_searched(limits)))
        if self._reply and not self._stake.best_is_proved(kept.verdicts, played.position.seat):
            spare = self._seconds - limits.elapsed - ESTIMATE_SECONDS * (self._left - 1)
            if proof := engine.prove(played, self._limits(max(spare, 0)), self.lead):
                kept = kept.merged(Findings(proof, kept.seconds))
        if self._stop_flag[0]:
            return ()
        return cache.add(played, self.lead, replace(kept, reviewed=True)).verdicts


def _with_hindsight(made: Verdict[Any], reply: Verdict[Any], same_seat: bool) -> Verdict[Any]:
    """Give a move the value of the best reply to it. The reply is nearer the end, so it is easier to prove."""
    sign = 1 if same_seat or reply.proved in (Result.BOTH_WIN, Result.BOTH_LOSE) else -1
    standing = sign * reply.standing
    if reply.match:
        # The reply is proved to be the best for the match. Another may still end the round with a wider margin.
        return replace(made, standing=standing, match=reply.match)
    margin = None if reply.margin is None else sign * reply.margin
    return replace(made, standing=standing, proved=reply.proved, margin=margin, margin_proved=reply.margin_proved)


def _with_verdict(verdicts: Sequence[Verdict[Any]], new: Verdict[Any]) -> list[Verdict[Any]]:
    """The ranking, with a new verdict on one of its moves."""
    replaced = [new if verdict.move == new.move else verdict for verdict in verdicts]
    return sorted(replaced, key=lambda verdict: -verdict.standing)
