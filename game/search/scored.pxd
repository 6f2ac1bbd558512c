cimport cython

from game.search.kernel cimport PLAYING, SearchState

cpdef enum:
    POINT_BITS = 10
    POINT = 1024
    FEATURES = 64
    STAGES = 8
    TAGS = 32768
    PROMISE_SHIFT = 40
    WIDEST_MARGIN = 1000

cdef class ScoredState(SearchState):
    cdef short features[FEATURES]
    cdef short weights[STAGES * FEATURES]
    cdef int stage, par, stake

    cdef int moves_left(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int least_margin(self, int seat) noexcept nogil
    cdef int payoff(self) noexcept nogil
    cdef void measure(self) noexcept nogil
    @cython.locals(total=int, index=int)
    cdef int evaluate(self) noexcept nogil
