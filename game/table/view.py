"""What a title gives the screens, and how they find it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.match import Match
from game.core.registry import TITLES
from game.table.assist import Assist
from game.table.board_view import AnyBoardView
from game.table.draft import AnyDraft
from game.table.host import Host


@dataclass(frozen=True)
class View:
    """What the screens need to play and to edit a game. A title's `view/table.py` exports one as `VIEW`."""

    board: Callable[[Host, Match], AnyBoardView]
    assists: tuple[Assist, ...] = ()
    keep_or_clear: tuple[str, str] | None = None
    """If set-up moves may be kept for the next round: the untranslated labels for keeping and for clearing them."""
    editor: Callable[[Any], AnyDraft] | None = None
    """Makes a draft of a position, if the game has an editor."""

    @property
    def shows_threats(self) -> bool:
        return any(assist.shows_threats for assist in self.assists)


def view_of(game: str) -> View:
    view: View = TITLES[game].part("view.table", "VIEW")
    return view


def board_for(match: Match, host: Host) -> AnyBoardView:
    return view_of(match.rules.id).board(host, match)
