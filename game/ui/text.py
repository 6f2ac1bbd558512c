"""Measures, wraps and renders text in Fredoka, with Noto Sans CJK for all that Fredoka lacks."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Font, Surface

from game.core.resources import ASSETS
from game.ui.theme import Colour

LINE_HEIGHT = 1.36
BASELINE = 1.04
"""From the top of a line, in ems. It puts the middle of a capital in the middle of the line."""
MEASURING_SIZE = 96
FINE_SIZE = 44
"""Smaller text is rendered large and shrunk. At its own size, each letter's width would be rounded to whole pixels."""

NEVER_FIRST = "，。、；：？！）」』》〉】〕”’…‧·—％,.;:?!)"
NEVER_LAST = "（「『《〈【〔“‘("
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_WORD = rf"[^\s{_WIDE}{NEVER_LAST}/\\]+[/\\]?"
"""A path breaks after its slashes."""
_UNBREAKABLE = re.compile(rf"[{NEVER_LAST}]*(?:[{_WIDE}]|{_WORD})[{NEVER_FIRST}]*\s*|.", re.DOTALL)
_IN_FREDOKA = re.compile("[ -~\u00a1-\u00ac\u00ae-\u00ff–‘’“”•…−]")


def font_file(letter: str, bold: bool, mainland: bool) -> str:
    """The mainland draws many characters, and its punctuation, in another way. They are as wide either way."""
    if _IN_FREDOKA.match(letter):
        return "Fredoka-SemiBold.ttf" if bold else "Fredoka-Medium.ttf"
    return "NotoSansCJK-SC.otf" if mainland and letter.encode("gb2312", errors="ignore") else "NotoSansCJK.otf"


@lru_cache(maxsize=48)
def _open(file: str, pixels: int) -> Font:
    """One for each size, because a change of size throws away a font's glyphs."""
    pygame.font.init()
    return Font(ASSETS / "fonts" / file, pixels)


def _runs(text: str, bold: bool, pixels: int = MEASURING_SIZE, mainland: bool = False) -> Iterator[tuple[Font, str]]:
    printable = (letter if letter.isprintable() else " " for letter in text)
    for file, letters in groupby(printable, lambda letter: font_file(letter, bold, mainland)):
        yield _open(file, pixels), "".join(letters)


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    return sum(font.size(run)[0] for font, run in _runs(text, bold)) / MEASURING_SIZE


def measure(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


@lru_cache(maxsize=256)
def elide(text: str, size: float, bold: bool, width: float) -> str:
    """As much of the text as fits."""
    if measure(text, size, bold) <= width:
        return text
    kept = text[: int(4 * width / size)]
    while kept and measure(kept + "…", size, bold) > width:
        kept = kept[:-1]
    return kept + "…"


@lru_cache(maxsize=256)
def wrap(text: str, size: float, bold: bool, width: float) -> tuple[str, ...]:
    """Lines break at spaces and between Chinese characters, but never part punctuation from its word."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _UNBREAKABLE.findall(paragraph):
            for piece in [word] if measure(word.rstrip(), size, bold) <= width else word:
                if line and measure((line + piece).rstrip(), size, bold) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return tuple(lines)


@lru_cache(maxsize=64)
def wrap_evenly(text: str, size: float, bold: bool, width: float) -> tuple[str, ...]:
    """For centred text: as many lines as `wrap` gives, but broken at punctuation, or else of like lengths."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        widest = wrap(paragraph, size, bold, width)
        if len(widest) == 1:
            lines += widest
            continue
        words = (measure(word.rstrip(), size, bold) for word in _UNBREAKABLE.findall(paragraph))
        least = max(measure(paragraph, size, bold) / len(widest), max(words, default=0))
        tries = (wrap(paragraph, size, bold, each) for each in range(math.ceil(least), int(width), math.ceil(size)))
        even = [*(each for each in tries if len(each) == len(widest)), widest]
        lines += max(even, key=lambda each: sum(line.endswith(tuple(NEVER_FIRST)) for line in each))
    return tuple(lines)


def line_image(text: str, pixels: int, bold: bool, colour: Colour, outline: Colour | None, mainland: bool) -> Surface:
    fine = math.ceil(FINE_SIZE / pixels)
    runs = [
        (font.render(run, True, colour), font.get_ascent())
        for font, run in _runs(text, bold, pixels * fine, mainland)
        if font.size(run)[0]
    ]
    size = pygame.Vector2(math.ceil(sum(run.width for run, _ascent in runs) / fine), round(pixels * LINE_HEIGHT))
    image = Surface(size * fine, pygame.SRCALPHA)
    image.fill(colour + "00")
    left = 0
    for run, ascent in runs:
        image.blit(run, (left, round(pixels * BASELINE) * fine - ascent))
        left += run.width
    if fine > 1 and runs:
        image = pygame.transform.smoothscale(image, size)
    return _outlined(image, outline, max(1, round(pixels / 12))) if outline else image


def _outlined(image: Surface, colour: Colour, thickness: int) -> Surface:
    shadow = image.copy()
    shadow.fill("#ffffff00", special_flags=pygame.BLEND_RGBA_MAX)
    shadow.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    outlined = Surface(image.get_rect().inflate(2 * thickness, 2 * thickness).size, pygame.SRCALPHA)
    middle = pygame.Vector2(thickness)
    for angle in range(0, 360, 30):
        outlined.blit(shadow, round(middle + pygame.Vector2(thickness, 0).rotate(angle)))
    outlined.blit(image, middle)
    return outlined
