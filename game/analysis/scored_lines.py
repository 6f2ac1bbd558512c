"""Plays out what is proved of a move, in a game that is played for points, to the end of the round."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.analysis.margins import THOROUGH_DEPTH, Bounds, MarginProver
from game.analysis.scored_searcher import ScoredSearcher
from game.core.rules import Seat
from game.search.alphabeta import MAX_DEPTH
from game.search.team import Team

PLAYER_DEPTH = 3
"""Of the search for a seat that has nothing proved to keep."""


@dataclass(frozen=True)
class Claim:
    """What a verdict says of the mover's final margin, and its line must bear out. None is no bound."""

    least: int | None
    most: int | None

    @staticmethod
    def of(bounds: Bounds, lead: int | None) -> "Claim | None":
        """The exact margin, or else the results of the round and the match. `lead` is the mover's."""
        if bounds.exact:
            return Claim(bounds.least, bounds.most)
        level_margins = [0, -(lead or 0)]
        least = max((level + 1 for level in level_margins if bounds.least > level), default=None)
        most = min((level - 1 for level in level_margins if bounds.most < level), default=None)
        return None if least is None and most is None else Claim(least, most)


class ProvedLines:
    """The lines of a position's proved moves."""

    def __init__(self, team: Team[ScoredSearcher], prover: MarginProver) -> None:
        self._team = team
        self._prover = prover
        self._lines: dict[tuple[int, Claim | None], list[int]] = {}
        self._counted: set[tuple[int, Claim | None]] = set()

    def get(self, move: int) -> list[int] | None:
        """A line that bears out all that is now proved of the move."""
        return self._lines.get(self._key(move))

    def find_missing(self, moves: Iterable[int]) -> None:
        self._team.run(self._find, [move for move in moves if self._claim(move) and not self.get(move)])

    def count(self, moves: Iterable[int], most_plies: int) -> None:
        """Where a win takes at most that many plies, make its line the fastest win against the longest defence."""
        if self._team.leader.state.length_left():
            return

        def count(searcher: ScoredSearcher, move: int) -> None:
            if line := self._finder(searcher, move).fastest_win(move, most_plies):
                self._lines[self._key(move)] = line
                self._counted.add(self._key(move))

        def is_due(move: int) -> bool:
            bounds = self._prover.bounds[move]
            is_short_win = bool(bounds.compare(0)) and 1 < (bounds.plies or 0) <= most_plies
            return is_short_win and self._key(move) not in self._counted

        self._team.run(count, filter(is_due, moves))

    def _find(self, searcher: ScoredSearcher, move: int) -> None:
        if line := self._finder(searcher, move).any_line(move):
            self._lines[self._key(move)] = line

    def _finder(self, searcher: ScoredSearcher, move: int) -> "_LineFinder":
        claim = self._claim(move)
        assert claim
        return _LineFinder(searcher, claim, self._prover.depth)

    def _claim(self, move: int) -> Claim | None:
        return Claim.of(self._prover.bounds[move], self._prover.lead)

    def _key(self, move: int) -> tuple[int, Claim | None]:
        return move, self._claim(move)


class _NotFound(Exception):
    """The budget ran out, or the win is too long to count."""


