"""What the bots' styles mean in Singer's Dash."""

from itertools import pairwise
from typing import NamedTuple

from game.bots.styles import Traits
from game.search.kernel import SearchState
from game.search.scored import PATTERN_SHIFT
from game.titles.singer.stage import SIZE

EXPOSED, OCCUPIED = 1, 2
"""States of the stop that a dash uses: a reply could score what is dropped there, or a microphone is taken back."""


class Effects(NamedTuple):
    """The fields of a dash's pattern. Each count of microphones stops at 2. All are 0 for a set-up move."""

    scored: int
    landed_on: int
    exposed: int
    lined_up: int
    stop: int

    @staticmethod
    def of(move: int) -> "Effects":
        route, drop = divmod(move >> PATTERN_SHIFT, 96)
        return Effects(route // 54, route // 9 % 2, route // 3 % 3, route % 3, drop // 24)


class DashTraits(Traits):
    """A dash gains points. A seat threatens the microphones that its next dash could score."""

    short = 8

    def __init__(self, state: SearchState) -> None:
        self._state = state

    def length(self, move: int) -> int:
        """The cells that the singer runs."""
        if _sets_up(move):
            return 0
        stops = [divmod(move >> shift & 63, SIZE) for shift in (0, 16, 22, 28)]
        return sum(abs(start[0] - end[0]) + abs(start[1] - end[1]) for start, end in pairwise(stops))

    def gain(self, move: int) -> int:
        effects = Effects.of(move)
        return effects.scored - effects.landed_on - (effects.stop == OCCUPIED)

    def replies(self, move: int) -> int:
        if _sets_up(move):
            return 0
        self._state.push(move)
        count = self._state.perft(1)
        self._state.pop()
        return count

    def threats(self, move: int) -> int:
        return Effects.of(move).lined_up

    def risks(self, move: int) -> int:
        effects = Effects.of(move)
        return effects.exposed + (effects.stop == EXPOSED)


def _sets_up(move: int) -> bool:
    """A packed set-up move is only a cell."""
    return move < SIZE * SIZE
