"""What evens a match between unequal players. It never changes the rules."""

from dataclasses import dataclass, field, replace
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
    next_head_start: Score | None = field(default=None, compare=False)
    """Where two head starts take turns, the other one. It has no bearing on this match."""

    def __bool__(self) -> bool:
        return self != Handicap()

    def for_rematch(self) -> "Handicap":
        if self.next_head_start is None:
            return self
        return replace(self, head_start=self.next_head_start, next_head_start=self.head_start)

    @property
    def tilts(self) -> bool:
        """Whether it changes who should win with the best play."""
        return any(self.head_start) or any(self.edge)
