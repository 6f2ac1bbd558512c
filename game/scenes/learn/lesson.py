"""A lesson, as an exercise."""

from collections.abc import Sequence
from typing import Any

from game.core.language import N_, _
from game.core.round import AnyRound
from game.learn.lessons import Lesson
from game.scenes.learn.endings import CourseEnding
from game.scenes.learn.exercise import Response
from game.scenes.learn.shelf import Shelf
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.scene import TableScene
from game.ui.scene import Ui


class LessonExercise:
    skip_label = N_("Skip this lesson")
    offers_study = False

    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        progress: Progress,
        lessons: Sequence[Lesson],
        index: int,
        pupil: Pupil | None = None,
    ) -> None:
        self.lesson = lessons[index]
        self.start = self.lesson.start
        self.task = str(self.lesson.judge(self.start).words)
        self.untaught = frozenset(later.id for later in lessons[index + 1 :])
        self.barred = self.lesson.barred
        self._ui = ui
        self._routes = routes
        self._shelf = Shelf(self.start.rules.id, progress, ui.toasts)
        self._lessons = lessons
        self._index = index
        self._pupil = pupil

    def caption(self) -> tuple[str, str]:
        number = _("Lesson {number} of {count}").format(number=self._index + 1, count=len(self._lessons))
        return number, str(self.lesson.title)

    def respond(self, tried: AnyRound) -> Response:
        played = tried
        while played.to_move is not self.lesson.seat and (reply := self.lesson.next_move(played)) is not None:
            played = played.play(reply)
        feedback = self.lesson.judge(played)
        return Response(feedback.judgement, tuple(played.moves[tried.ply :]), str(feedback.words))

    def right_move(self, played: AnyRound) -> Any | None:
        return self.lesson.next_move(played)

    def note_hint(self) -> None:
        """Hints cost nothing in a lesson."""

    def note_solved(self, current: TableScene) -> None:
        undone = [lesson for lesson in self._lessons if not self._shelf.is_done(lesson)]
        self._shelf.mark_done(self.lesson)
        if undone == [self.lesson]:
            self._end_course(current)

    def go_on(self, current: TableScene) -> None:
        if self._index + 1 < len(self._lessons):
            self._ui.stack.replace(current, self._routes.lesson(self._lessons, self._index + 1, self._pupil))
        else:
            self._end_course(current)

    def close(self) -> None:
        """A lesson has no search to cancel."""

    def _end_course(self, current: TableScene) -> None:
        self._ui.stack.push(CourseEnding(self._ui, self._routes, current, self._shelf, self._lessons, self._pupil))
