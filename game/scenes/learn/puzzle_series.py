"""The ways to take puzzles: one after another to suit the rating, in a streak run, and one a day."""

import datetime
from collections.abc import Sequence
from random import Random

from game.analysis.ideas import playbook_of
from game.core.language import N_, _
from game.core.registry import TITLES
from game.learn.mastery import Mastery
from game.learn.puzzles import Puzzle
from game.learn.training import Training
from game.scenes.learn.endings import DailyEnding, RunEnding
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.scenes.series import Effort, Series
from game.storage.progress import Kind, Progress
from game.table.scene import TableScene
from game.ui.dialog import Dialog, Option
from game.ui.scene import Scene, Ui


def shelves_for(ui: Ui, progress: Progress, game: str | None) -> list[Shelf]:
    """With no game: those that the person has met, or all if they have met none."""
    shelves = [Shelf(each, progress, ui.toasts) for each in TITLES if game in (None, each)]
    return [shelf for shelf in shelves if shelf.puzzles() and shelf.is_known()] or shelves


class Practice(Series):
    """Each puzzle suits the person's rating, and the ideas that they miss come up more often."""

    difficulty = 0
    """A key of `DIFFICULTIES`."""

    def __init__(self, ui: Ui, routes: Routes, progress: Progress, game: str | None, idea: str, random: Random) -> None:
        self._ui = ui
        self._routes = routes
        self._training = Training(progress)
        self._shelves = shelves_for(ui, progress, game)
        puzzles = [puzzle for shelf in self._shelves for puzzle in shelf.puzzles()]
        self._puzzles = [puzzle for puzzle in puzzles if idea and puzzle.idea == idea] or puzzles
        self._idea = playbook_of(TITLES[game].rules).idea(idea) if game else None
        self._random = random
        self._puzzle: Puzzle | None = None

    def next_scene(self) -> Scene:
        if not self._puzzles:
            return Dialog(self._ui, _("Puzzles"), _("This game has no puzzles."), [Option(_("Back"))])
        mastery = {shelf.game: shelf.mastery() for shelf in self._shelves}

        def need(game: str, idea: str) -> float:
            return mastery[game].get(idea, Mastery()).need

        others = [puzzle for puzzle in self._puzzles if puzzle is not self._puzzle]
        typical = [each for each in others if self._idea and each.typical and not self._training.is_solved(each)]
        pool = typical or others or self._puzzles
        self._puzzle = self._training.next_puzzle(pool, need, self._random, self.difficulty)
        return self._routes.exercise(self._puzzle, self)

    def heading(self) -> str:
        if self._idea and self._puzzle and self._puzzle.idea == self._idea.id:
            return _("Idea: {name}").format(name=_(self._idea.name))
        return _rated(self._puzzle) if self._puzzle else ""

    def go_on(self, table: TableScene) -> None:
        self._ui.stack.replace(table, self.next_scene())


class Revisit(Series):
    """A puzzle that was picked from the person's past ones."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def heading(self) -> str:
        return _rated(self._puzzle)


class StreakRun(Series):
    """Ever harder puzzles, until the first wrong move."""

    skip_label = ""
    after_slip_label = N_("Result")
    gives_hints = False

    def __init__(self, routes: Routes, training: Training, puzzles: Sequence[Puzzle], random: Random) -> None:
        """There must be a puzzle."""
        self._routes = routes
        self._training = training
        self._puzzles = puzzles
        self._random = random
        self._best_before = training.best_run
        self._solved: list[str] = []
        self._over = False
        self._coming = training.next_in_run(puzzles, (), random)

    def next_scene(self) -> Scene:
        assert self._coming
        self._puzzle = self._coming
        return self._routes.exercise(self._puzzle, self)

    def heading(self) -> str:
        return _("Streak run: {count}").format(count=len(self._solved))

    def after_slip(self, table: TableScene, effort: Effort) -> None:
        if not self._over:
            self._end(table)

    def note_solved(self, table: TableScene, effort: Effort) -> None:
        if not self._over:
            self._solved.append(self._puzzle.id)
            self._training.note_run(len(self._solved))
            self._coming = self._training.next_in_run(self._puzzles, self._solved, self._random)

    def go_on(self, table: TableScene) -> None:
        if self._over or not self._coming:
            self._end(table)
        else:
            table.ui.stack.replace(table, self.next_scene())

    def _end(self, table: TableScene) -> None:
        def again() -> None:
            run = StreakRun(self._routes, self._training, self._puzzles, self._random)
            table.ui.stack.replace(table, run.next_scene())

        self._over = True
        self.after_slip_label = Series.after_slip_label
        table.ui.stack.push(RunEnding(table.ui, self._routes, table, len(self._solved), self._best_before, again))


class Daily(Series):
    shows_caption = False

    def __init__(self, routes: Routes, progress: Progress, day: datetime.date) -> None:
        self._routes = routes
        self._progress = progress
        self._day = day

    def heading(self) -> str:
        is_todays = self._day == datetime.date.today()
        return _("Today's puzzle") if is_todays else _("Puzzle of {date}").format(date=self._day)

    def note_hint(self) -> None:
        """Saved at once, so that leaving and coming back does not hide the help. An earlier solve stays unhelped."""
        if not self._progress.has(Kind.DAILY, self._day.isoformat()):
            self._progress.mark(Kind.DAILY_HELPED, self._day.isoformat())

    def note_solved(self, table: TableScene, effort: Effort) -> None:
        self._progress.mark(Kind.DAILY, self._day.isoformat())
        table.ui.stack.push(DailyEnding(table.ui, self._routes, table, self._progress, self._day))


def _rated(puzzle: Puzzle) -> str:
    return _("Difficulty: {rating}").format(rating=puzzle.rating)
