cimport cython

from game.search.kernel cimport (
    Bits, DRAWN, FIRST_WON, MAX_PLY, PLAYING, Packed, SECOND_WON, bit, count_bits, highest_bit, lowest_bit, mix,
)
from game.search.scored cimport PROMISE_SHIFT, ScoredState

cdef int PILLAR_MOVES, SETUP_MOVES, ALL_MICROPHONES, TARGET, EVEN, SEAT_FEATURES, SHORT_OF_AN_END
cdef Bits CENTRE, MID_EDGE, ENTRIES, EDGE, CORNER
cdef Bits RAYS[256]
cdef Bits SHUNNED[64]
cdef Bits OPPOSITE[64]
cdef Bits BESIDE[64]
cdef int STEPS[4]

cdef int run(int cell, int way, Bits blockers) noexcept nogil
cdef Bits path(int start, int way, int end) noexcept nogil
@cython.locals(open_ways=int)
cdef int ways_on(int cell, int heading, Bits blockers) noexcept nogil

cdef class Stage(ScoredState):
    cdef int turn[MAX_PLY]
    cdef Bits pillars[MAX_PLY]
    cdef Bits beside[MAX_PLY]
    cdef Bits microphones[2 * MAX_PLY]
    cdef int singers[2 * MAX_PLY]
    cdef int scores[2 * MAX_PLY]
    cdef int race[36]
    cdef int payoffs[11]

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    cdef Bits setup_cells(self) noexcept nogil
    @cython.locals(route=Packed, way_1=int, ways_2=int, ways_3=int)
    cdef int dashes(self, int seat, Packed* moves, int end) noexcept nogil
    @cython.locals(gain=Packed, choices=int, stop=int, over=bint, all_out=bint)
    cdef int finish(self, int seat, Packed route, int taken, Packed* moves, int end) noexcept nogil
    @cython.locals(cell=int, stop=int, leg=int, each=int, end=int, hit=Bits)
    cdef bint make(self, Packed move) noexcept nogil
    cdef void place(self, int cell) noexcept nogil
    cdef int seat(self) noexcept nogil
    @cython.locals(rest=Bits)
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int endless_result(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int least_margin(self, int seat) noexcept nogil
    cdef int payoff(self) noexcept nogil
    cdef int evaluate(self) noexcept nogil
    @cython.locals(index=int)
    cdef void measure(self) noexcept nogil
    @cython.locals(index=int, gain=int, best=int, scoring=int, safe=int)
    cdef void survey(self, int seat, int first) noexcept nogil
