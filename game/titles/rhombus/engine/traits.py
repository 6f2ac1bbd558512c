"""What the bots' styles mean in Tri-Rhombus."""

import math
from functools import cache

from game.bots.styles import Traits
from game.search.scored import TAGS, ScoredState
from game.titles.rhombus.engine import points
from game.titles.rhombus.engine.kernel import Plane
from game.titles.rhombus.lattice import CORNERS


class TileTraits(Traits):
    """A tile gains cubes. Its length is its distance from the tile before it, in sides, from centre to centre."""

    short = 1.75
    """As far as a tile can be that still touches the one before."""

    def __init__(self, state: ScoredState) -> None:
        assert isinstance(state, Plane)
        self._state = state
        self._seat = state.status().seat
        self._focus = _centre(state.last_move())

    def length(self, move: int) -> float:
        return math.dist(self._focus, _centre(move % TAGS))

    def gain(self, move: int) -> int:
        return self._state.gain(move)

    def replies(self, move: int) -> int:
        self._state.push(move)
        count = self._state.perft(1)
        self._state.pop()
        return count

    def threats(self, move: int) -> int:
        return self._threats_after(move, self._seat)

    def risks(self, move: int) -> int:
        return self._threats_after(move, 1 - self._seat)

    def _threats_after(self, move: int, seat: int) -> int:
        self._state.push(move)
        count = self._state.threats(seat)
        self._state.pop()
        return count


@cache
def _centre(tag: int) -> tuple[float, float]:
    """Of a tile, in sides: the middle of its short diagonal."""
    anchor, shape = divmod(tag, 4)
    x, y = points.point(anchor)
    across, up = CORNERS[points.SHAPES[shape]][2]
    return (x + across / 2) * math.sqrt(3) / 2, (y + up / 2) / 2
