"""One puzzle."""

import datetime
from collections.abc import Sequence
from typing import Any

from game.bots.worker import Job
from game.core.language import _
from game.core.round import AnyRound
from game.learn.attempt import Answer, Attempt
from game.learn.judgement import Judgement
from game.learn.puzzles import GRADES, Puzzle
from game.scenes.exercise import Exercise, Response
from game.scenes.shelf import Shelf
from game.storage.progress import Kind
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.tabletop import draw_corner


class PuzzleTable(Exercise):
    def __init__(self, app: App, puzzles: Sequence[Puzzle], index: int, day: datetime.date | None = None) -> None:
        """With a `day`, it is that day's puzzle."""
        self.puzzle = puzzles[index]
        super().__init__(app, self.puzzle.start, self.puzzle.goal)
        self._puzzles = puzzles
        self._index = index
        self._day = day
        self._shelf = Shelf(app, self.puzzle.title.id)
        self._attempt = Attempt(self.puzzle, app.worker)
        self._job: Job[Answer] | None = None

    def respond(self, tried: AnyRound) -> Response | None:
        self._job = self._job or self._attempt.answer(tried)
        if not self._job.done():
            return None
        answer, self._job = self._job.result(), None
        words = answer.remark
        if answer.judgement is Judgement.RIGHT:
            words = f"{self.puzzle.goal_from(tried)} · {words}"
        return Response(answer.judgement, answer.replies, words)

    def right_move(self) -> Any | None:
        return self._attempt.hint(self.match.round)

    def succeed(self) -> None:
        self._shelf.mark_done(self.puzzle)
        if self._day:
            self.app.store.progress.mark(Kind.DAILY, self._day.isoformat())

    def go_on(self) -> None:
        """To the next that is unsolved, or in a set that is all solved, just the next."""
        later = range(self._index + 1, len(self._puzzles))
        unsolved = [index for index in (*later, *range(self._index)) if not self._shelf.is_done(self._puzzles[index])]
        if following := unsolved or later:
            self.app.replace(self, PuzzleTable(self.app, self._puzzles, following[0]))
        else:
            self.app.leave(self)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        super().close()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        number = _("Puzzle {number} of {count}").format(number=self._index + 1, count=len(self._puzzles))
        draw_corner(canvas, _("Today's puzzle") if self._day else number, _(GRADES[self.puzzle.grade]))
