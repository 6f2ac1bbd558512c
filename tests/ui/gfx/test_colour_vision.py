"""Things that must be told apart are drawn at their size on the table, and compared as other eyes see them."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Surface, Vector2

from game.table.poster import poster_of
from game.titles.clock.view.sprites import Coin, draw_coin
from game.titles.konigsberg.view.sprites import Span, Walker, draw_span, draw_walker
from game.titles.rhombus.lattice import Colour, Shape, Tile
from game.titles.rhombus.view.sprites import draw_face
from game.titles.singer.view.sprites import Die, draw_microphone, draw_singer
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import PANEL, box
from game.ui.widgets.cards import draw_badge

LUMINANCE = (0.2126, 0.7152, 0.0722)
EYES = {
    # Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "grey": (LUMINANCE,) * 3,
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), LUMINANCE, (0.0177, 0.1095, 0.8728))
"""With white at 1, 1, 1."""
PLAIN = 10
"""A distance in CIELAB that is seen at a glance. About 2 can just be noticed."""
ENOUGH = 0.2
"""Of the area that the two things cover."""

AT = Vector2(80, 80)
SIDES = (0, 1)
KINDS = {
    "tiles": ("rhombus", list(Colour), lambda canvas, each: draw_face(canvas, Tile(each, Shape.T, 0, 0), AT, 24)),
    "badges": (None, SIDES, lambda canvas, side: draw_badge(canvas, side, AT, 20)),
    "coins": ("clock", SIDES, lambda canvas, side: draw_coin(canvas, Coin(AT), 8, side)),
    "singers": ("singer", SIDES, lambda canvas, side: draw_singer(canvas, Die(AT), side)),
    "microphones": ("singer", SIDES, lambda canvas, side: draw_microphone(canvas, Sprite(AT), side)),
    "walkers": ("konigsberg", SIDES, lambda canvas, side: draw_walker(canvas, Walker(AT), side)),
    "bridges": ("konigsberg", (True, False), lambda canvas, deep: draw_span(canvas, Span(AT, deep=deep))),
}


def seen(eyes, ground, draw, variant):
    canvas = Canvas(Surface((1280, 720), 0, 32))
    with canvas.frame():
        canvas.rect(box(AT, 200, 200), ground)
        draw(canvas, variant)
    rgb = pygame.surfarray.array3d(canvas.surface.subsurface(0, 0, 160, 160)) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = np.clip(linear @ np.transpose(EYES[eyes]), 0, 1) @ np.transpose(TO_XYZ)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def share_that_differs(one, other):
    covered = (one != one[0, 0]).any(axis=-1) | (other != other[0, 0]).any(axis=-1)
    return (np.linalg.norm(one - other, axis=-1) > PLAIN).sum() / covered.sum()


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("kind", KINDS)
def test_they_are_told_apart(kind, eyes):
    game, variants, draw = KINDS[kind]
    pictures = [seen(eyes, poster_of(game).tint if game else PANEL, draw, variant) for variant in variants]
    assert min(share_that_differs(*pair) for pair in combinations(pictures, 2)) > ENOUGH


@pytest.mark.parametrize(
    ("eyes", "colours"),
    [
        ("protanopia", ("#e06030", "#688030")),
        ("deuteranopia", ("#e06030", "#70a030")),
        ("grey", ("#e06030", "#3090d0")),
    ],
)
def test_the_measure_fails_a_pair_that_those_eyes_confuse(eyes, colours):
    discs = (seen(eyes, PANEL, lambda canvas, fill: canvas.circle(AT, 30, fill), colour) for colour in colours)
    assert share_that_differs(*discs) == 0
