"""The rules and notation of Chaos Clock."""

import re
from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from game.core.language import N_, _
from game.core.rules import Illegal, Outcome, Result, Rules, Score, Seat, Step, Unreadable

Piece: TypeAlias = int
Slot: TypeAlias = int
Move: TypeAlias = int
"""The piece to move or drop, or `PASS`."""

PIECES = range(1, 13)
OWN_PIECES = (PIECES[1::2], PIECES[::2])
"""By seat."""
EMPTY = 0
PASS = 0
ALL_HOME = 6
_PASSES = ("passed", "both-passed")
"""In a set-up, in place of the cooling piece: the last action was a pass, or the last two were."""


def owner(piece: Piece) -> Seat:
    return Seat(piece % 2)


def landing(piece: Piece, slot: Slot) -> Slot:
    return (slot + piece - 1) % 12 + 1


@dataclass(frozen=True)
class Position:
    slots: tuple[Piece, ...]
    """The piece on each of slots 1 to 12. A piece that is on none is in its owner's hand."""
    seat: Seat = Seat.FIRST
    cooling: Piece = EMPTY
    """The piece that has just moved, and so may not move now."""
    passes: int = 0
    """How many of the latest actions were passes."""

    def on(self, slot: Slot) -> Piece:
        return self.slots[slot - 1]

    def slot_of(self, piece: Piece) -> Slot | None:
        return self.slots.index(piece) + 1 if piece in self.slots else None

    def is_home(self, piece: Piece) -> bool:
        return self.on(piece) == piece

    def hand(self, seat: Seat) -> list[Piece]:
        return [piece for piece in OWN_PIECES[seat] if piece not in self.slots]

    def home_count(self, seat: Seat) -> int:
        return sum(self.slots[piece - 1] == piece for piece in OWN_PIECES[seat])

    @property
    def last_chance(self) -> bool:
        """Whether the other seat has finished, so that this action is the round's last."""
        return self.home_count(self.seat.other) == ALL_HOME

    def route(self, piece: Piece) -> "Slid | Dropped":
        """How the piece would move, whether or not that is legal."""
        slot = self.slot_of(piece)
        return Slid(piece, slot, landing(piece, slot)) if slot else Dropped(piece)

    def blocker(self, piece: Piece) -> Piece | None:
        """The piece at home on which this one would land, if nothing else keeps it from moving."""
        slot = self.slot_of(piece)
        if slot is None or slot == piece or piece == self.cooling:
            return None
        end = landing(piece, slot)
        return end if self.is_home(end) else None


@dataclass(frozen=True)
class Slid:
    piece: Piece
    start: Slot
    end: Slot

    @property
    def distance(self) -> int:
        """In slots, clockwise."""
        return self.piece


@dataclass(frozen=True)
class Dropped:
    piece: Piece

    @property
    def end(self) -> Slot:
        return self.piece


@dataclass(frozen=True)
class Captured:
    piece: Piece


@dataclass(frozen=True)
class CameHome:
    piece: Piece


@dataclass(frozen=True)
class Passed:
    seat: Seat


@dataclass(frozen=True)
class ActsAgain:
    seat: Seat


@dataclass(frozen=True)
class LastChance:
    """The other seat has finished, and this one has one action to finish too."""

    seat: Seat


