"""Things that tumble. It is show only: it moves sprites, and nothing reads a move from it."""

import gc
import math
import threading
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.controller import TICK
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import SHEET, Point

if TYPE_CHECKING:
    import pymunk

GRAVITY = 1900
SUBSTEPS = 2
HARD_HIT = 140
"""A change of speed in one tick that is worth a sound."""
IDLE_SPEED = 12
"""A body that stays slower than this falls asleep."""


def preload() -> threading.Thread:
    """Call it once the first screen is up. Loading pymunk takes a few frames, which must not be an animation's."""

    def load() -> None:
        import_module("pymunk")
        # All the program is loaded by now. Were the collector to search it, each full pass would cost two frames.
        gc.freeze()

    loading = threading.Thread(target=load, name="physics")
    loading.start()
    return loading


class Simulation:
    """Sprites fall under gravity until they are released or leave the screen. Call `step` once a tick."""

    def __init__(self, on_hit: Callable[[float], object] | None = None) -> None:
        """`on_hit` is told the strength, from 0 to 1, of each tick's hardest collision."""
        self._on_hit = on_hit
        self.settles_in = math.inf
        """Seconds after a throw or a release at which everything stops, for a heap that would go on shifting."""
        self._undisturbed = 0.0
        self._bodies: dict[Sprite, pymunk.Body] = {}
        self._drags: dict[Sprite, tuple[float, float]] = {}
        """The shares of speed and of spin that are left after a tick."""
        self._space: pymunk.Space | None = None

    def __contains__(self, sprite: Sprite) -> bool:
        return sprite in self._bodies

    @property
    def space(self) -> "pymunk.Space":
        """Made on first use, because loading pymunk would slow the start."""
        import pymunk

        if self._space is None:
            self._space = pymunk.Space()
            self._space.gravity = (0, GRAVITY)
            self._space.sleep_time_threshold = 0.3
            self._space.idle_speed_threshold = IDLE_SPEED
        return self._space

    def wall(self, points: Sequence[Point], thickness: float = 8, bounce: float = 0.6) -> None:
        import pymunk

        for start, end in pairwise(points):
            segment = pymunk.Segment(self.space.static_body, (start[0], start[1]), (end[0], end[1]), thickness)
            segment.elasticity, segment.friction = bounce, 0.8
            self.space.add(segment)

    def throw(
        self,
        sprite: Sprite,
        velocity: Point = (0, 0),
        spin: float = 0,
        *,
        radius: float = 0,
        corners: Sequence[Point] = (),
        drag: float = 0,
        spin_drag: float = 0,
    ) -> None:
        """Give the sprite a body: a disc, a convex polygon round its middle, or with neither, one that hits nothing.

        `spin` is in degrees a second, and `drag` is the rate at which the air slows it. `spin_drag` slows its
        turning in the same way, without which a disc rolls on and on.
        """
        import pymunk

        self.release(sprite)
        self._undisturbed = 0
        body = self._bodies[sprite] = pymunk.Body(1, 400)
        body.position, body.angle = (sprite.at.x, sprite.at.y), math.radians(sprite.angle)
        body.velocity, body.angular_velocity = (velocity[0], velocity[1]), math.radians(spin)
        if drag or spin_drag:
            self._drags[sprite] = math.exp(-drag * TICK), math.exp(-spin_drag * TICK)
        self.space.add(body)
        if radius or corners:
            shape = pymunk.Circle(body, radius) if radius else pymunk.Poly(body, [(x, y) for x, y in corners])
            shape.mass, shape.elasticity, shape.friction = 1, 0.55, 0.7
            self.space.add(shape)

    def release(self, sprite: Sprite) -> None:
        """Leave the sprite where it is."""
        self._drags.pop(sprite, None)
        if body := self._bodies.pop(sprite, None):
            self._undisturbed = 0
            body.activate()
            self.space.remove(body, *body.shapes)

    def clear(self) -> None:
        """Remove all bodies and walls."""
        self._bodies.clear()
        self._drags.clear()
        self._space = None

    def step(self) -> None:
        self._undisturbed += TICK
        if self._undisturbed > self.settles_in or all(body.is_sleeping for body in self._bodies.values()):
            return
        for sprite, (speed, spin) in self._drags.items():
            # To set a body's speed would keep it from ever falling asleep.
            if (body := self._bodies[sprite]).kinetic_energy > body.mass * IDLE_SPEED**2:
                body.velocity *= speed
                body.angular_velocity *= spin
        before = [(body, body.velocity) for body in self._bodies.values() if self._on_hit]
        for _substep in range(SUBSTEPS):
            self.space.step(TICK / SUBSTEPS)
        hardest = max(((body.velocity - velocity).length for body, velocity in before), default=0.0)
        for sprite, body in list(self._bodies.items()):
            sprite.at, sprite.angle = Vector2(body.position), math.degrees(body.angle)
            if sprite.at.y > 2 * SHEET.bottom:
                sprite.alpha = 0
                self.release(sprite)
        if self._on_hit and hardest > HARD_HIT:
            self._on_hit(min(1.0, hardest / (8 * HARD_HIT)))


def aim(start: Point, end: Point, seconds: float) -> Vector2:
    """The velocity that throws a body from one point to another in that time."""
    return (Vector2(end) - start) / seconds - (0, GRAVITY * seconds / 2)
