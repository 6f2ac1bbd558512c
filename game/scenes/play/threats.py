"""The assist that shows what the opponent threatens, while a person thinks."""

from collections.abc import Callable, Sequence

from game.analysis.ideas import Remark, playbook_of
from game.core.round import AnyRound
from game.storage.settings import Settings
from game.table.assist import THREATS
from game.table.bubbles import SORRY, Speech
from game.table.coaching import lights, opponent_name
from game.table.marks import Mark, Tone
from game.table.scene import TableScene
from game.table.view import view_of

MOST_LIT = 2


class ThreatWatch:
    def __init__(self, table: TableScene, settings: Callable[[], Settings]) -> None:
        self._table = table
        self._settings = settings
        self._round: AnyRound | None = None
        self._threats: Sequence[Remark] = ()
        """In that round's position."""
        self._lit: list[Mark] = []

    def update(self) -> None:
        """Any other marks on the board come first."""
        board = self._table.board
        if board.marks in ([], self._lit):
            self._lit = [mark for threat in self._current()[:MOST_LIT] for mark in lights(threat, Tone.BAD)]
            board.marks = self._lit

    def speech(self) -> Speech | None:
        """On the gravest."""
        threats = self._current()
        return Speech(threats[0].words(opponent_name(self._table.match)), SORRY) if threats else None

    def _current(self) -> Sequence[Remark]:
        match, side = self._table.match, self._table.match.side_to_move
        if side is None or not self._table.board.accepting or view_of(match.rules.id).shows_threats:
            return ()
        if not match.begun or not THREATS.is_on(self._settings(), side, match.players[side]):
            return ()
        if match.round is not self._round:
            self._round, self._threats = match.round, playbook_of(match.rules).threats(match.round)
        return self._threats
