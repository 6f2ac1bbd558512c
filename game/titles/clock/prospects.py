"""What a player can see of each piece's way home, and how one move changes it. The ideas are made of these facts."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.core.rules import Result, Seat
from game.titles.clock.rules import EMPTY, OWN_PIECES, PASS, PIECES, RULES, Move, Piece, Position, Slot, landing


def is_own_home(piece: Piece, slot: Slot) -> bool:
    """Whether the slot is the home of a piece of the same seat."""
    return slot % 2 == piece % 2


class Prospects:
    """Of one layout of the dial, whoever is to move."""

    def __init__(self, slots: tuple[Piece, ...]) -> None:
        self.home = {piece for piece in PIECES if slots[piece - 1] == piece}
        self.in_hand = set(PIECES).difference(slots)
        self.loose = {piece: slot for slot, piece in enumerate(slots, 1) if piece and piece != slot}
        """The slot of each piece that is on the dial and not home."""
        self.stops = {piece: self._stops(piece, slot) for piece, slot in self.loose.items()}
        """Where each would land, moved again and again until it is home or blocked."""
        # The 12 can always capture itself.
        self.stranded = {piece for piece, stops in self.stops.items() if piece not in stops and piece != 12}
        """No number of moves brings these home, so they have to be captured."""
        self.ready = self.in_hand | {piece for piece, stops in self.stops.items() if stops == [piece]}
        """One action brings these home."""

    @cached_property
    def adrift(self) -> set[Piece]:
        """The loose pieces that are not ready, and that bringing their seat's other pieces home would not capture."""
        adrift = set(self.loose) - self.ready
        while swept := {piece for piece in adrift if self.is_sheltered(piece) and self.loose[piece] not in adrift}:
            adrift -= swept
        return adrift

    @cached_property
    def cut_off(self) -> set[Piece]:
        """The stranded pieces that no other on the dial can reach, and no homecoming of their own seat's either."""
        stuck = set(self.stranded)
        while freed := {piece for piece in stuck if self._can_be_freed(piece, stuck)}:
            stuck -= freed
        return stuck

    @cached_property
    def rescuers(self) -> dict[Piece, Piece]:
        """For each piece adrift on which another's next move would land, that other piece."""
        landings = {stops[0]: piece for piece, stops in self.stops.items() if stops and piece != 12}
        return {piece: landings[self.loose[piece]] for piece in self.adrift if self.loose[piece] in landings}

    def is_sheltered(self, piece: Piece) -> bool:
        """Whether it stands on the home of another piece of its seat's, which captures it on coming home."""
        return piece in self.loose and is_own_home(piece, self.loose[piece])

    def is_exposed(self, piece: Piece) -> bool:
        """Whether it stands on a home of the other seat's, and more than one move from its own."""
        return piece in self.loose and piece not in self.ready and not self.is_sheltered(piece)

    def path(self, piece: Piece, end: Slot | None = None) -> list[Slot]:
        """Its slot and its stops, as far as that one or else the first."""
        stops = self.stops[piece]
        return [self.loose[piece], *stops[: stops.index(end) + 1 if end else 1]]

    def to_go(self, seat: Seat) -> int:
        return sum(piece not in self.home for piece in OWN_PIECES[seat])

    def _stops(self, piece: Piece, slot: Slot) -> list[Slot]:
        stops: list[Slot] = []
        while slot != piece and (slot := landing(piece, slot)) not in self.home and slot not in stops:
            stops.append(slot)
        return stops

    def _can_be_freed(self, piece: Piece, stuck: set[Piece]) -> bool:
        places = {self.loose[piece], *self.stops[piece]}
        if any(is_own_home(piece, slot) and slot not in stuck for slot in places):
            return True
        # The 12 lands only on itself.
        others = self.stops.keys() - {piece, 12}
        return any(not places.isdisjoint(self.stops[other]) for other in others)


prospects_of = lru_cache(maxsize=1024)(Prospects)


@dataclass(frozen=True)
class Action:
    """A legal move, with what it does."""

    position: Position
    move: Move
    following: Position

    @property
    def before(self) -> Prospects:
        return prospects_of(self.position.slots)

    @property
    def after(self) -> Prospects:
        return prospects_of(self.following.slots)

    @property
    def seat(self) -> Seat:
        return self.position.seat

    @property
    def is_drop(self) -> bool:
        return self.move in self.before.in_hand

    @property
    def comes_home(self) -> bool:
        return self.move in self.after.home

    @property
    def acts_again(self) -> bool:
        return self.following.seat is self.seat

    @cached_property
    def captured(self) -> Piece:
        return EMPTY if self.move == PASS else self.position.on(self.position.route(self.move).end)

    @property
    def rescues(self) -> bool:
        """Whether it captures another piece of the mover's that was adrift."""
        return self.captured in self.before.adrift and self.is_own(self.captured) and self.captured != self.move

    @property
    def rescues_opened(self) -> set[Piece]:
        """The pieces adrift that have a rescuer only after it."""
        return self.after.rescuers.keys() - self.before.rescuers.keys()

    @property
    def rescues_closed(self) -> set[Piece]:
        """Those that had one before it, and are left adrift with none."""
        return self.after.adrift & (self.before.rescuers.keys() - self.after.rescuers.keys())

    @property
    def path(self) -> list[Slot]:
        """Empty for a drop or a pass."""
        return self.before.path(self.move) if self.move in self.before.loose else []

    @cached_property
    def result(self) -> Result | None:
        outcome = RULES.outcome(self.following)
        return outcome.result if outcome else None

    @property
    def alternatives(self) -> list["Action"]:
        return [action for action in actions_from(self.position).values() if action.move != self.move]

    @property
    def replies(self) -> list["Action"]:
        """The opponent's, so there are none before an extra action."""
        return [] if self.result or self.acts_again else list(actions_from(self.following).values())

    def is_own(self, piece: Piece) -> bool:
        return piece != EMPTY and piece % 2 == self.seat

    def is_theirs(self, piece: Piece) -> bool:
        return piece != EMPTY and piece % 2 != self.seat

    def leaves(self, piece: Piece) -> bool:
        """Whether it neither moves nor captures that piece."""
        return piece not in (self.move, self.captured)

    def own(self, pieces: set[Piece]) -> list[Piece]:
        return sorted(filter(self.is_own, pieces))

    def theirs(self, pieces: set[Piece]) -> list[Piece]:
        return sorted(filter(self.is_theirs, pieces))


@lru_cache(maxsize=64)
def actions_from(position: Position) -> dict[Move, Action]:
    return {move: Action(position, move, RULES.play(position, move).position) for move in RULES.legal_moves(position)}
