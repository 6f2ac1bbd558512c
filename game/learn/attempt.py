"""Judges a try at a puzzle, and plays the other seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explanation
from game.bots.worker import Job, Worker
from game.core.language import N_, _
from game.core.round import AnyRound, Round
from game.core.rules import Result
from game.learn.judgement import Judgement
from game.learn.puzzle_ideas import explain_refutation, explain_right, explain_wrong
from game.learn.puzzles import Puzzle
from game.search.limits import Limits

ANSWER_SECONDS = 2.0
RANK_SECONDS = 0.25
"""The part of `ANSWER_SECONDS` for ranking the replies. The rest is for proving that one refutes the try."""


@dataclass(frozen=True)
class Answer:
    judgement: Judgement
    replies: tuple[Any, ...]
    """The moves to show next: up to the player's next turn, or the end of the round, or else the refutation."""
    message: str
    """The remark, untranslated."""
    explanation: Explanation | None = None
    """Of the try, from the position before it."""
    final_score: tuple[int, int] | None = None
    """The player's and the other's, where the explanation's line goes on to the round's end but its words do not."""

    @property
    def remark(self) -> str:
        return _(self.message)


class Attempt:
    """A player's go at a puzzle. It holds no position: after a wrong try, the caller returns to the round before."""

    def __init__(self, puzzle: Puzzle, worker: Worker) -> None:
        self.puzzle = puzzle
        self._worker = worker

    def hint(self, played: AnyRound) -> Any | None:
        """The solution's next move. None if there is none, or the round has left the solution."""
        return next(iter(self.puzzle.rest_of_solution(played) or ()), None)

    def answer(self, tried: AnyRound) -> Job[Answer]:
        """`tried` is the round just after the player's move."""
        return self._worker.submit(tried.rules, ANSWER_SECONDS, partial(self._explained, tried))

    def _explained(self, tried: AnyRound, engine: AnyEngine, limits: Limits) -> Answer:
        answer = self._judge(tried, engine, limits)
        before, move = tried.history()[-2], tried.last_move
        if answer.judgement is not Judgement.WRONG:
            return replace(answer, explanation=explain_right(self.puzzle, before, move, answer.replies))
        fault = explain_wrong(self.puzzle, before, move, answer.replies)
        if fault is None:
            line = (*answer.replies, *self._ending(reduce(Round.play, answer.replies, tried), engine, limits))
            return replace(answer, explanation=explain_refutation(tried, line))
        # The board acts out the reply that the sentence tells of, if that refutes the try too.
        told = fault.line[1:]
        if told != answer.replies[: len(told)] and self._is_refuted(reduce(Round.play, told, tried), engine, limits):
            answer = replace(answer, replies=told)
        refuted = reduce(Round.play, answer.replies, tried)
        ending = self._ending(refuted, engine, limits)
        line = (move, *answer.replies, *ending)
        if not ending or line[: len(fault.line)] != fault.line:
            return replace(answer, explanation=fault)
        score, player = reduce(Round.play, ending, refuted).score, self.puzzle.player
        return replace(answer, explanation=replace(fault, line=line), final_score=(score[player], score[player.other]))

    def _judge(self, tried: AnyRound, engine: AnyEngine, limits: Limits) -> Answer:
        player = self.puzzle.player
        rest = self.puzzle.rest_of_solution(tried)
        if rest is None and self.puzzle.moves_left(tried) == 0:
            rest = self._forced_ending(tried)
        if rest is None:
            return self._refute(tried, engine, limits)
        for count, move in enumerate(rest):
            if tried.to_move is player:
                return Answer(Judgement.RIGHT, tuple(rest[:count]), N_("Right!"))
            tried = tried.play(move)
        return Answer(Judgement.SOLVED, tuple(rest), N_("Solved!"))

    def _forced_ending(self, played: AnyRound) -> list[Any] | None:
        """The other seat's last moves, if the player wins whatever they are. Otherwise None."""
        if played.outcome:
            return [] if played.outcome.result.winner is self.puzzle.player else None
        if played.to_move is self.puzzle.player:
            return None
        ending = None
        for move in played.legal_moves:
            if (rest := self._forced_ending(played.play(move))) is None:
                return None
            ending = [move, *rest]
        return ending

    def _refute(self, tried: AnyRound, engine: AnyEngine, limits: Limits) -> Answer:
        """The replies that show a try to be wrong. If it earned an extra action, the best use of that comes first."""
        played = tried
        result = None
        replied = False
        while played.to_move is not None and not (replied and played.to_move is self.puzzle.player):
            # Only the round's result matters in a puzzle, so it is ranked as a last round with no lead.
            verdicts = engine.rank(played, replace(limits, seconds=RANK_SECONDS), lead=0)
            verdict = verdicts[0]
            if played.to_move is not self.puzzle.player:
                replied = True
                refuting = (each for each in verdicts if self._is_refuted(played.play(each.move), engine, limits))
                verdict = next(refuting, verdict)
            played = played.play(verdict.move)
            result = verdict.proved
        result = played.outcome.result if played.outcome else result
        return Answer(Judgement.WRONG, tuple(played.moves[tried.ply :]), self._why_wrong(result))

    def _ending(self, refuted: AnyRound, engine: AnyEngine, limits: Limits) -> Sequence[Any]:
        """In a game for points, the proved play from there, if it ends with no win in the moves that were left."""
        played, last_ply = refuted, refuted.ply + 2 * self.puzzle.moves_left(refuted)
        while played.rules.rounds > 1 and not played.outcome and played.ply < last_ply:
            best = engine.rank(played, replace(limits, seconds=RANK_SECONDS), lead=0)[0]
            if not best.proved or best.proved.winner is self.puzzle.player:
                return ()
            played = played.play(best.move)
        return played.moves[refuted.ply :] if played.outcome else ()

    def _is_refuted(self, played: AnyRound, engine: AnyEngine, limits: Limits) -> bool:
        """Whether it is proved that the player can no longer win in time."""
        if played.outcome:
            return played.outcome.result.winner is not self.puzzle.player
        left = max(0, self.puzzle.moves_left(played))
        return engine.wins_within(played.position, self.puzzle.player, left, limits) is False

    def _why_wrong(self, result: Result | None) -> str:
        if result is None:
            return N_("That does not win in time")
        if result is Result.BOTH_WIN:
            return N_("That only shares the win")
        if result.winner is None:
            return N_("That lets the win slip away")
        if result.winner is self.puzzle.player:
            return N_("That wins, but too slowly")
        return N_("That lets the opponent win")
