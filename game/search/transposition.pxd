cimport cython

from game.search.kernel cimport Bits

cdef class TranspositionTable:
    cdef Bits[::1] words
    cdef Bits mask

    @cython.locals(entry=Bits)
    cdef Bits find(self, Bits key) noexcept nogil
    cdef void store(self, Bits key, Bits entry) noexcept nogil
