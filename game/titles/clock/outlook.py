"""What can be told of a Chaos Clock position without solving it: bounds that are certain, and an estimate."""

import cython

if not cython.compiled:
    from game.bots.kernel import BOTH_WON, PLAYING, Budget, count_bits, lowest_bit
    from game.titles.clock.kernel import (
        EVERY_PIECE,
        after,
        homes,
        landing,
        moves_of,
        piece_on,
        pieces_of,
        result_of,
        seat_of,
    )

    REACHES = [0] * (4096 * 144)

# A piece's plight is the first of these that fits. It is on a drop if it stands on the home of a piece in hand.
HOME, IN_HAND, ONE_MOVE, ON_OWN_DROP, TWO_MOVES, ATTACKED, ON_OTHER_DROP, FAR, STRANDED, PLIGHTS = range(10)

# Estimates are in tenths of an action.
NEEDS = [0, 10, 14, 17, 22, 24, 20, 30, 34]
"""What a piece in each plight still takes to bring home."""
TEMPO = 5
DOOMED = 80
WON = 1000


def reach(piece: int, slot: int, home: int) -> int:
    """The slots that a piece can land on before it is blocked or home. Each is worked out once, and marked by bit 0."""
    index = (home >> 1) * 144 + (piece - 1) * 12 + slot - 1
    if not REACHES[index]:
        slots = 1
        while slot != piece and piece != 12 and not (home | slots) >> landing(piece, slot) & 1:
            slot = landing(piece, slot)
            slots |= 1 << slot
        REACHES[index] = slots
    return REACHES[index] - 1


class Outlook:
    """`survey` a position, then ask about it."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.slots = [0] * 13
            self.plights = [0] * 13

    def survey(self, position: int) -> None:
        home = present = attacked = 0
        for slot in range(1, 13):
            piece = piece_on(position, slot)
            self.slots[piece] = slot
            present |= 1 << piece
            home |= (piece == slot) << slot
            attacked |= (piece != slot and 0 < piece < 12) << landing(piece, slot)
        self.home = home
        self.loose = present & EVERY_PIECE & ~home
        self.stranded = 0
        for piece in range(1, 13):
            self.plights[piece] = IN_HAND - (home >> piece & 1)
        left = self.loose
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            self.stranded |= (piece != 12 and not reach(piece, self.slots[piece], home) >> piece & 1) << piece
            self.plights[piece] = self.plight(piece, ~present, attacked)

    def plight(self, piece: int, hand: int, attacked: int) -> int:
        slot = self.slots[piece]
        stranded = self.stranded >> piece & 1
        if landing(piece, slot) == piece:
            return ONE_MOVE
        if (hand & pieces_of(piece & 1)) >> slot & 1:
            return ON_OWN_DROP
        if piece == 12 or (not stranded and landing(piece, landing(piece, slot)) == piece):
            return TWO_MOVES
        if attacked >> slot & 1:
            return ATTACKED
        if hand >> slot & 1:
            return ON_OTHER_DROP
        return STRANDED if stranded else FAR

    def least_moves(self, seat: int) -> int:
        """A seat that gets no help cannot finish in fewer actions.

        One action brings each piece home. A piece that is neither a move from home nor on the home of a fellow must
        first be moved or captured by some other action, and one action does that for two pieces at most.
        """
        detours = 0
        left = self.loose & pieces_of(seat)
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            detours += self.plights[piece] != ONE_MOVE and self.slots[piece] & 1 != seat
        return count_bits(pieces_of(seat) & ~self.home) + (detours + 1) // 2

    def doomed(self, pieces: int) -> bool:
        """Whether one of these pieces can never get home, so long as no other piece is dropped.

        A stranded piece has to be captured somewhere on its way: by a piece that can land there, or by the homecoming
        of one that is not itself stuck.
        """
        stuck = self.stranded & pieces
        if not stuck:
            return False
        once = twice = 0
        left = self.loose
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            way = reach(piece, self.slots[piece], self.home)
            twice |= once & way
            once |= way
        freed = stuck
        while freed:
            freed = 0
            left = stuck
            while left:
                piece = lowest_bit(left)
                left &= left - 1
                way = reach(piece, self.slots[piece], self.home)
                if (way | 1 << self.slots[piece]) & (twice | once & ~way | pieces & ~stuck):
                    freed |= 1 << piece
            stuck ^= freed
        return stuck != 0

    def needs(self, seat: int) -> int:
        needed = DOOMED if self.doomed(pieces_of(seat)) else 0
        for piece in range(2 - seat, 13, 2):
            needed += NEEDS[self.plights[piece]]
        return needed

    def look_ahead(self, position: int, depth: int, alpha: int, beta: int, budget: Budget) -> int:
        """Alpha-beta on how far `first` leads the race. It leaves passes out, and takes a shared result as level."""
        home = homes(position)
        result = result_of(position, home)
        if result != PLAYING:
            return 0 if result >= BOTH_WON else -WON if result else WON
        seat = seat_of(position)
        left = moves_of(position, home) - 1
        if not depth or not left:
            self.survey(position)
            return self.needs(1) - self.needs(0) + (-TEMPO if seat else TEMPO)
        while left and alpha < beta and budget.spend():
            value = self.look_ahead(after(position, lowest_bit(left)), depth - 1, alpha, beta, budget)
            left &= left - 1
            if seat:
                beta = min(beta, value)
            else:
                alpha = max(alpha, value)
        return beta if seat else alpha

    def estimate(self, position: int, depth: int, budget: Budget) -> int:
        """How far `first` leads after that many more moves. Above depth 0, it is void if the budget runs out."""
        with cython.nogil:
            return self.look_ahead(position, depth, -WON, WON, budget)

    def is_doomed(self, position: int, seat: int) -> bool:
        """Whether the seat cannot finish unless the other helps."""
        self.survey(position)
        return self.doomed(pieces_of(seat))
