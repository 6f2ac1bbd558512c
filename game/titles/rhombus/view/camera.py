"""The camera, which draws back when the tiles need room and turns to face a seat."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.rules import RULES, TILES, Position
from game.titles.rhombus.view.layout import ACROSS, CENTRE, FIELD, LONGEST_EDGE, TURNING_STEP, Lens, extent, flat
from game.ui.gfx.motion import Tween, ease_in_out, glide, phase, snapped

TURNING_EDGE = 52
"""During a turn the art is made for this one edge length and stretched, so that every turn shares its images."""
TURNING_DIP = 0.2
"""How far the camera draws back half-way through a turn, so that the corners of the picture stay on the mat."""
FLATTENING, RISING = 0.1, 0.16
"""The shares of a turn in which the cubes sink into flat tiles before it, and the other seat's rise after it."""
NEXT_TILE = Vector2(ACROSS, 1)
"""How far a new tile can reach beyond the laid ones, in tile edges."""
SLACK = 0.7
"""In tile edges: the spare room on each side after the camera has moved. It shrinks as the tiles run out."""


class Framing(NamedTuple):
    focus: tuple[float, float]
    edge: int


@lru_cache(maxsize=256)
def framing(tiles: tuple[Tile, ...], first_shown: int) -> Framing:
    """As for the move before, unless a legal place would then be outside `FIELD`.

    The picture is also centred when it is first shown, with that many tiles, and for the count at the end. Since the
    framing depends on nothing else, Undo shows each position as it was shown in play.
    """
    if first_shown < len(tiles) < TILES:
        before = framing(tiles[:-1], first_shown)
        places = RULES.legal_moves(Position(tiles))
        corners = [flat(*corner) - before.focus for tile in (*tiles, *places) for corner in tile.corners]
        if _longest_edge(_reach(corners)) >= before.edge:
            return before
    centre, corners = extent(tiles)
    room = NEXT_TILE + Vector2(SLACK * (1 - len(tiles) / TILES)) if len(tiles) < TILES else Vector2(0.3)
    return Framing((centre.x, centre.y), min(LONGEST_EDGE, _longest_edge(_reach(corners) + room)))


def _reach(points: list[Vector2]) -> Vector2:
    return Vector2(max(abs(point.x) for point in points), max(abs(point.y) for point in points))


def _longest_edge(reach: Vector2) -> int:
    """With which a picture fits, if it reaches that far from the middle."""
    return math.floor(min(FIELD.width / reach.x, FIELD.height / reach.y) / 2)


@dataclass
class Camera:
    focus: Vector2 = field(default_factory=Vector2)
    edge: float = LONGEST_EDGE
    angle: float = 0.0
    facing: Seat = Seat.FIRST
    """The seat that the table faces, or is turning to."""
    relief: float = 1.0
    """How solid the cubes look, from 0 to 1. The tiles lie flat while the table turns."""
    _turns: int = 0
    _first_shown: int = TILES
    """The fewest tiles that the camera has shown."""
    _resting_edge: float = LONGEST_EDGE

    @property
    def viewer(self) -> Seat:
        """The seat whose view is more nearly upright at this moment."""
        return Seat(round(self.angle / 180) % 2)

    @property
    def at_rest(self) -> bool:
        return self.relief == 1 and self.edge == self._resting_edge

    @property
    def lens(self) -> Lens:
        # The art turns in steps. The tiles' positions must use the same steps, or gaps would open between them.
        return self._lens_at(snapped(self.angle, TURNING_STEP))

    @property
    def resting_lens(self) -> Lens:
        """As it will be when the table has stopped."""
        return self._lens_at(180 * self.facing)

    def lens_for(self, tiles: tuple[Tile, ...]) -> Lens:
        """An upright lens of the size that `fit` would take."""
        return Lens((CENTRE.x, CENTRE.y), framing(tiles, self._first_shown).edge)

    def frames(self, tiles: tuple[Tile, ...]) -> bool:
        """Whether the camera is already where `fit` would take it."""
        focus, edge = framing(tiles, self._first_shown)
        return self.focus == Vector2(focus) and self.edge == edge

    def fit(self, tiles: tuple[Tile, ...], seconds: float = 0) -> Tween:
        self._first_shown = min(self._first_shown, len(tiles))
        focus, self._resting_edge = framing(tiles, self._first_shown)
        return glide(self, seconds, ease_in_out, focus=Vector2(focus), edge=self._resting_edge)

    def turn(self, seat: Seat, seconds: float = 0) -> Tween:
        """A later turn takes over from one that is under way."""
        self._turns += 1
        self.facing = seat
        number = self._turns
        start, relief = self.angle, self.relief
        end = start + (180 * seat - start) % 360

        def apply(t: float) -> None:
            if number == self._turns:
                swung = _swing(phase(t, FLATTENING, 1 - FLATTENING - RISING))
                self.angle = 180 * seat if swung == 1 else start + (end - start) * swung
                self.relief = max(relief * (1 - phase(t, 0, FLATTENING)), 1 - phase(1 - t, 0, RISING))

        return Tween(seconds, apply)

    def _lens_at(self, angle: float) -> Lens:
        edge = self.edge * (1 - TURNING_DIP * math.sin(math.radians(angle % 180)) ** 2)
        x, y = CENTRE - self.focus.rotate(angle) * edge
        art_edge = TURNING_EDGE if angle % 180 else self._resting_edge
        return Lens((x, y), edge, angle, edge / art_edge)


def _swing(t: float) -> float:
    """An ease that pulls back a little at the start, and overshoots a little at the end."""
    return t if t == 1 else ease_in_out(ease_in_out(t) * 0.6 + t * 0.4) - 0.07 * math.sin(2 * math.pi * t)
