cimport cython

from game.search.kernel cimport BOTH_WON, PLAYING, Bits, Budget, bit, count_bits, lowest_bit
from game.titles.clock.engine.kernel cimport after, homes, landing, moves_of, result_of, seat_of

cdef enum:
    ONE_MOVE, TWO_MOVES, FAR, STRANDED

cdef enum:
    ALL = 0x1FFE
    EVEN = 0x1554
    SITUATIONS = 64

cdef int WON, DOOMED, TEMPO, IN_HAND, ON_OWN_DROP, ON_OTHER_DROP, ATTACKED
cdef int DISTANCE_ACTIONS[4]
cdef Bits FACTS[13 * 16]
cdef unsigned short ROUTES[4096 * 144]

@cython.locals(end=int)
cdef Bits facts_of(int piece, int slot) noexcept nogil
@cython.locals(stops=int)
cdef int find_route(int piece, int slot, int home) noexcept nogil

@cython.final
cdef class Evaluator:
    cdef bytes cost_bytes
    cdef const unsigned char* costs
    cdef int mover, cooling, cost, sure_actions
    cdef int home, loose, in_hand, attacked, one_move, detoured, stranded, reached, reached_twice
    cdef int slots[13]
    cdef int routes[13]

    @cython.locals(facts=Bits, slot=int, piece=int, home=int, in_hand=int, attacked=int, left=int, route=int, stops=int,
                   index=int, reached=int, twice=int, stranded=int, situation=int, cost=int)
    cdef void load(self, Bits position, int row) noexcept nogil
    @cython.locals(pieces=int)
    cdef int fewest_actions(self, int seat, int helped) noexcept nogil
    @cython.locals(pieces=int, ready=int, waiting=int, left=int, piece=int, actions=int, helped=int, urgent=int)
    cdef bint has_sure_lead(self, int seat, int lead) noexcept nogil
    @cython.locals(swept=int, left=int, piece=int, places=int)
    cdef int unswept(self, int pieces, int waiting) noexcept nogil
    @cython.locals(piece=int, slot=int, pieces=int, ready=int, exposed=int, left=int)
    cdef int rescue(self, int seat, int waiting) noexcept nogil
    @cython.locals(freed=int, stuck=int, left=int, piece=int, stops=int)
    cdef bint doomed(self, int pieces) noexcept nogil
    @cython.locals(piece=int, pieces=int, slot=int, needed=int, actions=int, left=int)
    cdef int race_length(self, int seat) noexcept nogil
    @cython.locals(value=int)
    cdef int race_search(self, Bits position, int depth, int alpha, int beta, Budget budget) noexcept nogil
    cpdef int race_lead(self, Bits position, int depth, Budget budget)
    cpdef int still_needed(self, Bits position, int seat)
    cpdef bint is_doomed(self, Bits position, int seat)
