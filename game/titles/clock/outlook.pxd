cimport cython

from game.bots.kernel cimport BOTH_WON, PLAYING, Bits, Budget, count_bits, lowest_bit
from game.titles.clock.kernel cimport (
    EVERY_PIECE, after, homes, landing, moves_of, piece_on, pieces_of, result_of, seat_of
)

cdef int HOME, IN_HAND, ONE_MOVE, ON_OWN_DROP, TWO_MOVES, ATTACKED, ON_OTHER_DROP, FAR, STRANDED, PLIGHTS
cdef int WON, DOOMED, TEMPO
cdef int NEEDS[9]
cdef unsigned short REACHES[4096 * 144]

@cython.locals(slots=int)
cdef int reach(int piece, int slot, int home) noexcept nogil

@cython.final
cdef class Outlook:
    cdef int home, loose, stranded
    cdef int slots[13]
    cdef int plights[13]

    @cython.locals(slot=int, piece=int, attacked=int, home=int, present=int)
    cdef void survey(self, Bits position) noexcept nogil
    cdef int plight(self, int piece, int hand, int attacked) noexcept nogil
    @cython.locals(detours=int)
    cdef int least_moves(self, int seat) noexcept nogil
    @cython.locals(once=int, twice=int, freed=int, stuck=int)
    cdef bint doomed(self, int pieces) noexcept nogil
    @cython.locals(piece=int, needed=int)
    cdef int needs(self, int seat) noexcept nogil
    @cython.locals(value=int)
    cdef int look_ahead(self, Bits position, int depth, int alpha, int beta, Budget budget) noexcept nogil
    cpdef int estimate(self, Bits position, int depth, Budget budget)
    cpdef bint is_doomed(self, Bits position, int seat)
