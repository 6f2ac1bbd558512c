"""Show me: a board acts out a line of play, and comes back. Only the board knows of it, so no match is touched."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from game.core.controller import TICK
from game.core.match import Match
from game.table.board_view import AnyBoardView
from game.table.marks import Mark, MoveMark, Tone

MOST_MOVES = 12
FIRST_PAUSE = 0.7
PAUSE = 0.35
CUE_PAUSE = 1.6
LAST_PAUSE = 1.4
"""Seconds of stillness: with the first move marked, between moves, with something lit, and before coming back."""

Cues: TypeAlias = Mapping[int, Sequence[Mark]]
"""What to light, by how many moves have been made."""


class Demonstration:
    def __init__(
        self, board: AnyBoardView, start: Match, line: Sequence[Any], tone: Tone = Tone.GOOD, cues: Cues | None = None
    ) -> None:
        """The line is played from `start`, which need not be what the board shows. Its first move is marked first."""
        self.line = tuple(line[:MOST_MOVES])
        self.shown = 0
        """How many of its moves have been made."""
        self.over = False
        self.pause = PAUSE
        """Between moves."""
        self._board = board
        self._before = board.match, board.marks, board.values
        self._cues = cues or {}
        self._pause = FIRST_PAUSE
        board.show(start)
        board.reset_input()
        board.values = {}
        board.marks = [MoveMark(move, tone=tone) for move in self.line[:1]]
        board.marks = [*board.marks, *self._cues.get(0, ())]

    def extend(self, line: Sequence[Any]) -> None:
        """Take a longer line that a search has found meanwhile, if it begins with the same moves."""
        if tuple(line[: len(self.line)]) == self.line:
            self.line = tuple(line[:MOST_MOVES])

    def update(self) -> None:
        """One tick."""
        board = self._board
        if self.over or board.busy:
            return
        self._pause -= TICK * board.settings.speed
        if self._pause > 0:
            return
        if not self._goes_on:
            self.end()
            return
        board.show(board.match.advanced(board.round.play(self.line[self.shown])))
        self.shown += 1
        self._pause = self.pause if self._goes_on else LAST_PAUSE
        if cue := self._cues.get(self.shown):
            board.marks, self._pause = cue, CUE_PAUSE

    def end(self) -> None:
        """Put back what the board showed, at once."""
        if not self.over:
            self.over = True
            match, marks, values = self._before
            self._board.show(match)
            self._board.skip()
            self._board.marks, self._board.values = marks, values

    @property
    def _goes_on(self) -> bool:
        return self.shown < len(self.line) and not self._board.round.outcome
