"""Tri-Rhombus on a grid of points, changed in place and undone from a log. `points` explains the spokes.

A point's state has its pattern (12 bits), a bit for each spoke that is a tile's short diagonal (6), for each seat how
many cubes stand one behind another there (6 each), and a bit for each spoke whose neighbour has lacked only the side
that faces this point (6). A packed move is `4 * anchor + shape`, with its pattern at `PATTERN_SHIFT`.
"""

from collections.abc import Sequence

import cython

from game.core.rules import Seat
from game.search.scored import ScoredState
from game.titles.rhombus import rules
from game.titles.rhombus.engine import patterns, points
from game.titles.rhombus.lattice import Colour, Tile
from game.titles.rhombus.rules import Position

if not cython.compiled:
    from game.search.kernel import DRAWN, FIRST_WON, PLAYING, SECOND_WON, bit, lowest_bit, mix
    from game.search.scored import PATTERN_SHIFT, POINT

ALL_TILES = rules.TILES
ORIGIN = points.ORIGIN
STEPS = list(points.STEPS * 2)
ONWARD = points.onward_spokes()
ONWARD_STEP = [points.STEPS[spoke % 6] for spoke in points.onward_spokes()]

MADE, TILED, STACK, NEEDED = 6, 12, 18, 30
"""Where the parts of a point's state begin."""
SIDES = 0b010101
"""The spokes on which `second` sees its sides. Those of `first` are the next ones round."""
OBTUSE = [1 << spoke | 1 << (spoke + 5) % 6 | 1 << MADE + spoke | 1 << TILED + spoke for spoke in range(6)]
"""What a tile adds to the state of a corner from which its short diagonal is that spoke."""
SHAPE_BETWEEN = points.shapes_between()
RED = 1 << 16
"""Marks the second tile as red. Which colour is which shape makes no difference to the play."""

