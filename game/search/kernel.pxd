from cpython.time cimport perf_counter

ctypedef unsigned long long Bits
ctypedef long long Packed

cpdef enum:
    MAX_PLY = 4096
    MAX_MOVES = 4096

cpdef enum:
    FIRST_WON, SECOND_WON, DRAWN, BOTH_WON, BOTH_LOST, PLAYING

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int lowest_bit(unsigned long long x) { unsigned long i; _BitScanForward64(&i, x); return (int)i; }
    static __inline int highest_bit(unsigned long long x) { unsigned long i; _BitScanReverse64(&i, x); return (int)i; }
    #else
    #define lowest_bit(x) __builtin_ctzll(x)
    #define highest_bit(x) (63 - __builtin_clzll(x))
    #endif
    """
    int lowest_bit(Bits bits) noexcept nogil
    int highest_bit(Bits bits) noexcept nogil

cdef inline Bits bit(int index) noexcept nogil:
    return <Bits>1 << index

cdef inline int count_bits(Bits bits) noexcept nogil:
    bits -= bits >> 1 & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL)
    return <int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56)

cdef inline Bits mix(Bits bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31

cdef int _REPETITIONS, _QUIET_MOVES, LONGEST_STRIDE
cdef double CHECK_SECONDS

cdef class Budget:
    cdef readonly long long nodes
    cdef readonly bint spent
    cdef object limits
    cdef unsigned char* stop_flag
    cdef long long most_nodes, allowed, next_check, stride
    cdef double deadline, last_check
    cdef bint uses_wall_clock

    cdef bint spend(self) noexcept nogil
    cdef void check_clock(self) noexcept nogil
    cdef double now(self) noexcept nogil
    cdef double call_clock(self) noexcept with gil

cdef class SearchState:
    cdef readonly int ply
    cdef Bits keys[MAX_PLY]
    cdef int quiet[MAX_PLY]
    cdef Packed scratch[4 * MAX_MOVES]

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    cdef bint make(self, Packed move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef int seat(self) noexcept nogil
    cdef Bits key(self) noexcept nogil
    cdef int result(self) noexcept nogil
    cdef int endless_result(self) noexcept nogil

    cdef void play(self, Packed move) noexcept nogil
    cdef void undo(self) noexcept nogil
    cdef int occurrences(self) noexcept nogil
    cdef int outcome(self) noexcept nogil
    cdef long long count_leaves(self, int depth, int start) noexcept nogil
