"""Notices and captions, which slide in one at a time, at the edge of the screen and clear of its text."""

from collections import deque
from collections.abc import Sequence

from pygame import FRect

from game.core.controller import TICK
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_out, phase
from game.ui.gfx.text import LINE_HEIGHT, measure, wrap_evenly
from game.ui.gfx.theme import CREAM, NIGHT, SHEET, box

WIDTH = 700
SLIDE = 0.25
MOST_WAITING = 8
PLACES = ("midtop", "topright", "topleft", "midbottom")
"""In order of preference. The last lies over the footer, which matters less than what the screen is saying."""


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._passing: set[str] = set()
        self._age = 0.0
        self._place = PLACES[0]
        self._placed: str | None = None
        """The toast that the place was chosen for."""

    def show(self, text: str, passing: bool = False) -> None:
        """A `passing` one is about what is on screen now, and is withdrawn when that has gone."""
        if text not in self.waiting:
            self.waiting.append(text)
        if passing:
            self._passing.add(text)

    def withdraw(self) -> None:
        """Remove the passing toasts."""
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

    def draw(self, canvas: Canvas, text_rects: Sequence[FRect]) -> None:
        """`text_rects` are the screen's texts, in pixels, which the toast avoids."""
        if not self.waiting:
            self._placed = None
            return
        self._keep_clear(canvas, text_rects)
        text, card = self.waiting[0], self.card
        shown = ease_out(phase(self._age, 0, SLIDE)) - phase(self._age, self._seconds - SLIDE, SLIDE)
        from_edge = 20 if card.centery > SHEET.centery else -20
        with canvas.placed((0, from_edge * (1 - shown)), alpha=shown):
            canvas.halo(card.move(0, 4), "#000000", radius=16, alpha=0.5)
            canvas.rect(card, CREAM, radius=16)
            words = box(card.center, WIDTH - 40, card.height)
            canvas.paragraph(text, words, 18, NIGHT, bold=True, align="centre", middle=True, elide=True)

    @property
    def card(self) -> FRect:
        """The card of the toast that is showing."""
        return self._card_at(self._place)

    def _keep_clear(self, canvas: Canvas, text_rects: Sequence[FRect]) -> None:
        """Go where the least area of text is hidden. Once placed, a toast moves only to hide less."""

        def hidden(place: str) -> float:
            card = self._card_at(place).inflate(0, -8)
            corner = canvas.to_pixel(card.topleft)
            covered = FRect(corner, canvas.to_pixel(card.bottomright) - corner)
            return sum(part.width * part.height for part in map(covered.clip, text_rects))

        if self._placed != self.waiting[0]:
            self._placed, self._place = self.waiting[0], PLACES[0]
        if hidden(self._place):
            self._place = min((self._place, *PLACES), key=hidden)

    def _card_at(self, place: str) -> FRect:
        lines = wrap_evenly(self.waiting[0], 18, True, WIDTH - 40)[:4]
        height = len(lines) * 18 * LINE_HEIGHT + 14
        card = FRect(0, 0, max(measure(line, 18, True) for line in lines) + 44, height)
        return card.move_to(**{place: getattr(SHEET.inflate(-12, -12), place)})

    @property
    def _seconds(self) -> float:
        """How long the current toast stays: long enough to read it."""
        return 2.5 + measure(self.waiting[0], 18) / 220
