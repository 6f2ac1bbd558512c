"""The speech bubbles over the figures. Each side has one, so two messages never cover each other."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.match import Side
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import overshoot, phase
from game.ui.gfx.text import elide, measure, wrap, wrap_evenly
from game.ui.gfx.theme import BAD, CREAM, GOOD, HOLDINGS, NIGHT, SIDE_COLOURS, SMALLEST_TEXT, Colour, box, mix

ROOMS = tuple(FRect(column.left, 305, column.width, 126) for column in HOLDINGS)
"""By side: where a bubble stands, without its tail. Only a notice that is too long for it reaches higher."""
PADDING = Vector2(12, 8)
LINE_WIDTH = ROOMS[0].width - 2 * PADDING.x
PARAGRAPH_GAP = 8
SIZES = (20, 19, 18, 17, SMALLEST_TEXT)
LEADING = 1.22
MOST_LINES = 16
TAIL = 13
TAB_HEIGHT = 30
TAB_SIZE = 20
POP_SECONDS = 0.18
SHAKE_SECONDS = 0.33

GLAD = mix(GOOD, CREAM, 0.35)
SORRY = mix(BAD, CREAM, 0.35)
MUTED = "#e2dcd0"


class Speech(NamedTuple):
    text: str
    fill: Colour = CREAM
    tab: str = ""
    """A few words on the bubble's top edge."""


class Bubble:
    """It pops up when its figure begins to speak. A change of words alone moves nothing, so that it can be read."""

    def __init__(self, side: Side, above: float) -> None:
        """It stays `above` that height as far as its room allows."""
        self._side = side
        self._above = above
        self._age = math.inf
        self._since_shaken = math.inf

    def update(self, speaking: bool) -> None:
        self._age = self._age + TICK if speaking else 0
        self._since_shaken += TICK

    def shake(self) -> None:
        self._since_shaken = 0

    def draw(self, canvas: Canvas, speech: Speech, still: bool) -> None:
        risen = 1 if still else phase(self._age + TICK, 0, POP_SECONDS)
        shaken = 1 if still else phase(self._since_shaken, 0, SHAKE_SECONDS)
        offset = 8 * (1 - shaken) * math.sin(15 * shaken), 14 * (1 - overshoot(risen))
        with canvas.placed(offset, alpha=min(1, 2 * risen)):
            canvas.when_ready(self, lambda: _draw_speech(canvas, self._side, speech, self._above))


def reading_seconds(text: str) -> float:
    return 3 + measure(text, 21) / 250


def draw_outline(canvas: Canvas, rect: FRect, fill: Colour = CREAM) -> None:
    """An empty bubble, with its tail towards the figure below."""
    x, y = rect.midbottom
    tail = [(x - 12, y - 2), (x, y + TAIL), (x + 12, y - 2)]
    canvas.polygon(tail, NIGHT, stroke=NIGHT, width=5)
    canvas.rect(rect.inflate(4, 4), NIGHT, radius=18)
    canvas.rect(rect, fill, radius=16)
    canvas.polygon(tail, fill)


class Layout(NamedTuple):
    """A text as it stands in a bubble."""

    size: int
    paragraphs: tuple[tuple[str, ...], ...]
    """The lines of each."""

    @property
    def height(self) -> float:
        """Of the whole bubble."""
        lines = sum(map(len, self.paragraphs))
        return lines * self.size * LEADING + (len(self.paragraphs) - 1) * PARAGRAPH_GAP + 2 * PADDING.y


@lru_cache(maxsize=32)
def lay_out(text: str) -> Layout:
    """At the largest size that fits a bubble's room. A text that fits at none is set as tightly as it can be."""
    parts = text.splitlines()
    for size in SIZES:
        if Layout(size, tuple(wrap(part, size, True, LINE_WIDTH) for part in parts)).height <= ROOMS[0].height:
            return Layout(size, tuple(wrap_evenly(part, size, True, LINE_WIDTH) for part in parts))
    lines = wrap(text, SMALLEST_TEXT, True, LINE_WIDTH, tight=True)
    if len(lines) > MOST_LINES:
        lines = (*lines[: MOST_LINES - 1], elide(lines[MOST_LINES - 1] + "…", SMALLEST_TEXT, True, LINE_WIDTH))
    return Layout(SMALLEST_TEXT, (lines,))


def _draw_tab(canvas: Canvas, side: Side, text: str, bubble: FRect) -> None:
    width = min(measure(text, TAB_SIZE, True) + 28, ROOMS[side].width)
    tab = box((bubble.centerx, bubble.top + 6 - TAB_HEIGHT / 2), width, TAB_HEIGHT)
    canvas.rect(tab, NIGHT, radius=TAB_HEIGHT / 2, stroke=SIDE_COLOURS[side], width=3)
    canvas.text(text, tab.center, TAB_SIZE, SIDE_COLOURS[side], bold=True, width=tab.width - 20, elide=True)


@recalled
def _draw_speech(canvas: Canvas, side: Side, speech: Speech, above: float) -> None:
    room, layout = ROOMS[side], lay_out(speech.text)
    widest = max(measure(line, layout.size, True) for lines in layout.paragraphs for line in lines)
    rect = box(room.center, min(room.width, widest + 36), max(46, layout.height))
    rect.bottom = min(room.bottom, max(above, room.top + rect.height))
    draw_outline(canvas, rect, speech.fill)
    if speech.tab:
        _draw_tab(canvas, side, speech.tab, rect)
    pitch, y = layout.size * LEADING, rect.centery - layout.height / 2 + PADDING.y
    for index, lines in enumerate(layout.paragraphs):
        if index:
            canvas.rect(box((rect.centerx, y + PARAGRAPH_GAP / 2), rect.width - 48, 1), NIGHT, alpha=0.3)
            y += PARAGRAPH_GAP
        for line in lines:
            canvas.text(line, (rect.centerx, y + pitch / 2), layout.size, NIGHT, bold=True)
            y += pitch
