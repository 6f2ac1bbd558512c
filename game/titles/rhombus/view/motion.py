"""A tile on its way to the mat, and the cubes that swell when it has landed."""

from pygame import Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.table.animator import Animator
from game.titles.rhombus.lattice import Cube, Tile
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.layout import IN_PILE, corner_of
from game.titles.rhombus.view.sprites import Block, draw_block, draw_face, draw_ply
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Tween, ease_in, ease_out, glide, leap, there_and_back
from game.ui.gfx.theme import CREAM, SIDE_COLOURS

LIFT = Vector2(0, -22)


class Flight:
    """The sprite is placed relative to where the tile will lie, so it lands right even if the camera moves."""

    def __init__(self, animator: Animator, camera: Camera, tile: Tile) -> None:
        self._animator = animator
        self._camera = camera
        self._tile = tile
        self._sprite = Sprite()

    @property
    def at(self) -> Vector2:
        return self._camera.lens.centre(self._tile) + self._sprite.at

    def run(self, pile: Vector2 | None) -> Script:
        """From the top of its pile. Without one, the tile is lifted and dropped where it is."""
        sprite, lens = self._sprite, self._camera.lens
        if pile is None:
            yield glide(sprite, 0.1, at=LIFT, scale=1.12)
        else:
            sprite.at, sprite.scale = pile - lens.centre(self._tile), IN_PILE / lens.edge
            self._animator.timeline.start([glide(sprite, 0.26, scale=1.12)])
            yield leap(sprite, 0.28, LIFT, 70, ease_out)
        yield glide(sprite, 0.07, ease_in, at=Vector2(), scale=1)
        centre = self._camera.lens.centre(self._tile)
        self._animator.sound("rhombus/snap", at=centre)
        self._animator.effects.sparks(centre, CREAM, 8, lens.edge * 1.1)
        self._animator.rumble(0.25)

    def draw(self, canvas: Canvas) -> None:
        lens, scale = self._camera.lens, self._sprite.scale
        edge, zoom = lens.edge * scale, lens.zoom * scale
        draw_ply(canvas, self._tile, self.at, edge, lens.angle, zoom)
        draw_face(canvas, self._tile, self.at, edge, lens.angle, zoom=zoom)


class Pop:
    """The cubes that one move has made for one player."""

    def __init__(self, animator: Animator, camera: Camera, cubes: frozenset[Cube], seat: Seat, side: Side) -> None:
        self.side = side
        self._animator = animator
        self._camera = camera
        self._seat = seat
        ordered = sorted(cubes, key=lambda cube: (cube.nearness, cube))
        self._corners = {Block(): corner_of(cube, seat) for cube in ordered}
        self._front = corner_of(ordered[-1], seat)

    def run(self) -> Script:
        animator, lens, count = self._animator, self._camera.lens, len(self._corners)
        front, colour = lens.at(*self._front), SIDE_COLOURS[self.side]
        animator.sound("rhombus/cube", pitch=2 * count - (2 if self._seat is self._camera.facing else 7), at=front)
        animator.effects.sparks(front, colour, 12, lens.edge * 1.9)
        animator.effects.float_text(f"+{count}", front - Vector2(0, lens.edge * 0.6), colour, 44)
        animator.rumble(min(1.0, 0.25 + 0.15 * count))
        yield Tween(0.34, self._swell)

    def draw(self, canvas: Canvas, mirrored: bool, finish: str) -> None:
        for block in self._corners:
            draw_block(canvas, block, mirrored, self._camera.lens.edge, self.side, finish)

    def _swell(self, t: float) -> None:
        lens, height = self._camera.lens, there_and_back(1 - (1 - t) ** 1.6)
        for block, corner in self._corners.items():
            block.at = lens.at(*corner) + LIFT * height / 2
            block.angle = lens.angle + 180 * self._seat
            block.scale = 1 + 0.2 * height
            block.lit = height
            block.alpha = min(1.0, 6 * (1 - t))
