"""What every game's fast kernel stands on.

A module with a .pxd beside it is compiled. The .pxd holds all its C types: annotations are for mypy alone, and locals
are inferred, or else named in the .pxd with `@cython.locals`. Without a compiler the same file runs as plain Python and
must give the same answers, so mask what may overflow, divide only what is not negative, and shift with `bit`. Another
kernel cimports from here in its .pxd, and imports the same constants and functions in its .py under
`if not cython.compiled`.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import cython

from game.analysis.engine import Engine, Limits
from game.core.round import QUIET_MOVES, REPETITIONS, Round
from game.core.rules import M, P, Result, Seat

COMPILED = cython.compiled

if not cython.compiled:
    # The twins of what kernel.pxd inlines.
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
"""By a kernel's code for it. A seat's win has the seat's number."""

LOOK_SECONDS = 0.001
LONGEST_STRIDE = 1 << 15
NO_LIMIT = 1 << 62
_REPETITIONS, _QUIET_MOVES = REPETITIONS, QUIET_MOVES


class Budget:
    """Counts a search's nodes and watches its limits. `nodes` is a further limit, such as a level's own."""

    def __init__(self, limits: Limits, nodes: int | None = None) -> None:
        self.limits = limits
        self.stop_flag = limits.stop_flag
        self.allowed = min([count for count in (limits.nodes, nodes, NO_LIMIT) if count is not None])
        self.nodes = 0
        self.spent = False
        self.stride = 1
        self.next_look = NO_LIMIT if limits.seconds is None else 0
        self.last_look = limits.started

    def spend(self) -> bool:
        """Count a node. False, now and ever after, if the search must stop instead."""
        if self.nodes >= self.next_look and not self.spent:
            self.look_at_clock()
        if self.spent or self.nodes >= self.allowed or self.stop_flag[0]:
            self.spent = True
            return False
        self.nodes += 1
        return True

    def look_at_clock(self) -> None:
        # A look takes the GIL, so the stride settles at about one a millisecond, whatever a node costs.
        now = self.limits.clock()
        left = (self.limits.seconds or 0) - (now - self.limits.started)
        self.spent = left <= 0
        # The looks come closer together towards the end, so that the last one is not late.
        soon = now - self.last_look < min(LOOK_SECONDS, left / 4)
        self.stride = min(self.stride * 2, LONGEST_STRIDE) if soon else max(self.stride // 2, 1)
        self.last_look = now
        self.next_look = self.nodes + self.stride


class SearchState:
    """A position that changes in place, and the way to it. A move is packed into an integer that is not negative.

    A game's kernel overrides the methods from `load` to `endless_result`. A search calls `play`, `undo` and `outcome`,
    which add the endless-play ruling.
    """

    def __init__(self, positions: Sequence[Any]) -> None:
        """From the positions since the last progress, oldest first. A subclass makes its arrays before this."""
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
        """Stand at this position of the readable rules, at the current ply."""
        raise NotImplementedError

    def generate(self, moves: list[int], start: int) -> int:
        """Write the moves of a position that has no result from `start` on, and return where they end."""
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
        """By the position alone: `PLAYING`, or how the round has ended."""
        return PLAYING

    def endless_result(self) -> int:
        return DRAWN

    def play(self, move: int) -> None:
        self.ply += 1
        progress = self.make(move)
        self.quiet[self.ply] = 0 if progress else self.quiet[self.ply - 1] + 1
        self.keys[self.ply] = self.key()

    def undo(self) -> None:
        self.unmake()
        self.ply -= 1

    def stood(self) -> int:
        """How many times this position has stood, now included."""
        times = 1
        for earlier in range(self.ply - self.quiet[self.ply], self.ply - 1):
            if self.keys[earlier] == self.keys[self.ply]:
                times += 1
        return times

    def outcome(self) -> int:
        result = self.result()
        if result == PLAYING and (self.quiet[self.ply] >= _QUIET_MOVES or self.stood() >= _REPETITIONS):
            return self.endless_result()
        return result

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

    # Plain Python cannot reach the methods above once they are compiled. It calls these.

    def perft(self, depth: int) -> int:
        """How many lines of exactly that many moves there are, from 1 up, without the endless-play ruling."""
        return self.count_leaves(depth, 0)

    def legal_moves(self) -> list[int]:
        end = self.generate(self.scratch, 0) if self.outcome() == PLAYING else 0
        return [self.scratch[index] for index in range(end)]

    def push(self, move: int) -> None:
        self.play(move)

    def pop(self) -> None:
        self.undo()

    def standing(self) -> tuple[Seat, Result | None, int]:
        """The seat that is due, the round's result and the key."""
        return Seat(self.seat()), RESULTS[self.outcome()], self.key()


class KernelEngine(Engine[P, M]):
    """An engine whose game has a `SearchState`."""

    state_type: ClassVar[type[SearchState]]

    def board(self, played: Round[P, M]) -> SearchState:
        return self.state_type(list(played.repeatable())[::-1])

    @abstractmethod
    def decode(self, position: P, packed: int) -> M:
        """The move of the readable rules that a packed move of this position stands for."""
