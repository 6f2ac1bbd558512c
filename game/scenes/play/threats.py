"""The assist that shows what the opponent threatens, while a person thinks."""

from collections.abc import Callable

from game.analysis.ideas import Remark, playbook_of
from game.core.match import SIDES, Match
from game.core.round import AnyRound
from game.storage.settings import Settings
from game.table.assist import THREATS
from game.table.bubbles import SORRY, Speech
from game.table.coaching import lights, opponent_name
from game.table.marks import Alert, Mark, Tone
from game.table.naming import player_name
from game.table.scene import TableScene
from game.table.view import view_of
from game.ui.gfx.theme import Point

POINTING_REACH = 45


class ThreatWatch:
    """One threat at a time, the gravest: a small sign, and its route while the pointer rests there.

    With keys or a pad, the route is shown for as long as the threat is being said.
    """

    def __init__(self, table: TableScene, settings: Callable[[], Settings]) -> None:
        self._table = table
        self._settings = settings
        self._round: AnyRound | None = None
        self._threat: Remark | None = None
        """Of that round's position."""
        self._lit: list[Mark] = []

    def update(self, pointer: Point) -> None:
        """Any other marks on the board come first."""
        board = self._table.board
        if board.marks in ([], self._lit):
            self._lit = board.marks = self._marks(pointer)

    def speech(self) -> Speech | None:
        """It gives way to the prompt once a move is begun, and in a turn that the prompt must explain."""
        threat = self._current()
        if threat and not self._table.board.input.begun and _is_usual_turn(self._table.match.round):
            return Speech(threat.words(_threatener(self._table.match)), SORRY)
        return None

    def _marks(self, pointer: Point) -> list[Mark]:
        threat = self._current()
        if not threat or not threat.places:
            return []
        place = threat.places[0]
        if self._table.ui.devices.pointing:
            in_full = self._table.board.locate(place).distance_to(pointer) < POINTING_REACH
        else:
            in_full = not self._table.board.input.begun
        return lights(threat, Tone.BAD) if in_full else [Alert(place)]

    def _current(self) -> Remark | None:
        match, side = self._table.match, self._table.match.side_to_move
        if side is None or not self._table.board.accepting or view_of(match.rules.id).shows_threats:
            return None
        # Until a change is saved, the board and the bubbles are still those of the position before it.
        if not self._table.controller.settled or not match.allows_help(side):
            return None
        if not match.begun or not THREATS.is_on(self._settings(), side, match.players[side]):
            return None
        if match.round is not self._round:
            self._round = match.round
            self._threat = next(iter(playbook_of(match.rules).threats(match.round)), None)
        return self._threat


def _threatener(match: Match) -> str:
    """Between two people it is said in that player's own bubble, where “your opponent” would mean the wrong one."""
    if match.people == SIDES:
        return player_name(match.players, match.side_in(match.round.position.seat.other))
    return opponent_name(match)


def _is_usual_turn(played: AnyRound) -> bool:
    """Neither a forced move nor a second action."""
    acts_again = played.previous is not None and played.previous.to_move is played.to_move
    return len(played.legal_moves) > 1 and not acts_again
