"""Proves that a puzzle has one solution, and finds the solution of a position that makes a puzzle."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.analysis.engine import AnyEngine
from game.core.round import AnyRound
from game.core.rules import Seat
from game.learn.puzzles import Puzzle
from game.search.limits import Limits

DEFENCES_TRIED = 3


class Unproved(Exception):
    """A search ran out of nodes."""


class Prover:
    def __init__(self, engine: AnyEngine, nodes: int | None = None) -> None:
        self._engine = engine
        self._nodes = nodes

    def wins(self, played: AnyRound, seat: Seat, moves: int) -> bool:
        if played.outcome:
            return played.outcome.result.winner is seat
        wins = self._engine.wins_within(played.position, seat, moves, Limits(nodes=self._nodes))
        if wins is None:
            raise Unproved
        return wins

    def winning_moves(self, played: AnyRound, moves: int) -> Iterator[Any]:
        """The moves with which the seat to move wins within that many moves."""
        return (move for move in played.legal_moves if self.wins(played.play(move), played.position.seat, moves - 1))

    def holds(self, puzzle: Puzzle) -> bool:
        """Whether each of the player's turns needs all the moves that are left, and only the last has a choice."""
        for played, move in puzzle.turns:
            left = puzzle.moves_left(played)
            if self.wins(played, puzzle.player, left - 1):
                return False
            winning = list(self.winning_moves(played, left))
            if move not in winning or (left > 1 and len(winning) > 1):
                return False
        return True

    def only_line(self, played: AnyRound, seat: Seat, moves: int, first: bool = True) -> AnyRound | None:
        """The end of a line in which `seat` has one way to go at each turn but the last, against a longest defence.

        The seat must have a win in that many moves, and none in fewer.
        """
        if played.outcome:
            return played
        if played.to_move is seat:
            winning = list(islice(self.winning_moves(played, moves), 2))
            if len(winning) > 1 and (first or moves > 1):
                return None
            return self.only_line(played.play(winning[0]), seat, moves - 1, first=False)
        replies = (played.play(move) for move in played.legal_moves)
        longest = (after for after in replies if not moves or not self.wins(after, seat, moves - 1))
        ends = (self.only_line(after, seat, moves, first=False) for after in islice(longest, DEFENCES_TRIED))
        return next(filter(None, ends), None)
