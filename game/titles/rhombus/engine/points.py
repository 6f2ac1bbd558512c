"""The kernel's view of the plane: numbered points, and tables of what the tiles round a point mean.

The six spokes of a point are numbered anticlockwise from the one to (1, 1), and sextant `n` lies between spokes `n`
and `n + 1`. A tile's short diagonal is a spoke too. From its anchor that is spoke 1, 3 or 5, by its shape, and those
are the sides of the cube that `first` would see there. `second` sees its sides on spokes 4, 0 and 2.

A point's pattern has a bit for each sextant that is covered, then one for each spoke whose side is made: it is a tile,
or rests against a cube that counts.
"""

from typing import NamedTuple

from game.titles.rhombus.lattice import Point, Shape

WIDTH = 80
"""Each tile reaches at most one step further out than those before it."""
ORIGIN = WIDTH * (WIDTH + 1) // 2
STEPS = (1, WIDTH, WIDTH - 1, -1, -WIDTH, 1 - WIDTH)
SHAPES = tuple(Shape)
"""By the kernel's number for each. The short diagonal of shape `n` is spoke `2 * n + 1` of its anchor."""
PATTERNS = 1 << 12
NO_SPOKE = 6


def number(x: int, y: int) -> int:
    return ORIGIN + x + WIDTH * (y - x) // 2


def point(number: int) -> Point:
    row, column = divmod(number, WIDTH)
    x = column - WIDTH // 2
    return x, x + 2 * (row - WIDTH // 2)


def _has(bits: int, index: int) -> bool:
    return bool(bits >> index % 6 & 1)


def onward_spokes() -> list[int]:
    """By the covered sextants: the spoke by which the outline leaves the point, with the tiles on its left."""
    return [
        next((spoke for spoke in range(6) if _has(covered, spoke) and not _has(covered, spoke - 1)), NO_SPOKE)
        for covered in range(64)
    ]


def shapes_between() -> list[int]:
    """By `6 * spoke + other`: the shape with edges along both. Its short diagonal runs along the third line."""
    return [
        next(shape for shape in range(3) if (2 * shape + 1) % 3 not in (spoke % 3, other % 3))
        for spoke in range(6)
        for other in range(6)
    ]


class Prospect(NamedTuple):
    """How near a point is to being a cube for one seat."""

    covered: int
    made: int
    open: int
    """Sides that a tile can still make."""


def _prospect(pattern: int, seat: int) -> tuple[Prospect, int]:
    """With the shape of the first side that is open."""
    covered, made = pattern & 63, pattern >> 6
    sides = [2 * shape + 1 + 3 * seat for shape in range(3)]
    open_shapes = [shape for shape, side in enumerate(sides) if not _has(covered, side) and not _has(covered, side - 1)]
    prospect = Prospect(covered.bit_count(), sum(_has(made, side) for side in sides), len(open_shapes))
    return prospect, open_shapes[0] if open_shapes else 0


THREAT = Prospect(4, 2, 1)
"""One tile from a cube. It has the first three features, by that tile's shape."""
PROSPECTS = tuple(
    Prospect(*counts)
    for counts in (
        (1, 0, 2),
        (2, 0, 1),
        (2, 0, 2),
        (2, 1, 2),
        (3, 0, 1),
        (3, 1, 1),
        (4, 0, 0),
        (4, 0, 1),
        (4, 1, 0),
        (4, 1, 1),
        (5, 0, 0),
        (5, 1, 0),
        (5, 2, 0),
        (6, 0, 0),
        (6, 1, 0),
        (6, 2, 0),
        (6, 3, 0),
    )
)
SEAT_FEATURES = 32
OTHER_POINTS = SEAT_FEATURES - 1
"""The feature that tallies the rest. It starts at 0, and so falls as the tiles spread."""


def features(seat: int) -> list[int]:
    """By pattern: the feature that counts such points for a seat."""
    table = [seat * SEAT_FEATURES + OTHER_POINTS] * PATTERNS
    arcs = {(((1 << length) - 1) * 65 << start >> 6) & 63 for length in range(1, 7) for start in range(6)}
    for pattern in (covered | made << 6 for covered in arcs for made in range(64)):
        prospect, shape = _prospect(pattern, seat)
        if prospect == THREAT:
            table[pattern] = seat * SEAT_FEATURES + shape
        elif prospect in PROSPECTS:
            table[pattern] = seat * SEAT_FEATURES + len(SHAPES) + PROSPECTS.index(prospect)
    return table
