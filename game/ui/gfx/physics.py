"""Rigid-body physics for sprites. It is only for show: no move or result depends on it."""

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
"""The least change of speed in one tick that counts as a hit."""
IDLE_SPEED = 12
"""A body that stays slower than this falls asleep."""


def preload() -> threading.Thread:
    """Import pymunk on a thread, once the first screen is up. On first use it would stall an animation."""

    def load() -> None:
        import_module("pymunk")
        # The whole program is loaded by now. Hide it from the garbage collector, or each full pass costs two frames.
        gc.freeze()

    loading = threading.Thread(target=load, name="physics")
    loading.start()
    return loading


class Simulation:
    """Sprites fall under gravity until they are released or leave the screen. Call `step` once a tick."""

    def __init__(self, on_hit: Callable[[float], object] | None = None) -> None:
        """`on_hit` is told the strength, from 0 to 1, of each tick's hardest collision."""
        self.on_hit = on_hit
        self.settles_in = math.inf
        """Everything stops this many seconds after the last throw or release. Without it a heap may never rest."""
        self._since_change = 0.0
        self._bodies: dict[Sprite, pymunk.Body] = {}
        self._drags: dict[Sprite, tuple[float, float]] = {}
        """For each sprite with drag, the factors by which its speed and its spin shrink each tick."""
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
        self._since_change = 0
        body = pymunk.Body(mass=1, moment=400)
        body.position = (sprite.at.x, sprite.at.y)
        body.angle = math.radians(sprite.angle)
        body.velocity = (velocity[0], velocity[1])
        body.angular_velocity = math.radians(spin)
        self._bodies[sprite] = body
        if drag or spin_drag:
            self._drags[sprite] = math.exp(-drag * TICK), math.exp(-spin_drag * TICK)
        self.space.add(body)
        if radius or corners:
            shape = pymunk.Circle(body, radius) if radius else pymunk.Poly(body, [(x, y) for x, y in corners])
            shape.mass = 1
            shape.elasticity = 0.55
            shape.friction = 0.7
            self.space.add(shape)

    def release(self, sprite: Sprite) -> None:
        """Take the sprite out of the simulation, and leave it where it is."""
        self._drags.pop(sprite, None)
        if body := self._bodies.pop(sprite, None):
            self._since_change = 0
            body.activate()
            self.space.remove(body, *body.shapes)

    def clear(self) -> None:
        """Remove all bodies and walls."""
        self._bodies.clear()
        self._drags.clear()
        self._space = None

    def step(self) -> None:
        self._since_change += TICK
        if self._since_change > self.settles_in or all(body.is_sleeping for body in self._bodies.values()):
            return
        self._apply_drag()
        before = [(body, body.velocity) for body in self._bodies.values() if self.on_hit]
        for _substep in range(SUBSTEPS):
            self.space.step(TICK / SUBSTEPS)
        hardest = max(((body.velocity - velocity).length for body, velocity in before), default=0.0)
        self._move_sprites()
        if self.on_hit and hardest > HARD_HIT:
            self.on_hit(min(1.0, hardest / (8 * HARD_HIT)))

    def _apply_drag(self) -> None:
        for sprite, (speed, spin) in self._drags.items():
            body = self._bodies[sprite]
            # Setting a body's velocity wakes it, so a slow one is left alone to fall asleep.
            across, down = body.velocity
            if math.hypot(across, down) > IDLE_SPEED or body.kinetic_energy > body.mass * IDLE_SPEED**2:
                body.velocity = across * speed, down * speed
                if spin < 1:
                    body.angular_velocity *= spin

    def _move_sprites(self) -> None:
        for sprite, body in list(self._bodies.items()):
            sprite.at = Vector2(body.position)
            sprite.angle = math.degrees(body.angle)
            if sprite.at.y > 2 * SHEET.bottom:
                sprite.alpha = 0
                self.release(sprite)


def aim(start: Point, end: Point, seconds: float) -> Vector2:
    """The velocity that throws a body from one point to another in that time."""
    return (Vector2(end) - start) / seconds - (0, GRAVITY * seconds / 2)
