cimport cython

from game.bots.kernel cimport Bits

cdef class Table:
    cdef Bits[::1] words
    cdef Bits mask

    cdef Bits find(self, Bits key) noexcept nogil
    cdef void store(self, Bits key, Bits entry) noexcept nogil
