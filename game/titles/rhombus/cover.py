"""Where a tile fits among others."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.language import _
from game.core.rules import Illegal
from game.titles.rhombus.lattice import Edge, Point, Tile, Triangle


@dataclass(frozen=True)
class Cover:
    """What the tiles cover of the plane."""

    points: set[Point]
    edges: set[Edge]
    triangles: set[Triangle]

    @staticmethod
    def of(tiles: Sequence[Tile]) -> "Cover":
        return Cover(
            {corner for tile in tiles for corner in tile.corners},
            {edge for tile in tiles for edge in tile.edges},
            {triangle for tile in tiles for triangle in tile.triangles},
        )

    def add(self, tile: Tile) -> None:
        self.points.update(tile.corners)
        self.edges.update(tile.edges)
        self.triangles.update(tile.triangles)

    def refusal(self, tile: Tile) -> str | None:
        if tile.triangles & self.triangles:
            return _("Tiles cannot overlap")
        shared_edges = len(tile.edges & self.edges)
        if not shared_edges:
            return _("A tile must share a whole edge with another")
        # One unbroken stretch of contact has one more corner than edges. A second stretch would close a gap.
        if len(self.points.intersection(tile.corners)) != shared_edges + 1:
            return _("That would leave a hole")
        return None


def laying_order(tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    """An order in which each tile fits those before it. Raises `Illegal` unless they are one piece with no hole."""
    order, waiting = list(tiles[:1]), list(tiles[1:])
    if len(Cover.of(tiles).triangles) < 2 * len(tiles):
        raise Illegal(_("Tiles cannot overlap"))
    cover = Cover.of(order)
    # In a patch with no hole, some tile always fits, whichever were taken before it.
    while fitting := next((tile for tile in waiting if not cover.refusal(tile)), None):
        waiting.remove(fitting)
        order.append(fitting)
        cover.add(fitting)
    if any(tile.edges & cover.edges for tile in waiting):
        raise Illegal(_("The tiles shut in a hole"))
    if waiting:
        raise Illegal(_("The tiles must be joined in one piece, edge to edge"))
    return tuple(order)
