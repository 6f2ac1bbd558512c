"""A small board that acts out some moves, over and over."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.controller import TICK
from game.core.match import Match, Player, Side
from game.core.round import AnyRound
from game.storage.settings import Settings
from game.table.coaching import OWL
from game.table.host import Host
from game.table.marks import Mark
from game.table.view import board_for

PAUSE = 1.4
"""Seconds between the moves."""


class LoopingBoard:
    """Plays its moves, and then starts again."""

    def __init__(
        self, settings: Settings, rounds: Sequence[AnyRound], marks: Sequence[Mark] = (), match: Match | None = None
    ) -> None:
        """The marks are shown on the first of the rounds. `match` stands there, and says who sits where."""
        settings = replace(settings, turn_table=True, speed=0.7)
        self.board = board_for(match or Match((rounds[0],)), Host(lambda: settings, at_table=False))
        self.board.marks = self._marks = marks
        self._rounds = rounds
        self._index = 0
        self._waited = 0.0

    @staticmethod
    def of_exercise(settings: Settings, start: AnyRound) -> "LoopingBoard":
        """The start of a lesson or a puzzle. Whoever is to move is amber and faces the board, as at its table."""
        match = Match((start,), (Player(), Player(level=OWL)), starter=Side(start.position.seat))
        return LoopingBoard(settings, [start], match=match)

    def update(self) -> None:
        self.board.update()
        self._waited = 0 if self.board.busy else self._waited + TICK
        at_end = self._index == len(self._rounds) - 1
        lingers = at_end or bool(self.board.marks)
        if self._waited > (2 * PAUSE if lingers else PAUSE):
            self._index = 0 if at_end else self._index + 1
            self._waited = 0
            self.board.show(replace(self.board.match, rounds=(self._rounds[self._index],)))
            self.board.marks = () if self._index else self._marks
