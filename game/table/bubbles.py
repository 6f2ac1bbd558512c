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
from game.ui.gfx.theme import BAD, CREAM, GOOD, HOLDINGS, NIGHT, SMALLEST_TEXT, Colour, box, mix

ROOMS = tuple(FRect(column.left, 305, column.width, 126) for column in HOLDINGS)
"""By side: where a bubble stands, without its tail. Only a notice that is too long for it reaches higher."""
PADDING = Vector2(12, 8)
SIZES = (20, 19, 18, 17, SMALLEST_TEXT)
LEADING = 1.22
MOST_LINES = 16
TAIL = 13
POP_SECONDS = 0.18
SHAKE_SECONDS = 0.33

GLAD = mix(GOOD, CREAM, 0.35)
SORRY = mix(BAD, CREAM, 0.35)
MUTED = "#e2dcd0"


class Speech(NamedTuple):
    text: str
    fill: Colour = CREAM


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
            _draw_speech(canvas, self._side, speech, self._above)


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


@recalled
def _draw_speech(canvas: Canvas, side: Side, speech: Speech, above: float) -> None:
    room = ROOMS[side]
    size, lines = _typeset(speech.text)
    shown, pitch = lines[:MOST_LINES], size * LEADING
    if len(lines) > MOST_LINES:
        shown = (*shown[:-1], elide(shown[-1] + "……", size, True, room.width - 2 * PADDING.x))
    widest = max(measure(line, size, True) for line in lines)
    rect = box(room.center, min(room.width, widest + 36), max(46, len(shown) * pitch + 2 * PADDING.y))
    rect.bottom = min(room.bottom, max(above, room.top + rect.height))
    draw_outline(canvas, rect, speech.fill)
    for index, line in enumerate(shown):
        y = rect.centery + (index - (len(shown) - 1) / 2) * pitch
        canvas.text(line, (rect.centerx, y), size, NIGHT, bold=True, width=room.width - 2 * PADDING.x)


@lru_cache(maxsize=32)
def _typeset(text: str) -> tuple[int, tuple[str, ...]]:
    """The largest size at which the text fits a bubble's room, and its lines."""
    width, height = Vector2(ROOMS[0].size) - 2 * PADDING
    for size in SIZES:
        if len(wrap(text, size, True, width)) * size * LEADING <= height:
            return size, wrap_evenly(text, size, True, width)
    return SMALLEST_TEXT, wrap(text, SMALLEST_TEXT, True, width, tight=True)
