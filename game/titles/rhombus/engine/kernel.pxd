cimport cython

from game.search.kernel cimport Bits, DRAWN, FIRST_WON, PLAYING, Packed, SECOND_WON, mix
from game.search.scored cimport POINT, PROMISE_SHIFT, ScoredState

cdef int ALL_TILES, ORIGIN, SIDES, SEAT_FEATURES, DERIVED, RED, MADE, TILED, STACK
cdef int STEPS[12]
cdef int ONWARD[64]
cdef unsigned char FEATURE[8192]
cdef int OBTUSE[6]
cdef int SHAPE_BETWEEN[36]
cdef int STAGE[37]

cdef class Plane(ScoredState):
    cdef int points[6400]
    cdef int placed, logged
    cdef int supply[6]
    cdef int shapes[37]
    cdef int marks[37]
    cdef int outline[37]
    cdef int counted[74]
    cdef Bits hashes[37]
    cdef int log[4096]

    @cython.locals(turn=int, side=int, shape=int, anchor=int, contact=Packed, index=int, end=int, point=int)
    cdef int generate(self, Packed* moves, int start) noexcept nogil
    @cython.locals(anchor=int, shape=int, spoke=int, far=int, left=int, right=int)
    cdef bint make(self, Packed move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef void write(self, int point, int state) noexcept nogil
    cdef void tally(self, int old, int new) noexcept nogil
    @cython.locals(spoke=int, depth=int, shift=int, behind=int)
    cdef void recount(self, int point, int seat) noexcept nogil
    cdef int seat(self) noexcept nogil
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int moves_left(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int payoff(self) noexcept nogil
    @cython.locals(seat=int, shape=int, first=int, threats=int, unanswerable=int, spread=int, lacking=int)
    cdef void measure(self) noexcept nogil
    @cython.locals(shape=int, threats=int)
    cdef int count_threats(self, int seat) noexcept nogil
