cimport cython

from game.search.kernel cimport Bits, Packed, bit, highest_bit, lowest_bit

cdef int PAIRS, KEPT_ROUTES, SPARE_ROUTES
cdef Bits RAYS[256]
cdef Bits BESIDE[64]
cdef int STEPS[4]

cdef Bits path(int start, int way, int end) noexcept nogil
cdef int run(int cell, int way, Bits blockers) noexcept nogil
@cython.locals(to_left=int, to_right=int)
cdef int ways_on(int cell, int heading, Bits blockers) noexcept nogil
cdef int few(Bits cells) noexcept nogil

@cython.final
cdef class Routes:
    cdef Bits pillars
    cdef int size
    cdef unsigned short first[4096]
    cdef unsigned char count[4096]
    cdef Bits reach[4096]
    cdef Bits ends[4096]
    cdef Bits early_stops[4096]
    cdef Bits aims_low[4096]
    cdef Bits aims_high[4096]
    cdef Packed dashes[16384]
    cdef Bits early_legs[16384]
    cdef Bits third_legs[16384]
    cdef Bits replies[16384]
    cdef Bits follow_ups[16384]
    cdef int grades[64]
    cdef int arrivals[64]
    cdef int crossings[64]
    cdef int landings[64]

    @cython.locals(pair=int)
    cdef void prepare(self, Bits pillars) noexcept nogil
    @cython.locals(pair=int)
    cdef int pair(self, int start, int other) noexcept nogil
    @cython.locals(pattern=int)
    cdef int pattern(self, int route, Bits own, Bits targets) noexcept nogil
    cdef Bits reach_of(self, int start, int other) noexcept nogil
    @cython.locals(route=int, stop_1=int, stop_2=int, stop_3=int)
    @cython.locals(ends=Bits, stops=Bits, once=Bits, twice=Bits, thrice=Bits)
    cdef void look_ahead(self, int pair, int other) noexcept nogil
    @cython.locals(pair=int, route=Packed, way_1=int, ways_2=int, ways_3=int)
    cdef void trace(self, int start, int other) noexcept nogil
    @cython.locals(cell=int, route=int, total=int, cells=Bits, exposure=int, landing=int)
    cdef void grade_cells(self) noexcept nogil
