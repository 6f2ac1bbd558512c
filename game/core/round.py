"""A round: a position, with the moves that led to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeAlias

from game.core.language import N_, _
from game.core.rules import Illegal, M, Outcome, P, RecordError, Rules, Score, Seat, Step

REPETITIONS = 3
QUIET_MOVES = 100
QUOTED_LENGTH = 24


@dataclass(frozen=True, eq=False)
class Round(Generic[P, M]):
    """Immutable. Playing a move gives a new round that points back at this one, so history costs no copying."""

    rules: Rules[P, M]
    step: Step[P]
    previous: "Round[P, M] | None" = field(default=None, repr=False)
    last_move: M | None = None
    ply: int = 0
    """How many moves have been made."""
    quiet: int = 0
    """How many moves in a row have made no progress (see `Step.progress`)."""

    @staticmethod
    def begin(rules: Rules[P, M], setup: str = "") -> "Round[P, M]":
        return Round(rules, Step(rules.start(setup)))

    @property
    def position(self) -> P:
        return self.step.position

    @property
    def to_move(self) -> Seat | None:
        return None if self.outcome else self.position.seat

    @cached_property
    def score(self) -> Score:
        return self.rules.score(self.position)

    @cached_property
    def legal_moves(self) -> Sequence[M]:
        return () if self.outcome else self.rules.legal_moves(self.position)

    @cached_property
    def outcome(self) -> Outcome | None:
        if decided := self.rules.outcome(self.position):
            return decided
        if sum(position == self.position for position in self.repeatable()) >= REPETITIONS:
            reason = N_("The same position stood for the third time.")
        elif self.quiet >= QUIET_MOVES:
            reason = N_("A hundred moves went by without progress.")
        else:
            return None
        return Outcome(self.rules.endless_result(self.position), reason)

    def repeatable(self) -> Iterator[P]:
        """The positions since the last progress, from this one backwards."""
        earlier = self
        yield earlier.position
        while earlier.quiet and earlier.previous:
            earlier = earlier.previous
            yield earlier.position

    def history(self) -> "list[Round[P, M]]":
        """The round as it stood after 0, 1, 2 … moves, up to this one."""
        rounds = [self]
        while earlier := rounds[-1].previous:
            rounds.append(earlier)
        return rounds[::-1]

    @property
    def moves(self) -> list[M]:
        return [each.last_move for each in self.history() if each.last_move is not None]

    @property
    def setup(self) -> str:
        return self.rules.write_setup(self.history()[0].position)

    @property
    def implied_moves(self) -> list[M]:
        """The opening moves that the set-up stands for, then `moves`."""
        return [*self.rules.moves_behind(self.history()[0].position), *self.moves]

    def play(self, move: M) -> "Round[P, M]":
        """Raises `Illegal`."""
        if self.outcome:
            raise Illegal(_("The round is already over"))
        step = self.rules.play(self.position, move)
        return Round(self.rules, step, self, move, self.ply + 1, 0 if step.progress else self.quiet + 1)

    def play_written(self, text: str) -> "Round[P, M]":
        """Play a move given in notation. An error gives the move's number and the cause."""
        try:
            return self.play(self.rules.read(text))
        except RecordError as error:
            message = _("Move {number} ({move}): {cause}").format(number=self.ply + 1, move=quoted(text), cause=error)
            raise type(error)(message) from None

    def refusal(self, move: M) -> str | None:
        """Why the move is illegal, if it is."""
        try:
            self.play(move)
        except Illegal as error:
            return str(error)
        return None


AnyRound: TypeAlias = Round[Any, Any]


def quoted(text: str) -> str:
    """A player's text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:QUOTED_LENGTH])
    return shown + "…" * (len(text) > QUOTED_LENGTH)
