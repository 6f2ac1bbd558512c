"""The base of every ending: what happened in one side column, and what to do next in the other."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Color, FRect, Vector2

from game.core.language import _
from game.core.match import Cause, Side
from game.scenes.confetti import Confetti
from game.table.board_view import AnyBoardView
from game.table.buttons import lay_out
from game.table.tabletop import Tabletop
from game.ui.dialog import Option, Overlay
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import overshoot, phase
from game.ui.gfx.text import LINE_HEIGHT, measure, wrap
from game.ui.gfx.theme import AMBER, CREAM, HOLDINGS, NIGHT, PANEL, Colour, Point, mix
from game.ui.input.actions import Action, Shortcut
from game.ui.input.tap_guard import TapGuard
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget, row_of
from game.ui.widgets.cards import draw_card
from game.ui.widgets.key_buttons import KeyButton

COLUMNS = tuple(FRect(column.left - 4, 96, column.width + 8, 332) for column in HOLDINGS)
"""By side: from under the table's heading down to the figure."""
SHORT = 206
"""The height of a card that covers the holdings, and leaves room for the figure's bubble."""
MARGIN = 12
ROW_HEIGHTS = {3: (66, 46, 46), 4: (52, 38, 38, 38)}
"""By the number of rows."""
TITLE_SIZE = 22
TEXT_SIZE = 17


class Section(NamedTuple):
    """A part of the plaque, under its words."""

    height: float
    draw: Callable[[Canvas, FRect], object]


class Plaque(NamedTuple):
    """What happened, on a card with a ribbon."""

    title: str
    text: str
    sections: Sequence[Section] = ()
    colour: Colour = AMBER
    has_names: bool = False
    """Whether the words hold a player's own name, and so may be cut short."""


class Ending(Overlay):
    """The board stays in view and undimmed, and the figures go on acting."""

    dimming = 0

    def __init__(self, ui: Ui, tabletop: Tabletop, side: Side) -> None:
        """The plaque stands over the figure of that `side`. The other figure may still speak."""
        super().__init__(ui)
        self.confetti = Confetti(ui)
        self._tabletop = tabletop
        self._side = side
        self._guard = TapGuard(lambda: self.age, raised=_may_be_tapping(tabletop.board))

    def plaque(self) -> Plaque:
        raise NotImplementedError

    def option_rows(self) -> list[list[Option]]:
        """Three or four rows. The first option is what the player most likely wants."""
        raise NotImplementedError

    @property
    def cards(self) -> tuple[FRect, FRect]:
        """The plaque's, and the options'."""
        plaque, column = self.plaque(), COLUMNS[self._side]
        lines = len(wrap(plaque.text, TEXT_SIZE, False, column.width - 2 * MARGIN))
        needed = _banner_height(plaque) + lines * TEXT_SIZE * LINE_HEIGHT + _sections_height(plaque) + 2 * MARGIN
        height = min(max(SHORT, needed), column.height)
        return FRect(column.topleft, (column.width, height)), self._options_card

    def widgets(self) -> list[Widget]:
        rows, room = self.option_rows(), self._options_card.inflate(-2 * MARGIN, -2 * MARGIN - 4)
        widgets: list[Widget] = []
        top = room.top
        heights = ROW_HEIGHTS[len(rows)]
        gap = (room.height - sum(heights)) / (len(rows) - 1)
        for options, height in zip(rows, heights, strict=True):
            row = FRect(room.left, top, room.width, height)
            widgets += map(self.button, row_of(len(options), row, 8), options)
            top = row.bottom + gap
        return widgets

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, "", self.confirm), *self.ways_back(_("Hide"))]

    def confirm(self) -> None:
        if self._guard.admits_press():
            super().confirm()

    def press_start(self) -> None:
        """It takes the first way on, but not if it was meant to pause the move that has just ended the round."""
        if not self._guard.is_up:
            self.press(self.widgets()[0])

    def footer(self) -> list[KeyButton]:
        return lay_out(self.shortcuts(), [(Action.UNDO, Action.BACK, Action.MENU)], self.ui.devices)

    def update(self) -> None:
        super().update()
        self._tabletop.update()
        self.confetti.update()

    def draw_all(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas)
        super().draw_all(canvas)

    def draw(self, canvas: Canvas) -> None:
        plaque, (card, options_card) = self.plaque(), self.cards
        draw_card(canvas, options_card)
        banner = FRect(card.topleft, (card.width, _banner_height(plaque)))
        _draw_blank(canvas, card.topleft, card.size, banner.height, plaque.colour)
        _draw_title(canvas, banner, plaque)
        top = card.bottom - MARGIN - _sections_height(plaque)
        words = FRect(card.left + MARGIN, banner.bottom + 6, card.width - 2 * MARGIN, top - banner.bottom - 6)
        canvas.paragraph(plaque.text, words, TEXT_SIZE, align="centre", middle=True, elide=plaque.has_names)
        for section in plaque.sections:
            section.draw(canvas, FRect(words.left, top, words.width, section.height))
            top += section.height

    def draw_prize(self, canvas: Canvas, art: str, centre: Point, width: float) -> None:
        """It pops up a moment after the plaque."""
        grown = 1 if self.ui.reduced_motion else overshoot(phase(self.age, 0.35, 0.35))
        canvas.glow(centre, width * 0.8, AMBER, alpha=0.45 * min(1, grown))
        canvas.art(art, centre, width, stretch=(grown, grown))

    @property
    def _options_card(self) -> FRect:
        column = COLUMNS[self._side.other]
        return FRect(column.topleft, (column.width, SHORT))


