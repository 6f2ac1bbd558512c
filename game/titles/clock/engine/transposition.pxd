cimport cython

from game.search.kernel cimport Bits, Budget, bit, mix

cdef extern from *:
    """
    #ifdef __GNUC__
    #define prefetch_word(entries, index) __builtin_prefetch((entries).data + 8 * (index))
    #else
    #define prefetch_word(entries, index) ((void)((volatile char*)(entries).data)[8 * (index)])
    #endif
    """
    void prefetch_word(Bits[::1] entries, Bits index) noexcept nogil

cdef int FIRST_BITS, MOST_BITS, STATE_SHIFT
cdef Bits KEY_BITS, COOLING_BITS

@cython.final
cdef class TranspositionTable:
    cdef Bits[::1] entries
    cdef int bits, room

    cdef int first_index(self, Bits key) noexcept nogil
    cdef int find(self, Bits key) noexcept nogil
    cdef void prefetch(self, Bits key) noexcept nogil
    cdef int get(self, Bits key) noexcept nogil
    cdef void put(self, Bits key, Bits state) noexcept nogil
    @cython.locals(old=Bits[::1], index=int)
    cdef bint grow(self, Budget budget) noexcept with gil
