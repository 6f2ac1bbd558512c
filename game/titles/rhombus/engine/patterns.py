"""The patterns that Tri-Rhombus is judged by, as the seat to move sees them.

Tiles can only be added at the outline, so most patterns are runs of its corners. `points.corners` numbers those.
"""

from itertools import product

from game.search.weights import Architecture, PatternTable
from game.titles.rhombus.rules import TILES, TILES_PER_COLOUR

DIRECTIONS, CORNERS, SHAPES = 6, 32, 3
COUNTS = TILES_PER_COLOUR + 1

PLACED = PatternTable((TILES,))
"""How many tiles are down."""
SUPPLY = PatternTable((SHAPES, COUNTS, COUNTS), ((1,), (2,), (0, 1), (0, 2)))
"""A shape, and how many of it the mover and the opponent have left."""
EDGE = PatternTable((DIRECTIONS, CORNERS, CORNERS), ((0, 1),))
"""An edge of the outline: its direction, and the corners at its ends."""
NOTCH = PatternTable((2, DIRECTIONS, CORNERS, CORNERS), ((0, 1, 2), (0, 1, 3)))
"""A corner of four or five sextants, the direction into it, and the corners before and after it."""
SUPPORT = PatternTable((DIRECTIONS, CORNERS, 4), ((2,),))
"""A corner where a cube would complete another behind it: its direction, itself, and for whom (mover 1, opponent 2)."""
MOVE = PatternTable((3, 2, 2, CORNERS, CORNERS, 16), ((0,), (1, 2, 3), (1, 2, 4), (1, 2, 3, 4), (1, 2, 4, 5)))
"""A tile: how many of its shape are left (1, 2, more), which way it leans, and the first edge that it shares.

That edge is the parity of its direction, and its corners. If the tile shares a second edge, the corner at its end
follows, unless that covers five sextants.
"""


def symmetries() -> list[list[int]]:
    """What each position pattern becomes under each of the six symmetries that keep both seats' views."""
    return [_images(turns, mirrored) for turns in range(3) for mirrored in (False, True)]


def _images(turns: int, mirrored: bool) -> list[int]:
    """A mirror swaps the slanted shapes, and reverses the outline. A turn is a third of a circle."""
    _placed, supplies, edges, notches, supports, _end = ARCHITECTURE.offsets

    def leaving(direction: int, corner: int) -> int:
        """The image of a corner and of the direction that leaves it."""
        if mirrored:
            direction, corner = 2 - direction - corner.bit_length(), _reversed(corner)
        return (direction + 2 * turns) % DIRECTIONS * CORNERS + corner

    def edge(direction: int, first: int, last: int) -> int:
        if mirrored:
            return leaving(direction + 3 - last.bit_length(), last) * CORNERS + _reversed(first)
        return leaving(direction, first) * CORNERS + last

    images = list(range(PLACED.size))
    for shape, own, other in product(*map(range, SUPPLY.fields)):
        image = ((-shape if mirrored else shape) + turns) % SHAPES
        images.append(supplies + (image * COUNTS + own) * COUNTS + other)
    images += [edges + edge(*fields) for fields in product(*map(range, EDGE.fields))]
    for deep, direction, first, last in product(*map(range, NOTCH.fields)):
        # The mirror image starts from the last corner, so it needs the direction out of the notch.
        bend = 3 - (4 + deep) if mirrored else 0
        images.append(notches + deep * EDGE.size + edge(direction + bend, first, last))
    for direction, corner, whom in product(*map(range, SUPPORT.fields)):
        images.append(supports + 4 * leaving(direction, corner) + whom)
    return images


def _reversed(corner: int) -> int:
    """The corner with its inner sides in the opposite order."""
    digits = f"{corner:b}"
    return int(digits[0] + digits[:0:-1], 2)


ARCHITECTURE = Architecture((PLACED, SUPPLY, EDGE, NOTCH, SUPPORT), TILES, MOVE, symmetries)
