"""The list of moves, variations and comments. Only the rows in view are drawn."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from pygame import FRect

from game.analysis.grades import Grade, Note
from game.analysis.study import Study
from game.analysis.tree import Node
from game.core.language import _, current
from game.core.match import Side
from game.scenes.study.labels import SIGN_COLOURS, SIGNS
from game.scenes.study.layout import MOVES, ROWS
from game.scenes.study.outline import COLUMNS, TEXT_SIZE, Outline, Row
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import CREAM, DIM, GOOD, NIGHT, PANEL, SIDE_COLOURS, Point
from game.ui.widgets.cards import draw_badge

ROW_HEIGHT = 29
IN_VIEW = int(ROWS.height // ROW_HEIGHT)
INDENT = 12
DEEPEST_INDENT = 4
SCROLL_BAR = 10
MOVES_A_TICK = 300
DOTS = 22
"""The width of the sign on the cursor's move, where a click opens what can be done to it."""


class MoveList:
    def __init__(self, study: Study, name: Callable[[Any, Node], str]) -> None:
        self._outline = self._newest = Outline(study.tree)
        """The one on show, and that of the study's tree. They differ for a few ticks after an edit to a long study."""
        self._outline.lay_out()
        self._study = study
        self._name = lru_cache(maxsize=256)(lambda node, _language: name(node.last_move, node.previous or node))
        self._top = 0

    def show(self, study: Study) -> None:
        self._study = study
        if self._newest.tree is not study.tree:
            self._newest = Outline(study.tree)
        self._catch_up(MOVES_A_TICK if study.tree.root is self._outline.tree.root else math.inf)

    def update(self) -> None:
        if self._outline is not self._newest:
            self._catch_up(MOVES_A_TICK)

    def neighbour(self, step: int) -> Node:
        """The move in the row above or below the cursor's."""
        self._catch_up(math.inf)
        return self._outline.neighbour(self._study.cursor, step)

    def scroll(self, step: int) -> None:
        self._scroll_to(self._top + 2 * step)

    def drag(self, at: Point) -> bool:
        """Scroll, if the point is on the scroll bar."""
        on_bar = ROWS.right - SCROLL_BAR <= at[0] <= MOVES.right and ROWS.top <= at[1] <= ROWS.bottom
        if on_bar:
            self._scroll_to(round((at[1] - ROWS.top) / ROWS.height * len(self._outline.rows) - IN_VIEW / 2))
        return on_bar

    def cells(self) -> dict[Node, FRect]:
        """The moves in view."""
        return {node: cell for row, rect in self._in_view() if not row.comment for node, cell in self._cells(row, rect)}

    def on_dots(self, at: Point) -> bool:
        cell = self.cells().get(self._study.cursor)
        return bool(cell and cell.collidepoint(at) and at[0] > cell.right - DOTS)

    def node_at(self, at: Point) -> Node | None:
        cells = (cell for row, rect in self._in_view() for cell in self._cells(row, rect))
        return next((node for node, cell in cells if cell.collidepoint(at) and node in self._study.tree), None)

    def draw(self, canvas: Canvas, notes: Mapping[Node, Note], judged: Node | None) -> None:
        """The move that the card judges is lit. If that is the coming one, the last move is only outlined."""
        study = self._study
        canvas.rect(MOVES, PANEL, radius=16)
        if not self._outline.rows:
            words = _("Move for either side, and your lines appear here.")
            canvas.paragraph(words, ROWS.inflate(-60, 0), 18, DIM, align="centre", middle=True)
        for row, rect in self._in_view():
            _draw_row(canvas, rect.top, row.depth, row.opens, row.comment)
        for node, cell in self.cells().items():
            width = cell.width
            if node is (judged or study.cursor):
                canvas.rect(cell, NIGHT, radius=8, stroke=CREAM)
            elif node is study.cursor:
                canvas.rect(cell, radius=8, stroke=DIM, width=1.5, dash=4)
            if node is study.cursor:
                for dot in (-6, 0, 6):
                    canvas.circle((cell.right - 12, cell.centery + dot), 2, CREAM)
                width -= DOTS - 6
            side = study.match.side_in((node.previous or node).position.seat, study.round_index)
            grade = notes[node].mark if node in notes else Grade.BEST
            _draw_move(canvas, cell.midleft, width, node.ply, side, self._name(node, current()), grade)
        self._draw_scroll_bar(canvas)

    def _catch_up(self, moves: float) -> None:
        """Lay out more of the newest outline. Once it is whole, show it, with the cursor and its neighbours in view."""
        if self._newest.lay_out(moves):
            self._outline = self._newest
            row = self._outline.row_of[self._study.cursor]
            self._scroll_to(min(max(self._top, row + 3 - IN_VIEW), row - 1))

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._outline.rows) - IN_VIEW))

    def _in_view(self) -> Iterator[tuple[Row, FRect]]:
        for index, row in enumerate(self._outline.rows[self._top : self._top + IN_VIEW]):
            yield row, _row_rect(ROWS.top + index * ROW_HEIGHT, row.depth)

    def _cells(self, row: Row, rect: FRect) -> Iterator[tuple[Node, FRect]]:
        width = rect.width / (1 if row.comment else COLUMNS)
        for column, node in enumerate(row.nodes, row.first_column):
            yield node, FRect(rect.left + column * width, rect.top + 1, width, rect.height - 2)

    def _draw_scroll_bar(self, canvas: Canvas) -> None:
        count = len(self._outline.rows)
        if count > IN_VIEW:
            height = max(24, round((ROWS.height - 6) * IN_VIEW / count))
            top = ROWS.top + (ROWS.height - 6 - height) * self._top / (count - IN_VIEW)
            canvas.rect(FRect(ROWS.right - 5, top, 6, height), DIM, radius=3, alpha=0.6)


