"""Which font draws a letter: Fredoka, then Noto Sans CJK, then one of the system's."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.core.resources import ASSETS
from game.ui.gfx.system_fonts import SystemFonts

FOLDER = ASSETS / "fonts"
PROBE_SIZE = 96
NO_LETTER = "\uffff"
"""A noncharacter. Drawing it shows a font's missing-glyph box."""
EMOJI_HEIGHT = 1.15
"""In ems."""
_IN_FREDOKA = re.compile("[ -~\u00a1-\u00ac\u00ae-\u00ff–‘’“”•…−]")

system = SystemFonts()
_opening = threading.Lock()


class Face:
    """A font at one size. A bitmap font, such as colour emoji, has a fixed size, so its output is scaled."""

    def __init__(self, path: Path, pixels: int) -> None:
        self._font = _open(path, pixels)
        scalable = _is_scalable(path)
        self._scale = 1 if scalable else pixels * EMOJI_HEIGHT / self._font.get_height()
        self.ascent = round(self._font.get_ascent() * self._scale)

    def width(self, text: str) -> float:
        return self._font.size(text)[0] * self._scale

    def render(self, text: str, colour: str) -> Surface:
        image = self._font.render(text, True, colour)
        return image if self._scale == 1 else pygame.transform.smoothscale_by(image, self._scale)


def font_file(letter: str, bold: bool, simplified: bool) -> str:
    """Which bundled font to try. Simplified Chinese has its own glyphs and punctuation, at the same widths."""
    if _IN_FREDOKA.match(letter):
        return _fredoka(bold)
    return "NotoSansCJK-SC.otf" if simplified and letter.encode("gb2312", errors="ignore") else "NotoSansCJK.otf"


@lru_cache(maxsize=8192)
def font_for(letter: str, bold: bool, simplified: bool) -> Path:
    """The first font that has the letter. If none has, a bundled one, which draws a box."""
    ours = _bundled(font_file(letter, bold, simplified))
    for path in (ours, _bundled(_fredoka(bold))):
        if _has(path, letter):
            return path
    return next((path for path in system.likely_to_have(letter) if _has(path, letter)), ours)


@cache
def _bundled(file: str) -> Path:
    """Always the same object, because paths are compared for every letter, and that is slow unless they are one."""
    return FOLDER / file


def _fredoka(bold: bool) -> str:
    return "Fredoka-SemiBold.ttf" if bold else "Fredoka-Medium.ttf"


def _open(path: Path, pixels: int) -> Font:
    # Images are also made on threads, and FreeType must not open or close two fonts at once.
    with _opening:
        return _cached_font(path, pixels)


@lru_cache(maxsize=64)
def _cached_font(path: Path, pixels: int) -> Font:
    """Cached for each size, because changing a font's size empties its glyph cache."""
    pygame.font.init()
    return Font(path, pixels)


@lru_cache(maxsize=64)
def _is_scalable(path: Path) -> bool:
    if path.parent == FOLDER:
        return True
    return _open(path, PROBE_SIZE).get_height() != _open(path, PROBE_SIZE // 2).get_height()


def _has(path: Path, letter: str) -> bool:
    """Pygame answers for a missing letter with the missing-glyph box, so the letter is compared with that."""
    try:
        font = _open(path, PROBE_SIZE)
        metrics, box_metrics = font.metrics(letter + NO_LETTER)
        if metrics is None or metrics != box_metrics:
            return metrics is not None
        # The font would compose it from a base and an accent, and may misplace the accent under the next letter.
        if not unicodedata.is_normalized("NFD", letter):
            return False
        drawn, box = (font.render(each, True, "white").get_buffer().raw for each in (letter, NO_LETTER))
    except (pygame.error, OSError):
        return False
    return drawn != box
