"""The set-up: choosing a cell for a pillar or for a singer's entrance."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import _
from game.titles.singer.rules import PILLARS_EACH
from game.titles.singer.stage import Cell
from game.titles.singer.view.layout import CELL, FLOOR, cell_at, on_stage
from game.titles.singer.view.sprites import Die, draw_pillar, draw_singer, light_tile
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import CREAM, DIM, box
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, nearest, towards

if TYPE_CHECKING:
    from game.titles.singer.view.board import SingerBoard


class Placing:
    def __init__(self, board: "SingerBoard") -> None:
        self._board = board
        self.cursor: Cell | None = None
        self._allowed = {cell: on_stage(cell) for cell in board.round.legal_moves if isinstance(cell, Cell)}

    @property
    def prompt(self) -> str:
        position = self._board.position
        if not position.placing_pillars:
            return _("Your singer is a die that shows your score: put it on a lit cell")
        message = _("Place pillar {number} of {count} on a lit cell")
        return message.format(number=position.own_pillars + 1, count=PILLARS_EACH)

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._point_at(cell_at(at))
            case Click(at) if cell := cell_at(at):
                self._board.host.play(cell)
            case Press(Action.BACK):
                self._point_at(None)
            case Press(Action.CONFIRM) if self.cursor:
                self._board.host.play(self.cursor)
            case Press(Action.NEXT | Action.PREVIOUS as action) if self.cursor in self._allowed:
                cells = list(self._allowed)
                self._point_at(cells[(cells.index(self.cursor) + STEPS[action]) % len(cells)])
            case Press(action) if action in DIRECTIONS:
                origin = on_stage(self.cursor) if self.cursor else Vector2(FLOOR.center)
                self._point_at(towards(origin, action, self._allowed) or self.cursor or self._first())
            case Press():
                self._point_at(self._first())

    def draw_under(self, canvas: Canvas) -> None:
        colour = self._board.colour(self._board.position.seat)
        for cell, at in self._allowed.items():
            light_tile(canvas, cell, CREAM, 0.13)
            canvas.rect(box(at, CELL - 8, CELL - 8), radius=8, stroke=colour, alpha=0.8)
            if cell != self.cursor:
                canvas.circle(at, 5, colour)

    def draw_over(self, canvas: Canvas) -> None:
        if not self.cursor:
            return
        at, position = on_stage(self.cursor), self._board.position
        if self.cursor not in self._allowed:
            canvas.rect(box(at, CELL - 6, CELL - 6), radius=8, stroke=DIM, dash=5)
            return
        canvas.rect(box(at, CELL, CELL), radius=10, stroke=CREAM, width=4)
        if position.placing_pillars:
            draw_pillar(canvas, Sprite(at, scale=0.9, alpha=0.75))
        else:
            draw_singer(canvas, Die(at, scale=0.9, alpha=0.8), self._board.side(position.seat))

    def _first(self) -> Cell | None:
        advised = self._board.advised
        return advised if isinstance(advised, Cell) else nearest(FLOOR.center, self._allowed, FLOOR.width)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self.cursor and cell in self._allowed:
            self._board.sound("move", volume=0.5)
        self.cursor = cell
