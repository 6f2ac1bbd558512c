"""Measures, wraps and renders text."""

import math
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from game.ui.gfx.fonts import Face, font_for
from game.ui.gfx.line_breaks import NEVER_FIRST, phrases, units
from game.ui.gfx.theme import Colour

LINE_HEIGHT = 1.36
BASELINE = 1.04
"""From the top of a line, in ems. It puts the middle of a capital in the middle of the line."""
MEASURING_SIZE = 96
OVERSAMPLE_BELOW = 44
"""Smaller text is rendered large and shrunk. At its own size, each letter's width would be rounded to whole pixels."""

_INVISIBLE = re.compile("[\u200d\ufe00-\ufe0f]")
"""The joiner and the variation selectors, which come with emoji."""


def forget_fonts() -> None:
    """Clear every cached measurement. Call it when new fonts are found."""
    for cached in (font_for, _ems, elide, tail, wrap, wrap_evenly):
        cached.cache_clear()


def _runs(text: str, bold: bool, pixels: int = MEASURING_SIZE, simplified: bool = False) -> Iterator[tuple[Face, str]]:
    if text and text.isascii() and text.isprintable():
        yield Face(font_for("a", bold, simplified), pixels), text
        return
    composed = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    printable = (letter if letter.isprintable() else " " for letter in composed)
    for path, letters in groupby(printable, lambda letter: font_for(letter, bold, simplified)):
        yield Face(path, pixels), "".join(letters)


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    return sum(face.width(run) for face, run in _runs(text, bold)) / MEASURING_SIZE


def measure(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


@lru_cache(maxsize=256)
def elide(text: str, size: float, bold: bool, width: float) -> str:
    """As much of the text as fits."""
    if measure(text, size, bold) <= width:
        return text
    # Few letters are narrower than a quarter of their size, so a very long text need not be measured again.
    lengths = range(1, min(len(text), int(4 * width / size) + 1))
    kept = bisect(lengths, width, key=lambda length: measure(text[:length] + "…", size, bold))
    return text[:kept] + "…"


@lru_cache(maxsize=16)
def tail(text: str, size: float, bold: bool, width: float) -> str:
    """As much of the text's end as fits."""
    lengths = range(1, len(text) + 1)
    kept = bisect(lengths, width, key=lambda length: measure(text[-length:], size, bold))
    return text[len(text) - kept :]


@lru_cache(maxsize=256)
def wrap(text: str, size: float, bold: bool, width: float, tight: bool = False) -> tuple[str, ...]:
    """Lines break between words, and punctuation stays with its word. `tight` ones may split a Chinese word."""

    def fits(piece: str) -> bool:
        return measure(piece.rstrip(), size, bold) <= width

    def pieces(paragraph: str) -> Iterator[str]:
        for phrase in units(paragraph) if tight else phrases(paragraph):
            for unit in [phrase] if fits(phrase) else units(phrase):
                yield from [unit] if fits(unit) else unit

    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in pieces(paragraph):
            if line and not fits(line + piece):
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return tuple(lines)


@lru_cache(maxsize=64)
def wrap_evenly(text: str, size: float, bold: bool, width: float) -> tuple[str, ...]:
    """For centred text: as many lines as `wrap` gives, but broken at punctuation, or else of similar length."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        widest = wrap(paragraph, size, bold, width)
        if len(widest) == 1:
            lines += widest
            continue
        words = (measure(word.rstrip(), size, bold) for word in phrases(paragraph))
        least = max(measure(paragraph, size, bold) / len(widest), max(words, default=0))
        widths = range(math.ceil(least), int(width), math.ceil(size))
        tries = (wrap(paragraph, size, bold, each) for each in widths)
        even = [each for each in tries if len(each) == len(widest)]
        lines += max([*even, widest], key=_breaks_at_punctuation)
    return tuple(lines)


def _breaks_at_punctuation(lines: tuple[str, ...]) -> int:
    return sum(line.endswith(tuple(NEVER_FIRST)) for line in lines)


def line_image(text: str, pixels: int, bold: bool, colour: Colour, outline: Colour | None, simplified: bool) -> Surface:
    oversampling = math.ceil(OVERSAMPLE_BELOW / pixels)
    runs = [
        (face.render(run, colour), face.ascent)
        for face, run in _runs(text, bold, pixels * oversampling, simplified)
        if face.width(run)
    ]
    width = sum(run.width for run, _ascent in runs)
    size = pygame.Vector2(math.ceil(width / oversampling), round(pixels * LINE_HEIGHT))
    image = Surface(size * oversampling, pygame.SRCALPHA)
    image.fill(colour + "00")
    left = 0
    for run, ascent in runs:
        image.blit(run, (left, round(pixels * BASELINE) * oversampling - ascent))
        left += run.width
    if oversampling > 1 and runs:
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
