"""Turns SVG into surfaces at the size that they are shown."""

import io
import math
import re
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Color, Surface

from game.core.resources import ASSETS
from game.ui.gfx.theme import NIGHT, SIDE_SHADES, Colour, mix

Stops: TypeAlias = tuple[tuple[float, Colour], ...]

CONVERSION_BAND = 100_000
"""Pixels."""
WORTH_MIRRORING = 48
"""From this radius in pixels, one corner of a shape is rasterised and mirrored, which is three times as fast."""
GLOW_DETAIL = 96
"""A glow is soft, so it is rasterised at no more than this many pixels across, and stretched."""


class Art(NamedTuple):
    markup: str
    width: float
    height: float


class Pinned(Surface):
    """An image that knows where it lies, in pixels from the point that it is drawn at."""

    def __init__(self, image: Surface, left: int, top: int) -> None:
        super().__init__(image.size, pygame.SRCALPHA)
        # This copies the alpha too, where a plain blit would blend.
        self.blit(image, special_flags=pygame.BLEND_RGBA_MAX)
        self.left, self.top = left, top


def finished(name: str, finish: str) -> str:
    """The name of that art with a pattern of `assets/art/finishes` on it. With no finish, it is the plain name."""
    return f"{name}+{finish}" if finish else name


@cache
def load_art(name: str, side: int = 0) -> Art:
    """A file of `assets/art`, or any SVG by its full path. For side 1, its shades of amber are replaced by blue."""
    source = _source(name)
    for amber, shade in zip(SIDE_SHADES[0], SIDE_SHADES[side], strict=True):
        source = source.replace(amber, shade)
    found = re.search(r'<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', source, re.DOTALL)
    if not found:
        raise ValueError(f'{name}.svg needs a viewBox="0 0 width height"')
    return Art(found[3], float(found[1]), float(found[2]))


def _source(name: str) -> str:
    """A finish is drawn wherever the art has an empty group of the class `finish`."""
    plain, plus, finish = name.rpartition("+")
    if not plus or not finish.isalpha():
        return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    pattern = load_art(f"finishes/{finish}").markup
    return re.sub(r'(<g class="finish"[^>]*)/>', lambda group: f"{group[1]}>{pattern}</g>", _source(plain))


def rasterise(markup: str, width: int, height: int) -> Surface:
    size = (max(1, width), max(1, height))
    source = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{markup}</svg>'
    return _in_window_format(pygame.image.load_sized_svg(io.BytesIO(source.encode()), size))


def _in_window_format(image: Surface) -> Surface:
    """Blits are several times as fast when the channels are in the window's order.

    Unlike the SVG reader, a conversion holds the GIL. So it goes in bands, and the main thread can run between them.
    """
    converted = Surface(image.size, pygame.SRCALPHA)
    image.set_alpha(None)
    rows = CONVERSION_BAND // image.width + 1
    for top in range(0, image.height, rows):
        converted.blit(image, (0, top), (0, top, image.width, rows))
    return converted


def svg_image(markup: str, left: float, top: float, scale: float, width: int, height: int) -> Surface:
    """The part of the markup that starts at (`left`, `top`), enlarged by `scale`."""
    return rasterise(f'<g transform="scale({scale}) translate({-left} {-top})">{markup}</g>', width, height)


def art_image(name: str, side: int, width: int, height: int, angle: float, margin: int = 0) -> Surface:
    """Rotated and stretched before it is rasterised, so that it stays sharp."""
    art = load_art(name, side)
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    across = round(width * cos + height * sin) + 2 * margin
    down = round(width * sin + height * cos) + 2 * margin
    transform = (
        f"translate({across / 2} {down / 2}) rotate({angle}) scale({width / art.width} {height / art.height})"
        f" translate({-art.width / 2} {-art.height / 2})"
    )
    return rasterise(f'<g transform="{transform}">{art.markup}</g>', across, down)


def svg_style(fill: Colour | None, stroke: Colour | None, width: float, dash: float) -> str:
    attributes = f'fill="{fill or "none"}"'
    if stroke:
        attributes += f' stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
    if dash:
        attributes += f' stroke-dasharray="{dash} {dash + width}"'
    return attributes


def rect_image(width: int, height: int, radius: int, margin: int, style: str) -> Surface:
    """Rasterising is slow, so only the corners are rasterised and the sides stretched, unless they are dashed."""
    dashed = "dash" in style
    most = math.inf if dashed else 2 * (max(radius, margin) + 2)
    across, down = int(min(width, most)), int(min(height, most))
    shape = f'<rect x="{margin}" y="{margin}" width="{across}" height="{down}" rx="{radius}" {style}/>'
    draw = rasterise if dashed or radius < WORTH_MIRRORING else _rasterise_symmetric
    size = across + 2 * margin, down + 2 * margin
    if (across, down) == (width, height):
        return draw(shape, *size)
    corners = _small_corners(shape, *size) if draw is rasterise else draw(shape, *size)
    return _nine_sliced(corners, width - across, height - down)


@lru_cache(maxsize=32)
def _small_corners(markup: str, width: int, height: int) -> Surface:
    """Rectangles of one style share their corners, whatever their size. The image is only ever read."""
    return rasterise(markup, width, height)


