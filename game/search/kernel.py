"""What every game's kernel is built on: the search state, the budget of a search, and operations on bits.

How to write a kernel:

- A module is compiled if it has a .pxd beside it. The .pxd holds all its C types, since annotations are only for mypy.
  Cython infers the types of locals, and `@cython.locals` in the .pxd declares those that it cannot.
- Without a compiler, the same file runs as plain Python and must give the same answers. So mask any value that may
  overflow, never divide a negative number, and write `bit(n)` for `1 << n`.
- To use this module's constants and functions, cimport them in the .pxd, and import them in the .py under
  `if not cython.compiled`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cython

from game.core.round import QUIET_MOVES, REPETITIONS
from game.core.rules import Result, Seat
from game.search.limits import Limits

COMPILED = cython.compiled

if not cython.compiled:
    from time import perf_counter

    # Python versions of the constants and inline functions in kernel.pxd.
    MAX_PLY = 4096
    MAX_MOVES = 4096
    FIRST_WON, SECOND_WON, DRAWN, BOTH_WON, BOTH_LOST, PLAYING = range(6)
    count_bits = int.bit_count

    def lowest_bit(bits: int) -> int:
        return (bits & -bits).bit_length() - 1

    def highest_bit(bits: int) -> int:
        return bits.bit_length() - 1

    def bit(index: int) -> int:
        return 1 << index

    def mix(bits: int) -> int:
        """SplitMix64's finaliser: a hash of the low 64 bits."""
        bits %= 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return bits ^ bits >> 31


RESULTS = (Result.FIRST, Result.SECOND, Result.DRAW, Result.BOTH_WIN, Result.BOTH_LOSE, None)
"""Each result, indexed by its code in a kernel. The code for a seat's win is the seat's number."""

CHECK_SECONDS = 0.001
LONGEST_STRIDE = 1 << 15
NO_LIMIT = 1 << 62
_REPETITIONS, _QUIET_MOVES = REPETITIONS, QUIET_MOVES


