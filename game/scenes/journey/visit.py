"""A person's stay at one stop: the try in hand, the stars that it earns, and the ways on from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.language import _
from game.learn.journey import Chapter, Stop
from game.learn.journey_goals import NO_HELP
from game.scenes.journey import goal_list
from game.scenes.journey.logbook import Logbook
from game.scenes.journey.stop_ending import StopEnding
from game.scenes.journey.traveller import Traveller
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.coaching import OWL
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.scene import TableScene
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Point
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture

FAILURES_BEFORE_HELP = 2

OnStars = Callable[[frozenset[int]], object]


class Visit:
    """It lasts for one try. Trying again makes a new one."""

    def __init__(self, ui: Ui, routes: Routes, progress: Progress, stop: Stop, on_stars: OnStars) -> None:
        self.stop = stop
        self.progress = progress
        self._logbook = Logbook(progress, stop)
        self.go = self._logbook.go
        self.guided = self._logbook.guided
        """Whether the coach shows each move."""
        self.won: frozenset[int] | None = None
        """The goals that the try has met, once it is over."""
        self._ui = ui
        self._routes = routes
        self._traveller = Traveller(progress)
        self._on_stars = on_stars
        self._celebrated = False

    @property
    def chapter_ended(self) -> Chapter | None:
        """The chapter whose last stop this is, if any."""
        return next((chapter for chapter in self._traveller.chapters if chapter.finale.id == self.stop.id), None)

    @property
    def defeat(self) -> str:
        """What the chapter's animal says, if it has just been beaten."""
        return str(chapter.defeat) if self.won and (chapter := self.chapter_ended) else ""

    def note(self, **changes: Any) -> None:
        """Change fields of the try. If that ends it, its stars are saved at once."""
        if self.won is None:
            self.go = replace(self.go, **changes)
            # A try that is over is never saved: after a kill it would be there without its stars.
            if self.stop.is_over(self.go):
                self.end()
            else:
                self._logbook.note(**changes)

    def end(self) -> None:
        """A try that is not over earns nothing."""
        self.won = self.stop.stars(self.go)
        if new := self._traveller.award(self.stop, self.won):
            self._on_stars(new)
        self._logbook.start_again(failed=not self.won)

    def show_ending(self, table: TableScene, text: str, extra: Option) -> None:
        """`extra` is the least likely choice."""
        again = Option(_("Try again"), partial(self.try_again, table), picture=art_picture("icons/again"))
        leave = partial(self._ui.stack.leave, table)
        if self.won:
            rows = [[Option(_("Onward"), leave, picture=art_picture("icons/play"))], [again], [extra]]
        elif self._logbook.failures >= FAILURES_BEFORE_HELP:
            offer = _("Owl can show you the way, but that try cannot earn “{goal}”.").format(goal=NO_HELP)
            text = "\n".join([text, offer]).strip()
            rows = [[again], [self._guide_option(table)], [Option(_("Map"), leave), extra]]
        elif table.coaching:
            rows = [[again], [Option(_("Show me"), table.show_me)], [Option(_("Map"), leave), extra]]
        else:
            rows = [[again], [Option(_("Map"), leave)], [extra]]
        ending = StopEnding(self._ui, table.tabletop, self.stop, self.won or frozenset(), text, rows)
        ending.ends_chapter = bool(self.defeat)
        ending.saving = self.progress.saving
        self._ui.stack.push(ending)
        if not self._celebrated:
            self._celebrated = True
            ending.celebrate()

    def draw_corner(self, canvas: Canvas, name: str, count: str) -> None:
        """While the ending lists the goals, the corner does not."""
        with_goals = self._ui.stack.topmost(StopEnding) is None
        goal_list.draw_corner(canvas, name, count, with_goals)
        if with_goals:
            goal_list.draw_goals(canvas, self.stop, self.go)

    def give_up(self, table: TableScene) -> None:
        """Start again, by way of the coach's offer if that is due."""
        self.end()
        if self._logbook.failures < FAILURES_BEFORE_HELP:
            self.try_again(table)

    def try_again(self, table: TableScene) -> None:
        self._ui.stack.replace(table, self._routes.journey_stop(self.stop, self._on_stars))

    def _guide_option(self, table: TableScene) -> Option:
        def guide() -> None:
            self._logbook.take_guide()
            self.try_again(table)

        return Option(_("Show me the way"), guide, picture=_draw_owl)


def _draw_owl(canvas: Canvas, centre: Point, width: float) -> None:
    draw_portrait(canvas, animal(OWL), centre, 1.25 * width)
