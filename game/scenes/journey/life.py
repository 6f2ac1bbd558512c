"""What moves on a map: a few small things, each a function of the ambient time."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.scenes.journey.lands import Land, Prop
from game.scenes.journey.props import placed, styled
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import snapped
from game.ui.gfx.theme import Point, box

DRIFTERS = {"": 0, "butterfly": 6, "leaf": 14, "firefly": 18, "snowflake": 30}
"""How many of each a GPU draws."""
SMALL, LARGE = box((0, 0), 28, 28), box((0, 0), 160, 160)
UPRIGHT = FRect(-40, -62, 80, 84)


def draw_life(canvas: Canvas, land: Land) -> None:
    time = canvas.ambient.time
    for index, prop in enumerate(land.moving):
        if prop.name == "sails":
            _draw(canvas, _markup(land, prop.name, prop.scale, snapped(time * 18, 3) % 90), (prop.x, prop.y), LARGE)
        else:
            sway = Vector2(26 * math.sin(time / 5 + index / 3), 2.5 * math.sin(time * 1.3 + index * 2))
            _draw(canvas, _markup(land, prop.name, prop.scale, 0), sway + Vector2(prop.x, prop.y), UPRIGHT)
    for index in range(canvas.ambient.count(DRIFTERS[land.drifting])):
        _draw_drifter(canvas, land, index, time)


def _draw_drifter(canvas: Canvas, land: Land, index: int, time: float) -> None:
    visible, name = canvas.visible, land.drifting
    x = visible.left + (0.07 + index * 0.618) % 1 * visible.width
    if name in ("leaf", "snowflake"):
        fallen = (time / (16 + index % 5 * 2) + index * 0.37) % 1
        at = x + 30 * math.sin(time * 0.8 + index) - 90 * fallen, visible.top + fallen * visible.height
        angle = snapped(50 * math.sin(time * 1.6 + index), 20) if name == "leaf" else 0
        _draw(canvas, _markup(land, name, 1, angle), at, SMALL)
        return
    y = 260 + index * 0.41 % 1 * 300
    at = x + 60 * math.sin(time * 0.35 + index), y + 24 * math.sin(time * 0.6 + 2 * index)
    if name == "firefly":
        _draw(canvas, _markup(land, name, 1, 0), at, SMALL, 0.6 + 0.4 * math.sin(time * 2 + index))
    else:
        _draw(canvas, _markup(land, name, 1 if math.sin(time * 12 + index) > 0 else 0.75, 20), at, SMALL)


@lru_cache(maxsize=64)
def _markup(land: Land, name: str, scale: float, angle: int) -> str:
    return styled(f'<g transform="rotate({angle})">{placed(land, Prop(name, 0, 0, scale))}</g>')


def _draw(canvas: Canvas, markup: str, at: Point, bounds: FRect, alpha: float = 1) -> None:
    with canvas.placed(at):
        canvas.svg(markup, bounds, alpha=alpha)
