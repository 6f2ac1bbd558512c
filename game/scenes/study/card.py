"""The Owl's card: a verdict and its reason, with what the reason names lit on the board."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.analysis.explanations import Explanation
from game.analysis.tree import Node
from game.scenes.study.layout import CARD
from game.table.coaching import INKS, OWL, chip_width, draw_chip
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.marks import Mark, Tone
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, RAISED

WORDS = FRect(CARD.left + 104, CARD.top + 65, CARD.width - 124, 72)
BUTTONS = FRect(CARD.left + 12, CARD.bottom - 44, CARD.width - 24, 38)


class Showing(NamedTuple):
    """A move whose line Show me can act out."""

    label: str
    start: Node
    move: Any
    tone: Tone
    explanation: Explanation | None = None
    """If the card's sentence is about this line."""


class CardText(NamedTuple):
    title: str
    text: str
    tone: Tone = Tone.NEUTRAL
    chip: str = ""
    """A word or two beside the title, such as the name of an idea."""
    marks: tuple[Mark, ...] = ()
    """For the position on the board."""
    showings: Sequence[Showing] = ()
    """Show me's key acts out the last."""
    leads_to: Node | None = None
    """A position that the card offers to go to."""
    subject: str = ""
    """Over the title: which move it judges."""


def draw_owl_card(canvas: Canvas, card: CardText) -> None:
    canvas.rect(CARD, CREAM, radius=20)
    draw_portrait(canvas, animal(OWL), (CARD.left + 52, CARD.top + 70), 88)
    canvas.when_ready(draw_owl_card, lambda: _draw_words(canvas, card.subject, *card[:4]))


@recalled
def _draw_words(canvas: Canvas, subject: str, title: str, text: str, tone: Tone, chip: str) -> None:
    canvas.text(
        subject, (WORDS.left, CARD.top + 21), 17, RAISED, bold=True, align="left", width=WORDS.width, elide=True
    )
    y, width = CARD.top + (48 if subject else 40), WORDS.width
    if chip:
        room = chip_width(chip)
        draw_chip(canvas, chip, (WORDS.right - room, y), room)
        width -= room + 8
    canvas.text(title, (WORDS.left, y), 22, INKS[tone], bold=True, align="left", width=width, elide=True)
    canvas.paragraph(text, WORDS, 18, NIGHT, elide=True)
