"""The parts of a map's scenery, in a land's colours. They are written as the figures' parts are."""

from functools import cache
from string import Template

from game.core.resources import ASSETS
from game.scenes.journey.lands import Land, Prop
from game.table.figures.parts import dimmed, layers_of
from game.ui.gfx.theme import Colour, mix

FOLDER = ASSETS / "art" / "journey"
SUNLIGHT, SHADE = "#fffbd8", "#23285c"


@cache
def palette(land: Land) -> dict[str, Colour]:
    colours = {}
    for name, colour in land.colours._asdict().items():
        colours[name] = colour
        colours[f"{name}_light"] = mix(colour, SUNLIGHT, 0.36)
        colours[f"{name}_dark"] = mix(colour, SHADE, 0.24)
    return colours


@cache
def part(land: Land, name: str) -> str:
    return dimmed(Template(layers_of(name, FOLDER)[""]).substitute(palette(land)), land.light)


def placed(land: Land, prop: Prop) -> str:
    return f'<g transform="translate({prop.x:.1f} {prop.y:.1f}) scale({prop.scale:.2f})">{part(land, prop.name)}</g>'


def styled(markup: str) -> str:
    """With the strokes that parts take for granted."""
    return f'<g fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">{markup}</g>'