def _may_be_tapping(board: AnyBoardView) -> bool:
    """Whether the player was hurrying the last move, or racing the timer."""
    if forfeit := board.match.forfeit:
        return forfeit.cause is Cause.TIME
    return board.animator.was_hurried and not board.match.agreed


def _sections_height(plaque: Plaque) -> float:
    return sum(section.height for section in plaque.sections)


def _title_fits_a_line(plaque: Plaque) -> bool:
    return measure(plaque.title, TITLE_SIZE, True) <= COLUMNS[0].width - 2 * MARGIN


def _banner_height(plaque: Plaque) -> float:
    return 54 if _title_fits_a_line(plaque) else 68


@recalled
def _draw_blank(
    canvas: Canvas, corner: tuple[float, float], size: tuple[float, float], banner: float, colour: Colour
) -> None:
    """A glowing card, with rays that spread from behind a ribbon for the title."""
    card = FRect(corner, size)
    body = FRect(card.left + 4, card.top + 8, card.width - 8, card.height - 8)
    canvas.halo(body, colour, radius=20, spread=14, alpha=0.6, covered=True)
    draw_card(canvas, body, fill=mix(PANEL, NIGHT, 0.35), radius=20)
    with canvas.placed(card.topleft):
        bounds = FRect(-10, -4, card.width + 20, card.height + 4)
        canvas.svg(_rays(card.width, card.height, colour), bounds)
    canvas.rect(body, radius=20, stroke=colour, width=3)
    with canvas.placed(card.topleft):
        canvas.svg(_ribbon(card.width, banner, colour), FRect(-10, -4, card.width + 20, banner + 20))


def _rays(width: float, height: float, colour: Colour) -> str:
    """They have faded before they reach the card's edge."""
    hub, reach = Vector2(width / 2, 40), min(height - 44, 170)
    # A pale colour must be fainter, or the words over it would be hard to read.
    opacity = round(42 / Color(colour).grayscale().r, 2)
    wedges = ""
    for angle in range(14, 170, 20):
        one, other = (hub + Vector2(reach, 0).rotate(angle + turn) for turn in (0, 11))
        one.x, other.x = (min(max(x, 6), width - 6) for x in (one.x, other.x))
        wedges += f"M{hub.x} {hub.y}L{one.x:.1f} {one.y:.1f}L{other.x:.1f} {other.y:.1f}z"
    return (
        f'<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="{hub.x}" cy="{hub.y}" r="{reach}">'
        f'<stop offset="0" stop-color="{colour}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<path d="{wedges}" fill="url(#rays)"/>'
    )


def _ribbon(width: float, height: float, colour: Colour) -> str:
    light, dark, fold = mix(colour, CREAM, 0.6), mix(colour, NIGHT, 0.12), mix(colour, NIGHT, 0.55)
    return (
        f'<linearGradient id="silk" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{light}"/><stop offset=".5" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{dark}"/></linearGradient>'
        f'<g stroke="{NIGHT}" stroke-width="2" stroke-linejoin="round">'
        f'<path d="M-7 {height - 4}l11 16v-16zM{width + 7} {height - 4}l-11 16v-16z" fill="{fold}"/>'
        f'<rect x="-7" width="{width + 14}" height="{height}" rx="7" fill="url(#silk)"/></g>'
        f'<path d="M0 5h{width}M0 {height - 5}h{width}" stroke="{fold}" stroke-opacity=".5" stroke-dasharray="5 4"/>'
    )


def _draw_title(canvas: Canvas, banner: FRect, plaque: Plaque) -> None:
    room = banner.inflate(-2 * MARGIN, -4)
    if _title_fits_a_line(plaque):
        canvas.text(plaque.title, room.center, 32, NIGHT, bold=True, width=room.width)
    else:
        elide = plaque.has_names
        canvas.paragraph(plaque.title, room, TITLE_SIZE, NIGHT, bold=True, align="centre", middle=True, elide=elide)
