"""The Owl's card at the table: a sentence, the name of its idea, and Show me. What it names is lit on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.analysis.explanations import Explanation
from game.analysis.ideas import Remark
from game.core.language import _
from game.core.match import Match, Side
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.marks import Arrow, Line, Mark, Ring, Tone
from game.table.naming import player_name
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import LINE_HEIGHT, measure, wrap
from game.ui.gfx.theme import CREAM, HOLDINGS, NIGHT, SMALLEST_TEXT, Point

OWL = 6
"""Its level."""
CARDS = tuple(FRect(column.left, 304, column.width, 306) for column in HOLDINGS)
"""By side: over the figure and its bubble, so that the holdings, the timer and the plate stay in view."""
MARGIN = 12
HEADER = 64
BUTTON_ROOM = 48
CHIP_HEIGHT = 26
WORDS_SIZE = (CARDS[0].width - 2 * MARGIN, CARDS[0].height - HEADER - BUTTON_ROOM - CHIP_HEIGHT - 8)
"""Of the room for a sentence, between the chip and Show me."""
INKS = {Tone.GOOD: "#0f7a4d", Tone.BAD: "#c22f3e", Tone.NEUTRAL: NIGHT}


class Coaching(NamedTuple):
    """What the card says."""

    title: str
    text: str
    tone: Tone = Tone.NEUTRAL
    chip: str = ""
    explanation: Explanation | None = None
    start: Match | None = None
    """With both of these, the card has Show me."""

    @staticmethod
    def of(explanation: Explanation, start: Match, title: str = "") -> "Coaching":
        """`start` stands at the position that is explained."""
        chip = _(explanation.idea.name) if explanation.idea else ""
        tone = Tone.GOOD if explanation.better is None else Tone.BAD
        text = fitted(explanation, partial(sentence, start=start), WORDS_SIZE)
        return Coaching(title or _("Why?"), text, tone, chip, explanation, start)


def sentence(explanation: Explanation, start: Match) -> str:
    """It says “you” to a person who is to move, and names a bot."""
    side = start.side_in(start.round.position.seat)
    return explanation.words(opponent_name(start), "" if side in start.people else player_name(start.players, side))


def fitted(explanation: Explanation, say: Callable[[Explanation], str], room: tuple[float, float]) -> str:
    """Where both do not fit, the idea's sentence stays and the plain gain goes."""
    text = say(explanation)
    return text if fits(text, room) else say(replace(explanation, gain=None))


def fits(text: str, room: tuple[float, float]) -> bool:
    """In the smallest type."""
    width, height = room
    return len(wrap(text, SMALLEST_TEXT, False, width)) * SMALLEST_TEXT * LINE_HEIGHT <= height


def opponent_name(match: Match) -> str:
    """Of whoever is not to move. Empty for a bot or someone with no name, who is then “your opponent”."""
    side = match.side_in(match.round.position.seat.other)
    return player_name(match.players, side) if match.players[side].name else ""


def tone_of(explanation: Explanation) -> Tone:
    """Of its sentence, and of the first move of its line."""
    return Tone.GOOD if explanation.follows else Tone.BAD


def lights(remark: Remark, tone: Tone) -> list[Mark]:
    marks: list[Mark] = [Ring(place, Tone.BAD if place in remark.dangers else tone) for place in remark.places]
    for path in remark.paths:
        if len(path) > 2:
            marks.append(Line(path[:-1], tone))
        if len(path) > 1:
            marks.append(Arrow(path[-2], path[-1], tone))
    return marks


def cues(explanation: Explanation) -> dict[int, list[Mark]]:
    """What to light, by how many moves of its line have been made. White tells it from the move itself."""
    return {explanation.point: lights(explanation.remark, Tone.NEUTRAL)}


def button_area(side: Side) -> FRect:
    card = CARDS[side]
    return FRect(card.left + MARGIN, card.bottom - BUTTON_ROOM, card.width - 2 * MARGIN, BUTTON_ROOM - MARGIN)


def draw_coaching(canvas: Canvas, side: Side, coaching: Coaching, button_room: float = BUTTON_ROOM) -> None:
    card = CARDS[side]
    canvas.rect(card.inflate(4, 4), NIGHT, radius=20)
    canvas.rect(card, CREAM, radius=18)
    draw_portrait(canvas, animal(OWL), (card.left + 38, card.top + 35), 54)
    title, text, tone, chip = coaching[:4]
    canvas.when_ready(draw_coaching, lambda: _draw_words(canvas, side, title, text, tone, chip, button_room))


def chip_width(name: str) -> float:
    return measure(name, 16, True) + 20


def draw_chip(canvas: Canvas, name: str, left_middle: Point, most_width: float) -> None:
    pill = FRect(0, 0, min(chip_width(name), most_width), CHIP_HEIGHT).move_to(midleft=left_middle)
    canvas.rect(pill, NIGHT, radius=CHIP_HEIGHT / 2)
    canvas.text(name, pill.center, 16, CREAM, bold=True, width=pill.width - 12, elide=True)


@recalled
def _draw_words(canvas: Canvas, side: Side, title: str, text: str, tone: Tone, chip: str, button_room: float) -> None:
    card = CARDS[side]
    beside_owl = FRect(card.left + 74, card.top + 8, card.width - 74 - MARGIN, HEADER - 10)
    canvas.paragraph(title, beside_owl, 22, INKS[tone], bold=True, middle=True, elide=True)
    words = FRect(card.left + MARGIN, card.top + HEADER, card.width - 2 * MARGIN, card.height - HEADER - button_room)
    if chip:
        draw_chip(canvas, chip, (words.left, words.top + CHIP_HEIGHT / 2 + 2), words.width)
        words = words.move_to(height=words.height - CHIP_HEIGHT - 8, bottom=words.bottom)
    canvas.paragraph(text, words, 19, NIGHT, elide=True)
