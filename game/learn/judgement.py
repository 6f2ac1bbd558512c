"""What a lesson or a puzzle makes of a try."""

from enum import Enum, auto


class Judgement(Enum):
    RIGHT = auto()
    """The move is right, and the player has more to find."""
    SOLVED = auto()
    WRONG = auto()
