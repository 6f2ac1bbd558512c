cimport cython

from game.search.kernel cimport BOTH_WON, PLAYING, Bits, Budget, count_bits, lowest_bit
from game.titles.clock.engine.kernel cimport EVERY_PIECE, after, homes, landing, moves_of, pieces_of, result_of, seat_of

cdef int HOME, IN_HAND, ONE_MOVE, ON_OWN_DROP, TWO_MOVES, ATTACKED, ON_OTHER_DROP, FAR, STRANDED, PLIGHTS
cdef int WON, DOOMED, TEMPO
cdef int NEEDS[9]
cdef int THREATS[8]
cdef int ATTACKS[13 * 13]
cdef int JOURNEYS[4096 * 144]

@cython.locals(way=int)
cdef int journey(int piece, int slot, int home) noexcept nogil

@cython.final
cdef class Outlook:
    cdef int home, loose, stranded, roundabout
    cdef int slots[13]
    cdef int ways[13]
    cdef int plights[13]

    @cython.locals(slot=int, piece=int, attacked=int, home=int, present=int, left=int, plight=int, on_other=int)
    cdef void survey(self, Bits position) noexcept nogil
    cdef int least_moves(self, int seat) noexcept nogil
    @cython.locals(once=int, twice=int, freed=int, stuck=int)
    cdef bint doomed(self, int pieces) noexcept nogil
    @cython.locals(piece=int, needed=int)
    cdef int needs(self, int seat) noexcept nogil
    @cython.locals(value=int)
    cdef int look_ahead(self, Bits position, int depth, int alpha, int beta, Budget budget) noexcept nogil
    cpdef int estimate(self, Bits position, int depth, Budget budget)
    cpdef int still_needed(self, Bits position, int seat)
    cpdef bint is_doomed(self, Bits position, int seat)
