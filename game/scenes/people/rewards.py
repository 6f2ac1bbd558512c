"""The picture of a reward."""

from pygame import Vector2

from game.club.rewards import Reward, Slot
from game.core.match import Side
from game.table.figures import layers
from game.table.figures.cast import Look, dressed
from game.table.figures.figure import draw_portrait
from game.table.figures.layers import Style
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.images import finished
from game.ui.gfx.theme import Point, box


def draw_reward(canvas: Canvas, reward: Reward, look: Look, centre: Point, width: float) -> None:
    """On that figure, or on a piece, in a square of that width."""
    at = Vector2(centre)
    if reward.slot is Slot.PIECES:
        canvas.art(finished("piece", reward.id), at, 0.86 * width)
    elif reward.slot is Slot.NECK:
        scale, look = width / 180, dressed(look, {reward.slot: reward.id})
        base = at + Vector2(0, 0.5 * width)
        with canvas.clipped(box(centre, width, 0.88 * width)):
            layers.draw(canvas, layers.body(look, Side.AMBER), base, Style(), scale)
        draw_portrait(canvas, look, base - Vector2(0, 0.67 * width), 0.72 * width)
    elif reward.slot is Slot.HEAD:
        draw_portrait(canvas, dressed(look, {reward.slot: reward.id}), at + Vector2(0, 0.1 * width), 0.9 * width)
    else:
        draw_portrait(canvas, dressed(look, {reward.slot: reward.id}), at, width)
