"""What every game's rules provide, and the words that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

Score: TypeAlias = tuple[int, int]


class Seat(IntEnum):
    """A player's place in the move order of a round. It indexes pairs such as a `Score`."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Seat":
        return Seat.FIRST if self else Seat.SECOND

    def __str__(self) -> str:
        return self.name.lower()


class Result(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    BOTH_WIN = "both-win"
    BOTH_LOSE = "both-lose"

    @staticmethod
    def won_by(seat: Seat) -> "Result":
        return Result.SECOND if seat else Result.FIRST

    @staticmethod
    def by_score(score: Score) -> "Result":
        if score[0] == score[1]:
            return Result.DRAW
        return Result.FIRST if score[0] > score[1] else Result.SECOND

    @property
    def winner(self) -> Seat | None:
        """The seat that won alone."""
        return {Result.FIRST: Seat.FIRST, Result.SECOND: Seat.SECOND}.get(self)


@dataclass(frozen=True)
class Outcome:
    result: Result
    reason: str
    """An untranslated message. Where one seat won, it may name `{winner}` and `{loser}`."""


class RecordError(ValueError):
    """Something that a player typed or saved cannot be used. The message is for that player."""


class Unreadable(RecordError):
    """The text is not in the game's notation."""


class Illegal(RecordError):
    """The move or set-up breaks a rule, which the message names."""


class HasSeat(Hashable, Protocol):
    """A position: an immutable value, equal to another if the two count as a repetition."""

    @property
    def seat(self) -> Seat:
        """The seat to move."""


P = TypeVar("P", bound=HasSeat)
M = TypeVar("M", bound=Hashable)
T = TypeVar("T")


@dataclass(frozen=True)
class Step(Generic[P]):
    """What a move does."""

    position: P
    events: tuple[object, ...] = ()
    """What happened, in order, for the board to show."""
    progress: bool = True
    """False if the move counts towards endless play. After a move with progress, no earlier position can recur."""
    special: tuple[str, ...] = ()
    """The rule-book topics of the special rules that came up."""


class Rules(ABC, Generic[P, M]):
    """The rules of one game. `Round` detects endless play, since that needs the history."""

    id: ClassVar[str]
    name: ClassVar[str]
    """Untranslated."""
    rounds: ClassVar[int] = 1
    """Rounds in a match. The seats swap between them, and the scores are added."""
    dealt: ClassVar[bool] = False
    """Whether every round needs a set-up. In any game, a set-up stands first in its record."""
    has_position_text: ClassVar[bool] = False
    """Whether every position has a set-up. Unless the game is `dealt`, `position_fields` gives its form."""
    keepable: ClassVar[int] = 0
    """How many opening moves the players may keep for the next round."""
    phrase: ClassVar[str] = ""
    """A regular expression for the spellings of a move that hold spaces, commas or brackets. `read` gets no spaces."""
    agreeable: ClassVar[bool] = False
    """Whether the players may end a match as a draw by agreement."""

    @abstractmethod
    def start(self, setup: str) -> P:
        """The position of a set-up, or with none the standard start. Raises `Unreadable` or `Illegal`."""

    @abstractmethod
    def legal_moves(self, position: P) -> Sequence[M]:
        """Every move of a position that has no outcome."""

    @abstractmethod
    def play(self, position: P, move: M) -> Step[P]:
        """Raises `Illegal`, with the rule that the move breaks."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None: ...

    @abstractmethod
    def read(self, text: str) -> M:
        """A move from its notation, in any letter case. Raises `Unreadable`."""

    def write(self, move: M) -> str:
        return str(move)

    def score(self, position: P) -> Score:
        return (0, 0)

    def endless_result(self, position: P) -> Result:
        """The result of a round that ends by repetition, or by too many moves without progress."""
        return Result.DRAW

    def offers_draw(self, position: P) -> bool:
        """Whether play has gone so far that a proved draw is offered to the players. Only in an `agreeable` game."""
        return False

    def deal(self, random: Random) -> str:
        """A random set-up, which need not be fair."""
        return ""

    def write_setup(self, position: P) -> str:
        """The set-up from which `start` gives this position. It is empty for the standard start."""
        return ""

    def moves_behind(self, position: P) -> Sequence[M]:
        """The opening moves that can still be seen in a position, for a round that starts from it."""
        return ()

    def claims(self, record: str) -> bool:
        """Whether a record that names no game can only be of this one."""
        return False


AnyRules: TypeAlias = Rules[Any, Any]


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    """The pair with the value of one seat, or of one side, replaced."""
    return (pair[0], value) if seat else (value, pair[1])
