"""A round as a coach looks back on it: each decision that mattered, and whether the player could have done better."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.analysis.background import Resources
from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explanation
from game.analysis.ideas import Idea
from game.analysis.review import Review
from game.analysis.sight import Choice, Sight, is_excused
from game.core.round import AnyRound
from game.core.rules import Seat

LEAST_COST = 0.1
"""In points or in standing. A move that loses less is as good as the best."""


@dataclass(frozen=True)
class Decision:
    """A move that was made where a slip was possible, or a person's move that fell a little short."""

    choice: Choice
    move: Any
    explanation: Explanation
    sight: Sight | None = None
    """Of a person's slip: what a bot of their level makes of the position."""
    answer: Explanation | None = None
    """Of a person's slip: the point of the better move."""
    slight: bool = False
    """Whether it is too small a loss to be a slip, or an excused one. It is retried only for want of another."""

    @property
    def slipped(self) -> bool:
        return self.slight or self.choice.is_slip(self.move)

    @property
    def excused(self) -> bool:
        return self.slight and self.choice.is_slip(self.move)

    @property
    def idea(self) -> Idea[Any] | None:
        """The one that the move itself follows, or misses if it is a slip."""
        is_clear = self.explanation.point == 0 and (self.slipped or self.explanation.better is None)
        return self.explanation.idea if is_clear else None

    @property
    def findable(self) -> bool:
        return bool(self.sight and self.sight.idea_missed(self.move))


def decision_on(choice: Choice, move: Any) -> Decision | None:
    """None where no move was a slip."""
    if not choice.share_of_slips:
        return None
    explainer = choice.explainer
    return Decision(choice, move, explainer.fault(move) if choice.is_slip(move) else explainer.explain(move))


class Debrief(Review):
    def __init__(
        self, played: AnyRound, lead: int | None, levels: Mapping[Seat, int], given: int, resources: Resources
    ) -> None:
        """`levels` holds the level that each person is held to. The first `given` moves were nobody's decision."""
        super().__init__(played, lead, resources)
        self.decisions: tuple[Decision, ...] = ()
        """In the order played. A beginner's slip where the game's solution is kept from them is left out."""
        self._levels = levels
        self._first = max(given, played.rules.keepable)
        """The index of the first move to weigh. Those before it were given, or belong to the set-up."""
        self._unweighed = played.ply

    @property
    def share_done(self) -> float:
        return 1 - max(self._unweighed - self._first, 0) / max(self.played.ply - self._first, 1)

    def advance(self, engine: AnyEngine) -> None:
        index = self._unweighed - 1
        super().advance(engine)
        if note := self.notes[index]:
            choice = Choice(self._history[index], self.verdicts[index], self.lead)
            if decision := self._weigh(engine, choice, note.move):
                self.decisions = (decision, *self.decisions)
            self._unweighed = index

    def _has_steps_left(self) -> bool:
        return self._unweighed > self._first

    def _weigh(self, engine: AnyEngine, choice: Choice, move: Any) -> Decision | None:
        decision, level = decision_on(choice, move), self._levels.get(choice.played.position.seat)
        if level is None:
            return decision
        if decision and decision.slipped and not is_excused(engine, choice, move, level):
            return _with_answer(replace(decision, sight=Sight(engine, choice, level)))
        if engine.hides_solution(choice.played):
            return None if choice.is_slip(move) else decision
        if choice.cost(move) < LEAST_COST or move == choice.verdicts[0].move:
            return decision
        return _with_answer(Decision(choice, move, choice.explainer.fault(move), slight=True))


def _with_answer(decision: Decision) -> Decision:
    fault = decision.explanation
    return replace(decision, answer=decision.choice.explainer.virtue(fault.better, fault.idea))
