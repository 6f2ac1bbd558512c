"""The canvas's lines and paragraphs of text."""

import math
from typing import Literal, TypeAlias

from pygame import FRect

from game.core import language
from game.ui.gfx import text as typeset
from game.ui.gfx.canvas_base import Written
from game.ui.gfx.live_canvas import LiveCanvas
from game.ui.gfx.theme import CREAM, SMALLEST_TEXT, Colour, Point

Align: TypeAlias = Literal["left", "centre", "right"]

ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}
"""The share of a line's width that lies left of its anchor."""
MOST_GROWTH = 0.1
"""A font's size is in whole pixels. Rounding it up by more than this would push long lines out of their boxes."""


class TextCanvas(LiveCanvas):
    def text(
        self,
        text: str,
        at: Point,
        size: float = 20,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "centre",
        width: float | None = None,
        elide: bool = False,
        outline: Colour | None = None,
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        """One line, with `at` half-way up it. To fit `width` it shrinks, and then it is cut short.

        Only text of unknown length, such as a name, may be cut: say so with `elide`. For `zoom`, see `rect`.
        """
        shown = text
        if text and width is not None and (natural := typeset.measure(text, size, bold)) > width:
            size = max(min(size, SMALLEST_TEXT), math.floor(size * width / natural))
            shown = typeset.elide(text, size, bold, width)
        self._write(shown, at, size, colour, bold, align, outline, alpha, elide or shown == text, zoom)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = 20,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "left",
        middle: bool = False,
        elide: bool = False,
    ) -> float:
        """Wrapped, and shrunk if need be, from the top of `rect` or round its `middle`. Returns the height used."""
        wrap = typeset.wrap_evenly if align == "centre" else typeset.wrap
        while True:
            lines = wrap(text, size, bold, rect.width)
            pitch = size * typeset.LINE_HEIGHT
            room = max(1, int(rect.height / pitch + 0.1))
            if len(lines) <= room or size <= SMALLEST_TEXT:
                break
            size -= 1
        if len(lines) > room:
            lines = typeset.wrap(text, size, bold, rect.width, tight=True)
        fits = len(lines) <= room
        shown = lines
        if not fits:
            last = typeset.elide(lines[room - 1] + "…", size, bold, rect.width)
            shown = (*lines[: room - 1], last)
        top = rect.centery - len(shown) * pitch / 2 if middle else rect.top
        x = rect.left + rect.width * ALIGNMENTS[align]
        for index, line in enumerate(shown):
            self._write(line, (x, top + (index + 0.5) * pitch), size, colour, bold, align, None, 1, fits or elide)
        return len(shown) * pitch

    def _write(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour,
        bold: bool,
        align: Align,
        outline: Colour | None,
        alpha: float,
        fits: bool,
        zoom: float = 1,
    ) -> None:
        pixels = int(size * self._scale + MOST_GROWTH)
        if not text or pixels < 1:
            return
        simplified = language.current() == "zh-Hans"
        image = self._images.get(typeset.line_image, text, pixels, bold, colour, outline, simplified)
        width, height = image.size
        share = ALIGNMENTS[align]
        x, y = self._x + at[0] * self._scale - width * share, self._y + at[1] * self._scale - height / 2
        if zoom == 1:
            self._blit(image, x, y, alpha)
        else:
            self._zoomed(image, (at[0] + (0.5 - share) * width * zoom / self._scale, at[1]), zoom, alpha)
        self.written.append(Written(text, FRect(x, y, width, height), size * self._scale / self._fit, colour, fits))
