"""Finds likely puzzles of Chaos Clock with one solver a round, since a new one for each question costs the most."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from random import Random

from game.analysis.engine import AnyEngine
from game.core.round import AnyRound
from game.core.rules import Result, Seat
from game.search.kernel import NO_LIMIT, RESULTS, Budget
from game.search.limits import Limits
from game.titles.clock.engine.kernel import Dial, pack
from game.titles.clock.engine.move_order import shipped_order
from game.titles.clock.engine.solver import Solver, question
from game.titles.clock.rules import PASS, Move
from tools.levels.puzzle_proofs import Unproved
from tools.levels.puzzle_scout import CHOICES, Scout

DETOURS = 200
"""How many are tried from each round, which costs as much to play as they do."""
LONGEST_DETOUR = 4


class ClockScout(Scout):
    def __init__(self, engine: AnyEngine, nodes: int | None = None) -> None:
        super().__init__(engine, nodes)
        self._solver = _new_solver()

    def starts(self, random: Random, level: int, lengths: Collection[int]) -> Iterator[AnyRound]:
        """Those a few random moves off the round's end game, where just one move wins soonest."""
        self._solver = _new_solver()
        late = self._played_out(random, level).history()[-2 * max(lengths) - 6 : -3]
        seen: set[int] = set()
        for played in random.choices(late, k=DETOURS):
            dial, detour = Dial([played.position]), list[Move]()
            while len(detour) < LONGEST_DETOUR and not dial.status().result and len(moves := dial.legal_moves()) > 1:
                detour.append(random.choice([move for move in moves if move != PASS]))
                dial.push(detour[-1])
                key = dial.status().key
                if key not in seen and self._has_one_way(dial, lengths):
                    yield from _after(played, detour)
                seen.add(key)

    def wins(self, played: AnyRound, seat: Seat, moves: int) -> bool:
        if played.outcome:
            return played.outcome.result.winner is seat
        return self._wins(pack(played.position), seat, moves)

    def winning_moves(self, played: AnyRound, moves: int) -> Iterator[Move]:
        return iter(self._winning_moves(Dial([played.position]), moves))

    def _has_one_way(self, dial: Dial, lengths: Collection[int]) -> bool:
        status, longest = dial.status(), max(lengths)
        with suppress(Unproved):
            if len(dial.legal_moves()) in CHOICES and self._wins(status.key, status.seat, longest):
                moves = next(moves for moves in range(longest + 1) if self._wins(status.key, status.seat, moves))
                return moves in lengths and len(self._winning_moves(dial, moves)) == 1
        return False

    def _winning_moves(self, dial: Dial, moves: int) -> list[Move]:
        seat, positions = dial.status().seat, {}
        for move in dial.legal_moves():
            dial.push(move)
            positions[move] = dial.status().key
            dial.pop()
        return [move for move, packed in positions.items() if self._wins(packed, seat, moves - 1)]

    def _wins(self, packed: int, seat: Seat, moves: int) -> bool:
        asked = question(packed, RESULTS.index(Result.won_by(seat)), moves, False)
        wins = self._solver.decide(asked, self._nodes or NO_LIMIT // 2)
        if wins is None:
            raise Unproved
        return wins


def _new_solver() -> Solver:
    return Solver(Budget(Limits()), [], shipped_order())


def _after(played: AnyRound, moves: Iterable[Move]) -> Iterator[AnyRound]:
    """Nothing if a repetition ends the round on the way."""
    for move in moves:
        played = played.play(move)
        if played.outcome:
            return
    yield played
