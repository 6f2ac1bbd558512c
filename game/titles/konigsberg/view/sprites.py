"""How islands, bridges and walkers look."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from pygame import Vector2

from game.core.match import Side
from game.titles.konigsberg.rules import ISLANDS, Bridge, Island, Walk
from game.titles.konigsberg.view.layout import PLACES, SHORE, between, heading, stand
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.effects import Effects
from game.ui.gfx.images import finished
from game.ui.gfx.motion import Sprite, ease_out, snapped, there_and_back
from game.ui.gfx.theme import NIGHT, Colour, Point, box

Mood: TypeAlias = Literal["calm", "glad", "glum"]

FOAM = "#dff8f6"
SPAN = 130
WALKER = 70
"""Widths."""
STEP_PITCHES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)
"""In semitones: each step of a walk sounds one note of the scale higher."""
SWING_STEP = 9
"""Degrees. Coarser than the canvas's own step, so that a long walk finds most of its images cached.

Every heading from one island to the next is a multiple of it.
"""


@dataclass(eq=False)
class Span(Sprite):
    """A bridge on screen."""

    deep: bool = True

    @staticmethod
    def of(bridge: Bridge) -> "Span":
        return Span(between(bridge.tail, bridge.head), heading(bridge.tail, bridge.head), deep=bridge.deep)


@dataclass(eq=False)
class Walker(Sprite):
    mood: Mood = "calm"
    afloat: bool = False
    flag: float = 0.0
    """From 0 to 1, as the white flag goes up."""


def draw_island(canvas: Canvas, island: Island, at: Point, alpha: float = 1) -> None:
    canvas.art(f"konigsberg/island-{ISLANDS.index(island) % 4}", at, 152, alpha=alpha)


@recalled
def draw_gap(canvas: Canvas, gap: tuple[Island, Island], alpha: float) -> None:
    canvas.line([between(*gap).move_towards(PLACES[island], 32) for island in gap], FOAM, 4, dash=4, alpha=0.4 * alpha)


@recalled
def draw_letter(canvas: Canvas, island: Island, alpha: float = 1) -> None:
    canvas.text(island, PLACES[island] + Vector2(0, 19), 34, NIGHT, bold=True, alpha=alpha)


def draw_span(canvas: Canvas, span: Span) -> None:
    state = *span.at, span.angle, span.scale, span.alpha, span.deep
    canvas.recall((Span, state), lambda: _draw_span(canvas, span))


def _draw_span(canvas: Canvas, span: Span) -> None:
    if span.deep:
        canvas.art("konigsberg/pier", span.at, 56 * span.scale, alpha=span.alpha)
    name, angle = "deep" if span.deep else "shallow", snapped(span.angle, SWING_STEP)
    canvas.art(f"konigsberg/{name}", span.at, SPAN * span.scale, angle=angle, alpha=span.alpha)


def draw_ghost(canvas: Canvas, bridge: Bridge, side: Side, alpha: float = 1) -> None:
    """A bridge that the previewed walk would build."""
    span, name = Span.of(bridge), "deep" if bridge.deep else "shallow"
    canvas.art(f"konigsberg/{name}-ghost", span.at, SPAN, side=side, angle=span.angle, alpha=alpha)


def draw_walker(canvas: Canvas, walker: Walker, side: Side, finish: str = "") -> None:
    width = WALKER * walker.scale
    name = f"swimmer-{side:d}" if walker.afloat else f"walker-{side:d}-{walker.mood}"
    # A squashed walker keeps its feet on the ground.
    at = walker.at + Vector2(0, 0.6 * width * (1 - walker.stretch.y))
    canvas.art("konigsberg/flag", at + Vector2(34, 14 - 22 * walker.flag), 38, alpha=walker.flag)
    stretch = (round(walker.stretch.x * 20) / 20, round(walker.stretch.y * 20) / 20)
    art = finished(f"konigsberg/{name}", finish)
    canvas.art(art, at, width, side=side, angle=walker.angle, stretch=stretch, alpha=walker.alpha)


def draw_shadow(canvas: Canvas, feet: Point) -> None:
    canvas.rect(box(feet, 38, 11), NIGHT, radius=6, alpha=0.25)


def draw_ring(
    canvas: Canvas, island: Island, colour: Colour, width: float = 4, dash: float = 0, beyond: float = 0
) -> None:
    canvas.circle(PLACES[island] + Vector2(0, 2), SHORE + beyond, stroke=colour, width=width, dash=dash)


@recalled
def draw_trail(canvas: Canvas, walk: Walk, colour: Colour, wider: float = 0) -> None:
    """A lane, to go under the islands. It has no arrows, which could be confused with the bridges'."""
    for tail, head in pairwise(walk):
        ends = [between(tail, head).move_towards(PLACES[island], 52) for island in sorted((tail, head))]
        across = (ends[1] - ends[0]).normalize().rotate(90) * (25 + wider / 2)
        canvas.line(ends, colour, 46 + wider, alpha=0.3)
        for side in (across, -across):
            canvas.line([end + side for end in ends], colour, 5)


def draw_shot(canvas: Canvas, route: Walk, steps: int | None = None) -> None:
    """The route of a shot, or only its first `steps` steps."""
    for tail, head in list(pairwise(route))[:steps]:
        canvas.art("konigsberg/shot-arrow", between(tail, head), SPAN, angle=heading(tail, head))


def draw_sights(canvas: Canvas, island: Island) -> None:
    canvas.art("konigsberg/sights", stand(island) - Vector2(0, 4), 102)


def splash(effects: Effects, at: Point, reach: float, seconds: float = 0.4) -> None:
    effects.add(seconds, lambda canvas, t: _draw_splash(canvas, at, reach, t))


def _draw_splash(canvas: Canvas, at: Point, reach: float, t: float) -> None:
    """A ripple and a crown of drops, `t` of the way through."""
    canvas.circle(at, reach, stroke=FOAM, width=4, alpha=0.8 * (1 - t), zoom=0.5 + 0.5 * ease_out(t))
    for drop in range(10):
        way = Vector2(reach * (0.35 + 0.75 * t), 0).rotate(36 * drop + 10)
        rise = reach * (0.4 + 0.25 * (drop % 3)) * there_and_back(t)
        canvas.circle(Vector2(at) + Vector2(way.x, 0.6 * way.y - rise), round(reach / 20 + 3 * (1 - t)), FOAM)
