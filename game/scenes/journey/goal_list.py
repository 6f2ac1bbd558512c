"""A stop's three goals: in the table's corner during a try, and on the card that ends it."""

from collections.abc import Set

from pygame import FRect

from game.learn.journey import Stop
from game.learn.journey_goals import Try
from game.table.tabletop import HEADING
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import overshoot, phase
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, BAD, CREAM, DIM, NIGHT

CORNER = FRect(HEADING.left - 6, 3, HEADING.width, 91)
PITCH = 20
ROW = 42
FIRST_STAR = 0.35
NEXT_STAR = 0.3
"""Seconds until the first star of an ending appears, and between one and the next."""


def draw_corner(canvas: Canvas, name: str, count: str, with_goals: bool) -> None:
    """`with_goals` leaves room for `draw_goals`."""
    canvas.rect(CORNER if with_goals else CORNER.move_to(height=32, top=CORNER.top), NIGHT, radius=12, alpha=0.85)
    left, right, y = CORNER.left + 10, CORNER.right - 10, CORNER.top + 16
    canvas.text(count, (right, y), 16, AMBER, bold=True, align="right")
    canvas.text(name, (left, y), 20, bold=True, align="left", width=right - left - measure(count, 16, True) - 8)


def draw_goals(canvas: Canvas, stop: Stop, go: Try) -> None:
    """A goal that is out of reach in this try has a cross in place of its star, and one that is met has it lit."""
    left, right = CORNER.left + 10, CORNER.right - 10
    over, won = stop.is_over(go), stop.stars(go)
    for index, goal in enumerate(stop.goals):
        lit = index in won if over else goal.is_reached(go)
        y, words, missed = CORNER.top + 38 + PITCH * index, str(goal), goal.is_missed(go)
        ink = AMBER if lit else DIM if missed else CREAM
        canvas.text(words, (left + 24, y), 16, ink, align="left", width=right - left - 24)
        if missed:
            for slant in (-5, 5):
                canvas.line([(left + 4, y - slant), (left + 14, y + slant)], BAD, 3)
        else:
            canvas.art("star" if lit else "star-hollow", (left + 9, y), 18)


def draw_result(canvas: Canvas, rect: FRect, stop: Stop, won: Set[int], age: float) -> None:
    """The stars of this try pop up one after another."""
    for index, goal in enumerate(stop.goals):
        centre = (rect.left + 22, rect.top + ROW * (index + 0.5))
        canvas.art("star-hollow", centre, 30, alpha=0.6)
        if index in won and (grown := overshoot(phase(age, star_time(won, index), 0.3))) > 0:
            canvas.glow(centre, 30, AMBER, alpha=0.45 * min(1, grown))
            canvas.art("star", centre, 38, stretch=(grown, grown))
        words = (rect.left + 48, centre[1])
        canvas.text(
            str(goal), words, 19, CREAM if index in won else DIM, bold=True, align="left", width=rect.width - 48
        )


def star_time(won: Set[int], index: int) -> float:
    return FIRST_STAR + NEXT_STAR * sorted(won).index(index)
