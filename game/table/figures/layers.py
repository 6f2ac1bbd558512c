"""Joins parts into the few images that a figure is made of, and draws them on a canvas."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.core.match import SHAPES, SIDES, Side
from game.table.figures.cast import INK, Look
from game.table.figures.parts import Palette, dimmed, part, rimmed, shades, transformed
from game.table.figures.poses import Brow, Pose
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.images import Pinned, rasterise
from game.ui.gfx.theme import SIDE_SHADES, Point, mix

REACH = 120
"""No layer reaches further than this from its origin."""
SURVEY_STEP = 4
PUPIL_RANGE = (2.6, 1.8)
CLOSED_EYES = ("shut", "glad", "squeezed")


class Style(NamedTuple):
    """What applies to a layer as a whole."""

    mirrored: bool = False
    angle: int = 0
    lit: bool = True


@lru_cache(maxsize=256)
def head(look: Look, layer: str) -> str:
    palette = _palette(look)
    return "".join(part(name, palette, layer) for name in look.parts.split())


@lru_cache(maxsize=256)
def body(look: Look, side: Side) -> str:
    palette = _palette(look, side)
    return "".join(part(name, palette, "body") for name in ("torso", SHAPES[side], *look.parts.split()))


@lru_cache(maxsize=256)
def arm(look: Look, side: Side, hand: str) -> str:
    palette = _palette(look, side)
    return part("sleeve", palette) + part(f"{look.hands}-{hand}", palette)


@lru_cache(maxsize=256)
def face(look: Look, mouth: str) -> str:
    lips = part(f"{look.mouth}-{mouth}", _palette(look))
    return head(look, "face") + transformed(lips, f"translate(0 {look.mouth_y})")


@lru_cache(maxsize=256)
def eyes(look: Look, shapes: tuple[str, str], gaze: tuple[float, float]) -> str:
    markup = ""
    for way, shape in zip((-1, 1), shapes, strict=True):
        place = f"translate({way * look.eyes.x} {look.eyes.y}) scale({look.eyes.size})"
        lids = transformed(_lids(look, shape), f"scale({way} 1)")
        markup += transformed(lids if shape in CLOSED_EYES else _eyeball(look, gaze) + lids, place)
    return markup


def _eyeball(look: Look, gaze: tuple[float, float]) -> str:
    palette = _palette(look)
    pupil = transformed(part("pupil", palette), f"translate({gaze[0] * PUPIL_RANGE[0]} {gaze[1] * PUPIL_RANGE[1]})")
    return part("eyeball", palette) + pupil if look.eyes.white else pupil


def _lids(look: Look, shape: str) -> str:
    palette = _palette(look)
    if shape != "open":
        return part(f"eye-{shape}", palette)
    if not look.eyes.white:
        return ""
    return part("eye-open", palette) + (part("lashes", palette) if look.eyes.lashes else "")


@lru_cache(maxsize=256)
def brows(look: Look, pair: tuple[Brow, Brow]) -> str:
    """With whatever lies over the face, such as glasses."""
    shape, markup = part(f"brow-{look.brows}", _palette(look)), head(look, "over")
    for way, brow in zip((-1, 1), pair, strict=True):
        y = look.eyes.y - look.eyes.brow_gap - brow.lift
        markup += transformed(shape, f"scale({way} 1) translate({look.eyes.x} {y}) rotate({brow.slant})")
    return markup


@lru_cache(maxsize=256)
def sign(name: str) -> str:
    return part(name, {})


@lru_cache(maxsize=256)
def portrait(look: Look, pose: Pose) -> str:
    """The whole head as one layer."""
    in_order = (
        head(look, "back"),
        head(look, "head"),
        face(look, pose.mouth),
        eyes(look, pose.eyes or (look.eyes.calm,) * 2, (0, 0)),
        head(look, "front"),
        brows(look, pose.brows),
    )
    return rimmed("".join(in_order))


def draw(canvas: Canvas, markup: str, at: Point, style: Style, scale: float = 1, alpha: float = 1) -> None:
    """Draw a layer with its origin at `at`. The canvas keeps the image, as it keeps those of its own art."""
    if markup:
        canvas.image(at, _zoomed, markup, style, round(scale * canvas.scale, 3), alpha=alpha)


def top(markup: str) -> float:
    """From the layer's origin."""
    return _styled(markup, Style())[1][1] if markup else 0


def _image(markup: str, zoom: float, left: int, top: int, width: int, height: int) -> Surface:
    return rasterise(transformed(markup, f"translate({-left} {-top}) scale({zoom})"), width, height)


def _zoomed(markup: str, style: Style, zoom: float) -> Pinned:
    styled, bounds = _styled(markup, style)
    left, top, width, height = (math.floor(length * zoom) for length in bounds)
    return Pinned(_image(styled, zoom, left, top, width + 1, height + 1), left, top)


@lru_cache(maxsize=512)
def _styled(markup: str, style: Style) -> tuple[str, tuple[int, int, int, int]]:
    """The finished markup, and the rectangle that it covers, which a rough small image shows."""
    posed = transformed(markup, f"scale({-1 if style.mirrored else 1} 1) rotate({style.angle})")
    styled = f'<g fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">{posed}</g>'
    half = REACH // SURVEY_STEP
    rough = _image(styled, 1 / SURVEY_STEP, -half, -half, 2 * half, 2 * half)
    covered = rough.get_bounding_rect().move(-half, -half).inflate(2, 2)
    left, top, width, height = (length * SURVEY_STEP for length in covered)
    return styled if style.lit else dimmed(styled), (left, top, width, height)


@lru_cache(maxsize=256)
def _palette(look: Look, side: Side = SIDES[0]) -> Palette:
    cloth = SIDE_SHADES[side]
    return {
        **shades("skin", look.skin),
        **shades("hair", look.hair),
        **shades("trim", look.trim),
        **shades("hand", look.hand_colour or look.skin),
        "side": cloth.main,
        "side_light": cloth.light,
        "side_dark": cloth.dark,
        "side_line": mix(cloth.dark, INK, 0.45),
        "ink": INK,
        "brow": mix(look.hair, INK, 0.25),
        "iris": look.eyes.iris,
        "white": look.eyes.white or look.skin,
        "lash": look.eyes.lash,
        "lid": look.eyes.lid or look.skin,
    }
