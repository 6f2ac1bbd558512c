"""What a match is part of, such as a party. It takes the place of rematches and restarts."""

from typing import Protocol

from game.core.match import Match
from game.ui.dialog import Option


class Occasion(Protocol):
    """Given to `Routes.match`. A result is final here: it cannot be undone."""

    def heading(self, match: Match) -> str:
        """A line under the game's name."""

    def ways_onward(self, match: Match) -> list[list[Option]]:
        """One or two rows of buttons for the match's result. The first is the likeliest choice."""

    def pause_options(self, match: Match) -> list[Option]:
        """In place of Start again and Swap seats."""
