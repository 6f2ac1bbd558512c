"""Questions about one position, put to the solver under one budget. Wins are counted in the winner's own moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.analysis.verdict import Verdict
from game.core.rules import Result, Seat
from game.search.kernel import NO_LIMIT, Budget
from game.titles.konigsberg.engine.kernel import Bridges, pack, unpack
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN, UNLIMITED, Solver
from game.titles.konigsberg.rules import Position, Walk

ANY_LENGTH = UNLIMITED
"""More moves than any win takes."""


@dataclass(frozen=True)
class AttackResult:
    moves: int
    """Of the fastest win found, or `NO_WIN` or `UNKNOWN`."""
    walk: Walk
    """The mover's way to that win, or its longest way to hold out against it. Failing those, the most promising."""

    @property
    def won(self) -> bool:
        return self.moves >= 0


def proved(walk: Walk, mover: Seat, winner: Seat | None, moves: int | None = None) -> Verdict[Walk]:
    if winner is None:
        return Verdict(walk, 0.0, Result.DRAW, line=(walk,))
    return Verdict(walk, 1.0 if winner is mover else -1.0, Result.won_by(winner), moves, line=(walk,))


def preference(verdict: Verdict[Walk]) -> tuple[float, float]:
    """Win soon and lose late."""
    return verdict.standing, -verdict.standing * (verdict.moves_to_win or 0)


class Analysis:
    """`until` is the count of the budget's nodes at which to leave a question open."""

    def __init__(self, solver: Solver, board: Bridges, position: Position, budget: Budget) -> None:
        self.solver = solver
        self.board = board
        self.position = position
        self.budget = budget
        self.mover = position.seat
        self.depth = 0
        """The most moves, by both seats, that an answer has looked ahead."""
        solver.begin(board, budget)

    def walk(self, packed: int) -> Walk:
        return unpack(self.position.walkers[self.mover], packed)

    @cached_property
    def legal(self) -> list[Walk]:
        return [self.walk(packed) for packed in self.board.legal_moves()]

    @cached_property
    def replies(self) -> dict[Walk, int]:
        """The safe walks, each with the number of safe walks that it leaves."""
        return {self.walk(packed): count for packed, count in self.solver.count_replies().items()}

    def immediate_win(self) -> Walk | None:
        """A walk that ends the round on the spot, as it leaves the opponent no walk at all."""
        return self.walk(self.solver.best) if self.solver.attack(self.mover, 1, NO_LIMIT) == 1 else None

    def attack(self, seat: Seat, moves: int = ANY_LENGTH, until: int = NO_LIMIT, after: Walk | None = None) -> int:
        """The moves of some win that takes at most that many, or `NO_WIN` or `UNKNOWN`. `after` is counted in."""
        waits, made = int(seat is not self.mover), int(after is not None)
        left = min(2 * moves + waits - made, UNLIMITED)
        if after:
            self.board.push(pack(after))
        length = self.solver.attack(seat, left, until - self.budget.nodes)
        if after:
            self.board.pop()
        self.depth = max(self.depth, made + (left if length == NO_WIN and left < UNLIMITED else length))
        return length if length < 0 else (length + made + 1 - waits) // 2

    def fastest(self, seat: Seat, moves: int = ANY_LENGTH, until: int = NO_LIMIT) -> AttackResult:
        """Any win first, as that is far cheaper, and then ever shorter ones."""
        if not self.board.safe_moves():
            return AttackResult(NO_WIN if seat is self.mover else 0, min(self.legal, key=len))
        found = AttackResult(self.attack(seat, moves, until), self.walk(self.solver.best))
        while found.won:
            sooner = AttackResult(self.attack(seat, found.moves - 1, until), self.walk(self.solver.best))
            if not sooner.won:
                if seat is not self.mover:
                    return AttackResult(found.moves, sooner.walk)
                return AttackResult(1, self.immediate_win() or found.walk) if found.moves == 1 else found
            found = sooner
        return found

    def longest_defence(self, moves: int) -> Walk:
        """The walk that is proved to last longest, of up to that many moves, when the budget is spent.

        An unfinished attack is no guide: the walk that it finds most promising is one that it has hardly tried.
        """
        walk = self.fastest(self.mover.other, 0).walk
        for within in range(1, moves + 1):
            if self.attack(self.mover.other, within) != NO_WIN:
                break
            walk = self.walk(self.solver.best)
        return walk

    def solve(self) -> Verdict[Walk] | None:
        win = self.fastest(self.mover)
        if win.won:
            return proved(win.walk, self.mover, self.mover, win.moves)
        if win.moves == UNKNOWN:
            return None
        loss = self.fastest(self.mover.other)
        if loss.won:
            return proved(loss.walk, self.mover, self.mover.other, loss.moves)
        return None if loss.moves == UNKNOWN else proved(loss.walk, self.mover, None)

    def first_proved(self, wins: bool, moves: int, walks: Iterable[Walk], until: int) -> Walk | None:
        """The first walk that is proved to win within that many moves, or else to hold out against that many."""
        for walk in walks:
            found = self.attack(self.mover if wins else self.mover.other, moves, until, after=walk)
            if found == UNKNOWN:
                break
            if (found != NO_WIN) == wins:
                return walk
        return None
