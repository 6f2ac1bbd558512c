"""Cards, and the small signs that go on them. They are only drawn, and take no input."""

from pygame import FRect, Vector2

from game.core.match import SHAPES
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, PANEL, Colour, Point, box, mix

LIP = 5
"""How much of a button's or a card's thickness shows below it."""


def draw_card(
    canvas: Canvas, rect: FRect, glow: float = 0, *, fill: Colour = PANEL, accent: Colour = AMBER, radius: float = 22
) -> None:
    _draw_card(canvas, (rect.x, rect.y, rect.width, rect.height), glow, fill, accent, radius)


@recalled
def _draw_card(
    canvas: Canvas, area: tuple[float, float, float, float], glow: float, fill: Colour, accent: Colour, radius: float
) -> None:
    rect = FRect(area)
    canvas.halo(rect, accent, radius=radius, spread=14, alpha=0.55 * glow, covered=True)
    # The lip is only as tall as the corners, so that its image is small.
    lip = FRect(rect.left - 1, rect.bottom + LIP + 1 - 2 * radius, rect.width + 2, 2 * radius)
    canvas.rect(lip, mix(fill, "#000000", 0.62), radius=radius)
    canvas.rect(rect, fill, radius=radius, stroke=mix(fill, CREAM, 0.22), width=2)
    canvas.rect(rect, radius=radius, stroke=accent, width=4, alpha=glow)


def draw_banner(canvas: Canvas, banner: FRect, fill: Colour, radius: float = 22) -> None:
    """A band across the top of a card that has this `radius`."""
    with canvas.clipped(banner.inflate(8, 0)):
        canvas.rect(FRect(banner.topleft, (banner.width, banner.height + radius + 4)), fill, radius=radius)


def draw_tick(canvas: Canvas, centre: Point, ticked: bool, ring: Colour = DIM) -> None:
    canvas.circle(centre, 10, GOOD if ticked else None, stroke=ring)
    if ticked:
        canvas.line([Vector2(centre) + offset for offset in ((-4.5, 0), (-1, 3.5), (4.5, -3.5))], NIGHT, 2.5)


def draw_bubble(canvas: Canvas, text: str, at: Point, within: FRect, fill: Colour = CREAM) -> None:
    """A short label in a bubble, centred on `at` but kept inside `within`."""
    rect = box(at, min(measure(text, 18, True) + 32, within.width), 36).clamp(within)
    canvas.halo(rect.move(0, 4), "#000000", radius=12, spread=10, alpha=0.4)
    canvas.rect(rect, fill, radius=12)
    canvas.text(text, rect.center, 18, NIGHT, bold=True, width=rect.width - 20)


def draw_badge(canvas: Canvas, side: int, centre: Point, size: float, *, angle: float = 0, alpha: float = 1) -> None:
    """A player's sign: the amber hexagon or the blue triangle."""
    canvas.art(SHAPES[side], centre, size, side=side, angle=angle, alpha=alpha)
