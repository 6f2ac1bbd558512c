"""The theatre: a stage between two tiers of boxes, a follow spot for each singer, and the crowd."""

import math

from pygame import FRect, Vector2

from game.core.match import SIDES, Side
from game.titles.singer.view.crowd import Crowd
from game.titles.singer.view.layout import BAY, BOXES, FLOOR, FOOTLIGHTS, LAMPS, PILASTERS, PROSCENIUM, STAGE
from game.titles.singer.view.lights import BULBS
from game.titles.singer.view.sprites import draw_stage
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import snapped
from game.ui.gfx.theme import CREAM, SHEET, SIDE_COLOURS, Point

DARK = "#12061a"
CANDLE = "#ffb65c"
GALLERY_HEIGHT = 130
LAMP_STEP = 12
"""Degrees. Each angle of a follow spot needs its own images, so there should be few."""


def draw_house(canvas: Canvas, crowd: Crowd, winner: Side | None) -> None:
    canvas.scenery(draw_theatre, fill=DARK)
    crowd.draw(canvas, winner)


def draw_follow_spot(canvas: Canvas, side: Side, target: Point, brightness: float) -> None:
    """A lamp that turns after its singer. Only its lens and its pool of light show, since a beam would cross cells."""
    angle = (Vector2(target) - LAMPS[side]).as_polar()[1]
    _draw_lamp(canvas, side, snapped(angle, LAMP_STEP), brightness)


@recalled
def _draw_lamp(canvas: Canvas, side: Side, angle: float, brightness: float) -> None:
    at, ahead = LAMPS[side], Vector2(1, 0).rotate(angle)
    canvas.art("singer/lamp", at, 62, side=side, angle=angle)
    canvas.glow(at + ahead * 20, 20, CREAM, alpha=brightness)


def draw_beam(canvas: Canvas, side: Side, target: Vector2, alpha: float) -> None:
    """All the way from a follow spot to its singer. It crosses cells, so it is only for the bow after a round."""
    lamp = LAMPS[side]
    across = (target - lamp).normalize().rotate(90)
    corners = [lamp - across * 8, lamp + across * 8, target + across * 50, target - across * 50]
    canvas.polygon(corners, CREAM, alpha=0.2 * alpha)


def draw_curtain(canvas: Canvas, closed: float, *, framed: bool) -> None:
    """`closed` is from 0 to 1. If it is not `framed` by the proscenium, as in a diagram, it covers only the stage."""
    opening = FRect(PROSCENIUM.topleft, (PROSCENIUM.width, STAGE.bottom))
    half = opening.width / 2
    with canvas.clipped(opening if framed else STAGE):
        for way in (-1, 1):
            canvas.art("singer/curtain", (opening.centerx + way * half * (1.5 - closed), opening.centery), half)
    if framed:
        _draw_valance(canvas)


def _draw_valance(canvas: Canvas) -> None:
    canvas.art("singer/valance", (PROSCENIUM.centerx, FLOOR.top / 2), PROSCENIUM.width)


def draw_theatre(canvas: Canvas) -> None:
    """All that never moves."""
    visible = canvas.visible
    bays = range(math.ceil((SHEET.left - visible.left) / BAY) + 1)
    if visible.top < SHEET.top:
        _draw_galleries(canvas)
    canvas.gradient(PROSCENIUM, ("#24110c", "#3d2016"))
    draw_stage(canvas)
    for x in FOOTLIGHTS:
        canvas.glow((x, STAGE.bottom + 4), 22, CANDLE, stretch=(0.9, 0.7), alpha=0.3)
    canvas.art("singer/proscenium", PROSCENIUM.center, PROSCENIUM.width)
    _draw_valance(canvas)
    for side in SIDES:
        outwards = BAY if side else -BAY
        for bay in bays:
            canvas.art("singer/boxes", BOXES[side].move(outwards * bay, 0).center, BOXES[side].width)
            canvas.rect(BOXES[side].move(outwards * bay, 0), DARK, alpha=0.6 if bay else 0.45)
        canvas.glow((BOXES[side].centerx, 540), 130, SIDE_COLOURS[side], alpha=0.1)
        for bay in range(len(bays) + 1):
            canvas.art("singer/pilaster", (PILASTERS[side] + outwards * bay, SHEET.centery), 28)
    for at in BULBS:
        canvas.glow(at, 12, CANDLE, alpha=0.25)
        canvas.circle(at, 3, "#d9b36a")
    if visible.bottom > SHEET.bottom:
        stalls = FRect(visible.left, SHEET.bottom - 14, visible.width, 140)
        canvas.gradient(stalls, ("#2a103000", "#2a1030", DARK), stops=(0, 0.1, 1))


def _draw_galleries(canvas: Canvas) -> None:
    """Above the sheet, in a tall window."""
    visible = canvas.visible
    for tier in range(math.ceil(-visible.top / GALLERY_HEIGHT)):
        y = -GALLERY_HEIGHT * (tier + 0.5)
        for offset in (-BAY, 0, BAY):
            for side in SIDES:
                canvas.art("singer/gallery", (BOXES[side].centerx + offset, y), BAY)
        canvas.art("singer/gallery", (FLOOR.centerx, y), BAY)
    canvas.gradient(FRect(visible.left, -400, visible.width, 400), (DARK, DARK + "30"))
    canvas.rect(FRect(visible.left, visible.top, visible.width, -400 - visible.top), DARK)
    canvas.art("singer/arch", (FLOOR.centerx, -90), 748)
