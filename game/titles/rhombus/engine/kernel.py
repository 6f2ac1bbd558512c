"""Tri-Rhombus on a grid of points, changed in place and undone from a log. `points` explains the spokes.

A point's state has its pattern (12 bits), a bit for each spoke that is a tile's short diagonal (6), and for each seat
how many cubes stand one behind another there (6 each). A packed move is `4 * anchor + shape`.
"""

from collections.abc import Sequence

import cython

from game.search.scored import ScoredState
from game.titles.rhombus import rules
from game.titles.rhombus.engine import points
from game.titles.rhombus.lattice import Colour, Tile
from game.titles.rhombus.rules import Position

if not cython.compiled:
    from game.search.kernel import DRAWN, FIRST_WON, PLAYING, SECOND_WON, mix
    from game.search.scored import POINT, PROMISE_SHIFT

ALL_TILES = rules.TILES
ORIGIN = points.ORIGIN
STEPS = list(points.STEPS * 2)
ONWARD = points.onward_spokes()

MADE, TILED, STACK = 6, 12, 18
"""Where the parts of a point's state begin."""
SIDES = 0b010101
"""The spokes on which `second` sees its sides. Those of `first` are the next ones round."""
OBTUSE = [1 << spoke | 1 << (spoke + 5) % 6 | 1 << MADE + spoke | 1 << TILED + spoke for spoke in range(6)]
"""What a tile adds to the state of a corner from which its short diagonal is that spoke."""
SHAPE_BETWEEN = points.shapes_between()
RED = 1 << 16
"""Marks the second tile as red. Which colour is which shape makes no difference to the play."""

SEAT_FEATURES = points.SEAT_FEATURES
FEATURE = points.features(0) + points.features(1)
DERIVED = len(points.SHAPES) + len(points.PROSPECTS)
"""A seat's features from here on are not tallies of points."""
STAGE = [2 * sum([placed >= start for start in (12, 24, 32)]) + placed % 2 for placed in range(rules.TILES + 1)]


def decode(position: Position, packed: int) -> Tile:
    anchor, index = divmod(packed % RED, 4)
    shape = points.SHAPES[index]
    colours = [colour for colour in Colour if shape in position.shapes(colour)]
    return Tile(Colour.RED if packed & RED else colours[0], shape, *points.point(anchor))


