"""Cards that rise over a screen and ask something."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.language import _
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import overshoot, phase
from game.ui.gfx.text import LINE_HEIGHT, wrap
from game.ui.gfx.theme import CREAM, GOOD, NIGHT, SHEET, Colour, box
from game.ui.input.actions import Action, Shortcut, do_nothing
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import Button, Picture, Widget, row_of
from game.ui.widgets.cards import draw_banner, draw_card

WIDTH = 500
ROW = 56
GAP = 8
SLICE = 0.008
"""Seconds of each tick that a waiting dialog gives to its work."""


class Option(NamedTuple):
    label: str
    run: Callable[[], object] = do_nothing
    enabled: bool = True
    closes: bool = True
    """Whether choosing it closes the dialog first."""
    picture: Picture | None = None


class Card(NamedTuple):
    """The layout of a dialog: a title, perhaps a few sentences, and a button for each option."""

    title: str
    text: str = ""
    options: Sequence[Option] = ()
    columns: int = 1

    @property
    def rect(self) -> FRect:
        rows = math.ceil(len(self.options) / self.columns)
        return box((SHEET.centerx, 336), WIDTH, 104 + self._text_height + ROW * rows)

    @property
    def button_area(self) -> FRect:
        top = self.rect.top + 82 + self._text_height
        width = 360 if self.columns == 1 else 440
        return box((SHEET.centerx, top), width, 0)

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        draw_dialog(canvas, rect, self.title)
        words = FRect(rect.left + 32, rect.top + 78, WIDTH - 64, self._text_height)
        canvas.paragraph(self.text, words, 20, align="centre", elide=True)

    @property
    def _text_height(self) -> float:
        lines = len(wrap(self.text, 20, False, WIDTH - 64))
        return min(340, lines * 20 * LINE_HEIGHT + 16) if self.text else 0


def draw_dialog(canvas: Canvas, rect: FRect, title: str, colour: Colour = CREAM) -> None:
    """An empty card, with its title on a band of that colour."""
    draw_card(canvas, rect, radius=28)
    banner = FRect(rect.topleft, (rect.width, 64))
    draw_banner(canvas, banner, colour, radius=28)
    canvas.text(title, (banner.centerx, banner.centery + 1), 30, NIGHT, bold=True, width=banner.width - 48)


class Overlay(Scene):
    """A scene that rises over the dimmed screen below."""

    overlay = True
    dimming = 0.62

    def draw_all(self, canvas: Canvas) -> None:
        risen = 1.0 if self.ui.reduced_motion else phase(self.age, 0, 0.22)
        if self.dimming:
            canvas.veil(self.dimming, risen)
        with canvas.placed((0, 36 * (1 - overshoot(risen))), alpha=min(1.0, 2 * risen)):
            super().draw_all(canvas)

    def card_buttons(self, card: Card) -> list[Widget]:
        return self.buttons(card.options, card.button_area, card.columns)

    def buttons(self, options: Sequence[Option], area: FRect, columns: int) -> list[Widget]:
        """Lay out buttons in rows from the top of the area. If the rows cannot all be full, the last is shorter."""
        full_rows, odd = divmod(len(options), columns)
        counts = [columns] * full_rows + ([odd] if odd else [])
        rows = (FRect(area.left, area.top + index * ROW, area.width, ROW - GAP) for index in range(len(counts)))
        rects = (rect for count, row in zip(counts, rows, strict=True) for rect in row_of(count, row, GAP))
        return [self.button(rect, option) for rect, option in zip(rects, options, strict=True)]

    def button(self, rect: FRect, option: Option) -> Button:
        def run() -> None:
            if option.closes:
                self.ui.stack.pop()
            option.run()

        return Button(rect, option.label, run, picture=option.picture, enabled=option.enabled)


class Dialog(Overlay):
    def __init__(
        self, ui: Ui, title: str, text: str = "", options: Sequence[Option] = (), accept_with: Action | None = None
    ) -> None:
        """`accept_with` is an action that chooses the first option, wherever the cursor is."""
        super().__init__(ui)
        self.card = Card(title, text, options)
        self._accept_with = accept_with

    def widgets(self) -> list[Widget]:
        return self.card_buttons(self.card)

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = super().shortcuts()
        if self._accept_with:
            shortcuts.append(Shortcut(self._accept_with, "", self.widgets()[0].run))
        return shortcuts

    def draw(self, canvas: Canvas) -> None:
        self.card.draw(canvas)


class SlicedWork(Protocol):
    """Work that is too long for one frame, and is done a little in each tick."""

    title: str

    def steps(self) -> Iterator[float]:
        """Does the work. Yields often, with the share that is done, from 0 to 1."""

    def finish(self) -> None:
        """Called when the work is done and the dialog has closed."""


class WaitingDialog(Overlay):
    """Shows a progress bar while it does the work. Closing it abandons the work."""

    def __init__(self, ui: Ui, work: SlicedWork) -> None:
        super().__init__(ui)
        self.work = work
        self._share_done = 0.0
        self._steps: Iterator[float] | None = None

    @property
    def card(self) -> Card:
        # The blank line of text makes room for the bar.
        return Card(self.work.title, " ", [Option(_("Cancel"))])

    def widgets(self) -> list[Widget]:
        return self.card_buttons(self.card)

    def update(self) -> None:
        super().update()
        self._steps = self._steps or self.work.steps()
        until = time.perf_counter() + SLICE
        for share in self._steps:
            self._share_done = share
            if time.perf_counter() > until:
                return
        self.ui.stack.pop()
        self.work.finish()

    def draw(self, canvas: Canvas) -> None:
        self.card.draw(canvas)
        bar = box((SHEET.centerx, self.card.rect.top + 92), 360, 14)
        filled = FRect(bar.topleft, (max(14, bar.width * self._share_done), bar.height))
        canvas.rect(bar, NIGHT, radius=7)
        canvas.rect(filled, GOOD, radius=7)
