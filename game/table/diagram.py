"""A position as a figure to print or post: the board with its coordinates, the scores, and whose move it is."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.storage.settings import Settings
from game.table.board_view import AnyBoardView
from game.table.host import Host
from game.table.marks import Mark
from game.table.naming import headline, is_you, player_name, side_name
from game.table.tabletop import draw_board, round_label
from game.table.view import board_for
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BOARD, CREAM, DIM, NIGHT, PANEL, RAISED
from game.ui.widgets.basic import row_of
from game.ui.widgets.cards import draw_badge

PAGE = FRect(0, 0, 784, 920)
_BOARD = FRect((32, 68), BOARD.size)
_STATE = FRect(32, 764, 720, 48)
_PLATES = row_of(2, FRect(32, 816, 720, 84), 12)
_HOST = Host(lambda: Settings(turn_table=False, reduced_motion=True), at_table=False)


def still_board(match: Match) -> AnyBoardView:
    """A board that is only looked at."""
    return board_for(match, _HOST)


class Diagram:
    def __init__(self, match: Match, marks: Sequence[Mark] = ()) -> None:
        # Whoever sees the picture is not "you".
        amber, blue = (
            replace(player, name=side_name(side)) if is_you(match.players, side) else player
            for side, player in zip(SIDES, match.players, strict=True)
        )
        self._match = replace(match, players=(amber, blue))
        self._board = still_board(match)
        self._board.coordinates = True
        self._board.marks = marks

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """As large as it fits."""
        match = self._match
        with canvas.fitted(PAGE, rect):
            canvas.rect(PAGE, NIGHT)
            canvas.text(_(match.rules.name), (_BOARD.left + 4, 34), 32, bold=True, align="left", width=330)
            canvas.text(_moment(match), (_BOARD.right - 4, 35), 24, DIM, align="right", width=380)
            with canvas.placed(Vector2(_BOARD.topleft) - BOARD.topleft):
                draw_board(canvas, self._board)
            canvas.text(state_of_play(match), _STATE.center, 32, bold=True, width=_STATE.width, elide=True)
            for side in SIDES:
                self._draw_plate(canvas, side)

    def _draw_plate(self, canvas: Canvas, side: Side) -> None:
        """The plate of the player to move is light, which shows in greyscale too."""
        match, rect, plate = self._match, _PLATES[side], self._board.plate(side)
        fill, ink, faint = (CREAM, NIGHT, RAISED) if match.side_to_move == side else (PANEL, CREAM, DIM)
        canvas.rect(rect, fill, radius=18)
        draw_badge(canvas, side, (rect.left + 34, rect.centery), 44)
        score = "" if plate.score is None else str(plate.score)
        canvas.text(score, (rect.right - 16, rect.centery), 54, ink, bold=True, align="right")
        caption = plate.caption
        if match.totals != match.round_score(len(match.rounds) - 1):
            caption = _("Total {score}").format(score=match.totals[side])
        left = rect.left + 66
        width = rect.right - 26 - measure(score, 54, True) - left
        name = player_name(match.players, side)
        canvas.text(name, (left, rect.top + 27), 28, ink, bold=True, align="left", width=width, elide=True)
        canvas.text(caption, (left, rect.top + 60), 22, faint, align="left", width=width)


def state_of_play(match: Match) -> str:
    """Whose move it is, or who won."""
    if (side := match.side_to_move) is None:
        return headline(match)
    return _("{name} to move").format(name=player_name(match.players, side))


def _moment(match: Match) -> str:
    ply = match.round.ply
    after = _("After move {number}").format(number=ply) if ply else ""
    return " · ".join(filter(None, [round_label(match), after]))
