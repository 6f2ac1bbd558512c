"""The kernel's view of the plane: numbered points, and tables of what the tiles round a point mean.

The six spokes of a point are numbered anticlockwise from the one to (1, 1), and sextant `n` lies between spokes `n`
and `n + 1`. A tile's short diagonal is a spoke too. From its anchor that is spoke 1, 3 or 5, by its shape, and those
are the sides of the cube that `first` would see there. `second` sees its sides on spokes 4, 0 and 2.

A point's pattern has a bit for each sextant that is covered, then one for each spoke whose side is made: it is a tile,
or rests against a cube that counts.
"""

from itertools import product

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


def corners(seat: int) -> list[int]:
    """By a point's pattern: `32 * direction + corner`, as a seat sees it. 0 for a point that is not on the outline.

    The direction is the spoke by which the outline leaves. A corner that covers `n` sextants has bit `n - 1` set, and
    below it a bit for each spoke between those sextants whose side is made.
    """
    table = [0] * PATTERNS
    for spoke, sextants in product(range(6), range(1, 6)):
        covered = _turned((1 << sextants) - 1, spoke)
        direction = (spoke + 3 * seat) % 6
        highest = 1 << sextants - 1
        for made in range(64):
            inner_sides = _turned(made, 5 - spoke) % highest
            table[covered | made << 6] = 32 * direction + highest + inner_sides
    return table


def _turned(bits: int, steps: int) -> int:
    """Six bits, one for each spoke or sextant, turned anticlockwise."""
    return (bits << steps | bits >> 6 - steps) & 63
