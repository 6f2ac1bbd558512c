cimport cython

from game.search.kernel cimport (
    Bits, DRAWN, FIRST_WON, MAX_PLY, PLAYING, Packed, SECOND_WON, bit, count_bits, highest_bit, lowest_bit, mix,
)
from game.search.scored cimport PATTERN_SHIFT, ScoredState

cdef int PILLAR_MOVES, SETUP_MOVES, ALL_MICROPHONES, TARGET, SHORT_OF_AN_END, PAIRS, KEPT_ROUTES, SPARE_ROUTES
cdef int OCCUPIED, UNUSED, OUTS, MOBILITIES, ROUTES, MICROPHONES
cdef Bits CENTRE, MID_EDGE, ENTRIES
cdef Bits RAYS[256]
cdef Bits SHUNNED[64]
cdef Bits OPPOSITE[64]
cdef Bits BESIDE[64]
cdef int STEPS[4]

cdef int run(int cell, int way, Bits blockers) noexcept nogil
cdef Bits path(int start, int way, int end) noexcept nogil
@cython.locals(open_ways=int)
cdef int ways_on(int cell, int heading, Bits blockers) noexcept nogil
cdef int few(Bits cells) noexcept nogil

cdef class Stage(ScoredState):
    cdef int turn[MAX_PLY]
    cdef Bits pillars[MAX_PLY]
    cdef Bits microphones[2 * MAX_PLY]
    cdef int singers[2 * MAX_PLY]
    cdef int scores[2 * MAX_PLY]
    cdef int race[36]
    cdef int plain_race[36]
    cdef int payoffs[11]
    cdef bint has_lead

    cdef Bits traced_pillars
    cdef int traced
    cdef unsigned short first_route[4096]
    cdef unsigned char route_count[4096]
    cdef Bits reach[4096]
    cdef Packed routes[16384]
    cdef Bits early_legs[16384]
    cdef Bits third_legs[16384]
    cdef int grades[64]
    cdef int arrivals[64]
    cdef int crossings[64]
    cdef int landings[64]
    cdef Bits route_ends[2]
    cdef Bits early_stops[2]
    cdef Bits next_reach[4]

    cdef int generate(self, Packed* moves, int start) noexcept nogil
    cdef Bits setup_cells(self) noexcept nogil
    @cython.locals(pair=int)
    @cython.final
    cdef void prepare_routes(self) noexcept nogil
    @cython.locals(cell=int, route=int, total=int, cells=Bits, exposure=int, landing=int)
    cdef void grade_cells(self) noexcept nogil
    @cython.locals(pair=int)
    @cython.final
    cdef inline int pair(self, int start, int other) noexcept nogil
    @cython.locals(pair=int, route=Packed, way_1=int, ways_2=int, ways_3=int)
    cdef void trace(self, int start, int other) noexcept nogil
    @cython.locals(pattern=int)
    @cython.final
    cdef inline int route_pattern(self, int route, Bits own, Bits targets, Bits reply, Bits follow_up) noexcept nogil
    @cython.locals(mover=int, route=int, stop_3=int, stop=int, cell=int, state=int, pattern=Packed, all_out=bint)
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
    cdef int payoff(self) noexcept nogil
    @cython.locals(score=int, worst=int, best=int, sign=int, value=int)
    cdef int evaluate(self) noexcept nogil
    @cython.locals(below=int, above=int, gain=int)
    cdef int for_the_match(self, int value, int score) noexcept nogil
    @cython.locals(mover=int, score=int)
    cdef void find_patterns(self) noexcept nogil
    @cython.locals(route=int, stop_1=int, stop_2=int, stop_3=int, state_1=int, state_2=int, states=int, pattern=int)
    @cython.locals(all_out=bint, ends=Bits, stops=Bits, once=Bits, twice=Bits, thrice=Bits)
    cdef int add_routes(self, int owner, int who, int count) noexcept nogil
    @cython.locals(danger=int, in_the_way=int)
    cdef int add_microphones(self, int owner, int who, int count) noexcept nogil
