"""A course: a game's lessons in the rules, or in strategy, one after another."""

from collections.abc import Sequence

from game.core.language import N_, _
from game.learn.lessons import Lesson
from game.scenes.learn.endings import CourseEnding
from game.scenes.learn.shelf import Shelf
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.scenes.series import Effort, Series
from game.table.scene import TableScene


class Course(Series):
    skip_label = N_("Skip this lesson")

    def __init__(
        self, routes: Routes, shelf: Shelf, lessons: Sequence[Lesson], index: int, pupil: Pupil | None
    ) -> None:
        self.untaught = frozenset(later.id for later in lessons[index + 1 :])
        self.player = pupil and pupil.player
        self._routes = routes
        self._shelf = shelf
        self._lessons = lessons
        self._index = index
        self._pupil = pupil
        self._completes = [lesson for lesson in lessons if not shelf.is_done(lesson)] == [lessons[index]]

    def heading(self) -> str:
        return _("Lesson {number} of {count}").format(number=self._index + 1, count=len(self._lessons))

    def note_solved(self, table: TableScene, effort: Effort) -> None:
        if self._completes:
            self._end(table)

    def go_on(self, table: TableScene) -> None:
        if self._index + 1 < len(self._lessons):
            table.ui.stack.replace(table, self._routes.lesson(self._lessons, self._index + 1, self._pupil))
        else:
            self._end(table)

    def _end(self, table: TableScene) -> None:
        table.ui.stack.push(CourseEnding(table.ui, self._routes, table, self._shelf, self._lessons, self._pupil))


class IdeaLesson(Series):
    """The lesson on one idea, which leads on to that idea's puzzles."""

    skip_label = N_("Skip this lesson")

    def __init__(self, routes: Routes, game: str, idea: str) -> None:
        self._routes = routes
        self._game = game
        self._idea = idea

    def heading(self) -> str:
        return _("Strategy")

    def go_on(self, table: TableScene) -> None:
        table.ui.stack.replace(table, self._routes.next_puzzle(self._game, self._idea))
