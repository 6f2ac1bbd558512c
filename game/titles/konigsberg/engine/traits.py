"""What the bots' styles mean in Königsberg."""

from game.bots.styles import Traits
from game.titles.konigsberg.engine.analysis import Analysis

SHORT_ROUTE = 2
"""In bridges. No bot overlooks a shot that is no longer."""


class WalkTraits(Traits):
    """A walk gains the bridges that it places. A walker threatens the islands that it has a route to."""

    short = SHORT_ROUTE

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._board = analysis.board

    def length(self, move: int) -> int:
        # Each step takes four bits.
        return (move.bit_length() + 3) // 4

    def gain(self, move: int) -> int:
        bridges, _own, _other = self._board.counts_after(move)
        return bridges - len(self._analysis.position.bridges)

    def replies(self, move: int) -> int:
        """The safe ones. A walk that gives the shot leaves none."""
        return self._analysis.replies.get(self._analysis.walk(move), 0)

    def threats(self, move: int) -> int:
        _bridges, own, _other = self._board.counts_after(move)
        return own

    def risks(self, move: int) -> int:
        _bridges, _own, other = self._board.counts_after(move)
        return other
