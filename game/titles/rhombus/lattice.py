"""The plane of Tri-Rhombus: tiles, and the cubes that they draw.

Points are (x, y) with x + y even. A step of x is √3/2 of a side, a step of y half a side, and y is up for `first`.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]
Edge: TypeAlias = frozenset[Point]
Triangle: TypeAlias = frozenset[Point]

TILES_PER_COLOUR = 6
"""In each hand."""


class Colour(StrEnum):
    BLUE = "b"
    ORANGE = "o"
    RED = "r"


class Shape(StrEnum):
    T = "T"
    L = "L"
    R = "R"


CORNERS = {
    Shape.T: ((0, 0), (-1, 1), (0, 2), (1, 1)),
    Shape.L: ((0, 0), (-1, 1), (-1, -1), (0, -2)),
    Shape.R: ((0, 0), (1, 1), (1, -1), (0, -2)),
}
"""Each shape's corners in order, from its anchor. The short diagonal joins the anchor to the third corner."""

CORNER_DEPTHS = (0, 1, 2, 1)
"""How many unit steps each corner lies behind the anchor in 3D."""

RESTS_AGAINST = {Shape.T: (0, 2), Shape.L: (-1, -1), Shape.R: (1, -1)}
"""By side, the offset in the plane to the cube that would touch that side. That cube is one step nearer in 3D."""


class Tile(NamedTuple):
    colour: Colour
    shape: Shape
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.colour}{self.shape}{self.x},{self.y}"

    @property
    def on_grid(self) -> bool:
        return (self.x + self.y) % 2 == 0

    @property
    def corners(self) -> list[Point]:
        return [(self.x + dx, self.y + dy) for dx, dy in CORNERS[self.shape]]

    @property
    def edges(self) -> set[Edge]:
        corners = self.corners
        return {frozenset((corners[index - 1], corner)) for index, corner in enumerate(corners)}

    @property
    def triangles(self) -> set[Triangle]:
        anchor, one, opposite, other = self.corners
        return {frozenset((anchor, one, opposite)), frozenset((anchor, other, opposite))}

    def turned(self) -> "Tile":
        """The tile as the opposite seat sees it."""
        x, y = self.corners[2]
        return self._replace(x=-x, y=-y)


class Cube(NamedTuple):
    """Given by its corner nearest to the viewer: its x and y in the plane, and the sum of its 3D coordinates."""

    x: int
    y: int
    nearness: int

    def neighbour(self, side: Shape, steps: int = 1) -> "Cube":
        dx, dy = RESTS_AGAINST[side]
        return Cube(self.x + dx * steps, self.y + dy * steps, self.nearness + steps)


def beside(triangle: Triangle) -> Iterator[Triangle]:
    """The three triangles that share an edge with it."""
    for x, y in triangle:
        one, other = triangle - {(x, y)}
        yield frozenset((one, other, (one[0] + other[0] - x, one[1] + other[1] - y)))


def lifted(tiles: Iterable[Tile]) -> Iterator[tuple[Cube, Shape]]:
    """Each tile as a side of a cube. The tiles come in the order played, so each touches an earlier one."""
    nearness: dict[Point, int] = {}
    for tile in tiles:
        corners = list(zip(tile.corners, CORNER_DEPTHS, strict=True))
        anchor = next((nearness[point] + depth for point, depth in corners if point in nearness), 0)
        nearness.update((point, anchor - depth) for point, depth in corners)
        yield Cube(tile.x, tile.y, anchor), tile.shape


def cubes(tiles: Iterable[Tile]) -> frozenset[Cube]:
    """The cubes of which each facing side is a tile or rests against a cube that counts."""
    sides = set(lifted(tiles))
    counted: set[Cube] = set()
    candidates = [cube for cube, _shape in sides]
    while candidates:
        cube = candidates.pop()
        if cube not in counted and all((cube, side) in sides or cube.neighbour(side) in counted for side in Shape):
            counted.add(cube)
            candidates += [cube.neighbour(side, -1) for side in Shape]
    return frozenset(counted)


def hidden(solid: frozenset[Cube]) -> frozenset[Cube]:
    """The cubes with a cube against each facing side, so that no tile shows them."""
    return frozenset(cube for cube in solid if all(cube.neighbour(side) in solid for side in Shape))
