"""Colours and the fixed places of a screen. Lengths are on a 1280×720 sheet, which the canvas fits to the window."""

from typing import NamedTuple, TypeAlias

from pygame import Color, FRect, Vector2

Point: TypeAlias = tuple[float, float] | Vector2
Colour: TypeAlias = str

NIGHT = "#12132b"
PANEL = "#22254d"
RAISED = "#363a72"
CREAM = "#fff4dc"
DIM = "#a9aed6"
GOOD = "#7fe0b0"
BAD = "#ff8f8f"
TINT = "#2e2663"
"""The backdrop of screens that belong to no game."""


class Shades(NamedTuple):
    light: Colour
    main: Colour
    dark: Colour


SIDE_SHADES = (Shades("#ffe3a1", "#ffc145", "#b9791a"), Shades("#c3d0ff", "#7f9cff", "#4259c2"))
AMBER, BLUE = SIDE_COLOURS = (SIDE_SHADES[0].main, SIDE_SHADES[1].main)

SMALLEST_TEXT = 16

SHEET = FRect(0, 0, 1280, 720)
BOARD = FRect(280, 16, 720, 688)
HOLDINGS = (FRect(16, 96, 248, 204), FRect(1016, 96, 248, 204))
"""By side: where the pieces that a player holds lie in the world."""
SHORTCUTS_Y = 686


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, _alpha = Color(start).lerp(end, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
