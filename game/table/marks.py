"""Marks: what a hint, a review or a lesson draws on a board.

A game draws a `MoveMark` in its own way. The other marks are shapes on named places. They are drawn here, alike
in every game, and the board only says where each place is.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias

from pygame import Vector2

from game.core.rules import M, Seat
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, Colour, box

Place: TypeAlias = str
"""The name of a spot on a board, such as a cell or an island. Each board's `locate` lists the names it takes."""

STROKE = 6
ARROW_HEAD = 24
SIGN = 13
"""The radius of the disc that tells one marked move from another."""
LABEL_SIZE = 18
LABEL_HEIGHT = 28


class Tone(Enum):
    GOOD = theme.GOOD
    BAD = theme.BAD
    NEUTRAL = "#e4dcc6"

    @property
    def colour(self) -> Colour:
        return self.value

    @property
    def dash(self) -> float:
        """A good move's outline is whole, and any other's is broken."""
        return 0 if self is Tone.GOOD else 11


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


class Alert(NamedTuple):
    """A small sign of danger, beside the place."""

    place: Place
    tone: Tone = Tone.BAD


Mark: TypeAlias = MoveMark[Any] | Alert | Ring | Arrow | Line | Label


class Chart(Protocol):
    """What marks need to know of a board."""

    clearance: float

    def locate(self, place: Place) -> Vector2: ...

    def outline(self, place: Place) -> float | list[Vector2]: ...

    def place_of(self, move: Any) -> Place: ...

    def sign_at(self, move: Any, way: int) -> Vector2: ...


def seat_named(word: str) -> Seat:
    """The "first" or "second" in a place's name."""
    return Seat[word.upper()]


def draw_shapes(canvas: Canvas, marks: Sequence[Mark], chart: Chart) -> None:
    """All but the moves themselves, which are the game's to draw. Labels go on top, so that they can be read."""
    tones = {mark.tone for mark in marks if isinstance(mark, MoveMark) and mark.whole}
    ringed = {chart.place_of(mark.move) for mark in marks if isinstance(mark, MoveMark) and mark.whole}
    for mark in sorted(marks, key=lambda mark: (isinstance(mark, Label), not isinstance(mark, Ring))):
        colour = mark.tone.colour
        match mark:
            case MoveMark(move, True, tone) if len(tones) > 1:
                _draw_sign(canvas, chart.sign_at(move, -1 if tone is Tone.GOOD else 1), tone)
            case Ring(place) if place not in ringed:
                _draw_ring(canvas, chart.locate(place), chart.outline(place), colour)
            case Arrow(start, end):
                _draw_arrow(canvas, *_shortened(chart.locate(start), chart.locate(end), chart.clearance), colour)
            case Line(places):
                steps = pairwise(map(chart.locate, places))
                _draw_strokes(canvas, [_shortened(*step, chart.clearance) for step in steps], colour)
            case Alert(place):
                reach = chart.outline(place)
                corner = Vector2() if isinstance(reach, list) else Vector2(-reach, 0).rotate(45)
                _draw_alert(canvas, chart.locate(place) + corner, colour)
            case Label(place, text):
                _draw_label(canvas, chart.locate(place), text, colour)


def _shortened(start: Vector2, end: Vector2, clearance: float) -> tuple[Vector2, Vector2]:
    gap = min(clearance, start.distance_to(end) / 4)
    return start.move_towards(end, gap), end.move_towards(start, gap)


def _draw_sign(canvas: Canvas, at: Vector2, tone: Tone) -> None:
    """A star for the better move, a cross for a bad one, and a dot for any other."""
    canvas.circle(at, SIGN, tone.colour, stroke=NIGHT, width=2.5)
    if tone is Tone.GOOD:
        canvas.polygon([at + Vector2(0, -4.4 if tip % 2 else -10).rotate(36 * tip) for tip in range(10)], NIGHT)
    elif tone is Tone.BAD:
        for arm in (Vector2(4.5, 4.5), Vector2(4.5, -4.5)):
            canvas.line([at - arm, at + arm], NIGHT, 3.5)
    else:
        canvas.circle(at, 4.5, NIGHT)


def _draw_alert(canvas: Canvas, at: Vector2, colour: Colour) -> None:
    canvas.circle(at, SIGN, colour, stroke=NIGHT, width=2.5)
    canvas.line([at - Vector2(0, 6), at + Vector2(0, 1)], NIGHT, 3.5)
    canvas.circle(at + Vector2(0, 6.5), 2, NIGHT)


def _draw_ring(canvas: Canvas, centre: Vector2, outline: float | list[Vector2], colour: Colour) -> None:
    for ink, width in ((NIGHT, STROKE + 4), (colour, STROKE)):
        if isinstance(outline, list):
            canvas.polygon(outline, stroke=ink, width=width)
        else:
            canvas.circle(centre, outline, stroke=ink, width=width)


def _draw_arrow(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour) -> None:
    base = end.move_towards(start, ARROW_HEAD)
    wing = (end - base).rotate(90) * 0.6
    head = [end, base + wing, base - wing]
    canvas.polygon(head, NIGHT, stroke=NIGHT, width=5)
    _draw_strokes(canvas, [(start, base)], colour)
    canvas.polygon(head, colour)


def _draw_strokes(canvas: Canvas, strokes: list[tuple[Vector2, Vector2]], colour: Colour) -> None:
    """With a dark edge, which shows against any board."""
    for ink, width in ((NIGHT, STROKE + 5), (colour, STROKE + 1)):
        for points in strokes:
            canvas.line(points, ink, width)


def _draw_label(canvas: Canvas, centre: Vector2, text: str, colour: Colour) -> None:
    width = max(LABEL_HEIGHT, measure(text, LABEL_SIZE, True) + 14)
    canvas.rect(box(centre, width, LABEL_HEIGHT), colour, radius=LABEL_HEIGHT / 2, stroke=NIGHT)
    canvas.text(text, centre, LABEL_SIZE, NIGHT, bold=True)
