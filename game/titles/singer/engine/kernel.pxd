cimport cython

from game.search.kernel cimport (
    Bits, DRAWN, FIRST_WON, MAX_PLY, PLAYING, Packed, SECOND_WON, bit, count_bits, lowest_bit, mix,
)
from game.search.scored cimport PATTERN_SHIFT, ScoredState
from game.titles.singer.engine.routes cimport Routes, path

cdef int PILLAR_MOVES, SETUP_MOVES, ALL_MICROPHONES, TARGET, OCCUPIED, UNUSED
cdef Bits CENTRE, MID_EDGE, ENTRIES
cdef Bits SHUNNED[64]
cdef Bits OPPOSITE[64]

cdef class Stage(ScoredState):
    cdef int turn[MAX_PLY]
    cdef Bits pillars[MAX_PLY]
    cdef Bits microphones[2 * MAX_PLY]
    cdef int singers[2 * MAX_PLY]
    cdef int scores[2 * MAX_PLY]
    cdef Routes routes

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    cdef Bits setup_cells(self) noexcept nogil
    @cython.locals(mover=int, first=int, route=int, stop_3=int, stop=int, cell=int, state=int, pattern=Packed, all_out=bint)
    cdef int dashes(self, int seat, Packed* moves, int end) noexcept nogil
    @cython.final
    cdef inline bint ends_round(self, int mover, int route) noexcept nogil
    @cython.locals(cell=int, stop=int, leg=int, each=int, end=int, hit=Bits)
    cdef bint make(self, Packed move) noexcept nogil
    cdef void place(self, int cell) noexcept nogil
    cdef int seat(self) noexcept nogil
    @cython.locals(rest=Bits)
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int endless_result(self) noexcept nogil
    cdef int margin(self, int seat) noexcept nogil
    cdef int least_margin(self, int seat) noexcept nogil
