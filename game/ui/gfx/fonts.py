"""Which font draws a letter: Fredoka, then Noto Sans CJK, then one of the system's."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.core.resources import ASSETS
from game.ui.gfx.system_fonts import SystemFonts

FOLDER = ASSETS / "fonts"
PROBE_SIZE = 96
NO_LETTER = "\uffff"
"""No font has it, so it shows what a font draws for a letter that it lacks."""
EMOJI_HEIGHT = 1.15
"""In ems."""
_IN_FREDOKA = re.compile("[ -~\u00a1-\u00ac\u00ae-\u00ff–‘’“”•…−]")

system = SystemFonts()


class Face:
    """A font at one size. A font of pictures, such as colour emoji, has a size of its own, and is scaled."""

    def __init__(self, path: Path, pixels: int) -> None:
        self._font = _open(path, pixels)
        scalable = path.parent == FOLDER or _is_scalable(path)
        self._scale = 1 if scalable else pixels * EMOJI_HEIGHT / self._font.get_height()
        self.ascent = round(self._font.get_ascent() * self._scale)

    def width(self, text: str) -> float:
        return self._font.size(text)[0] * self._scale

    def render(self, text: str, colour: str) -> Surface:
        image = self._font.render(text, True, colour)
        return image if self._scale == 1 else pygame.transform.smoothscale_by(image, self._scale)


def font_file(letter: str, bold: bool, mainland: bool) -> str:
    """Among our own. The mainland draws many characters, and its punctuation, in another way, but just as wide."""
    if _IN_FREDOKA.match(letter):
        return _fredoka(bold)
    return "NotoSansCJK-SC.otf" if mainland and letter.encode("gb2312", errors="ignore") else "NotoSansCJK.otf"


@lru_cache(maxsize=8192)
def font_for(letter: str, bold: bool, mainland: bool) -> Path:
    """If no font has the letter, ours draws a box."""
    ours = FOLDER / font_file(letter, bold, mainland)
    for path in (ours, FOLDER / _fredoka(bold)):
        if _has(path, letter):
            return path
    return next((path for path in system.likely_to_have(letter) if _has(path, letter)), ours)


def _fredoka(bold: bool) -> str:
    return "Fredoka-SemiBold.ttf" if bold else "Fredoka-Medium.ttf"


@lru_cache(maxsize=64)
def _open(path: Path, pixels: int) -> Font:
    """One for each size, because a change of size throws away a font's glyphs."""
    pygame.font.init()
    return Font(path, pixels)


@lru_cache(maxsize=64)
def _is_scalable(path: Path) -> bool:
    return _open(path, PROBE_SIZE).get_height() != Font(path, PROBE_SIZE // 2).get_height()


def _has(path: Path, letter: str) -> bool:
    """Pygame gives the measurements of the font's box for a missing letter, and so the two are compared."""
    try:
        font = _open(path, PROBE_SIZE)
        measurements, of_box = font.metrics(letter + NO_LETTER)
        if measurements is None or measurements != of_box:
            return measurements is not None
        # The font would piece it together from a base and an accent, and may put the accent under the next letter.
        if not unicodedata.is_normalized("NFD", letter):
            return False
        drawn, box = (font.render(each, True, "white").get_buffer().raw for each in (letter, NO_LETTER))
    except (pygame.error, OSError):
        return False
    return drawn != box
