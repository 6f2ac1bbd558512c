"""Which slips a player of some strength could have avoided. The evidence is what bots of that strength play."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explainer
from game.analysis.grades import Grade, Note, note_on
from game.analysis.ideas import Idea
from game.analysis.reasons import Reason, counted_reason
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.language import N_
from game.core.round import AnyRound
from game.core.rules import Result
from game.search.limits import Limits

BEGINNER = 3
EXPERT = 5
"""Levels. Every player is held to a level from the one to the other."""
TRIES = 4
TRY_SECONDS = 0.04
"""How often a bot is asked for its move, and the most time that it gets."""
HASTE: dict[int | None, float] = {0: 9.0, 1: 9.0, 2: 3.0}
"""What it costs to lose within that many moves. To a person that is a slip, even if the rest lose in the long run."""


class Choice:
    """The moves that were open in one position, as a coach weighs them."""

    def __init__(self, played: AnyRound, verdicts: Sequence[Verdict[Any]], lead: int | None) -> None:
        self.played = played
        self.verdicts = verdicts
        self.lead = lead
        self.explainer = Explainer(played, verdicts, lead)
        self._stake = Stake.of(played.rules, lead)
        self._by_move = {verdict.move: verdict for verdict in verdicts}

    def cost(self, move: Any) -> float:
        return self._note(move).cost + self._haste(move)

    def is_best(self, move: Any) -> bool:
        return self._note(move).grade is Grade.BEST and not self._haste(move)

    def result(self, move: Any) -> Result | None:
        """Of what is at stake, if it is proved."""
        return self._stake.result(self._by_move[move])

    def is_slip(self, move: Any) -> bool:
        return self._note(move).grade in (Grade.MISTAKE, Grade.BLUNDER) or self._haste(move) > 0

    def is_sure_slip(self, move: Any) -> bool:
        """Lost points may be estimated. A lost result must be proved, since a longer search often finds it safe."""
        is_sure = self._stake is not Stake.ROUND or self._note(move).proved or self._haste(move) > 0
        return is_sure and self.is_slip(move)

    def price(self, move: Any) -> Reason | None:
        """What a move that is not the best costs, as a sentence about `{move}`. None if there is no plain measure."""
        note, seat = self._note(move), self.played.position.seat
        won, lost = Result.won_by(seat), Result.won_by(seat.other)
        made, best = self.result(move), self._stake.result(self.verdicts[0])
        if made is lost and best is not lost:
            if self._stake is Stake.MATCH:
                return Reason(N_("{move} loses the match, against best play."))
            return Reason(N_("{move} lets {opponent} force a win."))
        if best is won and made not in (won, None):
            return Reason(N_("{move} gives up a win that you could have forced."))
        if best is Result.BOTH_WIN and made is Result.BOTH_LOSE:
            return Reason(N_("{move} gives up the shared win."))
        if self._haste(move):
            return Reason(N_("{move} loses sooner than you need to."))
        if points := round(note.points_lost or 0):
            return counted_reason("{move} costs about {count} point.", "{move} costs about {count} points.", points)
        return None

    def mends(self, move: Any, slip: Any) -> bool:
        """Whether the move saves more than half of what the slip costs."""
        return self.cost(move) < self.cost(slip) / 2

    @cached_property
    def share_of_slips(self) -> float:
        return sum(map(self.is_slip, self._by_move)) / len(self._by_move)

    def _note(self, move: Any) -> Note:
        made = self._by_move[move]
        return note_on(made, [self.verdicts[0], made], self.played.position.seat, self._stake)

    def _haste(self, move: Any) -> float:
        return max(0.0, self._speed_of_loss(self._by_move[move]) - self._least_speed_of_loss)

    @cached_property
    def _least_speed_of_loss(self) -> float:
        return min(map(self._speed_of_loss, self.verdicts))

    def _speed_of_loss(self, verdict: Verdict[Any]) -> float:
        lost = self._stake is Stake.ROUND and verdict.proved is Result.won_by(self.played.position.seat.other)
        return HASTE.get(verdict.moves_to_win, 0.0) if lost else 0.0


class Sight:
    """What a bot of one level makes of a choice. Make it on the worker's thread; it searches nothing afterwards."""

    def __init__(self, engine: AnyEngine, choice: Choice, level: int) -> None:
        self.choice = choice
        self._picks = [
            engine.choose(choice.played, level, Random(seed), Limits(seconds=TRY_SECONDS), choice.lead)
            for seed in range(TRIES)
        ]

    def avoids(self, slip: Any) -> float:
        """The share of its tries in which the bot does much better."""
        return sum(self.choice.mends(pick, slip) for pick in self._picks) / TRIES

    def idea_missed(self, move: Any) -> Idea[Any] | None:
        """If the move is a slip that the bot avoids at least half of the time, the idea that shows it at once."""
        if self.choice.is_slip(move) and self.avoids(move) >= 0.5:
            return self.choice.explainer.idea_against(move)
        return None


def is_excused(engine: AnyEngine, choice: Choice, slip: Any, level: int) -> bool:
    """Whether a beginner made it, and only a solver would see it: no idea shows it, and an expert never avoids it."""
    if level > BEGINNER:
        return False
    if engine.hides_solution(choice.played):
        return not Sight(engine, choice, level).idea_missed(slip)
    return not choice.explainer.idea_against(slip) and not Sight(engine, choice, EXPERT).avoids(slip)
