cimport cython

from game.search.kernel cimport Bits, Budget, bit, mix

cdef int FIRST_BITS, MOST_BITS, STATE_SHIFT
cdef Bits KEY_BITS

@cython.final
cdef class TranspositionTable:
    cdef Bits[::1] entries
    cdef int bits, room
    cdef Bits warmed

    cdef int find(self, Bits key) noexcept nogil
    cdef void warm(self, Bits key) noexcept nogil
    cdef int get(self, Bits key) noexcept nogil
    cdef void put(self, Bits key, Bits state) noexcept nogil
    @cython.locals(old=Bits[::1], index=int)
    cdef bint grow(self, Budget budget) noexcept with gil
