"""The board looks the same flipped top to bottom, flipped left to right, and turned round."""

from typing import TypeAlias

from game.titles.konigsberg.rules import ISLANDS, Bridge, Position

Symmetry: TypeAlias = dict[int, int]
"""A table for `str.translate`, so it maps islands and walks alike. Each is its own inverse."""

SYMMETRIES = tuple(str.maketrans(ISLANDS, images) for images in (ISLANDS, "HIJDEFGABC", "CBAGFEDJIH", "JIHGFEDCBA"))
SAME, FLIP = SYMMETRIES[:2]
"""The two that leave the walkers' starting islands where they are."""


def image(position: Position, symmetry: Symmetry) -> Position:
    first, second = (island.translate(symmetry) for island in position.walkers)
    bridges = (
        Bridge(tail.translate(symmetry), head.translate(symmetry), deep) for tail, head, deep in position.bridges
    )
    return Position((first, second), frozenset(bridges), position.seat)


def canonical(position: Position) -> Position:
    images = (image(position, symmetry) for symmetry in SYMMETRIES)
    return min(images, key=lambda each: (each.walkers, sorted(each.bridges)))
