"""The board. The players' own badges are its noughts and crosses."""

from pygame import Vector2

from game.core.rules import Seat
from game.table.board_view import BoardView
from game.table.move_input import MoveInput
from game.table.view import View
from game.ui.gfx.motion import Sprite, glide, overshoot
from game.ui.gfx.theme import BOARD, CREAM, PANEL, box
from game.ui.input.actions import DIRECTIONS, Action, Click, Hover, Press, nearest, towards
from game.ui.widgets.cards import draw_badge

CELLS = {
    str(index + 1): (BOARD.centerx + 170 * (index % 3 - 1), BOARD.centery + 170 * (index // 3 - 1))
    for index in range(9)
}


class CellInput(MoveInput):
    prompt = "Choose a cell"

    def clear(self):
        self.cursor = "5"

    def handle(self, event):
        match event:
            case Hover(at):
                self.cursor = nearest(at, CELLS, 85) or self.cursor
            case Click(at) if nearest(at, CELLS, 85):
                self.host.play(self.cursor)
            case Press(Action.CONFIRM):
                self.host.play(self.cursor)
            case Press(action) if action in DIRECTIONS:
                self.cursor = towards(CELLS[self.cursor], action, CELLS) or self.cursor


class NoughtsBoard(BoardView):
    def __init__(self, host, match):
        super().__init__(host, match)
        self.input = CellInput(host)
        self.reset()

    def arrange(self):
        self.sprites = {cell: Sprite() for cell in self.position.cells}

    def animate(self, before):
        sprite = self.sprites[self.round.last_move] = Sprite(scale=0)
        self.animator.sound("clink")
        yield glide(sprite, 0.3, overshoot, scale=1)

    def locate(self, place):
        return Vector2(CELLS[place])

    def draw(self, canvas):
        edges = {self.input.cursor: CREAM} if self.accepting else {}
        edges |= {mark.move: mark.tone.colour for mark in self.move_marks}
        for cell, at in CELLS.items():
            canvas.rect(box(at, 156, 156), PANEL, radius=20, stroke=edges.get(cell), width=4)
        for turn, (cell, sprite) in enumerate(self.sprites.items()):
            draw_badge(canvas, self.side(Seat(turn % 2)), CELLS[cell], 110 * sprite.scale)


VIEW = View(NoughtsBoard)
