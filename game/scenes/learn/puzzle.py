"""A puzzle, as an exercise."""

import datetime
from collections.abc import Sequence
from typing import Any

from game.bots.worker import Job, Worker
from game.core.language import N_, _
from game.core.round import AnyRound
from game.learn.attempt import Answer, Attempt
from game.learn.judgement import Judgement
from game.learn.puzzles import GRADES, Puzzle
from game.scenes.learn.endings import DailyEnding
from game.scenes.learn.exercise import Response
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.storage.progress import Kind, Progress
from game.table.scene import TableScene
from game.ui.scene import Ui


class PuzzleExercise:
    skip_label = N_("Skip this one")
    untaught: frozenset[str] = frozenset()
    barred: Any | None = None
    offers_study = True

    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        progress: Progress,
        worker: Worker,
        puzzles: Sequence[Puzzle],
        index: int,
        day: datetime.date | None,
    ) -> None:
        """With a `day`, it is that day's puzzle."""
        self.puzzle = puzzles[index]
        self.start = self.puzzle.start
        self.task = self.puzzle.goal
        self._ui = ui
        self._routes = routes
        self._progress = progress
        self._puzzles = puzzles
        self._index = index
        self._day = day
        self._shelf = Shelf(self.puzzle.title.id, progress, ui.toasts)
        self._attempt = Attempt(self.puzzle, worker)
        self._job: Job[Answer] | None = None
        self._helped = self._shelf.was_helped(self.puzzle) and not self._shelf.is_done(self.puzzle)
        if day and not self._progress.has(Kind.DAILY, day.isoformat()):
            self._helped |= self._progress.has(Kind.DAILY_HELPED, day.isoformat())

    def respond(self, tried: AnyRound) -> Response | None:
        self._job = self._job or self._attempt.answer(tried)
        if not self._job.done():
            return None
        answer, self._job = self._job.result(), None
        words = answer.remark
        if answer.judgement is Judgement.RIGHT:
            words = f"{self.puzzle.goal_from(tried)}\n{words}"
        elif answer.judgement is Judgement.SOLVED and self._helped:
            words = _("Solved, with help")
        return Response(answer.judgement, answer.replies, words)

    def right_move(self, played: AnyRound) -> Any | None:
        return self._attempt.hint(played)

    def note_hint(self) -> None:
        self._helped = True
        self._mark_helped()

    def note_solved(self, current: TableScene) -> None:
        if self._helped:
            self._mark_helped()
        self._shelf.mark_done(self.puzzle)
        if self._day:
            self._progress.mark(Kind.DAILY, self._day.isoformat())
            self._ui.stack.push(DailyEnding(self._ui, self._routes, current, self._progress, self._day))

    def go_on(self, current: TableScene) -> None:
        """Open the next unsolved puzzle. If all are solved, open the next one, and leave after the last."""
        later = range(self._index + 1, len(self._puzzles))
        unsolved = [index for index in (*later, *range(self._index)) if not self._shelf.is_done(self._puzzles[index])]
        if following := unsolved or later:
            self._ui.stack.replace(current, self._routes.puzzle(self._puzzles, following[0]))
        else:
            self._ui.stack.leave(current)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def caption(self) -> tuple[str, str]:
        number = _("Puzzle {number} of {count}").format(number=self._index + 1, count=len(self._puzzles))
        heading = _day_label(self._day) if self._day else number
        return f"{heading} · {_(GRADES[self.puzzle.grade])}", _("A hint counts as help")

    def _mark_helped(self) -> None:
        """Saved at once, so that leaving and coming back does not hide the help. An earlier solve stays unhelped."""
        self._shelf.mark_helped(self.puzzle)
        if self._day and not self._progress.has(Kind.DAILY, self._day.isoformat()):
            self._progress.mark(Kind.DAILY_HELPED, self._day.isoformat())


def _day_label(day: datetime.date) -> str:
    return _("Today's puzzle") if day == datetime.date.today() else _("Puzzle of {date}").format(date=day)
