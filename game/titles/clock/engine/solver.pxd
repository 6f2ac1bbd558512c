cimport cython

from game.search.kernel cimport BOTH_WON, PLAYING, Bits, Budget, bit, lowest_bit
from game.titles.clock.engine.evaluation cimport ALL, EVEN, Evaluator
from game.titles.clock.engine.kernel cimport ONE_PASS, after, cooling, homes, is_progress, moves_of, result_of
from game.titles.clock.engine.transposition cimport TranspositionTable

cdef enum:
    UNKNOWN, NO, ASSUMED, YES

cdef enum:
    GOAL_SHIFT = 53
    COUNT_SHIFT = 55
    COUNT_MASK = 63

cdef int MOST_DEPTH, MOST_TRAIL
cdef Bits POSITION_BITS, UNTIL_PROGRESS, FRESH

cpdef Bits question(Bits position, Bits goal, Bits count, bint until_progress) noexcept nogil
cdef int mover_of(Bits asked) noexcept nogil
cdef int goal_of(Bits asked) noexcept nogil
cdef int count_of(Bits asked) noexcept nogil
cdef bint is_seeking(Bits asked) noexcept nogil
@cython.locals(until_progress=bint)
cdef Bits follow_up(Bits asked, int move) noexcept nogil

@cython.final
cdef class Solver:
    cdef Budget budget
    cdef TranspositionTable table
    cdef Evaluator evaluator
    cdef Bits[::1] barred, path, first_children, trail_marks, children, trail
    cdef int again_cost, pass_cost, progress_cost
    cdef int barred_count, depth, child_count, trail_count
    cdef readonly int deepest
    cdef long long last_node
    cdef bint stopped
    cdef int costs[13]
    cdef Bits candidates[13]

    @cython.locals(answer=int)
    cpdef object decide(self, Bits asked, long long nodes)
    @cython.locals(answer=int, wanted=int, first=int)
    cdef int search(self, Bits asked) noexcept nogil
    cdef int probe(self, Bits asked) noexcept nogil
    cdef int visit(self, Bits child) noexcept nogil
    @cython.locals(turn=int)
    cdef bint is_forced(self, Bits position) noexcept nogil
    cdef bint may_go_on(self) noexcept nogil
    @cython.locals(index=int, count=int, unknown=int, row=int, cost=int)
    cdef int expand(self, Bits asked, int wanted) noexcept nogil
    cdef void insert_child(self, Bits child, int cost, int first) noexcept nogil
    cdef void leave(self, int answer) noexcept nogil
    @cython.locals(index=int)
    cdef void retract(self, int mark) noexcept nogil
    @cython.locals(index=int)
    cdef bint is_barred(self, Bits asked) noexcept nogil
    @cython.locals(count=int, waits=int)
    cdef int static_answer(self, Bits asked, int row) noexcept nogil
