"""Questions about one Chaos Clock round and the moves from it, put to the solver in the terms of the readable rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import TypeAlias

from game.core.round import QUIET_MOVES, REPETITIONS, Round
from game.core.rules import Result, Seat
from game.search.kernel import NO_LIMIT, RESULTS, Budget
from game.search.limits import Limits
from game.titles.clock.engine.evaluation import Evaluator
from game.titles.clock.engine.kernel import pack
from game.titles.clock.engine.move_order import shipped_order
from game.titles.clock.engine.solver import NO_COUNT, Solver, question
from game.titles.clock.rules import Move, Position

ClockRound: TypeAlias = Round[Position, Move]

FIRST_SLICE = 64


class CutShort(Exception):
    """The limits, or the nodes set aside, were not enough for an answer."""


class Analysis:
    """One call's work. It starts from an empty table, so that no answer depends on an earlier call."""

    def __init__(self, played: ClockRound, limits: Limits, nodes: int | None = None) -> None:
        self.played = played
        self.seat = played.position.seat
        self.won, self.lost = Result.won_by(self.seat), Result.won_by(self.seat.other)
        self.after = {move: played.play(move) for move in played.legal_moves}
        self.stood = Counter(played.repeatable())
        self.budget = Budget(limits, nodes)
        barred = [pack(position) for position, times in self.stood.items() if times >= REPETITIONS - 1]
        self._solver = Solver(self.budget, barred, shipped_order())
        self._evaluator = Evaluator(shipped_order().costs)
        self._last_node = NO_LIMIT

    @property
    def depth(self) -> int:
        return max(self._solver.deepest, 1)

    @contextmanager
    def trying(self, nodes: int = NO_LIMIT) -> Iterator[None]:
        """Leave the block if it takes more nodes than that, or meets the limits."""
        outer = self._last_node
        self._last_node = min(outer, self.budget.nodes + nodes)
        try:
            with suppress(CutShort):
                yield
        finally:
            self._last_node = outer

    def slices(self) -> Iterator[int]:
        """Growing numbers of nodes, so that a hard question does not starve the easy ones behind it."""
        for doublings in count():
            before, nodes = self.budget.nodes, FIRST_SLICE << doublings
            yield nodes
            # A question that stops short of its slice has met the limits or filled the table.
            if self.budget.spent or self.budget.nodes - before < nodes:
                return

    def reaches(self, played: ClockRound, goal: Result) -> bool:
        """Whether a seat can force that win, or the shared win can be reached without passing a forced one."""
        if not self._ask(played, goal):
            return False
        moves_left = QUIET_MOVES - played.quiet
        return moves_left >= NO_COUNT or any(self._ask(played, goal, moves, True) for moves in range(moves_left + 1))

    def value(self, played: ClockRound) -> Result:
        # Odd wins far more deals than Even does.
        goals = (Result.SECOND, Result.FIRST, Result.BOTH_WIN)
        return next((goal for goal in goals if self.reaches(played, goal)), Result.BOTH_LOSE)

    def wins_within(self, played: ClockRound, seat: Seat, moves: int) -> bool:
        return moves >= 0 and self._ask(played, Result.won_by(seat), min(moves, NO_COUNT))

    def find(self, fits: Callable[[ClockRound], bool]) -> Move:
        """A move that is known to exist. The table most often holds it already."""
        for move, after in self.after.items():
            with self.trying(0):
                if fits(after):
                    return move
        for move, after in self.after.items():
            if fits(after):
                return move
        raise CutShort

    def keeping(self, value: Result) -> Move:
        """A move that keeps the round's value."""
        if value is Result.BOTH_LOSE:
            return self.find(lambda after: not self.reaches(after, self.lost))
        return self.find(lambda after: self.reaches(after, value))

    def fastest_win(self) -> tuple[Move, int]:
        """The first move of a fastest win, and how many the winner makes."""
        moves = next(moves for moves in count(1) if self.wins_within(self.played, self.seat, moves))
        return self.find(lambda after: self.wins_within(after, self.seat, moves - 1)), moves

    def winning_line(self, played: ClockRound, winner: Seat, moves: int) -> list[Move] | None:
        """The fastest win against the longest defence, to the round's end. `moves` is the least that the win takes.

        None if the endless-play ruling would end that line first.
        """
        start = len(played.moves)
        while (seat := played.to_move) is not None:
            children = map(played.play, played.legal_moves)
            if seat is winner:
                moves -= 1
                fitting = (after for after in children if self.wins_within(after, winner, moves))
            else:
                fitting = (after for after in children if not self.wins_within(after, winner, moves - 1))
            chosen = next(fitting, None)
            if chosen is None:
                return None
            played = chosen
        return played.moves[start:] if played.outcome and played.outcome.result.winner is winner else None

    def soonest_progress(self, goal: Result) -> Move:
        """A move on the shortest way to progress that keeps the goal. Each is nearer than the last, so none repeats."""
        moves = next(moves for moves in count(1) if self._ask(self.played, goal, moves, True))
        return self.find(
            lambda after: self._ask(after, goal) if after.step.progress else self._ask(after, goal, moves - 1, True)
        )

    def estimates(self, depth: int) -> dict[Move, int]:
        """By how many tenths of an action each move leads the race, at the greatest depth that the limits allow."""
        found: dict[Move, int] = {}
        for ahead in range(depth):
            deeper = {move: self.race_lead(pack(after.position), ahead) for move, after in self.after.items()}
            if found and self.budget.spent:
                break
            found = deeper
        return {move: -lead if self.seat else lead for move, lead in found.items()}

    def race_lead(self, packed: int, ahead: int) -> int:
        """How far `first` leads in a packed position, after that many more moves."""
        return self._evaluator.race_lead(packed, ahead, self.budget)

    def own_estimates(self) -> dict[Move, int]:
        """The same for a seat that minds only its own pieces, and looks at no reply."""
        return {move: -self._evaluator.still_needed(pack(at.position), self.seat) for move, at in self.after.items()}

    def is_doomed(self, played: ClockRound, seat: Seat) -> bool:
        """Whether the seat has a piece that cannot get home unless the other seat helps."""
        return self._evaluator.is_doomed(pack(played.position), seat)

    def _ask(self, played: ClockRound, goal: Result, moves: int = NO_COUNT, until_progress: bool = False) -> bool:
        if played.outcome:
            return played.outcome.result is goal
        if moves > NO_COUNT:
            raise CutShort
        asked = question(pack(played.position), RESULTS.index(goal), moves, until_progress and moves < NO_COUNT)
        answer = self._solver.decide(asked, self._last_node - self.budget.nodes)
        if answer is None:
            raise CutShort
        return answer
