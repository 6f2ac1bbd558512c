"""What a player has off the stage: the spare microphones, and a star for each point."""

from pygame import Vector2

from game.core.match import Side
from game.titles.singer.rules import MICROPHONES, WINNING_SCORE
from game.titles.singer.view.layout import APRONS, BALCONIES, CASES, in_case, on_apron
from game.titles.singer.view.sprites import MICROPHONE, draw_microphone
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import SIDE_COLOURS

IN_CASE = 0.85
ON_APRON = 0.55
"""The scale of a spare microphone."""


@recalled
def draw_case(canvas: Canvas, side: Side, spare: int, finish: str) -> None:
    """It stands open on the rail of the upper box."""
    case = CASES[side]
    canvas.art("singer/case", case.center, case.width)
    for index in range(MICROPHONES):
        if index < spare:
            draw_microphone(canvas, Sprite(in_case(side, index), scale=IN_CASE), side, finish)
        else:
            canvas.art(f"singer/socket-{side}", in_case(side, index), MICROPHONE * IN_CASE)


@recalled
def draw_stars(canvas: Canvas, side: Side, score: int) -> None:
    """Lamps on the front of the upper box."""
    for point in range(WINNING_SCORE):
        across = point - WINNING_SCORE // 2
        at = Vector2(CASES[side].centerx + 40 * across, BALCONIES[0] + 32 - 0.8 * across**2)
        if point < score:
            canvas.glow(at, 26, SIDE_COLOURS[side], alpha=0.7)
        canvas.art("singer/star" if point < score else "singer/star-unlit", at, 28, side=side)


@recalled
def draw_apron(canvas: Canvas, side: Side, spare: int, score: int) -> None:
    """The same in one line under the stage, for a diagram."""
    apron, colour = APRONS[side], SIDE_COLOURS[side]
    canvas.rect(apron, "#24091e", radius=apron.height / 2, stroke=colour)
    canvas.art("singer/star", (apron.left + 22, apron.centery), 24, side=side)
    canvas.text(str(score), (apron.left + 50, apron.centery), 28, colour, bold=True)
    for index in range(spare):
        draw_microphone(canvas, Sprite(on_apron(side, index), scale=ON_APRON), side)
