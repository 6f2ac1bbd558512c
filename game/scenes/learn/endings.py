"""The endings of a course of lessons, of a streak run and of the daily puzzle."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from pygame import FRect

from game.core.language import _
from game.core.match import Side
from game.learn.lessons import Lesson
from game.learn.puzzles import WEEK
from game.scenes.ending import Ending, Plaque, Section
from game.scenes.learn.exercise import ExerciseScene
from game.scenes.learn.shelf import Shelf
from game.scenes.learn.streak import streak_label
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.storage.progress import Kind, Progress
from game.table.figures.poses import Mood
from game.table.scene import TableScene
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, GOOD
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture, row_of
from game.ui.widgets.cards import draw_tick

CHEER_SECONDS = 5


class ExerciseEnding(Ending):
    def __init__(self, ui: Ui, routes: Routes, table: TableScene) -> None:
        super().__init__(ui, table.tabletop, Side.AMBER)
        self._routes = routes
        self._table = table

    def celebrate(self) -> None:
        self.ui.audio.play("win")
        self.confetti.fire([Side.AMBER])
        for figure in self._tabletop.figures:
            figure.react(Mood.CHEER, CHEER_SECONDS)

    def play_option(self) -> Option:
        def play() -> None:
            self.ui.stack.go_home(self._routes.setup(self._table.match.rules.id))

        return Option(_("Play a match"), play, picture=art_picture("icons/play"))

    def puzzles_option(self, label: str) -> Option:
        icon = art_picture("icons/puzzle")
        return Option(label, lambda: self.ui.stack.go_home(self._routes.puzzles()), picture=icon)


class CourseEnding(ExerciseEnding):
    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        table: TableScene,
        shelf: Shelf,
        lessons: Sequence[Lesson],
        pupil: Pupil | None = None,
    ) -> None:
        super().__init__(ui, routes, table)
        self._lessons = lessons
        self._shelf = shelf
        self._pupil = pupil
        self._done = [shelf.is_done(lesson) for lesson in lessons]
        if all(self._done):
            self.celebrate()

    def plaque(self) -> Plaque:
        ticks = Section(30, partial(draw_ticks, self._done))
        if not all(self._done):
            text = _("The lessons that you skipped are waiting under Learn.")
            return Plaque(_("That was the last lesson"), text, [ticks], CREAM)
        if self._lessons[0].idea:
            title, text = _("Well played!"), _("You have met every idea of {game}.")
        else:
            title, text = _("You are ready!"), _("You know how to play {game}.")
        text = text.format(game=_(self._table.match.rules.name))
        return Plaque(title, text, [Section(116, self._draw_medal), ticks], GOOD)

    def option_rows(self) -> list[list[Option]]:
        if self._pupil:
            skipped = Option(_("First skipped lesson"), self._redo, not all(self._done))
            return [[self._pupil.way_back], [skipped], [Option(_("Main menu"), self.ui.stack.go_home)]]
        second = self._next_step() if all(self._done) else Option(_("First skipped lesson"), self._redo)
        return [[self.play_option()], [second], [Option(_("Main menu"), self.ui.stack.go_home)]]

    def _next_step(self) -> Option:
        """Strategy follows the rules, and puzzles follow strategy."""
        strategy, replace = self._shelf.strategy(), partial(self.ui.stack.replace, self._table)
        if (index := self._shelf.first_undone(strategy)) is not None:
            return Option(
                _("Strategy"), lambda: replace(self._routes.lesson(strategy, index)), picture=art_picture("icons/bulb")
            )
        return Option(
            _("Puzzles"),
            lambda: replace(self._routes.next_puzzle(self._shelf.game)),
            picture=art_picture("icons/puzzle"),
        )

    def _redo(self) -> None:
        self.ui.stack.replace(self._table, self._routes.lesson(self._lessons, self._done.index(False), self._pupil))

    def _draw_medal(self, canvas: Canvas, rect: FRect) -> None:
        self.draw_prize(canvas, "icons/medal", rect.center, 104)


class DailyEnding(ExerciseEnding):
    def __init__(self, ui: Ui, routes: Routes, table: TableScene, progress: Progress, day: datetime.date) -> None:
        super().__init__(ui, routes, table)
        self._progress = progress
        self._day = day
        self.celebrate()

    def plaque(self) -> Plaque:
        week = Section(30, partial(draw_ticks, solved_week(self._progress, self._day)))
        # Midnight may have passed since the puzzle was opened.
        is_todays = self._day == datetime.date.today()
        note = daily_note(self._progress, self._day) if is_todays else _("Puzzle of {date}").format(date=self._day)
        return Plaque(_("Solved!"), note, [Section(130, self._draw_streak), week])

    def option_rows(self) -> list[list[Option]]:
        home = Option(_("Main menu"), self.ui.stack.go_home)
        study = Option(_("Study"), cast(ExerciseScene, self._table).study, closes=False)
        return [[self.puzzles_option(_("More puzzles"))], [self.play_option()], [study, home]]

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        self.draw_prize(canvas, "icons/flame", (rect.centerx, rect.top + 46), 88)
        streak = streak_label(self._progress.streak(self._day))
        canvas.text(streak, (rect.centerx, rect.bottom - 20), 26, AMBER, bold=True, width=rect.width)


class RunEnding(ExerciseEnding):
    def __init__(
        self, ui: Ui, routes: Routes, table: TableScene, length: int, best_before: int, again: Callable[[], object]
    ) -> None:
        super().__init__(ui, routes, table)
        self._length = length
        self._best_before = best_before
        self._again = again
        if length > best_before:
            self.celebrate()

    def plaque(self) -> Plaque:
        is_best = self._length > self._best_before
        text = _("Your best yet!") if is_best else best_run_label(self._best_before)
        return Plaque(_("The run is over"), text, [Section(130, self._draw_length)], GOOD if is_best else CREAM)

    def option_rows(self) -> list[list[Option]]:
        again = Option(_("New run"), self._again, picture=art_picture("icons/again"))
        return [[again], [Option(_("Look at this one"))], [self.puzzles_option(_("Puzzles"))]]

    def _draw_length(self, canvas: Canvas, rect: FRect) -> None:
        self.draw_prize(canvas, "icons/trophy", (rect.centerx, rect.top + 46), 80)
        solved = _("{count} in a row").format(count=self._length)
        canvas.text(solved, (rect.centerx, rect.bottom - 20), 26, AMBER, bold=True, width=rect.width)


def best_run_label(length: int) -> str:
    return _("Your best: {count} in a row").format(count=length) if length else _("One wrong move ends it.")


def draw_ticks(done: Sequence[bool], canvas: Canvas, rect: FRect) -> None:
    for place, ticked in zip(row_of(len(done), rect, 0), done, strict=True):
        draw_tick(canvas, place.center, ticked)


def solved_week(progress: Progress, day: datetime.date) -> list[bool]:
    """Whether the daily puzzle was solved, on each of the seven days that end with this one."""
    return [progress.has(Kind.DAILY, (day - datetime.timedelta(ago)).isoformat()) for ago in reversed(range(WEEK))]


def daily_note(progress: Progress, day: datetime.date) -> str:
    if not progress.has(Kind.DAILY, day.isoformat()):
        return _("A new puzzle every day, the same for all.")
    if progress.has(Kind.DAILY_HELPED, day.isoformat()):
        return _("Solved today, with help. A new one comes tomorrow.")
    return _("Solved today. A new one comes tomorrow.")