def _rasterise_symmetric(markup: str, width: int, height: int) -> Surface:
    quarter = rasterise(markup, math.ceil(width / 2), math.ceil(height / 2))
    whole = Surface((width, height), pygame.SRCALPHA)
    for right, bottom in product((False, True), repeat=2):
        part = pygame.transform.flip(quarter, right, bottom)
        corner = right * (width - part.width), bottom * (height - part.height)
        # This copies the alpha too, where a plain blit would blend.
        whole.blit(part, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


def _nine_sliced(image: Surface, wider: int, taller: int) -> Surface:
    """The image enlarged by repeating its middle column and its middle row."""
    if not wider and not taller:
        return image
    whole = Surface((image.width + wider, image.height + taller), pygame.SRCALPHA)
    for x, width, to_x, to_width in _slices(image.width, wider):
        for y, height, to_y, to_height in _slices(image.height, taller):
            target = whole.subsurface(to_x, to_y, to_width, to_height)
            pygame.transform.scale(image.subsurface(x, y, width, height), target.size, target)
    return whole


def _slices(length: int, extra: int) -> list[tuple[int, int, int, int]]:
    """The three slices along one axis, each as (source start, source length, target start, target length)."""
    half = length // 2
    rest = length - half - 1
    parts = [(0, half, 0, half), (half, 1, half, 1 + extra), (half + 1, rest, half + 1 + extra, rest)]
    return [part for part in parts if part[1]]


def path_image(points: tuple[tuple[float, float], ...], closed: bool, margin: int, style: str) -> Surface:
    """The points are measured from the corner of the image, inside its margin."""
    outline = " ".join(f"{x + margin},{y + margin}" for x, y in points)
    width, height = (math.ceil(max(axis)) + 2 * margin for axis in zip(*points, strict=True))
    return rasterise(f'<{"polygon" if closed else "polyline"} points="{outline}" {style}/>', width, height)


def halo_image(width: int, height: int, radius: int, spread: int, colour: Colour) -> Surface:
    """A blurred rounded rectangle. It is soft, so it is made small and stretched."""
    shrink = max(1.0, spread / 4)
    across, down = (min(length, 2 * (radius + spread)) for length in (width, height))
    size = (across + 2 * spread, down + 2 * spread)
    small = Surface((round(size[0] / shrink), round(size[1] / shrink)), pygame.SRCALPHA)
    small.fill(colour + "00")
    margin = round(spread / shrink)
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * margin, -2 * margin), 0, round(radius / shrink))
    blurred = pygame.transform.gaussian_blur(small, max(1, margin // 2), False)
    return _nine_sliced(pygame.transform.smoothscale(blurred, size), width - across, height - down)


def gradient_image(width: int, height: int, stops: Stops) -> Surface:
    """From top to bottom. It has an alpha channel only if a colour does, since an opaque image is faster to draw."""
    colours = [(round(offset * height), Color(colour)) for offset, colour in stops]
    colours = [(0, colours[0][1]), *colours, (height, colours[-1][1])]
    opaque = all(colour.a == 255 for _row, colour in colours)
    column = Surface((1, height), 0 if opaque else pygame.SRCALPHA, 32)
    for (top, upper), (bottom, lower) in pairwise(colours):
        for row in range(top, bottom):
            column.set_at((0, row), upper.lerp(lower, (row - top + 0.5) / (bottom - top)))
    return pygame.transform.scale(column, (width, height))


def glow_image(width: int, height: int, colour: Colour) -> Surface:
    """An ellipse that fades smoothly from the colour at its centre to nothing at its edge."""
    side = min(GLOW_DETAIL, max(width, height))
    offsets = (step / 8 for step in range(9))
    stops = "".join(f'<stop offset="{at}" stop-color="#fff" stop-opacity="{(1 - at * at) ** 3}"/>' for at in offsets)
    half = side / 2
    markup = (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}">{stops}'
        f'</radialGradient><rect width="{side}" height="{side}" fill="url(#g)"/>'
    )
    small = rasterise(markup, side, side)
    # The reader's colours are inexact where they are nearly transparent, so only its alpha is kept.
    small.fill("#ffffff00", special_flags=pygame.BLEND_RGBA_MAX)
    small.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, (width, height))


def backdrop_image(size: tuple[int, int], tint: Colour) -> Surface:
    stops = ((0, tint), (0.55, mix(tint, NIGHT, 0.55)), (1, mix(NIGHT, "#000000", 0.2)))
    gradient = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    markup = (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="64" cy="58" r="92">{gradient}</radialGradient>'
        '<rect width="128" height="128" fill="url(#g)"/>'
    )
    small = rasterise(markup, 128, 128).convert(Surface((1, 1), 0, 32))
    return pygame.transform.smoothscale(small, size)


def plain_image(width: int, height: int, colour: Colour, opacity: int) -> Surface:
    """The opacity is in its pixels, which blend three times as fast as with a surface's own alpha."""
    image = Surface((width, height), pygame.SRCALPHA if opacity < 255 else 0, 32)
    image.fill((*Color(colour)[:3], opacity))
    return image
