"""All that stands beside Study's board: the card, the best moves, the move list, the graph and the bar."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.analysis.study import Study
from game.analysis.tree import Node
from game.core.language import _
from game.core.match import Side
from game.scenes.study.analyst import Analyst
from game.scenes.study.best_moves import BestMove, best_moves
from game.scenes.study.buttons import TABS_WIDTH
from game.scenes.study.card import CardText, Showing, draw_owl_card
from game.scenes.study.graph import draw_bar, draw_graph, node_at
from game.scenes.study.layout import BEST_MOVES, GRAPH, TO_MOVE
from game.scenes.study.move_list import MoveList
from game.scenes.study.story import Prospect
from game.table.board_view import AnyBoardView
from game.table.naming import headline, is_you, player_name, reasons
from game.table.values import Value, draw_value
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import approach
from game.ui.gfx.theme import DIM, PANEL, SIDE_COLOURS, Point
from game.ui.widgets.cards import draw_badge

BELOW = BEST_MOVES.inflate(-32, 0).move_to(height=BEST_MOVES.bottom - TO_MOVE.bottom - 8, top=TO_MOVE.bottom + 2)


class _Shown(NamedTuple):
    """The first move of the line that is being acted out."""

    side: Side
    name: str
    value: Value | None
    prospect: Prospect


class Panel:
    def __init__(self, study: Study, analyst: Analyst, board: AnyBoardView) -> None:
        self.moves = MoveList(study, board.name)
        self.best: list[BestMove] = []
        self._study = study
        self._analyst = analyst
        self._board = board
        self._bar = 0.0
        self._values: Mapping[Any, Value] = {}
        """Those that `best` was made from."""
        self._shown: _Shown | None = None

    @property
    def shows_a_line(self) -> bool:
        return self._shown is not None

    def show(self, study: Study) -> None:
        self._study = study
        self.moves.show(study)

    def node_in_graph(self, at: Point) -> Node | None:
        return node_at(self._analyst.story, at) if GRAPH.collidepoint(at) else None

    def refresh(self, showing: Showing | None) -> None:
        """While a line is acted out, the value and the bar are that line's."""
        analyst = self._analyst
        if analyst.values is not self._values:
            self._values = analyst.values
            self.best = best_moves(self._board, self._study.cursor, analyst.verdicts, analyst.values)
        self._shown = None
        if showing:
            start, move = showing.start, showing.move
            side = self._study.match_at_cursor.side_in(start.position.seat)
            self._shown = _Shown(side, self._board.name(move, start), *analyst.worth(start, move))

    def update(self) -> None:
        self.moves.update()
        standing = self._prospect.standing
        self._bar = standing if self._board.settings.reduced_motion else approach(self._bar, standing)

    def draw(self, canvas: Canvas, card: CardText, with_values: bool) -> None:
        analyst = self._analyst
        if with_values:
            draw_bar(canvas, self._prospect._replace(standing=self._bar))
        draw_owl_card(canvas, card)
        canvas.rect(BEST_MOVES, PANEL, radius=16)
        if self._shown:
            self._draw_shown(canvas, self._shown, with_values)
        else:
            self._draw_turn(canvas, with_values)
        self.moves.draw(canvas, analyst.judge.notes, analyst.subject)
        draw_graph(canvas, analyst.story, self._study.match.players, analyst.ply_in_story)

    def _draw_turn(self, canvas: Canvas, with_values: bool) -> None:
        """Whose values stand below, or how the round ended."""
        match = self._study.match_at_cursor
        side = match.side_to_move
        if side is None:
            at = TO_MOVE.left + 4, TO_MOVE.centery
            canvas.text(headline(match), at, 22, bold=True, align="left", width=self._header_width, elide=True)
            canvas.paragraph(reasons(match), BELOW, 18, elide=True)
            return
        words = _("Your move") if is_you(match.players, side) else _("{name} to move")
        self._draw_header(canvas, side, words)
        if not with_values:
            canvas.text(_("The values of the moves are hidden"), BELOW.center, 18, DIM, width=BELOW.width)

    def _draw_shown(self, canvas: Canvas, shown: _Shown, with_values: bool) -> None:
        you = is_you(self._study.match.players, shown.side)
        self._draw_header(canvas, shown.side, _("This line, for you") if you else _("This line, for {name}"))
        canvas.text(shown.name, (BELOW.centerx, BELOW.top + 20), 24, bold=True, width=BELOW.width)
        if shown.value and with_values:
            draw_value(canvas, shown.value, (BELOW.centerx, BELOW.top + 54))

    def _draw_header(self, canvas: Canvas, side: Side, words: str) -> None:
        words = words.format(name=player_name(self._study.match.players, side))
        draw_badge(canvas, side, (TO_MOVE.left + 14, TO_MOVE.centery), 22)
        at, width = (TO_MOVE.left + 32, TO_MOVE.centery), self._header_width - 28
        canvas.text(words, at, 21, SIDE_COLOURS[side], bold=True, align="left", width=width, elide=True)

    @property
    def _prospect(self) -> Prospect:
        return (self._shown or self._analyst).prospect

    @property
    def _header_width(self) -> float:
        return TO_MOVE.width - 12 - (TABS_WIDTH if len(self._study.trees) > 1 and not self._shown else 0)
