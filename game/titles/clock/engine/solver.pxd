cimport cython

from game.search.kernel cimport BOTH_WON, PLAYING, Bits, Budget, bit, count_bits, lowest_bit
from game.titles.clock.engine.kernel cimport EVERY_PIECE, after, homes, is_progress, moves_of, pieces_of, result_of, seat_of
from game.titles.clock.engine.outlook cimport PLIGHTS, Outlook
from game.titles.clock.engine.transposition cimport TranspositionTable

cdef int UNKNOWN, NO, ASSUMED, YES, MOST_DEPTH, MOST_TRAIL, GOAL_SHIFT, COUNT_SHIFT, _NO_COUNT, AGAIN, PASSING
cdef Bits POSITION_BITS, UNTIL_PROGRESS, FRESH

cpdef Bits question(Bits position, Bits goal, Bits count, bint until_progress) noexcept nogil
cdef int goal_of(Bits asked) noexcept nogil
cdef int count_of(Bits asked) noexcept nogil
cdef bint is_seeking(Bits asked) noexcept nogil
@cython.locals(until_progress=bint)
cdef Bits follow_up(Bits asked, int move) noexcept nogil

@cython.final
cdef class Solver:
    cdef Budget budget
    cdef TranspositionTable table
    cdef Outlook outlook
    cdef Bits[::1] barred, path, children, trail
    cdef Bits[::1] first_children, trail_marks
    cdef int barred_count, depth, child_count, trail_count
    cdef long long last_node
    cdef readonly int deepest
    cdef bint stopped
    cdef int costs[13]
    cdef int weights[38]

    @cython.locals(answer=int)
    cpdef object decide(self, Bits asked, long long nodes)
    @cython.locals(answer=int, wanted=int, first=int)
    cdef int search(self, Bits asked) noexcept nogil
    cdef int recall(self, Bits asked) noexcept nogil
    cdef int visit(self, Bits child) noexcept nogil
    cdef bint may_go_on(self) noexcept nogil
    @cython.locals(index=int, end=int, last=int)
    cdef int expand(self, Bits asked, int wanted) noexcept nogil
    cdef void line_up(self, Bits child, int cost, int first) noexcept nogil
    cdef void leave(self, int answer) noexcept nogil
    @cython.locals(index=int)
    cdef void retract(self, int mark) noexcept nogil
    @cython.locals(index=int)
    cdef bint is_barred(self, Bits asked) noexcept nogil
    cdef int glance(self, Bits asked) noexcept nogil
    @cython.locals(total=int, piece=int, row=int)
    cdef int cost(self, Bits asked, Bits child) noexcept nogil
