"""Cards that rise over a screen and ask something."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import overshoot, phase
from game.ui.gfx.text import LINE_HEIGHT, wrap
from game.ui.gfx.theme import DIM, GOOD, NIGHT, SHEET, box
from game.ui.input.actions import do_nothing
from game.ui.scene import Scene
from game.ui.widgets.basic import Button, Widget, draw_card, row_of

WIDTH = 500
ROW = 56
GAP = 10
SLICE = 0.008
"""Seconds of each tick that go to a long job."""


class Option(NamedTuple):
    label: str
    run: Callable[[], object] = do_nothing
    enabled: bool = True
    closes: bool = True


class Overlay(Scene):
    overlay = True
    dimming = 0.72

    def draw_all(self, canvas: Canvas) -> None:
        risen = 1.0 if self.app.settings.reduced_motion else phase(self.age, 0, 0.22)
        canvas.veil(self.dimming * risen)
        with canvas.placed((0, 36 * (1 - overshoot(risen))), alpha=min(1.0, 2 * risen)):
            super().draw_all(canvas)

    def buttons(self, options: Sequence[Option], area: FRect, columns: int) -> list[Widget]:
        """In rows from the top of the area. If they do not come out even, the first has a row to itself."""
        full_rows, odd = divmod(len(options), columns)
        counts = ([odd] if odd else []) + [columns] * full_rows
        rows = (FRect(area.left, area.top + index * ROW, area.width, ROW - GAP) for index in range(len(counts)))
        rects = (rect for count, row in zip(counts, rows, strict=True) for rect in row_of(count, row, GAP))
        return [self.button(rect, option) for rect, option in zip(rects, options, strict=True)]

    def button(self, rect: FRect, option: Option) -> Button:
        def run() -> None:
            if option.closes:
                self.app.pop()
            option.run()

        return Button(rect, option.label, run, enabled=option.enabled)


class Dialog(Overlay):
    """A title, perhaps a few sentences, and options."""

    columns = 1

    def __init__(self, app: App, title: str, text: str = "", options: Sequence[Option] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._options = options

    def options(self) -> Sequence[Option]:
        return self._options

    @property
    def card(self) -> FRect:
        rows = math.ceil(len(self.options()) / self.columns)
        return box((SHEET.centerx, 336), WIDTH, 104 + self._text_height + ROW * rows)

    def widgets(self) -> list[Widget]:
        top = self.card.top + 82 + self._text_height
        return self.buttons(
            self.options(), box((SHEET.centerx, top), 360 if self.columns == 1 else 440, 0), self.columns
        )

    def draw(self, canvas: Canvas) -> None:
        card = self.card
        draw_card(canvas, card, radius=28)
        canvas.text(self.title, (card.centerx, card.top + 44), 30, bold=True, width=WIDTH - 48)
        words = FRect(card.left + 32, card.top + 78, WIDTH - 64, self._text_height)
        canvas.paragraph(self.text, words, 20, DIM, align="centre", elide=True)

    @property
    def _text_height(self) -> float:
        lines = len(wrap(self.text, 20, False, WIDTH - 64))
        return min(340, lines * 20 * LINE_HEIGHT + 16) if self.text else 0


class Waiting(Dialog):
    """Does a long job, a slice of it in each tick."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title, " ", [Option(_("Cancel"))])
        self._share_done = 0.0
        self._steps: Iterator[float] | None = None

    def work(self) -> Iterator[float]:
        """Yields often, with how far it is, from 0 to 1."""
        raise NotImplementedError

    def finish(self) -> None:
        """The job is done, and the dialog has closed."""
        raise NotImplementedError

    def update(self) -> None:
        super().update()
        self._steps = self._steps or self.work()
        until = time.perf_counter() + SLICE
        for share in self._steps:
            self._share_done = share
            if time.perf_counter() > until:
                return
        self.app.pop()
        self.finish()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bar = box((SHEET.centerx, self.card.top + 92), 360, 14)
        canvas.rect(bar, NIGHT, radius=7)
        canvas.rect(FRect(bar.topleft, (max(14, bar.width * self._share_done), bar.height)), GOOD, radius=7)
