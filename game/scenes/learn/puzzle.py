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
from game.scenes.learn.exercise import Exercise, Response
from game.scenes.learn.shelf import Shelf
from game.storage.progress import Kind
from game.table.tabletop import draw_corner
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Shortcut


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
        self._helped = self._shelf.was_helped(self.puzzle) and not self._shelf.is_done(self.puzzle)
        if day and not app.store.progress.has(Kind.DAILY, day.isoformat()):
            self._helped |= app.store.progress.has(Kind.DAILY_HELPED, day.isoformat())

    def respond(self, tried: AnyRound) -> Response | None:
        self._job = self._job or self._attempt.answer(tried)
        if not self._job.done():
            return None
        answer, self._job = self._job.result(), None
        words = answer.remark
        if answer.judgement is Judgement.RIGHT:
            words = f"{self.puzzle.goal_from(tried)} · {words}"
        elif answer.judgement is Judgement.SOLVED and self._helped:
            words = _("Solved, with help")
        return Response(answer.judgement, answer.replies, words)

    def right_move(self) -> Any | None:
        return self._attempt.hint(self.match.round)

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.HINT, _("Hint (counts as help)"), self._take_hint) if each.action is Action.HINT else each
            for each in super().shortcuts()
        ]

    def succeed(self) -> None:
        if self._helped:
            self._mark_helped()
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
        draw_corner(canvas, _day_label(self._day) if self._day else number, _(GRADES[self.puzzle.grade]))

    def _take_hint(self) -> None:
        self._hint()
        if self.board.marks:
            self._helped = True
            self._mark_helped()

    def _mark_helped(self) -> None:
        """It is kept at once, so leaving and coming back does not hide it. An earlier solve stays as it was."""
        self._shelf.mark_helped(self.puzzle)
        progress = self.app.store.progress
        if self._day and not progress.has(Kind.DAILY, self._day.isoformat()):
            progress.mark(Kind.DAILY_HELPED, self._day.isoformat())


def _day_label(day: datetime.date) -> str:
    return _("Today's puzzle") if day == datetime.date.today() else _("Puzzle of {date}").format(date=day)
