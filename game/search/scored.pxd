cimport cython

from game.search.kernel cimport PLAYING, SearchState, Packed

cpdef enum:
    POINT_BITS = 10
    POINT = 1024
    TAGS = 32768
    PATTERN_SHIFT = 40
    MOST_PATTERNS = 256
    ACTIVATION_BITS = 8
    WIDEST_MARGIN = 1000
    MOST_ACTIVATION = 2047

cdef extern from *:
    """
    #define UNITS 32
    /* Compilers turn these loops into vector instructions, unless GCC first merges two turns of the outer one. */
    #if __GNUC__ >= 8 && !defined(__clang__)
    __attribute__((optimize("no-loop-unroll-and-jam")))
    #endif
    static CYTHON_INLINE int forward(
        const short* inputs, const int* patterns, int count, const short* outputs, short most
    ) {
        short sums[UNITS] = {0};
        int total = 0, unit;
        while (count--) {
            const short* row = inputs + UNITS * *patterns++;
            for (unit = 0; unit < UNITS; unit++) sums[unit] += row[unit];
        }
        for (unit = 0; unit < UNITS; unit++) {
            short active = sums[unit] < 0 ? 0 : sums[unit];
            active = active > most ? most : active;
            total += active * outputs[unit];
        }
        return total;
    }
    """
    enum: UNITS
    int forward(const short* inputs, const int* patterns, int count, const short* outputs, short most) noexcept nogil

cdef class ScoredState(SearchState):
    cdef bytes weight_data
    cdef const short* weights
    cdef int outputs_start, policy_start, insight
    cdef int patterns[MOST_PATTERNS]
    cdef int pattern_count, stage, par, point_value

    cdef int moves_left(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int least_margin(self, int seat) noexcept nogil
    cdef int payoff(self) noexcept nogil
    cdef int distinct_moves(self, Packed* moves, int start) noexcept nogil
    cdef void find_patterns(self) noexcept nogil
    @cython.locals(total=int, outputs=int)
    cdef int evaluate(self) noexcept nogil
