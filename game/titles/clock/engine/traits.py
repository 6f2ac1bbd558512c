"""What the bots' styles mean in Chaos Clock."""

from collections.abc import Mapping

from game.bots.styles import Traits
from game.core.rules import Seat
from game.titles.clock.engine.analysis import ClockRound
from game.titles.clock.rules import OWN_PIECES, PASS, Move, Position, landing


class ClockTraits(Traits):
    """A move gains the pieces that it brings home. A seat threatens those that one more action would bring home."""

    short = 4

    def __init__(self, position: Position, after: Mapping[Move, ClockRound]) -> None:
        self._position = position
        self._seat = position.seat
        self._after = after

    def length(self, move: Move) -> int:
        """The slots that the piece travels. A drop and a pass travel none."""
        return move if move != PASS and move in self._position.slots else 0

    def gain(self, move: Move) -> int:
        return self._lead(self._after[move].position) - self._lead(self._position)

    def replies(self, move: Move) -> int:
        after = self._after[move]
        return len(after.legal_moves) if after.to_move is self._seat.other else 0

    def threats(self, move: Move) -> int:
        return _nearly_home(self._after[move].position, self._seat)

    def risks(self, move: Move) -> int:
        return _nearly_home(self._after[move].position, self._seat.other)

    def _lead(self, position: Position) -> int:
        return position.home_count(self._seat) - position.home_count(self._seat.other)


def _nearly_home(position: Position, seat: Seat) -> int:
    slots = {piece: position.slot_of(piece) for piece in OWN_PIECES[seat]}
    return sum(slot is None or (slot != piece and landing(piece, slot) == piece) for piece, slot in slots.items())
