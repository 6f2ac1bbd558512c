cimport cython

from game.search.kernel cimport Bits, DRAWN, FIRST_WON, PLAYING, Packed, SECOND_WON, bit, lowest_bit, mix
from game.search.scored cimport PATTERN_SHIFT, POINT, ScoredState

ctypedef long long State

cdef int ALL_TILES, ORIGIN, SIDES, RED, MADE, TILED, STACK, NEEDED, SUPPLIES, EDGES, NOTCHES, SUPPORTS
cdef int STEPS[12]
cdef int ONWARD[64]
cdef int ONWARD_STEP[64]
cdef unsigned char CORNERS[8192]
cdef int OBTUSE[6]
cdef int SHAPE_BETWEEN[36]

cdef class Plane(ScoredState):
    cdef State points[6400]
    cdef int placed, logged
    cdef int supply[6]
    cdef int shapes[37]
    cdef int marks[37]
    cdef int outline[37]
    cdef int counted[74]
    cdef Bits hashes[37]
    cdef State log[4096]

    @cython.locals(count=int)
    cdef void set_supply(self, int supply, int left)
    @cython.locals(lean=int, side=int, shape=int, anchor=int, pattern=Packed, index=int, end=int, point=int, corner=int, edge=int)
    cdef int generate(self, Packed* moves, int start) noexcept nogil
    @cython.locals(index=int, kept=int, idle=Packed)
    cdef int distinct_moves(self, Packed* moves, int start) noexcept nogil
    @cython.locals(point=int, spoke=int, sides=int)
    @cython.final
    cdef bint completes(self, Packed move, int seat) noexcept nogil
    @cython.locals(anchor=int, shape=int, spoke=int, far=int, left=int, right=int)
    cdef bint make(self, Packed move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    @cython.final
    cdef void write(self, int point, State state) noexcept nogil
    @cython.locals(spoke=int, depth=State, gained=State, shift=int, behind=int, support=int, sides=int, missing=int)
    @cython.final
    cdef void recount(self, int point, int seat) noexcept nogil
    cdef int seat(self) noexcept nogil
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int moves_left(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int payoff(self) noexcept nogil
    @cython.locals(shape=int)
    cdef void find_patterns(self) noexcept nogil
    @cython.locals(view=int, own_supports=int, point=int, first=int, middle=int, last=int, needed=int, whom=int)
    cdef int add_outline(self, int seat, int count) noexcept nogil
    @cython.locals(spoke=int, other_sides=int, mask=int, count=int, point=int)
    cdef int open_cubes(self, int seat, int shape) noexcept nogil