class Plane(ScoredState):
    """What belongs to a moment of the round is indexed by the number of tiles that were down then."""

    def __init__(self, positions: Sequence[Position]) -> None:
        if not cython.compiled:
            self.points = [0] * points.WIDTH**2
            self.log = [0] * 4096
            self.shapes = [0] * (ALL_TILES + 1)
            self.marks = [0] * (ALL_TILES + 1)
            self.outline = [0] * (ALL_TILES + 1)
            self.hashes = [0] * (ALL_TILES + 1)
            self.counted = [0] * (2 * ALL_TILES + 2)
        self.placed = self.logged = 0
        self.supply = [rules.TILES_PER_COLOUR for _each in range(6)]
        # Every move is progress, so there is only ever one position.
        ScoredState.__init__(self, positions)

    def load(self, position: Position) -> None:
        for tile in position.tiles:
            self.make(4 * points.number(tile.x, tile.y) + points.SHAPES.index(tile.shape))

    def generate(self, moves: list[int], start: int) -> int:
        """Go round the outline. Each tile is found at the first of the edges that it would share."""
        if not self.placed:
            moves[start] = 4 * ORIGIN
            return start + 1
        end = start
        supply = 3 * self.seat()
        point = self.outline[self.placed]
        while True:
            spoke = ONWARD[self.points[point] & 63]
            ahead = point + STEPS[spoke]
            for turn in range(4, 6):
                side = (spoke + turn) % 6
                shape = SHAPE_BETWEEN[6 * spoke + side]
                if not self.supply[supply + shape] or (self.placed == 1 and not shape):
                    continue
                # A free corner that touches a tile would close a gap.
                near, far = self.points[point + STEPS[side]], self.points[ahead + STEPS[side]]
                if ONWARD[self.points[ahead] & 63] != side:
                    contact = 0 if near or far else 1
                else:
                    contact = 3 if ONWARD[far & 63] == (spoke + 3) % 6 else 0 if near else 2
                if contact:
                    anchor = point + (STEPS[spoke] if spoke & 1 else 0) + (STEPS[side] if side & 1 else 0)
                    moves[end] = 4 * anchor + shape | contact << PROMISE_SHIFT
                    end += 1
            point = ahead
            if point == self.outline[self.placed]:
                break
        if self.placed != 1:
            return end
        for index in range(start, end):
            moves[index + end - start] = moves[index] | RED
        return 2 * end - start

    def make(self, move: int) -> bool:
        anchor, shape = (move & RED - 1) >> 2, move & 3
        supply = 3 * self.seat() + shape
        self.supply[supply] -= 1
        self.shapes[self.placed] = supply
        self.marks[self.placed] = self.logged
        self.placed += 1
        # Who laid a tile matters only for the supply, so the two are hashed apart.
        self.hashes[self.placed] = (
            self.hashes[self.placed - 1] ^ mix(4 * anchor + shape) ^ mix(8 * supply + self.supply[supply] + 1)
        )
        self.counted[2 * self.placed] = self.counted[2 * self.placed - 2]
        self.counted[2 * self.placed + 1] = self.counted[2 * self.placed - 1]

        spoke = 2 * shape + 1
        far, right, left = anchor + STEPS[spoke], anchor + STEPS[spoke - 1], anchor + STEPS[spoke + 1]
        self.write(anchor, self.points[anchor] | OBTUSE[spoke])
        self.write(far, self.points[far] | OBTUSE[(spoke + 3) % 6])
        self.write(right, self.points[right] | 1 << (spoke + 1) % 6)
        self.write(left, self.points[left] | 1 << (spoke + 4) % 6)
        self.recount(anchor, 0)
        self.recount(far, 1)
        # A tile is laid with a free edge, and every edge has an obtuse corner at one end.
        self.outline[self.placed] = far if self.points[anchor] & 63 == 63 else anchor
        return True

    def unmake(self) -> None:
        self.placed -= 1
        self.supply[self.shapes[self.placed]] += 1
        while self.logged > self.marks[self.placed]:
            self.logged -= 2
            point, state = self.log[self.logged], self.log[self.logged + 1]
            self.tally(self.points[point], state)
            self.points[point] = state

    def write(self, point: int, state: int) -> None:
        self.log[self.logged] = point
        self.log[self.logged + 1] = self.points[point]
        self.logged += 2
        self.tally(self.points[point], state)
        self.points[point] = state

    def tally(self, old: int, new: int) -> None:
        self.features[FEATURE[old & 4095]] -= 1
        self.features[FEATURE[new & 4095]] += 1
        self.features[FEATURE[4096 + (old & 4095)]] -= 1
        self.features[FEATURE[4096 + (new & 4095)]] += 1

    def recount(self, point: int, seat: int) -> None:
        """Bring a seat's cubes at a point up to date, and then those that rest against them.

        Along each side, a point has as many cubes as its neighbour, and one more if that side is a tile.
        """
        state = self.points[point]
        sides = SIDES << 1 - seat
        if state >> MADE & sides != sides:
            return
        shift = STACK + 6 * seat
        depth = ALL_TILES
        for spoke in range(1 - seat, 6, 2):
            depth = min(depth, (self.points[point + STEPS[spoke]] >> shift & 63) + (state >> TILED + spoke & 1))
        gained = depth - (state >> shift & 63)
        if not gained:
            return
        self.counted[2 * self.placed + seat] += gained
        self.write(point, state + (gained << shift))
        for spoke in range(1 - seat, 6, 2):
            behind = point - STEPS[spoke]
            self.write(behind, self.points[behind] | 1 << MADE + spoke)
            self.recount(behind, seat)

    def seat(self) -> int:
        return self.placed & 1

    def key(self) -> int:
        return self.hashes[self.placed]

    def result(self) -> int:
        if self.placed < ALL_TILES:
            return PLAYING
        margin = self.counted[2 * self.placed] - self.counted[2 * self.placed + 1]
        return FIRST_WON if margin > 0 else SECOND_WON if margin < 0 else DRAWN

    def moves_left(self) -> int:
        return ALL_TILES - self.placed

    def margin(self, seat: int) -> int:
        return self.counted[2 * self.placed + seat] - self.counted[2 * self.placed + 1 - seat]

    def payoff(self) -> int:
        """The margin, whatever the lead: a wider one is never worse for the match."""
        mover = 2 * self.placed + self.seat()
        return POINT * (self.counted[mover] - self.counted[mover ^ 1])

    def measure(self) -> None:
        self.stage = STAGE[self.placed]
        self.par = self.payoff()
        self.stake = POINT
        for seat in range(2):
            first = seat * SEAT_FEATURES
            threats = self.count_threats(seat)
            unanswerable = spread = lacking = 0
            for shape in range(3):
                left = self.supply[3 * seat + shape]
                spread += abs(left - self.supply[3 * seat + (shape + 1) % 3])
                if not left:
                    lacking += 1
                    unanswerable += min(self.features[SEAT_FEATURES - first + shape], self.supply[3 - 3 * seat + shape])
            first += DERIVED
            self.features[first] = 1
            self.features[first + 1] = min(threats, 1)
            self.features[first + 2] = min(threats, 2)
            self.features[first + 3] = min(threats, 3)
            self.features[first + 4] = spread
            self.features[first + 5] = 1 if lacking else 0
            self.features[first + 6] = 1 if lacking > 1 else 0
            self.features[first + 7] = unanswerable
            self.features[first + 8] = self.counted[2 * self.placed + seat]

    def score(self) -> tuple[int, int]:
        return self.counted[2 * self.placed], self.counted[2 * self.placed + 1]

    def count_threats(self, seat: int) -> int:
        """In how many places a seat's next tile could make it a cube."""
        threats = 0
        for shape in range(3):
            threats += min(self.features[seat * SEAT_FEATURES + shape], self.supply[3 * seat + shape])
        return threats

    def threats(self, seat: int) -> int:
        return self.count_threats(seat)
