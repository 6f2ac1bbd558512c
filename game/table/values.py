"""The labels that say what each move is worth."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.table.marks import Tone
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, SMALLEST_TEXT, Point, box

HEIGHT = 22
NUDGES = (
    *((0, 0), (0, -6), (0, 6), (-8, 0), (8, 0), (-6, -8), (6, 8), (6, -8), (-6, 8)),
    *((0, -12), (0, 12), (-14, 0), (14, 0), (-14, -8), (14, 8), (14, -8), (-14, 8)),
    *((-8, -14), (8, 14), (8, -14), (-8, 14)),
)
"""How far a label may step aside for a better move's, the nearest first."""
PIP = 11
"""The size of the dot that stands for a label with no room."""


class Basis(Enum):
    """What a value rests on. Each has a shape of its own."""

    RESULT = auto()
    """Proved: who wins. A filled pill."""
    MARGIN = auto()
    """Proved: by how much. A filled tag with pointed ends."""
    ESTIMATE = auto()
    """A dark box."""


class Value(NamedTuple):
    text: str
    tone: Tone
    basis: Basis
    brief: str = ""
    """Up to about four characters, for a board that has no room for `text`."""


class Spot(NamedTuple):
    """Where a label goes."""

    x: float
    y: float
    room: float = 130
    """A wider label is shown in brief."""


def bounds_of(value: Value, centre: Point) -> FRect:
    padding = {Basis.RESULT: 12, Basis.MARGIN: 16, Basis.ESTIMATE: 8}[value.basis]
    return box(centre, round(measure(value.text, SMALLEST_TEXT, True)) + padding, HEIGHT)


def lay_out(labels: Iterable[tuple[Spot, Value]]) -> list[tuple[Value, FRect]]:
    """Earlier labels have first choice, and none covers another. One that finds no room loses its text."""
    placed: list[tuple[Value, FRect]] = []
    taken: list[FRect] = []
    for (x, y, room), value in labels:
        brief = value._replace(text=value.brief or value.text)
        forms = (value, brief) if bounds_of(value, (x, y)).width <= room else (brief,)
        choices = ((form, bounds_of(form, (x + dx, y + dy))) for form in forms for dx, dy in NUDGES)
        if found := next((choice for choice in choices if choice[1].collidelist(taken) < 0), None):
            placed.append(found)
            taken.append(found[1])
        else:
            placed.insert(0, (value._replace(text=""), box((x, y), PIP, PIP)))
    return placed


def draw_values(canvas: Canvas, labels: tuple[tuple[Spot, Value], ...]) -> None:
    """Dozens of new labels are too much for one frame. Meanwhile old ones stay, if they are on the same spots."""
    spots = frozenset((spot.x, spot.y) for spot, _value in labels)
    canvas.when_ready((draw_values, spots), lambda: _draw_values(canvas, labels))


@recalled
def _draw_values(canvas: Canvas, labels: tuple[tuple[Spot, Value], ...]) -> None:
    for value, rect in lay_out(labels):
        if value.text:
            draw_value(canvas, value, rect.center)
        else:
            canvas.rect(rect, value.tone.colour, radius=PIP / 2, stroke=NIGHT)


def draw_value(canvas: Canvas, value: Value, centre: Point) -> None:
    _draw_value(canvas, value, (centre[0], centre[1]))


@recalled
def _draw_value(canvas: Canvas, value: Value, centre: tuple[float, float]) -> None:
    rect, colour = bounds_of(value, centre), value.tone.colour
    match value.basis:
        case Basis.RESULT:
            canvas.rect(rect, colour, radius=HEIGHT / 2, stroke=NIGHT)
        case Basis.MARGIN:
            body = rect.inflate(-14, -2)
            outline = [rect.midleft, body.topleft, body.topright, rect.midright, body.bottomright, body.bottomleft]
            canvas.polygon(outline, colour, stroke=NIGHT)
        case Basis.ESTIMATE:
            canvas.rect(rect, NIGHT, radius=5, stroke=colour, width=1.5)
    canvas.text(value.text, centre, SMALLEST_TEXT, colour if value.basis is Basis.ESTIMATE else NIGHT, bold=True)
