"""Where the lattice is on the sheet."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.core.rules import Seat
from game.titles.rhombus.lattice import CORNERS, Cube, Point, Tile
from game.titles.rhombus.rules import OPENING
from game.ui.gfx.motion import Tween, ease_in_out, glide, snapped
from game.ui.gfx.theme import BOARD

CENTRE = Vector2(BOARD.center)
FELT = 256
"""The radius of the table inside its rim."""
CLOSEST = 84
"""The longest that a tile's side gets."""
TURNING_STEP = 6
TURNING_SIDE = 64
"""The table turns by so many degrees at a time, with art of this one side, so that every turn shares its images."""
ACROSS = math.sqrt(3) / 2


def flat(x: float, y: float) -> Vector2:
    """A lattice point in sides, with y downwards."""
    return Vector2(x * ACROSS, -y / 2)


def middle(tile: Tile) -> tuple[float, float]:
    dx, dy = CORNERS[tile.shape][2]
    return tile.x + dx / 2, tile.y + dy / 2


def corner_of(cube: Cube, seat: Seat) -> Point:
    """Where a cube of that seat's own view is drawn on the lattice."""
    return (-cube.x, -cube.y) if seat else (cube.x, cube.y)


def outline(tiles: Sequence[Tile]) -> tuple[Vector2, list[Vector2]]:
    """The middle of a picture, and its corners as measured from there, in sides."""
    corners = [flat(*corner) for corner in {corner for tile in tiles or [OPENING] for corner in tile.corners}]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    centre = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return centre, [corner - centre for corner in corners]


class Lens(NamedTuple):
    """One way of laying the lattice on the sheet."""

    origin: tuple[float, float]
    side: float
    angle: float = 0
    zoom: float = 1
    """The part of `side` that is passing, by which the art is stretched and not made afresh."""

    def at(self, x: float, y: float) -> Vector2:
        return flat(x, y).rotate(self.angle) * self.side + self.origin

    def centre(self, tile: Tile) -> Vector2:
        return self.at(*middle(tile))

    def corners(self, tile: Tile) -> list[Vector2]:
        return [self.at(*corner) for corner in tile.corners]

    def under(self, place: Vector2) -> tuple[float, float]:
        """The inverse of `at`."""
        x, y = (place - self.origin).rotate(-self.angle) / self.side
        return x / ACROSS, -2 * y


@dataclass
class Camera:
    focus: Vector2 = field(default_factory=Vector2)
    side: float = CLOSEST
    angle: float = 0.0
    facing: Seat = Seat.FIRST
    """The seat that the table faces, or is turning to."""
    _turns: int = 0
    _resting_side: float = CLOSEST

    @property
    def lens(self) -> Lens:
        # Art turns in steps, and the places must keep to the same steps or the tiles would part.
        return self._lens_at(snapped(self.angle, TURNING_STEP))

    @property
    def resting_lens(self) -> Lens:
        """As it will be when the table has stopped."""
        return self._lens_at(180 * self.facing)

    def fit(self, tiles: Sequence[Tile], room: float, seconds: float = 0) -> Tween:
        """Keep the tiles on the felt, and `room` sides beyond them on the board."""
        focus, corners = outline(tiles)
        height = max(corner.y for corner in corners) + room
        reach = max(corner.length() for corner in corners)
        side = min(CLOSEST, (BOARD.height / 2 - 4) / height, (FELT - 10) / reach)
        self._resting_side = math.floor(side)
        return glide(self, seconds, ease_in_out, focus=focus, side=self._resting_side)

    def turn(self, seat: Seat, seconds: float = 0) -> Tween:
        """A later turn takes over from one that is under way."""
        self._turns += 1
        number, start, self.facing = self._turns, self.angle, seat
        end = start + (180 * seat - start) % 360

        def apply(t: float) -> None:
            if number == self._turns:
                self.angle = 180 * seat if t == 1 else start + (end - start) * t

        return Tween(seconds, apply, _swing)

    def _lens_at(self, angle: float) -> Lens:
        x, y = CENTRE - self.focus.rotate(angle) * self.side
        return Lens((x, y), self.side, angle, self.side / (TURNING_SIDE if angle % 180 else self._resting_side))


def _swing(t: float) -> float:
    """Draws back a little, swings round, and settles against its stop."""
    return t if t == 1 else ease_in_out(ease_in_out(t) * 0.6 + t * 0.4) - 0.07 * math.sin(2 * math.pi * t)
