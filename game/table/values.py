"""The labels that say what each move is worth."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.table.marks import Tone
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, SMALLEST_TEXT, Point, box

HEIGHT = 24


class Basis(Enum):
    """What a value rests on. Each has a shape of its own."""

    RESULT = auto()
    """Proved: who wins. A filled pill."""
    MARGIN = auto()
    """Proved: by how much. A filled tag with pointed ends."""
    ESTIMATE = auto()
    """A dark box with a broken edge."""


class Value(NamedTuple):
    text: str
    tone: Tone
    basis: Basis
    brief: str = ""
    """Up to about four characters, for a board that has no room for `text`."""


def bounds_of(value: Value, centre: Point) -> FRect:
    padding = {Basis.RESULT: 16, Basis.MARGIN: 20, Basis.ESTIMATE: 10}[value.basis]
    return box(centre, round(measure(value.text, SMALLEST_TEXT, True)) + padding, HEIGHT)


def draw_value(canvas: Canvas, value: Value, centre: Point) -> None:
    _draw_value(canvas, value, (centre[0], centre[1]))


@recalled
def _draw_value(canvas: Canvas, value: Value, centre: tuple[float, float]) -> None:
    rect, colour = bounds_of(value, centre), value.tone.colour
    match value.basis:
        case Basis.RESULT:
            canvas.rect(rect, colour, radius=HEIGHT / 2, stroke=NIGHT)
        case Basis.MARGIN:
            body = rect.inflate(-16, -2)
            outline = [rect.midleft, body.topleft, body.topright, rect.midright, body.bottomright, body.bottomleft]
            canvas.polygon(outline, colour, stroke=NIGHT)
        case Basis.ESTIMATE:
            canvas.rect(rect, NIGHT, radius=5, stroke=colour, width=1.5, dash=3)
    canvas.text(value.text, centre, SMALLEST_TEXT, colour if value.basis is Basis.ESTIMATE else NIGHT, bold=True)
