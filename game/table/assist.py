"""Tactical help that a board offers, and that each player can switch off."""

from typing import NamedTuple

from game.core.match import Side
from game.storage.settings import Settings


class Assist(NamedTuple):
    """A preview or a warning."""

    id: str
    label: str
    """Untranslated."""

    def is_on(self, settings: Settings, side: Side) -> bool:
        return self.id not in settings.assists_off[side]
