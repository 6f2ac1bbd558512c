"""The buttons of Study's panel. They are for the pointer: keys and pads have shortcuts and the menu."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.analysis.tree import Node
from game.core.language import _
from game.scenes.study.card import BUTTONS, CardText, Showing
from game.scenes.study.layout import KEYS, TO_MOVE
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, Colour, Point
from game.ui.input.actions import Click, Hover, Input
from game.ui.widgets.basic import Button, Picture, Widget
from game.ui.widgets.cursor import Cursor

GAP = 6
STEPPING_WIDTH = 84
TABS_WIDTH = 172


class Pointer(Cursor):
    """A cursor that takes no keys, and is on a widget only while the mouse is."""

    def __init__(self, sound: Callable[[str], object]) -> None:
        super().__init__(sound)
        self._at: Point | None = None

    def current(self, widgets: Sequence[Widget]) -> Widget | None:
        at = self._at
        return next((each for each in widgets if at and each.enabled and each.rect.collidepoint(at)), None)

    def handle(self, event: Input, widgets: Sequence[Widget]) -> bool:
        if not isinstance(event, Hover | Click):
            return False
        self._at = event.at
        return super().handle(event, widgets)


def stepping_buttons(options: Sequence[Option]) -> list[Widget]:
    return _row(options, KEYS.move_to(width=STEPPING_WIDTH))


def card_buttons(card: CardText, go_to: Callable[[Node], object], show: Callable[[Showing], object]) -> list[Widget]:
    if node := card.leads_to:
        return _row([Option(_("Go to move {number}").format(number=node.ply + 1), partial(go_to, node))], BUTTONS)
    options = [Option(each.label, partial(show, each), picture=_play_sign(each.tone.colour)) for each in card.showings]
    return _row(options, BUTTONS) if options else []


def round_tabs(rounds: Sequence[Option], shown: int) -> list[Widget]:
    tabs = _row(rounds, TO_MOVE.move_to(width=TABS_WIDTH, right=TO_MOVE.right)) if len(rounds) > 1 else []
    for index, tab in enumerate(tabs):
        if isinstance(tab, Button):
            tab.chosen = index == shown
    return tabs


def _play_sign(colour: Colour) -> Picture:
    def draw(canvas: Canvas, centre: Point, width: float) -> None:
        x, y, reach = centre[0], centre[1], width * 0.32
        canvas.polygon([(x - reach, y - reach), (x + reach, y), (x - reach, y + reach)], colour, stroke=NIGHT)

    return draw


def _row(options: Sequence[Option], area: FRect) -> list[Widget]:
    """Each button gets the room that its label needs, and an equal share of the rest."""
    needs = [measure(option.label, 16, True) for option in options]
    spare = (area.width - GAP * (len(options) - 1) - sum(needs)) / len(options)
    buttons: list[Widget] = []
    left = area.left
    for option, need in zip(options, needs, strict=True):
        rect = FRect(left, area.top, round(need + spare), area.height)
        buttons.append(Button(rect, option.label, option.run, picture=option.picture, enabled=option.enabled))
        left = rect.right + GAP
    return buttons
