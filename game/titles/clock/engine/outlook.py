"""What can be told of a Chaos Clock position without solving it: bounds that are certain, and an estimate."""

import cython

if not cython.compiled:
    from game.search.kernel import BOTH_WON, PLAYING, Budget, count_bits, lowest_bit
    from game.titles.clock.engine.kernel import (
        EVERY_PIECE,
        after,
        homes,
        landing,
        moves_of,
        pieces_of,
        result_of,
        seat_of,
    )

    JOURNEYS = [0] * (4096 * 144)

# A piece's plight is the first of these that fits. It is on a drop if it stands on the home of a piece in hand.
HOME, IN_HAND, ONE_MOVE, ON_OWN_DROP, TWO_MOVES, ATTACKED, ON_OTHER_DROP, FAR, STRANDED, PLIGHTS = range(10)

# Estimates are in tenths of an action.
NEEDS = [0, 10, 14, 17, 22, 24, 20, 30, 34]
"""What a piece in each plight still takes to bring home."""
TEMPO = 5
DOOMED = 80
WON = 1000

ATTACKS = [(0 < piece < 12 and piece != slot) << landing(piece, slot) for slot in range(13) for piece in range(13)]
"""By slot and piece: where that piece would capture another."""
THREATS = [PLIGHTS, PLIGHTS, ON_OWN_DROP, ON_OTHER_DROP, ATTACKED, ATTACKED, ON_OWN_DROP, ATTACKED]
"""The plight that a slot gives. Add 4 if it is attacked, 2 if its piece is in hand, and 1 if it is the other seat's."""


def journey(piece: int, slot: int, home: int) -> int:
    """A piece's way, shifted by 4, and the plight that the way alone gives it.

    Its way is the slots that it can land on before it is blocked or home.
    """
    way = 0
    stop = slot
    while stop != piece and piece != 12 and not (home | way) >> landing(piece, stop) & 1:
        stop = landing(piece, stop)
        way |= 1 << stop
    if piece == 12:
        return TWO_MOVES
    if stop != piece:
        return way << 4 | STRANDED
    moves = count_bits(way)
    return way << 4 | (ONE_MOVE if moves == 1 else TWO_MOVES if moves == 2 else FAR)


class Outlook:
    """`survey` a position, then ask about it."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.slots = [0] * 13
            self.ways = [0] * 13
            self.plights = [0] * 13

    def survey(self, position: int) -> None:
        """Most of the solver's time is spent here, so it avoids branches and calls."""
        home = present = attacked = 0
        for slot in range(1, 13):
            piece = position & 15
            position >>= 4
            self.slots[piece] = slot
            present |= 1 << piece
            home |= (piece == slot) << slot
            attacked |= ATTACKS[13 * slot + piece]
        for piece in range(1, 13):
            self.plights[piece] = IN_HAND - (home >> piece & 1)
        self.home = home
        self.loose = left = present & EVERY_PIECE & ~home
        self.stranded = self.roundabout = 0
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            slot = self.slots[piece]
            index = (home >> 1) * 144 + (piece - 1) * 12 + slot - 1
            if not JOURNEYS[index]:
                JOURNEYS[index] = journey(piece, slot, home)
            self.ways[piece] = JOURNEYS[index] >> 4
            plight = JOURNEYS[index] & 15
            on_other = (piece ^ slot) & 1
            self.stranded |= (plight == STRANDED) << piece
            self.roundabout |= (on_other & (plight != ONE_MOVE)) << piece
            threat = THREATS[(attacked >> slot & 1) << 2 | (~present >> slot & 1) << 1 | on_other]
            self.plights[piece] = min(plight, threat)

    def least_moves(self, seat: int) -> int:
        """A seat that gets no help cannot finish in fewer actions.

        One action brings each piece home. A piece that is neither a move from home nor on the home of a fellow must
        first be moved or captured by some other action, and one action does that for two pieces at most.
        """
        pieces = pieces_of(seat)
        return count_bits(pieces & ~self.home) + (count_bits(pieces & self.roundabout) + 1) // 2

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
            way = self.ways[piece]
            twice |= once & way
            once |= way
        freed = stuck
        while freed:
            freed = 0
            left = stuck
            while left:
                piece = lowest_bit(left)
                left &= left - 1
                way = self.ways[piece]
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

    def still_needed(self, position: int, seat: int) -> int:
        """An estimate of what the seat takes to finish."""
        self.survey(position)
        return self.needs(seat)

    def is_doomed(self, position: int, seat: int) -> bool:
        """Whether the seat cannot finish unless the other helps."""
        self.survey(position)
        return self.doomed(pieces_of(seat))
