"""A stop that is a few lessons and puzzles, one after another."""

from collections.abc import Sequence

from game.core.language import _
from game.core.round import quoted
from game.learn.journey import Stop
from game.learn.journey_goals import NO_HELP
from game.learn.lessons import Lesson
from game.learn.puzzles import Puzzle
from game.scenes.journey.visit import FAILURES_BEFORE_HELP, Visit
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.scenes.series import Effort, Series
from game.table.scene import TableScene
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Press
from game.ui.scene import Scene, Ui


class Missing(LookupError):
    """A stop names a lesson or a puzzle that did not load. The message is for the player."""


def exercises_of(stop: Stop, shelf: Shelf) -> list[Lesson | Puzzle]:
    known: dict[str, Lesson | Puzzle] = {lesson.id: lesson for lesson in (*shelf.lessons(), *shelf.strategy())}
    if stop.puzzles:
        known |= {puzzle.id: puzzle for puzzle in shelf.puzzles()}
    try:
        return [known[id] for id in (*stop.lessons, *stop.puzzles)]
    except KeyError as error:
        raise Missing(_("“{name}” is missing").format(name=quoted(error.args[0]))) from None


def open_exercises(ui: Ui, routes: Routes, visit: Visit) -> Scene:
    shelf = Shelf(visit.stop.game, visit.progress, ui.toasts)
    try:
        exercises = exercises_of(visit.stop, shelf)
    except Missing as error:
        return Dialog(ui, _("This stop is damaged"), str(error), [Option(_("Map"))])
    return StopSeries(ui, routes, visit, exercises, _untaught(visit.stop, shelf)).scene()


class StopSeries(Series):
    skip_label = ""

    def __init__(
        self, ui: Ui, routes: Routes, visit: Visit, exercises: Sequence[Lesson | Puzzle], untaught: Sequence[str]
    ) -> None:
        """`untaught` are the lessons in the rules that the person has not done."""
        self._ui = ui
        self._routes = routes
        self._visit = visit
        self._exercises = exercises
        self._untaught = frozenset(untaught)
        self._index = 0
        self.corner = self._draw_goals

    def scene(self) -> Scene:
        """Of the first exercise that is not done in this try."""
        self._index = min(self._visit.go.done, len(self._exercises) - 1)
        self.untaught = self._untaught.difference(self._visit.stop.lessons[: self._index + 1])
        return self._routes.exercise(self._exercises[self._index], self)

    def note_slip(self) -> None:
        self._visit.note(slips=self._visit.go.slips + 1)

    def after_slip(self, table: TableScene, effort: Effort) -> None:
        if effort == Effort(slips=FAILURES_BEFORE_HELP):
            options = [Option(_("Not yet")), Option(_("Hint"), lambda: table.handle(Press(Action.HINT)))]
            offer = _("With a hint, this try cannot earn “{goal}”.").format(goal=NO_HELP)
            self._ui.stack.push(Dialog(self._ui, _("A tricky one"), offer, options))

    def note_hint(self) -> None:
        self._visit.note(helped=True)

    def note_solved(self, table: TableScene, effort: Effort) -> None:
        self._visit.note(done=self._index + 1)
        if self._visit.won is not None:
            self._show_ending(table)

    def go_on(self, table: TableScene) -> None:
        if self._visit.won is None:
            self._ui.stack.replace(table, self.scene())
        else:
            self._show_ending(table)

    def _show_ending(self, table: TableScene) -> None:
        self._visit.show_ending(table, "", Option(_("Rule book"), table.open_rules, closes=False))

    def _draw_goals(self, canvas: Canvas) -> None:
        name, count = self._exercises[self._index].start.rules.name, f"{self._index + 1} / {len(self._exercises)}"
        self._visit.draw_corner(canvas, _(name), count)


def _untaught(stop: Stop, shelf: Shelf) -> list[str]:
    """Only a stop that is all lessons in the rules may hide what later ones explain."""
    lessons = shelf.lessons()
    if stop.puzzles or not {lesson.id for lesson in lessons}.issuperset(stop.lessons):
        return []
    return [lesson.id for lesson in lessons if not shelf.is_done(lesson)]
