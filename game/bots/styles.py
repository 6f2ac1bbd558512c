"""What makes a bot's play its own: the moves that it likes, and the moves that it overlooks.

A style is a bounded bonus, so it decides only among moves that look about as good. Levels 1 to 3 always notice a short
move that gains, and one that wins on the spot. A quiet or long one is noticed by chance, and the longer it is, the less
often.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from random import Random
from typing import ClassVar, NamedTuple


class Trait(Enum):
    LENGTH = "length"
    GAIN = "gain"
    REPLIES = "replies"
    THREATS = "threats"
    RISKS = "risks"


class Style(NamedTuple):
    name: str
    trait: Trait
    sign: int
    """1 if the bot likes more of the trait, and -1 if it likes less."""


STYLES = {
    1: Style("timid", Trait.LENGTH, -1),
    2: Style("greedy", Trait.GAIN, 1),
    3: Style("open", Trait.REPLIES, 1),
    4: Style("roaming", Trait.LENGTH, 1),
    5: Style("cramping", Trait.REPLIES, -1),
    6: Style("careful", Trait.RISKS, -1),
    7: Style("attacking", Trait.THREATS, 1),
}
"""By level, in every game. The top level plays only to win."""


class Traits(ABC):
    """Measures the moves of one position, in a game's own terms. The moves are the kernel's packed ones."""

    short: ClassVar[float]
    """The greatest length of a move that is taken in at a glance."""

    @abstractmethod
    def length(self, move: int) -> float:
        """How far the eye must travel to see the move."""

    @abstractmethod
    def gain(self, move: int) -> int:
        """What the move takes at once, less what it gives away. A move that gains nothing is *quiet*."""

    @abstractmethod
    def replies(self, move: int) -> int:
        """How many moves it leaves the opponent."""

    @abstractmethod
    def threats(self, move: int) -> int:
        """How much the mover then threatens to take."""

    @abstractmethod
    def risks(self, move: int) -> int:
        """How much the opponent then threatens to take."""

    def measure(self, trait: Trait) -> Callable[[int], float]:
        measures: dict[Trait, Callable[[int], float]] = {
            Trait.LENGTH: self.length,
            Trait.GAIN: self.gain,
            Trait.REPLIES: self.replies,
            Trait.THREATS: self.threats,
            Trait.RISKS: self.risks,
        }
        return measures[trait]

    def likings(self, moves: Sequence[int], style: Style | None) -> dict[int, float]:
        """How well each move suits the style, from 0 for the least to 1 for the most. All 0 if none stands out."""
        if style is None:
            return dict.fromkeys(moves, 0.0)
        measure = self.measure(style.trait)
        amounts = {move: style.sign * measure(move) for move in moves}
        least, most = min(amounts.values()), max(amounts.values())
        return {move: (amount - least) / (most - least or 1) for move, amount in amounts.items()}

    def noticed(self, moves: Sequence[int], attention: float, random: Random) -> list[int]:
        """The moves that a bot thinks about at all. `attention` is its chance of noticing a short, quiet one.

        A short move that gains is always noticed. Each further `short` of length makes a move as much harder to notice
        as being quiet does. A bot also goes on looking until it has a move that gives nothing away, if there is one.
        """
        if attention >= 1:
            return list(moves)
        gains = {move: self.gain(move) for move in moves}
        obscurities = {move: (gains[move] <= 0) + max(self.length(move) / self.short - 1, 0) for move in moves}
        # A move is noticed if the effort that it takes is under 1.
        efforts = {move: random.random() / attention ** obscurities[move] for move in moves}
        fallback = min(moves, key=lambda move: (gains[move] < 0, efforts[move]))
        return [move for move in moves if efforts[move] < 1 or move == fallback]
