cimport cython

from game.search.kernel cimport Bits, SearchState, MAX_MOVES, MAX_PLY, PLAYING, Packed, bit, count_bits, lowest_bit, mix

cpdef enum:
    ISLAND_COUNT = 10
    ALL_ISLANDS = 1023
    ALL_WALKS = 1024

cdef int DEEP, GAP_COUNT
cdef Bits NEXT_TO[ISLAND_COUNT]
cdef Bits ARROW[ISLAND_COUNT][ISLAND_COUNT]
cdef Bits LEAVING[ALL_ISLANDS + 1]
cdef int TAIL[64]
cdef int HEAD[64]

@cython.locals(wider=Bits, heads=Bits)
cdef Bits reach(Bits arrows, Bits islands) noexcept nogil

cdef class Bridges(SearchState):
    cdef Bits arrows[MAX_PLY]
    cdef Bits shallow[MAX_PLY]
    cdef int mover[MAX_PLY]
    cdef int opponent[MAX_PLY]
    cdef int seats[MAX_PLY]
    cdef Bits passable[ISLAND_COUNT]
    cdef Packed* found
    cdef int end, stop, must_place

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    @cython.locals(here=int, there=int, placed=int, new=bint, progress=bint)
    cdef bint make(self, Packed move) noexcept nogil
    cdef int seat(self) noexcept nogil
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil

    cdef bint full(self) noexcept nogil
    cdef bint can_walk(self) noexcept nogil
    cdef int generate_safe(self, Packed* moves, int start, int most) noexcept nogil
    @cython.locals(island=int, arrow=int, rest=Bits)
    cdef int gather(self, Packed* moves, int start, int most, Bits danger) noexcept nogil
    @cython.final
    @cython.locals(there=int, onward=Bits, after=Bits, now_placed=int, now_danger=Bits, longer=Packed)
    cdef void walk_on(
        self, int here, Bits visited, Bits arrows, int placed, Bits danger, Packed walk, int shift
    ) noexcept nogil
    @cython.final
    cdef inline Bits crossed(self, Bits arrows, int placed, int here, int there) noexcept nogil
