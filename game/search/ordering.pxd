cimport cython

from game.search.kernel cimport Packed
from game.search.scored cimport PATTERN_SHIFT, TAGS, ScoredState

cdef int KILLER_BONUS, MOST_HISTORY

cdef int tag_of(Packed move) noexcept nogil

@cython.final
cdef class MoveStack:
    cdef ScoredState state
    cdef Packed moves[16384]
    cdef int priorities[16384]
    cdef short history[2 * TAGS]
    cdef int killers[64]

    @cython.locals(index=int)
    cdef bint bring_forward(self, int tag, int start, int end) noexcept nogil
    @cython.locals(index=int, tag=int, policy=int)
    cdef void prioritise(self, int start, int end, int height) noexcept nogil
    cdef void raise_priority(self, int index, int bonus) noexcept nogil
    @cython.locals(index=int, best=int)
    cdef void bring_best_forward(self, int start, int end) noexcept nogil
    @cython.locals(index=int, step=int, slot=int, limit=int)
    cdef void record_cutoff(self, int start, int cutoff, int depth, int height) noexcept nogil