class Budget:
    """Counts a search's nodes and watches its limits. `nodes` is a further limit, such as a level's own."""

    def __init__(self, limits: Limits, nodes: int | None = None) -> None:
        self.limits = limits
        self.stop_flag = limits.stop_flag
        self.most_nodes = min([count for count in (limits.nodes, nodes, NO_LIMIT) if count is not None])
        self.uses_wall_clock = limits.uses_wall_clock
        self.nodes = 0
        self.stride = 1
        self.last_check = limits.started
        self.allow(1)

    def allow(self, share: float) -> None:
        """Stop once that share of the limits is used. A search that has stopped at a smaller share can go on."""
        self.allowed = self.most_nodes if share == 1 else int(share * self.most_nodes)
        self.deadline = self.limits.started + share * (self.limits.seconds or 0)
        self.next_check = NO_LIMIT if self.limits.seconds is None else 0
        self.spent = False

    def spend(self) -> bool:
        """Count a node and return True. Once a limit is reached, count nothing and return False."""
        if self.nodes >= self.next_check and not self.spent:
            self.check_clock()
        if self.spent or self.nodes >= self.allowed or self.stop_flag[0]:
            self.spent = True
            return False
        self.nodes += 1
        return True

    def exhausted(self) -> bool:
        """Whether a limit is reached, for work in Python that spends no nodes."""
        if self.next_check != NO_LIMIT and not self.spent:
            self.spent = self.now() >= self.deadline
        if self.nodes >= self.allowed or self.stop_flag[0]:
            self.spent = True
        return self.spent

    def check_clock(self) -> None:
        """Check the time, and set `stride`: how many nodes pass before the next check.

        The stride adapts to give about one check a millisecond, whatever a node costs. Near the end the checks come
        closer together, so that the search does not overrun.
        """
        now = self.now()
        left = self.deadline - now
        self.spent = left <= 0
        wanted_gap = min(CHECK_SECONDS, left / 4)
        if now - self.last_check < wanted_gap:
            self.stride = min(self.stride * 2, LONGEST_STRIDE)
        else:
            self.stride = max(self.stride // 2, 1)
        self.last_check = now
        self.next_check = self.nodes + self.stride

    def now(self) -> float:
        """The wall clock is read without the GIL, so that a search never waits for a frame or for another search."""
        if self.uses_wall_clock:
            return perf_counter()
        return self.call_clock()

    def call_clock(self) -> float:
        now: float = self.limits.clock()
        return now


class Status(NamedTuple):
    seat: Seat
    """The seat that is to move."""
    result: Result | None
    """The round's result, if it has ended."""
    key: int


class SearchState:
    """A position that changes in place, with its history. A move is packed into an integer that is not negative.

    A game's kernel overrides the methods from `load` to `endless_result`. A search calls `play`, `undo` and `outcome`,
    which add the endless-play ruling.
    """

    def __init__(self, positions: Sequence[Any]) -> None:
        """`positions` are those since the last progress, oldest first. A subclass must make its arrays first."""
        if not cython.compiled:
            self.keys = [0] * MAX_PLY
            self.quiet = [0] * MAX_PLY
            self.scratch = [0] * (4 * MAX_MOVES)
        for ply, position in enumerate(positions):
            self.ply = ply
            self.load(position)
            self.keys[self.ply] = self.key()
            self.quiet[self.ply] = ply

    def load(self, position: Any) -> None:
        """Set the current ply's position from a position of the readable rules."""
        raise NotImplementedError

    def generate(self, moves: list[int], start: int) -> int:
        """Write the legal moves into `moves` from index `start`, and return the end. The round must not be over."""
        return start

    def make(self, move: int) -> bool:
        """Make a move, and say whether it is progress. `ply` has already gone up."""
        return True

    def unmake(self) -> None:
        """Take back the move that led to this ply. A kernel that keeps a position for each ply has nothing to do."""

    def seat(self) -> int:
        return 0

    def key(self) -> int:
        """64 bits that tell positions apart."""
        return 0

    def result(self) -> int:
        """`PLAYING`, or how the round has ended. Unlike `outcome`, it ignores the endless-play ruling."""
        return PLAYING

    def endless_result(self) -> int:
        """The result if the endless-play ruling ends the round at this position."""
        return DRAWN

    def play(self, move: int) -> None:
        self.ply += 1
        progress = self.make(move)
        self.quiet[self.ply] = 0 if progress else self.quiet[self.ply - 1] + 1
        self.keys[self.ply] = self.key()

    def undo(self) -> None:
        self.unmake()
        self.ply -= 1

    def occurrences(self) -> int:
        """How many times this position has occurred, now included."""
        times = 1
        for earlier in range(self.ply - self.quiet[self.ply], self.ply - 1):
            if self.keys[earlier] == self.keys[self.ply]:
                times += 1
        return times

    def outcome(self) -> int:
        result = self.result()
        if result != PLAYING:
            return result
        if self.quiet[self.ply] >= _QUIET_MOVES or self.occurrences() >= _REPETITIONS:
            return self.endless_result()
        return PLAYING

    def count_leaves(self, depth: int, start: int) -> int:
        if self.result() != PLAYING:
            return 0
        end = self.generate(self.scratch, start)
        if depth == 1:
            return end - start
        leaves = 0
        for index in range(start, end):
            self.play(self.scratch[index])
            leaves += self.count_leaves(depth - 1, end)
            self.undo()
        return leaves

    # Once compiled, the methods above are C functions that Python cannot call. Python code calls those below.

    def perft(self, depth: int) -> int:
        """Count the lines of exactly `depth` moves, ignoring the endless-play ruling. `depth` is at least 1."""
        return self.count_leaves(depth, 0)

    def legal_moves(self) -> list[int]:
        end = self.generate(self.scratch, 0) if self.outcome() == PLAYING else 0
        return [self.scratch[index] for index in range(end)]

    def push(self, move: int) -> None:
        self.play(move)

    def pop(self) -> None:
        self.undo()

    def status(self) -> Status:
        return Status(Seat(self.seat()), RESULTS[self.outcome()], self.key())
