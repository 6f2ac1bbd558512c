cimport cython

from game.search.kernel cimport BOTH_LOST, BOTH_WON, MAX_PLY, PLAYING, Bits, SearchState, Packed, bit, lowest_bit

cdef int EVERY_PIECE, EVEN_PIECES, ONE_PASS, TWO_PASSES
cdef Bits SLOT_BITS, EACH_SLOT, SEAT_BIT

cdef int piece_on(Bits position, int slot) noexcept nogil
cdef int cooling(Bits position) noexcept nogil
cdef int seat_of(Bits position) noexcept nogil
cdef int pieces_of(int seat) noexcept nogil
cdef int landing(int piece, int slot) noexcept nogil
@cython.locals(home=int, slot=int)
cdef int homes(Bits position) noexcept nogil
cdef int result_of(Bits position, int home) noexcept nogil
@cython.locals(free=int, hand=int, slot=int)
cdef int moves_of(Bits position, int home) noexcept nogil
@cython.locals(differs=Bits, same=Bits)
cdef int slot_of(Bits position, int piece) noexcept nogil
cdef Bits with_piece(Bits position, int slot, Bits piece) noexcept nogil
@cython.locals(cooled=Bits, again=bint)
cdef Bits after(Bits position, int move) noexcept nogil
cdef bint is_progress(Bits following, Bits position) noexcept nogil

cdef class Dial(SearchState):
    cdef Bits positions[MAX_PLY]

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    cdef bint make(self, Packed move) noexcept nogil
    cdef int seat(self) noexcept nogil
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int endless_result(self) noexcept nogil
