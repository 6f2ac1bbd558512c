"""All that stands beside Study's board: the card, the best moves, the move list, the graph and the bar."""

from game.analysis.study import Study
from game.analysis.tree import Node
from game.core.language import _
from game.scenes.study.analyst import Analyst
from game.scenes.study.card import Remark, draw_remark
from game.scenes.study.graph import draw_bar, draw_graph, node_at
from game.scenes.study.layout import BEST_MOVES, GRAPH, MOVES_HEADER
from game.scenes.study.move_list import MoveList
from game.table.board_view import AnyBoardView
from game.table.naming import headline, reasons
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import approach
from game.ui.gfx.theme import DIM, PANEL, Point


class Panel:
    def __init__(self, study: Study, analyst: Analyst, board: AnyBoardView) -> None:
        self.moves = MoveList(study, board.name)
        self._study = study
        self._analyst = analyst
        self._board = board
        self._bar = 0.0

    def show(self, study: Study) -> None:
        self._study = study
        self.moves.show(study)

    def node_in_graph(self, at: Point) -> Node | None:
        return node_at(self._analyst.story, at) if GRAPH.collidepoint(at) else None

    def update(self) -> None:
        self.moves.update()
        standing = self._analyst.standing
        self._bar = standing if self._board.settings.reduced_motion else approach(self._bar, standing)

    def draw(self, canvas: Canvas, remark: Remark, with_values: bool) -> None:
        analyst, match = self._analyst, self._study.match
        if with_values:
            draw_bar(canvas, self._bar)
        draw_remark(canvas, remark)
        canvas.rect(BEST_MOVES, PANEL, radius=16)
        self._draw_in_place_of_moves(canvas, with_values)
        self.moves.draw(canvas, analyst.judge.notes, analyst.subject)
        if len(match.rounds) == 1:
            at = MOVES_HEADER.left + 8, MOVES_HEADER.centery
            canvas.text(_(match.rules.name), at, 20, bold=True, align="left", width=180)
        draw_graph(canvas, analyst.story, match.players, analyst.ply_in_story)

    def _draw_in_place_of_moves(self, canvas: Canvas, with_values: bool) -> None:
        study, area = self._study, BEST_MOVES.inflate(-32, -12)
        if study.cursor.outcome:
            match = study.match_at_cursor
            canvas.text(headline(match), (area.centerx, area.top + 16), 22, bold=True, width=area.width, elide=True)
            below = area.move_to(height=area.height - 34, bottom=area.bottom)
            canvas.paragraph(reasons(match), below, 16, DIM, align="centre", middle=True, elide=True)
        elif not with_values:
            canvas.text(_("The values of the moves are hidden"), area.center, 18, DIM, width=area.width)
