"""What evens a match between unequal players. It never changes the rules."""

from dataclasses import dataclass
from enum import IntEnum

from game.core.rules import Score

MOST_HEAD_START = 99


class Edge(IntEnum):
    """How much a start helps the player whom it favours. Each is a proved win for that player."""

    NONE = 0
    HARD = 1
    MEDIUM = 2
    EASY = 3


@dataclass(frozen=True)
class Handicap:
    """Each field is by side. One that changes nothing is false."""

    head_start: Score = (0, 0)
    """Points that count in the total of a match of several rounds."""
    edge: tuple[Edge, Edge] = (Edge.NONE, Edge.NONE)
    """At most one side has one."""
    minutes: tuple[int, int] | None = None
    """What the timers start from, if they are unequal."""
    may_take_help: tuple[bool, bool] = (True, True)
    """Whether hints and undo are allowed."""

    def __bool__(self) -> bool:
        return self != Handicap()

    @property
    def tilts(self) -> bool:
        """Whether it changes who should win with the best play."""
        return any(self.head_start) or any(self.edge)
