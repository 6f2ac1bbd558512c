cimport cython

from game.search.kernel cimport bit, count_bits, lowest_bit
from game.search.scored cimport ScoredState
from game.titles.singer.engine.kernel cimport ALL_MICROPHONES, SETUP_MOVES, Stage, TARGET, UNUSED

cdef int OUTS, MOBILITIES, ROUTES, MICROPHONES, SHORT_OF_AN_END

cdef class EvaluatedStage(Stage):
    cdef int race[36]
    cdef int plain_race[36]
    cdef int payoffs[11]
    cdef bint has_lead

    cdef int payoff(self) noexcept nogil
    @cython.locals(score=int, worst=int, best=int, sign=int, value=int)
    cdef int evaluate(self) noexcept nogil
    @cython.locals(below=int, above=int, gain=int)
    cdef int for_the_match(self, int value, int score) noexcept nogil
    @cython.locals(mover=int, score=int)
    cdef void find_patterns(self) noexcept nogil
    @cython.locals(first=int, route=int, stop_1=int, stop_2=int, stop_3=int, state_1=int, state_2=int, states=int)
    @cython.locals(pattern=int, all_out=bint)
    cdef int add_routes(self, int owner, int who, int count) noexcept nogil
    @cython.locals(pair=int, attacker=int, danger=int, in_the_way=int)
    cdef int add_microphones(self, int owner, int who, int count) noexcept nogil
