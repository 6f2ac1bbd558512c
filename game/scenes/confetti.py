"""Confetti that is fired up a side column, from behind a player's plate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pygame import Vector2

from game.core.controller import TICK
from game.core.match import Side
from game.table.plates import PLATES
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Timeline, snapped, wait
from game.ui.gfx.physics import GRAVITY
from game.ui.gfx.theme import CREAM, GOOD, SHEET, SIDE_COLOURS, Colour, box
from game.ui.scene import Ui
from game.ui.widgets.cards import draw_badge

SHOTS = 3
SCRAPS_PER_SHOT = 24
BADGE = 18
"""A width."""


@dataclass(slots=True)
class Scrap:
    """It hits nothing, so it needs no body in a simulation, which is much slower."""

    kind: Side | Colour
    """A player's badge, or paper of a colour."""
    at: Vector2
    velocity: Vector2
    spin: float
    """Degrees a second."""
    drag: float
    """The factor by which its speed shrinks each tick."""
    angle: float = 0

    def fall(self) -> None:
        self.velocity *= self.drag
        self.velocity.y += GRAVITY * TICK
        self.at += self.velocity * TICK
        self.angle += self.spin * TICK


class Confetti:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._random = Random(0)
        self._timeline = Timeline()
        self.scraps: list[Scrap] = []

    def fire(self, sides: Sequence[Side]) -> None:
        if sides and not self._ui.reduced_motion:
            self._timeline.start(self._shots(sides))

    def update(self) -> None:
        self._timeline.advance(TICK)
        for scrap in self.scraps:
            scrap.fall()
        self.scraps = [scrap for scrap in self.scraps if scrap.at.y < 2 * SHEET.bottom]

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.visible.bottom + BADGE
        for scrap in self.scraps:
            if scrap.at.y > bottom:
                continue
            # A few poses are enough for things this small and quick, and they stay in the cache.
            kind, angle = scrap.kind, snapped(scrap.angle, 15) % 120
            if isinstance(kind, int):
                draw_badge(canvas, kind, scrap.at, BADGE, angle=angle)
            else:
                canvas.rect(box(scrap.at, 9, 3 + 11 * abs(math.sin(math.radians(angle * 1.5)))), kind, radius=2)

    def _shots(self, sides: Sequence[Side]) -> Script:
        for _shot in range(SHOTS):
            self._ui.audio.play("confetti")
            self._ui.devices.rumble(0.4)
            for side in sides:
                for _scrap in range(SCRAPS_PER_SHOT // len(sides)):
                    self._throw(side)
            yield wait(0.42)

    def _throw(self, side: Side) -> None:
        between = self._random.uniform
        at = Vector2(PLATES[side].midbottom) + Vector2(between(-60, 60), 0)
        kinds: list[Side | Colour] = [side, SIDE_COLOURS[side], CREAM, GOOD]
        kind = self._random.choice(kinds)
        velocity = Vector2(0, -between(1900, 4000)).rotate(between(-8, 8))
        self.scraps.append(Scrap(kind, at, velocity, between(-4000, 4000), math.exp(-between(3.5, 5.5) * TICK)))
