"""The camera, which zooms to fit the tiles and turns to face a seat."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.view.layout import CENTRE, FELT, LONGEST_EDGE, TURNING_STEP, Lens, extent
from game.ui.gfx.motion import Tween, ease_in_out, glide, snapped
from game.ui.gfx.theme import BOARD

TURNING_EDGE = 64
"""During a turn the art is made for this one edge length and stretched, so that every turn shares its images."""


@dataclass
class Camera:
    focus: Vector2 = field(default_factory=Vector2)
    edge: float = LONGEST_EDGE
    angle: float = 0.0
    facing: Seat = Seat.FIRST
    """The seat that the turntable faces, or is turning to."""
    _turns: int = 0
    _resting_edge: float = LONGEST_EDGE

    @property
    def lens(self) -> Lens:
        # The art turns in steps. The tiles' positions must use the same steps, or gaps would open between them.
        return self._lens_at(snapped(self.angle, TURNING_STEP))

    @property
    def resting_lens(self) -> Lens:
        """As it will be when the turntable has stopped."""
        return self._lens_at(180 * self.facing)

    def fit(self, tiles: Sequence[Tile], room: float, seconds: float = 0) -> Tween:
        """Keep the tiles on the felt, and `room` edges beyond them on the board."""
        focus, corners = extent(tiles)
        height = max(corner.y for corner in corners) + room
        reach = max(corner.length() for corner in corners)
        edge = min(LONGEST_EDGE, (BOARD.height / 2 - 4) / height, (FELT - 10) / reach)
        self._resting_edge = math.floor(edge)
        return glide(self, seconds, ease_in_out, focus=focus, edge=self._resting_edge)

    def turn(self, seat: Seat, seconds: float = 0) -> Tween:
        """A later turn takes over from one that is under way."""
        self._turns += 1
        self.facing = seat
        number = self._turns
        start = self.angle
        end = start + (180 * seat - start) % 360

        def apply(t: float) -> None:
            if number == self._turns:
                self.angle = 180 * seat if t == 1 else start + (end - start) * t

        return Tween(seconds, apply, _swing)

    def _lens_at(self, angle: float) -> Lens:
        x, y = CENTRE - self.focus.rotate(angle) * self.edge
        art_edge = TURNING_EDGE if angle % 180 else self._resting_edge
        return Lens((x, y), self.edge, angle, self.edge / art_edge)


def _swing(t: float) -> float:
    """An ease that pulls back a little at the start, and overshoots a little at the end."""
    return t if t == 1 else ease_in_out(ease_in_out(t) * 0.6 + t * 0.4) - 0.07 * math.sin(2 * math.pi * t)
