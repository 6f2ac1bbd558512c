"""Reads the parts in `assets/art/figures`, and colours them.

A part is a top-level group with an `id`, and may answer to more names in `data-also`. Within it:

- a group with `data-layer` goes on that layer of the figure, and anything else on the layer "";
- an element with `data-mirror` is drawn twice, the second time reflected left to right;
- `$skin`, `$hair_dark` and the like stand for the colours of a palette.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import TypeAlias
from xml.etree import ElementTree

from pygame import Color

from game.core.resources import ASSETS
from game.ui.gfx.theme import CREAM, Colour, mix

Palette: TypeAlias = Mapping[str, Colour]

FOLDER = ASSETS / "art" / "figures"
DUSK = "#e6d9e6"
"""A waiting figure's colours are multiplied by it. It takes most from green, so yellow turns golden and not olive."""
RIM_WIDTH = 11


def part(name: str, palette: Palette, layer: str = "") -> str:
    """The SVG markup of one layer of a part. It is empty if the part has nothing on that layer."""
    return Template(layers_of(name).get(layer, "")).substitute(palette)


def shades(name: str, colour: Colour) -> dict[str, Colour]:
    """A colour with its highlight, its shadow and its outline, under the names that parts use."""
    return {
        name: colour,
        f"{name}_light": mix(colour, "#fff0f0", 0.3),
        f"{name}_dark": mix(colour, "#6b2440", 0.22),
        f"{name}_line": mix(colour, "#2c0f26", 0.62),
    }


def dimmed(markup: str, light: Colour = DUSK) -> str:
    """As seen in that light. Colours that are written with three digits keep their brightness."""
    return re.sub("#[0-9a-f]{6}", lambda colour: in_light(colour[0], light), markup)


def in_light(colour: Colour, light: Colour) -> Colour:
    red, green, blue = (own * share // 255 for own, share in zip(Color(colour).rgb, Color(light).rgb, strict=True))
    return f"#{red:02x}{green:02x}{blue:02x}"


def rimmed(markup: str) -> str:
    """With a pale rim round the whole, which sets dark hair off from a dark panel."""
    shapes = re.sub(r' (fill|stroke|stroke-width|opacity)="[^"]*"', "", markup)
    return f'<g stroke="{CREAM}" stroke-width="{RIM_WIDTH}">{shapes}</g>{markup}'


def transformed(markup: str, transform: str) -> str:
    return f'<g transform="{transform}">{markup}</g>' if markup else ""


@cache
def layers_of(name: str, folder: Path = FOLDER) -> dict[str, str]:
    """The markup of a part, by layer."""
    group = _groups(folder)[name]
    layers: dict[str, ElementTree.Element] = {}
    for child in group:
        layer = layers.setdefault(child.get("data-layer", ""), ElementTree.Element("g", group.attrib))
        layer.append(_expanded(child))
    return {key: ElementTree.tostring(layer, "unicode") for key, layer in layers.items()}


@cache
def _groups(folder: Path) -> dict[str, ElementTree.Element]:
    """Every part, under each of its names."""
    groups: dict[str, ElementTree.Element] = {}
    for path in sorted(folder.glob("*.svg")):
        for group in ElementTree.parse(path).getroot():
            names = [group.attrib.pop("id"), *group.attrib.pop("data-also", "").split()]
            groups |= dict.fromkeys(names, group)
    return groups


def _expanded(element: ElementTree.Element) -> ElementTree.Element:
    """Without its XML namespace, which SDL's reader does not understand, and with its reflections written out."""
    plain = ElementTree.Element(element.tag.rpartition("}")[2], element.attrib)
    plain.attrib.pop("data-layer", None)
    plain.extend([_expanded(child) for child in element])
    if plain.attrib.pop("data-mirror", None) is None:
        return plain
    pair = ElementTree.Element("g")
    pair.append(plain)
    ElementTree.SubElement(pair, "g", transform="scale(-1 1)").append(plain)
    return pair
