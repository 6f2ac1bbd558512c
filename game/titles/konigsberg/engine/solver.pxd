cimport cython

from game.search.kernel cimport Bits, Budget, PLAYING, Packed, mix
from game.titles.konigsberg.engine.kernel cimport ALL_WALKS, Bridges

cpdef enum:
    UNLIMITED = 120
    NO_WIN = -1
    UNKNOWN = -2
    INFINITE = 1 << 29
    STACK_SIZE = (UNLIMITED + 2) * 1024

cdef int QUIET_LIMIT, STOOD_LIMIT, TABLE_SIZE

@cython.final
cdef class Solver:
    cdef readonly Packed best
    cdef Bridges board
    cdef Budget budget
    cdef int attacker, history
    cdef long long pause_at
    cdef Bits epoch, salt
    cdef Bits[::1] keys
    cdef int[::1] won_in, held_for, tried_for, kept_proof, kept_disproof
    cdef Packed moves[STACK_SIZE]
    cdef int proof[STACK_SIZE]
    cdef int disproof[STACK_SIZE]
    cdef int length[STACK_SIZE]

    cpdef void begin(self, Bridges board, Budget budget)
    cpdef int attack(self, int attacker, int left, long long nodes)
    @cython.locals(end=int, child=int)
    cpdef dict count_replies(self)
    @cython.locals(child_proof=int, child_disproof=int)
    @cython.locals(child=int, chosen=int, proof=int, runner_up=int, disproof=cython.longlong, longest=int)
    cdef void search(self, int node, int start, int left, int most_proof, int most_disproof) noexcept nogil
    @cython.locals(child=int)
    cdef int expand(self, int start, int left) noexcept nogil
    @cython.locals(walks=int, length=int, too_late=bint)
    cdef void evaluate(self, int node, int stack_top, int left) noexcept nogil
    @cython.locals(mover_succeeds=bint)
    cdef void set_proved(self, int node, int length) noexcept nogil
    cdef int horizon(self, int left) noexcept nogil
    @cython.locals(times=int, ply=int)
    cdef bint repeats(self) noexcept nogil
    cdef bint attacking(self) noexcept nogil
    cdef bint probe(self, int node, int left) noexcept nogil
    cdef void store(self, int node, int left) noexcept nogil
