"""Someone who takes a course in the middle of something else, such as a party."""

from typing import NamedTuple

from game.core.match import Player
from game.ui.dialog import Option


class Pupil(NamedTuple):
    player: Player
    """The lessons count as theirs, whoever is the current person."""
    way_back: Option
    """What the end of the course offers first."""
