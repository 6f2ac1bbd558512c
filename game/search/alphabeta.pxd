cimport cython

from game.search.kernel cimport Bits, Budget, DRAWN, PLAYING, Packed, highest_bit, mix
from game.search.scored cimport POINT, PROMISE_SHIFT, TAGS, ScoredState
from game.search.transposition cimport TranspositionTable

cdef int UNBOUNDED, SETTLED, AT_LEAST, AT_MOST, SORTING_DEPTH, REDUCING_DEPTH, UNREDUCED_MOVES, MOST_HISTORY, URGENT

cdef class Search:
    cdef ScoredState board
    cdef Budget budget
    cdef TranspositionTable table
    cdef bint proving
    cdef public int target
    cdef int root_ply, root_seat
    cdef long long guesses, endless
    cdef Packed moves[16384]
    cdef int ranks[16384]
    cdef int history[2 * TAGS]
    cdef int killers[64]
    cdef int bonuses[256]
    cdef int values[256]
    cdef bint settled[256]

    @cython.locals(count=int, done=int, index=int)
    cpdef list sweep(self, list moves, list bonuses, int depth, bint each)
    @cython.locals(index=int, alpha=int, beta=int)
    cdef int sweep_root(self, int count, int depth, bint each) noexcept nogil
    @cython.locals(value=int, scouted=bint)
    cdef int after(self, Packed move, int depth, int alpha, int beta, int start, int tried) noexcept nogil
    @cython.locals(index=int, best=int, best_tag=int, stored=int, stored_depth=int, bound=int, floor=int, settled=bint)
    cdef int value(self, int depth, int alpha, int beta, int start) noexcept nogil
    cdef int due_target(self) noexcept nogil
    @cython.locals(seat=int, target=int)
    cdef int foregone(self) noexcept nogil
    @cython.locals(sign=int, delay=int, surplus=int, by_endless_play=bint)
    cdef int ending(self, int result) noexcept nogil
    cdef int at_a_glance(self, Packed move) noexcept nogil
    cdef int reduction(self, int depth, int tried) noexcept nogil
    @cython.locals(index=int, tag=int)
    cdef void rank_moves(self, int start, int end, int depth, int favourite) noexcept nogil
    @cython.locals(other=int, best=int)
    cdef Packed next_move(self, int index, int end) noexcept nogil
    cdef void reward(self, int tag, int depth) noexcept nogil
