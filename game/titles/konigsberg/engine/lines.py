"""Plays out a proved verdict to the end of the round."""

from dataclasses import replace

from game.analysis.verdict import Verdict
from game.core.rules import Seat
from game.search.kernel import NO_LIMIT
from game.titles.konigsberg.engine.analysis import Analysis
from game.titles.konigsberg.engine.kernel import pack, unpack
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN, UNLIMITED
from game.titles.konigsberg.rules import Walk


class CutShort(Exception):
    """The budget ran out before the line's end."""


class LineFinder:
    """Finds one line, on the analysis's board. A *length* counts the moves of both seats to the end of the round."""

    def __init__(self, analysis: Analysis, counting_nodes: int) -> None:
        """`counting_nodes` is how many it may spend on showing that no win is faster."""
        self._analysis = analysis
        self._board = analysis.board
        self._solver = analysis.solver
        self._counting_until = analysis.budget.nodes + counting_nodes
        self._walkers = list(analysis.position.walkers)
        self._line: list[Walk] = []
        self.counted = True
        """Whether the line is proved to be the fastest win against the longest defence. A draw needs no count."""

    def with_line(self, verdict: Verdict[Walk]) -> Verdict[Walk] | None:
        """The proved verdict with its line, and the count of moves that was found on the way. None if cut short."""
        assert verdict.proved
        winner, moves = verdict.proved.winner, None
        try:
            self._play(pack(verdict.move))
            if winner is None:
                self._play_draw()
            else:
                moves = self._play_win(winner, verdict.moves_to_win or 0)
            result = self._board.status().result
        except CutShort:
            return None
        finally:
            for _walk in self._line:
                self._board.pop()
        if result is not verdict.proved:
            return None
        return replace(verdict, moves_to_win=moves, line=tuple(self._line), line_proved=True)

    def _play_win(self, winner: Seat, most_moves: int) -> int:
        """Returns how many moves the winner needs at most, counting the first walk if that is its own."""
        moved_first = int(winner is self._analysis.mover)
        longest = min(2 * most_moves - moved_first, UNLIMITED)
        length = self._least_length(winner, self._attack(winner, longest))
        moves = moved_first + (length + 1 - moved_first) // 2
        while self._board.status().result is None:
            if self._board.status().seat is winner:
                length = self._attack(winner, length)
                self._play(self._solver.best)
            else:
                self._play(self._longest_defence(winner, length))
            length -= 1
        return moves

    def _least_length(self, winner: Seat, length: int) -> int:
        while length and (shorter := self._count(winner, length - 1)) >= 0:
            length = shorter
        return length

    def _longest_defence(self, winner: Seat, length: int) -> int:
        if not self._board.safe_moves():
            # Every walk gives the shot. A shorter walk is a smaller number.
            return min(self._board.legal_moves())
        self._count(winner, length - 1)
        return self._solver.best

    def _play_draw(self) -> None:
        while self._board.status().result is None:
            opponent = self._board.status().seat.other
            if self._solver.attack(opponent, UNLIMITED, NO_LIMIT) != NO_WIN:
                raise CutShort
            self._play(self._solver.best)

    def _attack(self, winner: Seat, length: int) -> int:
        """The length of a win that is known to take no more than that."""
        found = self._solver.attack(winner, length, NO_LIMIT)
        if found < 0:
            raise CutShort
        return found

    def _count(self, winner: Seat, length: int) -> int:
        """Like `_attack` for a win that may not exist, within the nodes for counting."""
        found = self._solver.attack(winner, length, self._counting_until - self._analysis.budget.nodes)
        self.counted &= found != UNKNOWN
        return found

    def _play(self, packed: int) -> None:
        seat = self._board.status().seat
        walk = unpack(self._walkers[seat], packed)
        self._walkers[seat] = walk[-1]
        self._line.append(walk)
        self._board.push(packed)
