"""What can be seen of a walk and of the replies to it. A walk is *safe* if it does not give the opponent the shot."""

from functools import cached_property, lru_cache, partial
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from game.core.round import Round
from game.titles.konigsberg.engine.kernel import Bridges, unpack
from game.titles.konigsberg.rules import DEEP_BRIDGES, GAPS, NEIGHBOURS, Bridge, Island, Position, Walk

OPENING = range(1, 10)
"""How many bridges are down while a long walk pays. On the empty board it does not."""


class Reply(NamedTuple):
    walk: Walk
    room: int
    """How many safe walks it leaves."""
    shuts_in: bool
    """Whether it leaves no walk at all."""


class Walked:
    """A legal walk, and the board as it leaves it. The kernel does the counting, as there may be hundreds of walks."""

    def __init__(self, played: Round[Position, Walk], walk: Walk) -> None:
        self.walk = walk
        self.end = walk[-1]
        self.played = played.play(walk)
        """The round after the walk."""
        self.before = played.position
        self.after = self.played.position
        self.opponent = self.after.walkers[self.after.seat]
        self.range = self.after.lines_of_fire(self.after.seat)
        """The opponent's routes, by the island that each leads to."""
        self.shot = self.range.get(self.end)
        self.in_opening = len(self.before.bridges) in OPENING
        self.deep_left, _shallow_left = self.after.left
        self._board = Bridges([self.after])

    @cached_property
    def changed(self) -> frozenset[Bridge]:
        """The bridges that the walk placed or turned, as it leaves them."""
        return self.after.bridges - self.before.bridges

    @cached_property
    def old_shot(self) -> Walk | None:
        """The opponent's route to the walk's end before the walk."""
        return self.before.lines_of_fire(self.after.seat).get(self.end)

    @cached_property
    def standing_shot(self) -> Walk | None:
        """A shot that needs none of the bridges that the walk placed or turned."""
        untouched = Position(self.after.walkers, self.after.bridges - self.changed, self.after.seat)
        return untouched.shot()

    def changed_on(self, route: Walk) -> Bridge:
        """The last bridge that the walk placed or turned on a route, whichever way it now points."""
        by_gap = {frozenset((bridge.tail, bridge.head)): bridge for bridge in self.changed}
        return [by_gap[gap] for gap in map(frozenset, pairwise(route)) if gap in by_gap][-1]

    @cached_property
    def _safe_replies(self) -> list[int]:
        return [] if self.played.outcome else self._board.safe_moves()

    @cached_property
    def safe_replies(self) -> list[Walk]:
        return [unpack(self.opponent, packed) for packed in self._safe_replies]

    @cached_property
    def tightest_reply(self) -> Reply | None:
        """Of the safe replies that leave the walker the fewest safe walks, the shortest."""
        if not self._safe_replies:
            return None
        room, packed = min((_safe_walks_after(self._board, packed), packed) for packed in self._safe_replies)
        return Reply(unpack(self.opponent, packed), room, not room and _shuts_in(self._board, packed))

    def reply_leaving(self, most_deep: int) -> Walk | None:
        """The tightest of the safe replies that leave at most that many deep bridges."""
        board, down = self._board, DEEP_BRIDGES - most_deep
        long = [packed for packed in self._safe_replies if board.counts_after(packed)[0] >= down]
        return unpack(self.opponent, min(long, key=partial(_safe_walks_after, board))) if long else None

    @cached_property
    def open_gaps(self) -> list[str]:
        """The empty gaps that the opponent can walk to."""
        reached = [self.opponent]
        for here in reached:
            reached += [there for there in NEIGHBOURS[here] if there not in reached and self._is_open(here, there)]
        return [a + b for a, b in GAPS if a in reached and self._is_open(a, b) and self._is_open(b, a)]

    def _is_open(self, here: Island, there: Island) -> bool:
        return not self.after.bridge(there, here)


def safe_walks(position: Position) -> list[Walk]:
    return [unpack(position.walkers[position.seat], packed) for packed in Bridges([position]).safe_moves()]


@lru_cache(maxsize=8)
def can_shut_in(position: Position) -> bool:
    board = Bridges([position])
    return any(_shuts_in(board, packed) for packed in board.safe_moves())


@lru_cache(maxsize=8)
def usual_replies(position: Position) -> int:
    """The median number of safe replies to a safe walk. The position must have one."""
    board = Bridges([position])
    return median_low(_safe_walks_after(board, packed) for packed in board.safe_moves())


def _safe_walks_after(board: Bridges, walk: int) -> int:
    board.push(walk)
    count = len(board.safe_moves())
    board.pop()
    return count


def _shuts_in(board: Bridges, safe_walk: int) -> bool:
    board.push(safe_walk)
    is_over = board.status().result is not None
    board.pop()
    return is_over
