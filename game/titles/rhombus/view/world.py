"""The workbench at night: planks, a cutting mat under a lamp, tools, and a few small things that move."""

import math
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import there_and_back
from game.ui.gfx.theme import BOARD, SHEET, mix

WOOD = "#56341f"
DARK = "#140904"
LAMPLIGHT = "#ffcf80"
PLANK = 104
"""The width of a plank."""
BULB = Vector2(BOARD.centerx, 22)
LAMP = BULB - Vector2(0, 100)
"""It hangs above the sheet, so only a tall window shows it."""
MUG = Vector2(92, 214)
FLARE_SECONDS = 0.7
MOTES = 10


class Prop(NamedTuple):
    art: str
    x: float
    y: float
    width: float
    angle: float = 0


TOOLS = (
    Prop("mug", MUG.x, MUG.y, 70),
    # The rest lie off the sheet, for wider and taller windows.
    Prop("mallet", -104, 210, 112, 12),
    Prop("paint", -100, 520, 140),
    Prop("saw", 1384, 250, 340, 99),
    Prop("pencil", 1380, 560, 140, 60),
    Prop("saw", 250, -58, 320, -3),
    Prop("chisel", 980, -64, 200, 6),
    Prop("mallet", 880, 780, 96, 84),
    Prop("pencil", 400, 772, 140, -6),
    Prop("square", -330, 330, 180, 21),
    Prop("plane", 1600, 420, 200),
)


class World:
    def __init__(self) -> None:
        self._flare = 0.0
        self._still = False

    def cheer(self) -> None:
        """Someone has a new cube: the lamp flares."""
        self._flare = float(not self._still)

    def update(self, reduced_motion: bool) -> None:
        """One tick."""
        self._still = reduced_motion
        self._flare = max(0.0, self._flare - TICK / FLARE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        canvas.scenery(draw_bench, fill=WOOD)
        _draw_steam(canvas, canvas.ambient.time)
        _draw_motes(canvas, canvas.ambient.time, canvas.ambient.count(MOTES))
        canvas.glow(BULB, 70, "#fff0c8", stretch=(1.8, 0.8), alpha=0.8 * there_and_back(self._flare))


def draw_mat(canvas: Canvas) -> None:
    canvas.art("rhombus/mat", BOARD.center, BOARD.width)


def draw_bench(canvas: Canvas) -> None:
    """All that never moves."""
    visible = canvas.visible
    for row in range(math.floor(visible.top / PLANK), math.ceil(visible.bottom / PLANK)):
        _draw_plank(canvas, row)
    canvas.glow((BOARD.centerx, 250), 900, "#f0a050", stretch=(1, 0.72), alpha=0.34)
    for tool in TOOLS:
        if visible.inflate(tool.width * 2, tool.width * 2).collidepoint(tool.x, tool.y):
            _draw_prop(canvas, tool)
    _draw_dusk(canvas)
    canvas.halo(BOARD.move(0, 5), DARK, radius=22, spread=14, alpha=0.75, covered=True)
    draw_mat(canvas)
    canvas.glow(BOARD.center, 350, "#3fa0a8", alpha=0.3)
    if visible.top < LAMP.y:
        canvas.line([(LAMP.x, visible.top), LAMP], DARK, 5)
        canvas.art("rhombus/lamp", LAMP, 210)


def _draw_prop(canvas: Canvas, prop: Prop) -> None:
    canvas.art(f"rhombus/{prop.art}", (prop.x, prop.y), prop.width, angle=prop.angle)


def _draw_plank(canvas: Canvas, row: int) -> None:
    """The grain is seeded by place, so that a wider window shows more of the same plank."""
    visible, top = canvas.visible, row * PLANK
    bounds = FRect(visible.left, top, visible.width, PLANK)
    tone = mix("#4c2c1a", "#664026", Random(row).random())
    canvas.gradient(bounds, (mix(tone, LAMPLIGHT, 0.05), tone, mix(tone, DARK, 0.16)))
    stretches = range(math.floor(visible.left / 320) - 2, math.ceil(visible.right / 320))
    grain = "".join(_grain(Random(f"{row} {stretch}"), 320 * stretch, top) for stretch in stretches)
    seams = (
        f'<path d="M{visible.left} {top + 1}H{visible.right}" stroke="{DARK}" stroke-opacity=".75" stroke-width="3"/>'
        f'<path d="M{visible.left} {top + 3.5}H{visible.right}" stroke="{LAMPLIGHT}" stroke-opacity=".13"/>'
    )
    canvas.svg(f'<g fill="none" stroke-linecap="round">{grain}{seams}</g>', bounds)


def _grain(random: Random, left: float, top: float) -> str:
    """The streaks that start in one stretch of a plank, and perhaps a knot."""
    parts = []
    for _streak in range(16):
        x, y = left + random.uniform(0, 320), top + random.uniform(6, PLANK - 4)
        length, bend = random.uniform(60, 170), random.uniform(-5, 5)
        colour, opacity = random.choice(((DARK, 0.2), (DARK, 0.12), (LAMPLIGHT, 0.06)))
        parts.append(
            f'<path d="M{x:.0f} {y:.0f}q{length / 2:.0f} {bend:.1f} {length:.0f} 0t{length:.0f} 0"'
            f' stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{random.uniform(0.7, 2.2):.1f}"/>'
        )
    if random.random() < 0.35:
        x, y = left + random.uniform(0, 320), top + random.uniform(30, PLANK - 30)
        parts += [
            f'<path d="M{x - ring * ring * 4:.0f} {y:.0f}q{ring * ring * 4} {-ring * 8} {ring * ring * 8} 0'
            f'q{-ring * ring * 4} {ring * 8} {-ring * ring * 8} 0z" fill="{DARK}" fill-opacity=".06"'
            f' stroke="{DARK}" stroke-opacity=".18"/>'
            for ring in (1.5, 2.25, 3, 4)
        ]
    return "".join(parts)


def _draw_dusk(canvas: Canvas) -> None:
    """The bench darkens away from the lamp, which also keeps the text at its edges readable."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#12080c" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.38, 0), (0.68, 0.34), (1, 0.58))
    )
    area = canvas.visible
    canvas.svg(
        f'<radialGradient id="dusk" gradientUnits="userSpaceOnUse" cx="{SHEET.centerx}" cy="330" r="1000">{stops}'
        f'</radialGradient><rect x="{area.x}" y="{area.y}" width="{area.w}" height="{area.h}" fill="url(#dusk)"/>',
        area,
    )


@recalled
def _draw_steam(canvas: Canvas, seconds: float) -> None:
    for wisp in range(3):
        age = (seconds / 4 + wisp / 3) % 1
        at = MUG + Vector2(-16 + 9 * wisp + 3 * math.sin(5 * age + wisp), -34 - 30 * age)
        canvas.art("rhombus/steam", at, 16, flip=wisp == 1, alpha=0.6 * there_and_back(age))


@recalled
def _draw_motes(canvas: Canvas, seconds: float, count: int) -> None:
    """Dust that drifts down through the lamplight."""
    for mote in range(count):
        age = (seconds / 11 + 0.618 * mote) % 1
        spread = math.sin(2.4 * mote + 1) * (70 + 80 * age) + 8 * math.sin(9 * age + mote)
        canvas.circle(BULB + Vector2(spread, 14 + 70 * age), 1.5, LAMPLIGHT, alpha=0.6 * there_and_back(age))
