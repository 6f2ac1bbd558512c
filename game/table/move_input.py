"""How a person builds a move. Every game has a `MoveInput`, in its view's `input.py`."""

from abc import ABC, abstractmethod
from typing import Generic

from game.core.match import Player, Side
from game.core.round import Round
from game.core.rules import M, P
from game.table.assist import Assist
from game.table.cursor import Keys
from game.table.host import Host
from game.ui.input.actions import Input, Shortcut


class MoveInput(ABC, Generic[P, M]):
    """Turns pointing and presses into a move, step by step, and gives it to `host.play`.

    It holds the cursor and the half-built move. It draws nothing: the board draws a preview from its state.
    """

    round: Round[P, M]
    side: Side
    """The side to move."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.players = (Player(), Player())
        """By side. Each has their own assists."""
        self.advised: M | None = None
        """The move that a hint shows whole. A cursor that appears should appear there."""
        self.keys: Keys | None = None
        """None while the mouse is in use."""
        self._was_advised = False
        """In the last tick of `keep_cursor`."""
        self.untaught: frozenset[str] = frozenset()
        """As `BoardView.untaught`."""
        self.unaided = False
        """Whether finding the move is the task, so that no assist may tell the answer."""

    def start(self, played: Round[P, M], side: Side) -> None:
        """Begin a move in a new position."""
        self.round = played
        self.side = side
        self._was_advised = False
        self.clear()

    def keep_cursor(self) -> None:
        """Each tick of a turn that is played by `keys`: there is always a cursor, and a new hint takes it along.

        A half-built move stays, and so does the cursor when an analysis changes its mind.
        """
        is_advised = self.advised is not None
        if is_advised and not (self._was_advised or self.begun):
            self.follow_advice()
        self._was_advised = is_advised
        self.offer_cursor()

    def follow_advice(self) -> None:
        """Start again from the `advised` move."""
        self.clear()

    def offer_cursor(self) -> None:
        """If there is no cursor, silently put one on the `advised` move, or else on a likely place."""

    @property
    def begun(self) -> bool:
        """Whether there is a half-built move for Back to take back."""
        return False

    @abstractmethod
    def clear(self) -> None:
        """Forget the half-built move."""

    @abstractmethod
    def handle(self, event: Input) -> None:
        """Called only while the board is `accepting`."""

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What the person should do next."""

    def shortcuts(self) -> list[Shortcut]:
        """The game's own keys. The board runs them only while it is `accepting`."""
        return []

    def warns_of(self, move: M) -> bool:
        """Whether the player was told of the move's danger while building it."""
        return False

    @property
    def position(self) -> P:
        return self.round.position

    def wants(self, assist: Assist) -> bool:
        """Whether the side to move has that assist on."""
        if self.unaided and assist.tells_answers:
            return False
        return assist.is_on(self.host.settings(), self.side, self.players[self.side])
