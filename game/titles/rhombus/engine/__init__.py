"""The engine of Tri-Rhombus.

For each seat, a point of the lattice holds the number of cubes that stand one behind another there: the least, over the
three sides, of the neighbour's number plus one if that side is a tile. A new tile updates its two obtuse corners, and
spreads only as far as a number changes.

The bot plays for the widest margin, which is also best for the match's total. Once the depth is one and a half times
the tiles left, the search prunes nothing and is exact.
"""

import math
from collections.abc import Hashable
from itertools import permutations

from game.bots.scored import ScoredBotEngine, Skill
from game.core.rules import Seat
from game.search.scored import ScoredState
from game.titles.rhombus.engine import kernel, levels, patterns
from game.titles.rhombus.engine.traits import TileTraits
from game.titles.rhombus.lattice import Colour, Shape, Tile, lifted
from game.titles.rhombus.rules import TILES, Position

SURE_TILES = 6
"""With no more than this to come, even a short search sees the end."""


class RhombusEngine(ScoredBotEngine[Position, Tile]):
    state_type = kernel.Plane
    architecture = patterns.ARCHITECTURE
    skills = levels.SKILLS
    opening = 6
    opening_noise = 0.2

    def traits(self, state: ScoredState) -> TileTraits:
        return TileTraits(state)

    def skill(self, state: ScoredState, level: int) -> Skill:
        if level in levels.ENDING_LEVELS and state.length_left() <= SURE_TILES:
            return levels.ENDING
        return self.skills[level]

    def decode(self, position: Position, packed: int) -> Tile:
        return kernel.decode(position, packed)

    def is_setting_up(self, position: Position) -> bool:
        return not position.slants_bound

    def margin(self, position: Position, points: float, lead: int | None) -> float:
        unseen = max(TILES - len(position.tiles) - SURE_TILES, 0) / TILES
        drift = self.calibration.drift * unseen
        return points - drift if position.seat else points + drift

    def standing(self, position: Position, points: float, lead: int) -> float:
        margin = self.margin(position, points, lead) + (-lead if position.seat else lead)
        # How far a round ends from the search's value grows as the root of the tiles that it cannot see.
        doubt = self.calibration.last_round * math.sqrt(max(TILES - len(position.tiles) - SURE_TILES, 0.1))
        # A win needs a whole cube more, so the line between it and a draw lies at a half.
        return sum(math.erf((margin + half) / doubt / math.sqrt(2)) for half in (-0.5, 0.5)) / 2

    def canonical(self, position: Position) -> Hashable:
        """In 3D, the symmetries that keep each seat's view are the orders of the three axes."""
        colours = {shape: colour for colour in Colour for shape in position.shapes(colour)}
        if len(position.tiles) < 2:
            return len(position.tiles)
        images = []
        for axes in permutations(range(3)):
            faces = [
                ([_in_3d(*cube)[axis] for axis in axes], axes.index(_FACING.index(shape)))
                for cube, shape in lifted(position.tiles)
            ]
            origin = min(faces)[0]
            moved = sorted((*(a - b for a, b in zip(corner, origin, strict=True)), axis) for corner, axis in faces)
            supply = tuple(position.left(seat, colours[_FACING[axis]]) for seat in Seat for axis in axes)
            images.append((tuple(moved), supply))
        return min(images)


_FACING = (Shape.L, Shape.R, Shape.T)
"""The side of a cube that faces along each axis."""


def _in_3d(x: int, y: int, nearness: int) -> tuple[int, int, int]:
    c = (y + nearness) // 3
    a = (nearness - c - x) // 2
    return a, a + x, c


ENGINE = RhombusEngine
