cimport cython

from game.search.kernel cimport Bits, Budget, DRAWN, PLAYING, Packed, mix
from game.search.ordering cimport MoveStack
from game.search.scored cimport POINT, POINT_BITS, TAGS, ScoredState
from game.search.transposition cimport TranspositionTable

cdef int INFINITE, SETTLED, LOWER_BOUND, UPPER_BOUND, FUTILITY_DEPTH, FUTILITY_MARGIN, FUTILITY_STEP, LEAST_MOVES
cdef int EVALUATION_WEIGHT, SORTING_DEPTH, PROOF_SORTING_DEPTH
cdef unsigned char REDUCTIONS[4096]

@cython.final
cdef class Search:
    cdef ScoredState state
    cdef Budget budget
    cdef TranspositionTable table, evaluations
    cdef bint proving
    cdef public bint prunes_attacks
    cdef public int target, horizon
    cdef int root_ply, root_seat
    cdef long long cut_lines, endless_lines
    cdef MoveStack stack
    cdef int bonuses[256]
    cdef int values[256]
    cdef bint settled[256]

    @cython.locals(count=int, done=int, index=int)
    cpdef list search_root(self, list moves, list bonuses, int depth, bint each)
    cpdef void share_table(self, Search other)
    cdef Packed table_move(self) noexcept nogil
    cdef Bits table_key(self) noexcept nogil
    @cython.locals(index=int, alpha=int, beta=int, tried=int)
    cdef int search_root_moves(self, int count, int depth, bint each) noexcept nogil
    @cython.locals(value=int, null_window=bint)
    cdef int search_move(self, Packed move, int depth, int alpha, int beta, int start, int tried) noexcept nogil
    @cython.locals(index=int, best=int, best_tag=int, stored=int, stored_depth=int, bound=int, first_alpha=int)
    @cython.locals(sign=int, usable=bint, prunable=bint, margin=int, unordered=int)
    cdef int search(self, int depth, int alpha, int beta, int start) noexcept nogil
    @cython.locals(entry=Bits, value=int)
    cdef int evaluate(self) noexcept nogil
    cdef int evaluate_move(self, Packed move) noexcept nogil
    cdef int mover_target(self) noexcept nogil
    cdef int decided_by_score(self) noexcept nogil
    @cython.locals(sign=int, delay=int, surplus=int, by_endless_play=bint)
    cdef int final_value(self, int result) noexcept nogil
    cdef bint selective(self, int depth, int alpha) noexcept nogil
    cdef int reduction(self, int depth, int alpha, int tried) noexcept nogil
    @cython.locals(index=int)
    cdef void prioritise(self, int start, int end, int depth) noexcept nogil