class ChaosClock(Rules[Position, Move]):
    id = "clock"
    name = N_("Chaos Clock")
    dealt = True
    has_position_text = True
    phrase = "a pass|the [0-9]+|[0-9]+ [號号]"

    def start(self, setup: str) -> Position:
        if not setup:
            raise Unreadable(_("Chaos Clock needs a set-up: the pieces on slots 1 to 12, with commas between them"))
        board, *rest = setup.lower().split(";")
        if len(rest) > 2 or rest[:1] not in ([], ["0"], ["1"]):
            raise Unreadable(_("After the pieces, write ;1 for Even to act or ;0 for Odd, then the cooling piece"))
        slots = tuple(map(_read_piece, board.removesuffix(",").split(",")))
        if len(slots) != len(PIECES):
            message = _("A set-up has 12 numbers with commas between them, but this one has {count}")
            raise Unreadable(message.format(count=len(slots)))
        for piece in PIECES:
            if slots.count(piece) > 1:
                raise Illegal(_("Piece {piece} is in the set-up twice").format(piece=piece))
        seat = Seat.SECOND if rest[:1] == ["0"] else Seat.FIRST
        if rest[1:] and rest[1] in _PASSES:
            return Position(slots, seat, passes=_PASSES.index(rest[1]) + 1)
        if rest[1:] and rest[1].isalpha():
            raise Unreadable(_("A set-up ends with the cooling piece, or with “passed” after a pass"))
        # Another solver writes -1 for no cooling piece.
        cooling = EMPTY if rest[1:] in ([], ["-1"]) else _read_piece(rest[1])
        return _with_cooling(Position(slots, seat), cooling)

    def write_setup(self, position: Position) -> str:
        board = ",".join(map(str, position.slots))
        last = _PASSES[position.passes - 1] if position.passes else position.cooling
        if position.seat is Seat.FIRST and not last:
            return board
        return f"{board};{position.seat.other:d};{last}"

    def claims(self, record: str) -> bool:
        """A bare set-up, as players share it. Spaced numbers count too, so that the message can ask for commas."""
        return bool(re.match("[0-9]+(,|( [0-9]+){3})", record))

    def deal(self, random: Random) -> str:
        while True:
            position = Position(tuple(random.sample(PIECES, len(PIECES))))
            if not any(map(position.is_home, PIECES)):
                return self.write_setup(position)

    def legal_moves(self, position: Position) -> list[Move]:
        return [piece for piece in PIECES if not _refusal(position, piece)] + [PASS]

    def play(self, position: Position, move: Move) -> Step[Position]:
        if move == PASS:
            after = Position(position.slots, position.seat.other, passes=position.passes + 1)
            return Step(after, (Passed(position.seat),), progress=False, special=("pass",))
        if refusal := _refusal(position, move):
            raise Illegal(refusal)

        route = position.route(move)
        captured = position.on(route.end)
        slots = [EMPTY if piece == move else piece for piece in position.slots]
        if captured != move:
            slots[route.end - 1] = move
        again = isinstance(route, Dropped) and captured != EMPTY and owner(captured) is not position.seat
        after = _with_cooling(Position(tuple(slots), position.seat if again else position.seat.other), move)

        events: list[object] = [route]
        special = ["cooling"] if after.cooling else []
        if captured:
            events.append(Captured(captured))
            special.insert(0, "twelve" if captured == move else "capture")
        if after.is_home(move):
            events.append(CameHome(move))
        if again:
            events.append(ActsAgain(position.seat))
            special.insert(0, "extra-action")
        elif after.last_chance and not self.outcome(after):
            events.append(LastChance(after.seat))
            special.insert(0, "last-chance")
        progress = captured != EMPTY or after.is_home(move)
        return Step(after, tuple(events), progress, tuple(special))

    def outcome(self, position: Position) -> Outcome | None:
        if self.score(position) == (ALL_HOME, ALL_HOME):
            return Outcome(Result.BOTH_WIN, N_("All twelve pieces are home."))
        if position.home_count(position.seat) == ALL_HOME:
            return Outcome(Result.won_by(position.seat), N_("All six are home for {winner}, but not for {loser}."))
        if position.passes == 2:
            return Outcome(Result.BOTH_LOSE, N_("Two passes in a row."))
        return None

    def score(self, position: Position) -> Score:
        return (position.home_count(Seat.FIRST), position.home_count(Seat.SECOND))

    def endless_result(self, position: Position) -> Result:
        return Result.BOTH_LOSE

    def read(self, text: str) -> Move:
        if re.fullmatch("(?:a ?)?pass|放[棄弃](?:行[動动])?|停一手", text.lower()):
            return PASS
        piece = re.fullmatch("(?:the ?)?(0?[1-9]|1[012])(?: ?[號号])?", text.lower())
        if not piece:
            raise Unreadable(_("Write a piece from 1 to 12, or “pass”"))
        return int(piece[1])

    def write(self, move: Move) -> str:
        return "pass" if move == PASS else str(move)


def _refusal(position: Position, piece: Piece) -> str | None:
    """Why the seat to move cannot move or drop this piece."""
    slot = position.slot_of(piece)
    if slot is None:
        return None if owner(piece) is position.seat else _("{piece} is in the other hand").format(piece=piece)
    if slot == piece:
        return _("{piece} is home, and never moves again").format(piece=piece)
    if piece == position.cooling:
        return _("{piece} is cooling: it has just moved").format(piece=piece)
    if blocker := position.blocker(piece):
        return _("Blocked: {piece} is home").format(piece=blocker)
    return None


def _with_cooling(position: Position, piece: Piece) -> Position:
    """The position with that piece cooling, unless it is at home or in a hand."""
    can_cool = piece != EMPTY and position.slot_of(piece) not in (None, piece)
    return replace(position, cooling=piece) if can_cool else position


def _read_piece(text: str) -> Piece:
    if not re.fullmatch("0?[0-9]|1[012]", text):
        raise Unreadable(_("A set-up holds only the numbers 1 to 12, and 0 for an empty slot"))
    return int(text)


RULES = ChaosClock()
