cimport cython
from libc.math cimport log, sqrt

from game.search.kernel cimport Bits, SearchState, Budget, DRAWN, MAX_MOVES, MAX_PLY, PLAYING, Packed, mix

cdef double EXPLORATION

cdef class Tree:
    cdef Packed[::1] move
    cdef int[::1] first_child, children, visits, gain
    cdef int size, capacity
    cdef Bits draws
    cdef Packed scratch[MAX_MOVES]
    cdef int path[MAX_PLY]
    cdef int movers[MAX_PLY]

    @cython.locals(best=int, child=int)
    cpdef Packed best_move(self, SearchState board, Budget budget, Bits seed)
    @cython.locals(node=int, depth=int, step=int)
    cdef void simulate(self, SearchState board) noexcept nogil
    @cython.locals(index=int, child=int)
    cdef bint expand(self, int node, SearchState board) noexcept nogil
    @cython.locals(child=int, best=int, highest=double, bound=double, mean=double, log_visits=double)
    cdef int select(self, int node) noexcept nogil
    cdef int play_out(self, SearchState board) noexcept nogil
    @cython.locals(random_bits=Bits)
    cdef int below(self, int count) noexcept nogil