class _LineFinder:
    """Finds one line. Each seat's *goal* is its side of the claim, and it makes only moves that provably keep it."""

    def __init__(self, searcher: ScoredSearcher, claim: Claim, proof_depth: int) -> None:
        self._searcher = searcher
        self._state = searcher.state
        self._claim = claim
        self._proof_depth = proof_depth
        self._mover = self._state.status().seat
        self._line: list[int] = []
        self._win_length = 0
        """While counting, the plies from the root within which the winner reaches its goal."""

    def any_line(self, move: int) -> list[int] | None:
        """It follows the proof that is in the table, so it costs little."""
        return self._play_out(move, self._keeping_move)

    def fastest_win(self, move: int, most_plies: int) -> list[int] | None:
        winner = self._mover if (self._claim.least or 0) > 0 else self._mover.other
        try:
            self._fastest_move(winner, [move], most_plies)
        except _NotFound:
            return None

        def choose(seat: Seat) -> int:
            if seat is winner:
                return self._fastest_move(winner, self._likely_first(), self._win_length)
            return self._longest_defence(winner)

        return self._play_out(move, choose)

    def _play_out(self, move: int, choose: Callable[[Seat], int]) -> list[int] | None:
        try:
            self._play(move)
            while (status := self._state.status()).result is None:
                self._play(choose(status.seat))
            # A proof in the table may have been reached by another way, with other positions to repeat.
            return self._line if all(map(self._goal_is_sure, Seat)) else None
        except _NotFound:
            return None
        finally:
            for _move in self._line:
                self._state.pop()

    def _play(self, move: int) -> None:
        self._state.push(move)
        self._line.append(move)

    def _keeping_move(self, seat: Seat) -> int:
        if self._goal_is_sure(seat):
            move, _value = self._searcher.player.best_at_depth(PLAYER_DEPTH)
            self._check_budget()
            return move
        self._searcher.prover.target = self._target(seat)
        moves = self._likely_first()
        moves_left = self._state.length_left()
        for depth in [moves_left] if moves_left else range(1, MAX_DEPTH - len(self._line)):
            for move in moves:
                if self._keeps_goal(seat, move, depth):
                    return move
        raise _NotFound

    def _fastest_move(self, winner: Seat, moves: list[int], most_plies: int) -> int:
        for length in range(len(self._line) + 1, most_plies + 1):
            for move in moves:
                if self._wins_by(winner, move, length):
                    self._win_length = length
                    return move
        raise _NotFound

    def _longest_defence(self, winner: Seat) -> int:
        loser = winner.other
        untried = self._likely_first()
        proof_depth = max(self._proof_depth - len(self._line), 1)
        for length in range(self._win_length - 1, len(self._line) - 1, -1):
            for move in untried.copy():
                if length > len(self._line) and self._wins_by(winner, move, length):
                    continue
                if self._goal_is_sure(loser) or self._keeps_goal(loser, move, proof_depth):
                    return move
                untried.remove(move)
        raise _NotFound

    def _likely_first(self) -> list[int]:
        prover = self._searcher.prover
        remembered = prover.remembered_move()
        return sorted(self._state.legal_moves(), key=lambda move: (move != remembered, -prover.static_value(move)))

    def _goal(self, seat: Seat) -> int | None:
        """The least margin of its own that the seat is proved to get."""
        if seat is self._mover:
            return self._claim.least
        return None if self._claim.most is None else -self._claim.most

    def _goal_is_sure(self, seat: Seat) -> bool:
        """Whether the score so far gives the seat its goal, however the round goes on."""
        goal = self._goal(seat)
        return goal is None or self._state.margin_bounds(seat)[0] >= goal

    @property
    def _asks_for_tie(self) -> bool:
        """Where the round's length is fixed, an exact margin was proved as a tie with it, so the table holds that."""
        return self._claim.least == self._claim.most and self._state.length_left() > 0

    def _target(self, seat: Seat) -> int:
        """The prover's target for the seat's goal, as a margin of the mover."""
        goal = self._goal(seat) or 0
        to_beat = goal if self._asks_for_tie else goal - 1
        return to_beat if seat is self._mover else -to_beat

    def _keeps_goal(self, seat: Seat, move: int, depth: int) -> bool:
        """For the seat to move."""
        prover = self._searcher.prover
        prover.prunes_attacks = self._proof_depth > THOROUGH_DEPTH and not self._state.length_left()
        sign, settled = self._ask(seat, move, depth)
        return sign > 0 or (self._asks_for_tie and sign == 0 and settled)

    def _wins_by(self, winner: Seat, move: int, length: int) -> bool:
        """Whether, after a move of either seat, the winner reaches its goal within that many plies from the root."""
        prover = self._searcher.prover
        prover.prunes_attacks = False
        prover.horizon = length
        try:
            sign, _settled = self._ask(winner, move, length - len(self._line))
        finally:
            prover.horizon = 0
        return sign == (1 if self._state.status().seat is winner else -1)

    def _ask(self, seat: Seat, move: int, depth: int) -> tuple[int, bool]:
        prover = self._searcher.prover
        prover.target = self._target(seat)
        found = prover.search_root([move], [0], depth, True)
        self._check_budget()
        return found[0]

    def _check_budget(self) -> None:
        if self._searcher.budget.spent:
            raise _NotFound
