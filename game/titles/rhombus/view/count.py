"""The count at the end of a round: a seat's cubes stand up one by one, and then the solid comes apart."""

from random import Random
from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import _
from game.core.rules import Seat
from game.titles.rhombus.lattice import Cube, hidden
from game.titles.rhombus.view.camera import CENTRE, FELT, corner_of
from game.titles.rhombus.view.sprites import Block, draw_block, draw_sign, faces, hexagon
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Tween, ease_in, glide, leap, linear, wait

if TYPE_CHECKING:
    from game.titles.rhombus.view.board import RhombusBoard

APART = 0.56
"""The scale at which the cubes of a solid no longer touch."""
SCALE = (0, 2, 4, 7, 9)
"""The count climbs these semitones, octave after octave."""
BOWL = 40
"""The thickness of the wall that keeps tumbling cubes on the felt."""


class Count:
    def __init__(self, board: "RhombusBoard", seat: Seat) -> None:
        self._board = board
        self._seat = seat
        self._random = Random(seat)
        solid, lens = board.position.cubes(seat), board.camera.resting_lens
        self._blocks = {
            cube: Block(lens.at(*corner_of(cube, seat)), lens.angle + 180 * seat, alpha=0)
            for cube in sorted(solid, key=lambda cube: (cube.nearness, cube))
        }
        """From the back to the front."""
        self._hidden = sorted(hidden(solid), key=lambda cube: -cube.nearness)
        self._seen = sorted(solid - hidden(solid), key=lambda cube: (cube.y, cube.x))
        self._counted = 0

    def run(self) -> Script:
        board, blocks = self._board, self._blocks
        if not blocks:
            yield wait(0.4)
            return
        if board.tumbles:
            board.physics.wall([CENTRE + Vector2(FELT + BOWL, 0).rotate(10 * step) for step in range(37)], BOWL)
        for cube in self._seen:
            yield from self._count(cube, 0.14)
        yield wait(0.35)
        for cube in self._hidden:
            blocks[cube].alpha = 1
        yield self._together(self._seen, 0.22, scale=APART)
        if board.tumbles:
            self._burst()
        else:
            yield self._together(self._seen, 0.2, alpha=0)
        yield wait(0.7)
        if self._hidden:
            board.effects.call_out(_("Hidden cubes!"), board.colour(self._seat), CENTRE - Vector2(0, FELT - 60))
        for cube in self._hidden:
            blocks[cube] = blocks.pop(cube)
            board.timeline.start([glide(blocks[cube], 0.2, lit=1)])
            yield from self._count(cube, 0.4)
        yield wait(0.5)
        yield self._together(list(blocks), 0.25, alpha=0)
        board.physics.clear()

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        cube, owner = faces(board.position), board.side(self._seat)
        for block in self._blocks.values():
            if block.alpha:
                draw_block(canvas, block, cube, board.camera.side, owner)
        for block in self._blocks.values():
            if block.number and block.scale == 1:
                with canvas.placed(alpha=block.alpha):
                    draw_sign(canvas, owner, block.at, 36, block.number)

    def _count(self, cube: Cube, seconds: float) -> Script:
        board, block = self._board, self._blocks[cube]
        octave, note = divmod(self._counted, len(SCALE))
        self._counted += 1
        block.number, block.alpha = self._counted, 1
        board.count(self._seat, self._counted)
        board.sound("rhombus/count", pitch=min(24, 12 * octave + SCALE[note] - 7), at=block.at)
        yield leap(block, seconds, block.at.copy(), 70 * seconds)

    def _together(self, cubes: list[Cube], seconds: float, **ends: float) -> Tween:
        tweens = [glide(self._blocks[cube], seconds, linear, **ends) for cube in cubes]
        return Tween(seconds, lambda t: [tween.apply(t) for tween in tweens], ease_in)

    def _burst(self) -> None:
        board = self._board
        board.sound("rhombus/burst")
        board.timeline.start(self._clatter())
        board.impact(0.8)
        blocks = [self._blocks[cube] for cube in self._seen]
        heart = sum((block.at for block in blocks), Vector2()) / len(blocks)
        for block in blocks:
            velocity = (block.at - heart) * 3 + Vector2(self._random.uniform(-160, 160), -520)
            corners = hexagon((0, 0), board.camera.side * APART)
            board.physics.throw(block, velocity, self._random.uniform(-260, 260), corners=corners)

    def _clatter(self) -> Script:
        yield wait(0.55)
        self._board.sound("rhombus/tumble")
