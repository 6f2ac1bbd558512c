"""The stage of Singer's Dash: cells, directions, and where things may be set up."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

SIZE = 8
FILES = "abcdefgh"
PILLARS_EACH = 3
PILLARS = 2 * PILLARS_EACH
MICROPHONES = 6
WINNING_SCORE = 5


class Direction(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def vector(self) -> tuple[int, int]:
        return _VECTORS[self]

    def turned(self, quarters: int) -> "Direction":
        """The direction after that many quarter turns clockwise."""
        return _COMPASS[(_COMPASS.index(self) + quarters) % 4]


_COMPASS = tuple(Direction)
_VECTORS = {Direction.N: (0, 1), Direction.E: (1, 0), Direction.S: (0, -1), Direction.W: (-1, 0)}


class Cell(NamedTuple):
    """Files and ranks count from 0."""

    file: int
    rank: int

    def __str__(self) -> str:
        return f"{FILES[self.file]}{self.rank + 1}"

    def towards(self, direction: Direction) -> "Cell":
        east, north = direction.vector
        return Cell(self.file + east, self.rank + north)

    @property
    def on_stage(self) -> bool:
        return 0 <= self.file < SIZE and 0 <= self.rank < SIZE

    @property
    def insets(self) -> tuple[int, int]:
        """The distances to the nearest edge along each axis, the smaller first."""
        across, along = min(self.file, SIZE - 1 - self.file), min(self.rank, SIZE - 1 - self.rank)
        return min(across, along), max(across, along)

    @property
    def in_centre(self) -> bool:
        return self.insets[0] >= 2

    @property
    def mid_edge(self) -> bool:
        return self.insets in ((0, 2), (0, 3))

    @property
    def in_corner(self) -> bool:
        return self.insets in ((0, 0), (0, 1))

    def faces(self, other: "Cell") -> bool:
        """Whether the two are in opposite quarters of the stage."""
        half = SIZE // 2
        return self.file // half != other.file // half and self.rank // half != other.rank // half


@cache
def ray(start: Cell, direction: Direction) -> tuple[Cell, ...]:
    """The cells that way, up to the edge."""
    cell = start.towards(direction)
    return (cell, *ray(cell, direction)) if cell.on_stage else ()


CELLS = tuple(Cell(file, rank) for file in range(SIZE) for rank in range(SIZE))