def _row_rect(top: float, depth: int) -> FRect:
    indent = INDENT * min(depth, DEEPEST_INDENT) + (8 if depth else 0)
    return FRect(ROWS.left + indent, top, ROWS.width - indent - SCROLL_BAR, ROW_HEIGHT)


@recalled
def _draw_row(canvas: Canvas, top: float, depth: int, opens: bool, comment: str) -> None:
    """A variation lies on a dark ground, with a rail for each level and a dot where it begins."""
    rect = _row_rect(top, depth)
    if depth:
        canvas.rect(_row_rect(top, 0), NIGHT, alpha=0.7)
        for level in range(min(depth, DEEPEST_INDENT)):
            canvas.rect(FRect(ROWS.left + 7 + level * INDENT, top, 2, ROW_HEIGHT), DIM, alpha=0.5)
    if opens:
        canvas.circle((rect.left - INDENT, rect.centery), 4, CREAM)
    canvas.text(comment, (rect.left + 10, rect.centery), TEXT_SIZE, GOOD, align="left")


@recalled
def _draw_move(
    canvas: Canvas, midleft: tuple[float, float], width: float, number: int, side: Side, name: str, grade: Grade
) -> None:
    left, y = midleft
    right, sign = left + width - 6, SIGNS.get(grade, "")
    left += 3 + measure("0" * max(2, len(str(number))) + ".", TEXT_SIZE)
    canvas.text(f"{number}.", (left, y), TEXT_SIZE, DIM, align="right")
    draw_badge(canvas, side, (left + 10, y), 14)
    left += 20
    room = right - left - (measure(sign, 18, True) + 4 if sign else 0)
    canvas.text(name, (left, y), 20, SIDE_COLOURS[side], bold=True, align="left", width=room, elide=True)
    if sign:
        at = left + min(room, measure(name, 20, True)) + 4, y
        canvas.text(sign, at, 18, SIGN_COLOURS[grade], bold=True, align="left")
