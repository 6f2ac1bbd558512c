"""Notices and captions, which slide in at the top of the screen one at a time."""

from collections import deque

from pygame import FRect

from game.core.controller import TICK
from game.ui.canvas import Canvas
from game.ui.motion import ease_out, phase
from game.ui.text import LINE_HEIGHT, measure, wrap_evenly
from game.ui.theme import CREAM, NIGHT, SHEET, box

WIDTH = 700
SLIDE = 0.25
MOST_WAITING = 8


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._passing: set[str] = set()
        self._age = 0.0

    def show(self, text: str, passing: bool = False) -> None:
        """A `passing` one is about what is on screen now, and is withdrawn when that has gone."""
        if text not in self.waiting:
            self.waiting.append(text)
        if passing:
            self._passing.add(text)

    def withdraw(self) -> None:
        if self.waiting and self.waiting[0] in self._passing:
            self._age = 0.0
        self.waiting = deque((text for text in self.waiting if text not in self._passing), MOST_WAITING)
        self._passing.clear()

    def update(self) -> None:
        if self.waiting:
            self._age += TICK
            if self._age > self._seconds:
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        text, card = self.waiting[0], self.card
        shown = ease_out(phase(self._age, 0, SLIDE)) - phase(self._age, self._seconds - SLIDE, SLIDE)
        with canvas.placed((0, -20 * (1 - shown)), alpha=shown):
            canvas.halo(card.move(0, 4), "#000000", radius=16, alpha=0.5)
            canvas.rect(card, CREAM, radius=16)
            words = box(card.center, WIDTH - 40, card.height)
            canvas.paragraph(text, words, 18, NIGHT, bold=True, align="centre", middle=True, elide=True)

    @property
    def card(self) -> FRect:
        """Of the one that is showing."""
        lines = wrap_evenly(self.waiting[0], 18, True, WIDTH - 40)[:4]
        height = len(lines) * 18 * LINE_HEIGHT + 14
        return box((SHEET.centerx, 6 + height / 2), max(measure(line, 18, True) for line in lines) + 44, height)

    @property
    def _seconds(self) -> float:
        """Long enough to read."""
        return 2.5 + measure(self.waiting[0], 18) / 220
