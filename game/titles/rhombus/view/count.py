"""The count at the end of a round: a seat's cubes stand up one by one, and then the solid comes apart."""

from random import Random

from pygame import Vector2

from game.core.language import _
from game.core.match import Side
from game.core.rules import Seat
from game.table.animator import Animator
from game.titles.rhombus.lattice import Cube, hidden
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.layout import CENTRE, FIELD, corner_of
from game.titles.rhombus.view.sprites import Block, draw_block, draw_numbered_badge, hexagon, is_mirrored
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Tween, ease_in, glide, leap, linear, wait
from game.ui.gfx.theme import BOARD, SIDE_COLOURS

APART = 0.56
"""The scale at which the cubes of a solid no longer touch."""
PITCHES = (0, 2, 4, 7, 9)
"""The count climbs these semitones, octave after octave."""
WALL = 40
"""The thickness of the wall that keeps tumbling cubes on the mat."""


class Count:
    def __init__(
        self, animator: Animator, camera: Camera, position: Position, seat: Seat, side: Side, finish: str
    ) -> None:
        self._animator = animator
        self._camera = camera
        self._mirrored = is_mirrored(position)
        self._side = side
        self._finish = finish
        self._seat = seat
        self._random = Random(seat)
        solid, lens = position.cubes(seat), camera.resting_lens
        self._blocks = {
            cube: Block(lens.at(*corner_of(cube, seat)), lens.angle + 180 * seat, alpha=0)
            for cube in sorted(solid, key=lambda cube: (cube.nearness, cube))
        }
        """From the back to the front."""
        self._hidden = sorted(hidden(solid), key=lambda cube: -cube.nearness)
        self._seen = sorted(solid - hidden(solid), key=lambda cube: (cube.y, cube.x))
        self._counted = 0

    def run(self) -> Script:
        animator, blocks = self._animator, self._blocks
        if not blocks:
            yield wait(0.4)
            return
        if animator.full_motion:
            pen = BOARD.inflate(2 * WALL - 16, 2 * WALL - 16)
            corners = pen.topleft, pen.topright, pen.bottomright, pen.bottomleft, pen.topleft
            animator.physics.wall([Vector2(corner) for corner in corners], WALL)
        for cube in self._seen:
            yield from self._count(cube, 0.14)
        yield wait(0.35)
        for cube in self._hidden:
            blocks[cube].alpha = 1
        yield self._together(self._seen, 0.22, scale=APART)
        if animator.full_motion:
            self._burst()
        else:
            yield self._together(self._seen, 0.2, alpha=0)
        yield wait(0.7)
        if self._hidden:
            animator.effects.call_out(_("Hidden cubes!"), SIDE_COLOURS[self._side], (CENTRE.x, FIELD.top + 50))
        for cube in self._hidden:
            blocks[cube] = blocks.pop(cube)  # Now the last, so it is drawn in front.
            animator.timeline.start([glide(blocks[cube], 0.2, lit=1)])
            yield from self._count(cube, 0.4)
        yield wait(0.5)
        yield self._together(list(blocks), 0.25, alpha=0)
        animator.physics.clear()

    def draw(self, canvas: Canvas) -> None:
        for block in self._blocks.values():
            if block.alpha:
                draw_block(canvas, block, self._mirrored, self._camera.edge, self._side, self._finish)
        for block in self._blocks.values():
            if block.number and block.scale == 1:
                with canvas.placed(alpha=block.alpha):
                    draw_numbered_badge(canvas, self._side, block.at, 36, block.number)

    def _count(self, cube: Cube, seconds: float) -> Script:
        animator, block = self._animator, self._blocks[cube]
        octave, note = divmod(self._counted, len(PITCHES))
        self._counted += 1
        block.number, block.alpha = self._counted, 1
        animator.show_score(self._seat, self._counted)
        animator.sound("rhombus/count", pitch=min(24, 12 * octave + PITCHES[note] - 7), at=block.at)
        yield leap(block, seconds, block.at.copy(), 70 * seconds)

    def _together(self, cubes: list[Cube], seconds: float, **ends: float) -> Tween:
        tweens = [glide(self._blocks[cube], seconds, linear, **ends) for cube in cubes]
        return Tween(seconds, lambda t: [tween.apply(t) for tween in tweens], ease_in)

    def _burst(self) -> None:
        animator = self._animator
        animator.sound("rhombus/burst")
        animator.timeline.start(self._clatter())
        animator.impact(0.8)
        blocks = [self._blocks[cube] for cube in self._seen]
        middle = sum((block.at for block in blocks), Vector2()) / len(blocks)
        for block in blocks:
            velocity = (block.at - middle) * 3 + Vector2(self._random.uniform(-160, 160), -520)
            corners = hexagon((0, 0), self._camera.edge * APART)
            animator.physics.throw(block, velocity, self._random.uniform(-260, 260), corners=corners)

    def _clatter(self) -> Script:
        yield wait(0.55)
        self._animator.sound("rhombus/tumble")
