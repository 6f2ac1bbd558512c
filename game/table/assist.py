"""Tactical help that a board offers, and that each player can switch off."""

from typing import NamedTuple

from game.core.language import N_
from game.core.match import Player, Side
from game.storage.settings import Settings


class Assist(NamedTuple):
    """A preview or a warning."""

    id: str
    label: str
    """Untranslated."""
    shows_threats: bool = False
    """Whether a game's own assist takes the place of `THREATS`."""
    tells_answers: bool = False
    """Whether it shows which moves are good, so that it is left out where finding one is the task."""

    def is_on(self, settings: Settings, side: Side, player: Player) -> bool:
        person = settings.roster.get(player.person)
        return self.id not in (person.assists_off if person else settings.assists_off[side])


THREATS = Assist("threats", N_("Show what the opponent threatens"))
TUTOR = Assist("tutor", N_("Ask “Think again?” before a plain slip"))
"""These two are the same in every game."""