CORNERS = points.corners(0) + points.corners(1)
SUPPLIES, EDGES, NOTCHES, SUPPORTS = patterns.ARCHITECTURE.offsets[1:5]
"""The number of the first pattern of each kind."""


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
        if any(position.surplus):
            for seat in Seat:
                for colour in Colour:
                    shape = points.SHAPES.index(position.shapes(colour)[0])
                    self.set_supply(3 * seat + shape, position.left(seat, colour))

    def set_supply(self, supply: int, left: int) -> None:
        """Change a hand, and the key to what it would be had the hand come to that by play."""
        for count in range(min(left, self.supply[supply]), max(left, self.supply[supply])):
            self.hashes[self.placed] ^= mix(8 * supply + count + 1)
        self.supply[supply] = left

    def generate(self, moves: list[int], start: int) -> int:
        """Go round the outline. Each tile is found at the first of the edges that it would share."""
        if not self.placed:
            moves[start] = 4 * ORIGIN
            return start + 1
        end = start
        seat = self.seat()
        point = self.outline[self.placed]
        while True:
            state = self.points[point]
            spoke = ONWARD[state & 63]
            ahead = point + STEPS[spoke]
            corner = CORNERS[4096 * seat + (state & 4095)]
            edge = (corner & 63) << 9 | (CORNERS[self.points[ahead] & 4095] & 31) << 4
            for lean in range(2):
                side = spoke + 4 + lean
                side -= 6 if side >= 6 else 0
                shape = SHAPE_BETWEEN[6 * spoke + side]
                left = self.supply[3 * seat + shape]
                if not left or (self.placed == 1 and not shape):
                    continue
                pattern = (min(left, 3) - 1) << 16 | lean << 15 | edge
                # A free corner that touches a tile would close a gap.
                near, far = self.points[point + STEPS[side]], self.points[ahead + STEPS[side]]
                if ONWARD[self.points[ahead] & 63] != side:
                    if (near | far) & 63:
                        continue
                elif near & 63 and STEPS[ONWARD[far & 63]] != -STEPS[spoke]:
                    continue
                else:
                    corner = CORNERS[far & 4095] & 31
                    pattern |= corner if corner < 16 else 0
                anchor = point + STEPS[spoke] * (spoke & 1) + STEPS[side] * (side & 1)
                moves[end] = 4 * anchor + shape | pattern << PATTERN_SHIFT
                end += 1
            point = ahead
            if point == self.outline[self.placed]:
                break
        if self.placed != 1:
            return end
        for index in range(start, end):
            moves[index + end - start] = moves[index] | RED
        return 2 * end - start

    def distinct_moves(self, moves: list[int], start: int) -> int:
        """All the last tiles that make no cube end the round alike, so one stands for them."""
        end = self.generate(moves, start)
        if self.placed < ALL_TILES - 1:
            return end
        kept = start
        idle = -1
        for index in range(start, end):
            if self.completes(moves[index], 0) or self.completes(moves[index], 1):
                moves[kept] = moves[index]
                kept += 1
            else:
                idle = moves[index]
        if idle < 0:
            return kept
        moves[kept] = idle
        return kept + 1

    def completes(self, move: int, seat: int) -> bool:
        """Whether a tile would be the last side of one of a seat's cubes. No other tile can add to its count."""
        point, spoke = (move & RED - 1) >> 2, 2 * (move & 3) + 1
        if seat:
            point += STEPS[spoke]
            spoke = (spoke + 3) % 6
        sides = SIDES << 1 - seat
        return (self.points[point] >> MADE | 1 << spoke) & sides == sides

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
            self.points[point] = state

    def write(self, point: int, state: int) -> None:
        self.log[self.logged] = point
        self.log[self.logged + 1] = self.points[point]
        self.logged += 2
        self.points[point] = state

    def recount(self, point: int, seat: int) -> None:
        """Bring a seat's cubes at a point up to date, and then those that rest against them.

        Along each side, a point has as many cubes as its neighbour, and one more if that side is a tile.
        """
        state = self.points[point]
        sides = SIDES << 1 - seat
        missing = sides & ~(state >> MADE)
        if missing:
            if not missing & missing - 1:
                spoke = lowest_bit(missing)
                support = point + STEPS[spoke]
                self.write(support, self.points[support] | bit(NEEDED + (spoke + 3) % 6))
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

    def find_patterns(self) -> None:
        """patterns.py gives the fields, whose sizes are the factors here."""
        seat = self.seat()
        self.stage = self.placed
        self.par = self.payoff()
        self.patterns[0] = self.placed
        for shape in range(3):
            own, other = self.supply[3 * seat + shape], self.supply[3 - 3 * seat + shape]
            self.patterns[1 + shape] = SUPPLIES + 49 * shape + 7 * own + other
        self.pattern_count = self.add_outline(seat, 4) if self.placed else 4

    def add_outline(self, seat: int, count: int) -> int:
        """Add the patterns of each run of three corners to the `count` so far, and return the new count."""
        view = 4096 * seat
        own_supports = SIDES << seat
        point = self.outline[self.placed]
        first = CORNERS[view + (self.points[point] & 4095)]
        point += ONWARD_STEP[self.points[point] & 63]
        middle = CORNERS[view + (self.points[point] & 4095)]
        point += ONWARD_STEP[self.points[point] & 63]
        start = point
        while True:
            state = self.points[point]
            last = CORNERS[view + (state & 4095)]
            self.patterns[count] = EDGES + 32 * first + (middle & 31)
            # To write a pattern always and count it only if it applies is faster than a branch.
            self.patterns[count + 1] = NOTCHES + 6144 * (middle >> 4 & 1) + 32 * first + (last & 31)
            count += 1 + (middle & 24 != 0)
            needed = state >> NEEDED & ~(state >> TILED)
            if needed:
                whom = (1 if needed & own_supports else 0) + (2 if needed & ~own_supports else 0)
                self.patterns[count] = SUPPORTS + 4 * last + whom
                count += 1
            first, middle = middle, last
            point += ONWARD_STEP[state & 63]
            if point == start:
                return count

    def score(self) -> tuple[int, int]:
        return self.counted[2 * self.placed], self.counted[2 * self.placed + 1]

    def last_move(self) -> int:
        """The latest tile as a packed move, without its pattern. On the empty plane, the first tile."""
        if not self.placed:
            return 4 * ORIGIN
        # A move begins by writing to its anchor.
        return 4 * self.log[self.marks[self.placed - 1]] + self.shapes[self.placed - 1] % 3

    def gain(self, move: int) -> int:
        """What a move adds to its seat's margin."""
        seat = self.seat()
        before = self.margin(seat)
        self.push(move)
        after = self.margin(seat)
        self.pop()
        return after - before

    def threats(self, seat: int) -> int:
        """In how many places a seat's next tile could make it a cube."""
        if not self.placed:
            return 0
        return sum([min(self.open_cubes(seat, shape), self.supply[3 * seat + shape]) for shape in range(3)])

    def open_cubes(self, seat: int, shape: int) -> int:
        """How many points on the outline lack only a tile of that shape to be a cube for the seat."""
        spoke = (2 * shape + 1 + 3 * seat) % 6
        other_sides = (SIDES << 1 - seat ^ 1 << spoke) << MADE
        mask = other_sides | OBTUSE[spoke] & 63
        count = 0
        point = self.outline[self.placed]
        while True:
            count += self.points[point] & mask == other_sides
            point += ONWARD_STEP[self.points[point] & 63]
            if point == self.outline[self.placed]:
                return count
