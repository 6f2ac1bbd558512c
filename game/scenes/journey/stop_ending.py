"""The end of a try at a stop: its stars, and the ways on."""

import math
from collections.abc import Set
from concurrent.futures import Future

from pygame import FRect

from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.learn.journey import STARS, Stop
from game.scenes.ending import Ending, Plaque, Section
from game.scenes.journey.goal_list import ROW, draw_result, star_time
from game.table.figures.poses import Mood
from game.table.tabletop import Tabletop
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM
from game.ui.scene import Ui

CHEER_SECONDS = 4


class StopEnding(Ending):
    def __init__(
        self, ui: Ui, tabletop: Tabletop, stop: Stop, won: Set[int], text: str, options: list[list[Option]]
    ) -> None:
        super().__init__(ui, tabletop, Side.AMBER)
        self.won = won
        self.saving: Future[None] | None = None
        """Of the stars. Nothing is drawn until it is done, so that a star that was seen is never lost."""
        self.ends_chapter = False
        self._stop = stop
        self._text = text
        self._options = options

    def celebrate(self) -> None:
        self.ui.audio.play("win" if self.won else "lose")
        if self.won:
            self.confetti.fire([Side.AMBER])
            self._tabletop.figures[Side.AMBER].react(Mood.CHEER, CHEER_SECONDS)

    def plaque(self) -> Plaque:
        title = _("Three stars!") if len(self.won) == STARS else _("Cleared!") if self.won else _("Not this time")
        if self.ends_chapter:
            title = _("Chapter complete!")
        return Plaque(title, self._text, [Section(ROW * STARS, self._draw_stars)], AMBER if self.won else CREAM)

    def option_rows(self) -> list[list[Option]]:
        return self._options

    def update(self) -> None:
        super().update()
        if any(self.age - TICK < star_time(self.won, index) <= self.age for index in self.won):
            self.ui.audio.play("clink")

    def draw_all(self, canvas: Canvas) -> None:
        if self.saving is None or self.saving.done():
            super().draw_all(canvas)

    def _draw_stars(self, canvas: Canvas, rect: FRect) -> None:
        draw_result(canvas, rect, self._stop, self.won, math.inf if self.ui.reduced_motion else self.age)
