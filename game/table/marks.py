"""Marks: what a hint, a review or a lesson draws on a board.

A game draws a `MoveMark` in its own way. The other marks are shapes on named places. They are drawn here, alike
in every game, and the board only says where each place is.
"""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeAlias

from pygame import Vector2

from game.core.rules import M
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, Colour, box

Place: TypeAlias = str
"""The name of a spot on a board, such as a cell or an island. Each board's `locate` lists the names it takes."""

STROKE = 6
ARROW_HEAD = 22
LABEL_SIZE = 18
LABEL_HEIGHT = 28


class Tone(Enum):
    GOOD = theme.GOOD
    BAD = theme.BAD
    NEUTRAL = "#cfc8bc"

    @property
    def colour(self) -> Colour:
        return self.value


class MoveMark(NamedTuple, Generic[M]):
    """A move that is legal in the position shown."""

    move: M
    whole: bool = True
    """If not, it is a clue: it shows only where to look."""
    tone: Tone = Tone.GOOD


class Ring(NamedTuple):
    place: Place
    tone: Tone = Tone.GOOD


class Arrow(NamedTuple):
    start: Place
    end: Place
    tone: Tone = Tone.GOOD


class Line(NamedTuple):
    """Through two or more places."""

    places: tuple[Place, ...]
    tone: Tone = Tone.GOOD


class Label(NamedTuple):
    """A few characters, such as a move's value."""

    place: Place
    text: str
    tone: Tone = Tone.NEUTRAL


Mark: TypeAlias = MoveMark[Any] | Ring | Arrow | Line | Label


def draw_shapes(canvas: Canvas, marks: Iterable[Mark], locate: Callable[[Place], Vector2], ring_radius: float) -> None:
    """Draw every mark but the `MoveMark`s. Labels go on top, so that they can be read."""
    for mark in sorted(marks, key=lambda mark: isinstance(mark, Label)):
        colour = mark.tone.colour
        match mark:
            case Ring(place):
                _draw_ring(canvas, locate(place), ring_radius, colour)
            case Arrow(start, end):
                _draw_arrow(canvas, locate(start), locate(end), colour)
            case Line(places):
                _draw_strokes(canvas, [[locate(place) for place in places]], colour)
            case Label(place, text):
                _draw_label(canvas, locate(place), text, colour)


def _draw_ring(canvas: Canvas, centre: Vector2, radius: float, colour: Colour) -> None:
    canvas.circle(centre, radius, stroke=NIGHT, width=STROKE + 4)
    canvas.circle(centre, radius, stroke=colour, width=STROKE)


def _draw_arrow(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour) -> None:
    back = end.move_towards(start, ARROW_HEAD) - end
    head = [end + back.rotate(30), end, end + back.rotate(-30)]
    _draw_strokes(canvas, [[start, end], head], colour)


def _draw_strokes(canvas: Canvas, strokes: list[list[Vector2]], colour: Colour) -> None:
    """With a dark edge, which shows against any board."""
    for ink, width in ((NIGHT, STROKE + 4), (colour, STROKE)):
        for points in strokes:
            canvas.line(points, ink, width)


def _draw_label(canvas: Canvas, centre: Vector2, text: str, colour: Colour) -> None:
    width = max(LABEL_HEIGHT, measure(text, LABEL_SIZE, True) + 14)
    canvas.rect(box(centre, width, LABEL_HEIGHT), colour, radius=LABEL_HEIGHT / 2, stroke=NIGHT)
    canvas.text(text, centre, LABEL_SIZE, NIGHT, bold=True)
