"""A puzzle, as an exercise."""

from dataclasses import replace
from typing import Any

from game.analysis.explanations import Explanation
from game.analysis.ideas import playbook_of
from game.analysis.reasons import Reason
from game.bots.worker import Job, Worker
from game.core.language import N_, _
from game.core.round import AnyRound
from game.learn.attempt import Answer, Attempt
from game.learn.judgement import Judgement
from game.learn.puzzle_ideas import explain_right
from game.learn.puzzles import Puzzle
from game.learn.training import Training
from game.scenes.learn.exercise import Comment, Response
from game.scenes.learn.shelf import Shelf


class PuzzleExercise:
    barred: Any | None = None
    offers_study = True
    instructs = False
    unaided = True

    def __init__(self, puzzle: Puzzle, shelf: Shelf, training: Training, worker: Worker) -> None:
        self.puzzle = puzzle
        self.start = puzzle.start
        self.task = puzzle.goal
        self.preface = _("You have just earned an extra action.") if puzzle.starts_mid_turn else ""
        self.clue = playbook_of(puzzle.title.rules).idea(puzzle.idea)
        self._shelf = shelf
        self._training = training
        self._rating_before = training.rating
        self._attempt = Attempt(puzzle, worker)
        self._job: Job[Answer] | None = None
        self._helped = shelf.was_helped(puzzle) and not shelf.is_done(puzzle)
        self._clean = True

    def caption(self) -> str:
        before, now = self._rating_before, self._training.rating
        if now == before and not self._training.is_new(self.puzzle):
            return _("Tried before: not rated")
        if now is None:
            return _("Your first try is rated")
        change = f" ({round(now.value) - round(before.value):+})".replace("-", "−") if before and now != before else ""
        return _("Your rating: {rating}").format(rating=f"{now}{change}")

    def respond(self, tried: AnyRound) -> Response | None:
        self._job = self._job or self._attempt.answer(tried)
        if not self._job.done():
            return None
        answer, self._job = self._job.result(), None
        words, postscript = answer.remark, ""
        if answer.judgement is Judgement.WRONG:
            self._note_miss()
            title = words
            if answer.final_score:
                own, other = answer.final_score
                postscript = _("Played to the end: you {own}, your opponent {other}.").format(own=own, other=other)
        elif answer.judgement is Judgement.RIGHT:
            words = self.puzzle.goal_from(tried)
            title = f"{answer.remark}\n{words}"
        else:
            title = words = _("Solved, with help") if self._helped else words
            postscript = _("The puzzle's idea: {name}").format(name=_(self.clue.name)) if self.clue else ""
        comment = Comment(title, answer.explanation, postscript) if answer.explanation else None
        return Response(answer.judgement, answer.replies, words, comment)

    def right_move(self, played: AnyRound) -> Any | None:
        return self._attempt.hint(played)

    def reason(self, played: AnyRound) -> Explanation:
        explanation = explain_right(self.puzzle, played, self.right_move(played), ())
        return replace(explanation, subject=Reason(N_("This move")))

    def note_hint(self) -> None:
        self._note_miss()
        self._helped = True
        self._shelf.mark_helped(self.puzzle)

    def note_solved(self) -> None:
        self._training.note_try(self.puzzle, self._clean)
        self._shelf.mark_done(self.puzzle)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _note_miss(self) -> None:
        """Saved at once, so that leaving and coming back does not hide it."""
        self._clean = False
        self._training.note_try(self.puzzle, clean=False)
