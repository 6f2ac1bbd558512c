"""The table: a board in its world, with the game's name, the figures, their plates and their bubbles."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from pygame import FRect

from game.core.language import _
from game.core.match import SIDES, Match, Side, Timer
from game.table.board_view import AnyBoardView
from game.table.bubbles import Bubble, Speech
from game.table.cursor import draw_frame
from game.table.figures.acting import Acting
from game.table.marks import draw_shapes
from game.table.naming import player_name
from game.table.plates import draw_plate
from game.table.values import draw_values
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import BOARD, NIGHT
from game.ui.input.actions import Action

HEADING = FRect(18, 10, 256, 80)

Speeches: TypeAlias = Mapping[Side, Speech | None]


class Tabletop:
    def __init__(self, board: AnyBoardView, speeches: Callable[[], Speeches] = dict, greets: bool = False) -> None:
        """`speeches` gives what each figure is saying now. If `greets`, they wave at the start of a match."""
        self.board = board
        self.acting = Acting(board, greets)
        self.figures = self.acting.figures
        self.bubbles = [Bubble(side, self.figures[side].top) for side in SIDES]
        self.covered: Side | None = None
        """The figure that is left out, because a card stands in its place."""
        self._speeches = speeches
        self._resting = False
        """Whether ambient motion was at rest in the last frame."""

    @property
    def said(self) -> dict[Side, Speech]:
        """What the bubbles show."""
        return {side: speech for side, speech in self._speeches().items() if speech and speech.text}

    @property
    def _still(self) -> bool:
        return self._resting or self.board.settings.reduced_motion

    def update(self) -> None:
        """One tick of the board and all round it."""
        self.board.update()
        for figure in self.figures:
            figure.still = self._still
        self.acting.update()
        said = self.said
        for side in SIDES:
            self.bubbles[side].update(side in said)
            self.figures[side].speaking = side in said

    def draw(self, canvas: Canvas, timer: Timer | None = None, *, figures: bool = True) -> None:
        """All but the words: the heading and the bubbles."""
        board = self.board
        self._resting = not canvas.ambient.moving
        board.player_names = [player_name(board.match.players, side) for side in SIDES]
        board.draw_world(canvas)
        for side, figure in zip(SIDES, self.figures, strict=True):
            board.draw_holdings(canvas, side)
            if figures and side is not self.covered:
                figure.still = self._still
                figure.draw(canvas)
            draw_plate(canvas, board, side, timer)
        draw_board(canvas, board)

    def draw_heading(self, canvas: Canvas, lines: Sequence[str]) -> None:
        """The game's name, and up to two lines under it, such as which round it is."""
        _draw_heading(canvas, self.board.match.rules.name, *filter(None, lines))

    def draw_bubbles(self, canvas: Canvas) -> None:
        for side, speech in self.said.items():
            self.bubbles[side].draw(canvas, speech, self._still)


def draw_board(canvas: Canvas, board: AnyBoardView) -> None:
    with canvas.placed(board.effects.jolt):
        board.draw(canvas)
    board.draw_above(canvas)
    if not board.busy:
        draw_shapes(canvas, board.marks, board)
        keys = board.input.keys
        cursor = board.cursor if keys and board.accepting else None
        if cursor:
            draw_frame(canvas, cursor)
        board.draw_labels(canvas)
        # Values stand where the key would.
        if keys and cursor and cursor.key_at and not board.values:
            keys.draw(canvas, Action.CONFIRM, cursor.key_at, cursor.label)
        draw_values(canvas, board.value_labels)
    board.effects.draw(canvas)


def draw_diagram(canvas: Canvas, board: AnyBoardView, rect: FRect) -> None:
    """A board without its world or players, fitted into a rectangle."""
    with canvas.fitted(BOARD, rect):
        draw_board(canvas, board)


def round_label(match: Match) -> str:
    if match.rules.rounds == 1:
        return ""
    return _("Round {number} of {count}").format(number=len(match.rounds), count=match.rules.rounds)


@recalled
def _draw_heading(canvas: Canvas, name: str, *lines: str) -> None:
    left, width = HEADING.left, HEADING.width
    canvas.text(_(name), (left, HEADING.top + 17), 28, bold=True, align="left", width=width, outline=NIGHT)
    for index, line in enumerate(lines):
        canvas.text(
            line, (left, HEADING.top + 47 + 24 * index), 18, align="left", width=width, outline=NIGHT, elide=True
        )
