"""The rules of Chaos Clock on packed positions.

A position takes 53 bits: four for the piece on each slot, four for the cooling piece, and one for the seat. Nothing
cools after a pass, so the cooling field also counts the passes. A set of pieces, slots or moves has bit n for number n.
"""

from collections.abc import Sequence

import cython

from game.titles.clock.rules import Position

if not cython.compiled:
    from game.search.kernel import BOTH_LOST, BOTH_WON, MAX_PLY, PLAYING, SearchState, bit, lowest_bit

EVERY_PIECE = 0b1111111111110
EVEN_PIECES = 0b1010101010100
ONE_PASS, TWO_PASSES = 13, 14
SLOT_BITS = bit(48) - 1
EACH_SLOT = SLOT_BITS // 15
"""The lowest bit of each slot."""
SEAT_BIT = bit(52)


def pack(position: Position) -> int:
    fields = (*position.slots, ONE_PASS + position.passes - 1 if position.passes else position.cooling, position.seat)
    return int("".join(f"{field:x}" for field in reversed(fields)), 16)


def piece_on(position: int, slot: int) -> int:
    return position >> 4 * (slot - 1) & 15


def cooling(position: int) -> int:
    return position >> 48 & 15


def seat_of(position: int) -> int:
    return position >> 52 & 1


def pieces_of(seat: int) -> int:
    return EVEN_PIECES >> seat


def landing(piece: int, slot: int) -> int:
    return slot + piece - 12 if slot + piece > 12 else slot + piece


def homes(position: int) -> int:
    """The pieces that are home."""
    home = 0
    for slot in range(1, 13):
        home |= (piece_on(position, slot) == slot) << slot
    return home


def result_of(position: int, home: int) -> int:
    if home == EVERY_PIECE:
        return BOTH_WON
    if not pieces_of(seat_of(position)) & ~home:
        return seat_of(position)
    return BOTH_LOST if cooling(position) == TWO_PASSES else PLAYING


def moves_of(position: int, home: int) -> int:
    """The legal moves, the pass among them."""
    free = 0
    hand = pieces_of(seat_of(position))
    for slot in range(1, 13):
        piece = piece_on(position, slot)
        hand &= ~(1 << piece)
        free |= (~home >> landing(piece, slot) & 1) << piece
    return free & ~home & ~(1 << cooling(position)) | hand | 1


def slot_of(position: int, piece: int) -> int:
    """0 for a piece in hand."""
    differs = position ^ piece * EACH_SLOT
    differs |= differs >> 2
    same = ~(differs | differs >> 1) & EACH_SLOT
    return lowest_bit(same) // 4 + 1 if same else 0


def with_piece(position: int, slot: int, piece: int) -> int:
    return position & ~(15 * bit(4 * (slot - 1))) | piece << 4 * (slot - 1)


def after(position: int, move: int) -> int:
    following = position & (SLOT_BITS | SEAT_BIT) ^ SEAT_BIT
    if not move:
        cooled = TWO_PASSES if cooling(position) == ONE_PASS else ONE_PASS
        return following | cooled << 48
    start = slot_of(position, move)
    if not start:
        captured = piece_on(position, move)
        again = captured != 0 and captured & 1 != move & 1
        return with_piece(following ^ SEAT_BIT if again else following, move, move)
    end = landing(move, start)
    cooled = 0 if end in (move, start) else move
    # Leaving comes last, so that 12 captures itself.
    return with_piece(with_piece(following, end, move), start, 0) | cooled << 48


def is_progress(following: int, position: int) -> bool:
    """Whether the move from `position` brought a piece home or sent one to a hand."""
    moved = cooling(following)
    return not moved or (moved < ONE_PASS and piece_on(position, slot_of(following, moved)) != 0)


class Dial(SearchState):
    """A packed move is the move of the readable rules."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.positions = [0] * MAX_PLY
        SearchState.__init__(self, positions)

    def load(self, position: Position) -> None:
        self.positions[self.ply] = pack(position)

    def generate(self, moves: list[int], start: int) -> int:
        left = moves_of(self.positions[self.ply], homes(self.positions[self.ply]))
        while left:
            moves[start] = lowest_bit(left)
            left &= left - 1
            start += 1
        return start

    def make(self, move: int) -> bool:
        self.positions[self.ply] = after(self.positions[self.ply - 1], move)
        return is_progress(self.positions[self.ply], self.positions[self.ply - 1])

    def seat(self) -> int:
        return seat_of(self.positions[self.ply])

    def key(self) -> int:
        return self.positions[self.ply]

    def result(self) -> int:
        return result_of(self.positions[self.ply], homes(self.positions[self.ply]))

    def endless_result(self) -> int:
        return BOTH_LOST
