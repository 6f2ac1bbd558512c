"""The stage as sets of cells, one bit a cell, for the kernel."""

from collections.abc import Callable, Iterable

from game.titles.singer.stage import CELLS, SIZE, Cell, Direction

WAYS = tuple(Direction)
"""By the kernel's number for each. North and east lead to higher cells."""
_NUMBERS = {cell: index for index, cell in enumerate(CELLS)}


def number(cell: Cell) -> int:
    return _NUMBERS[cell]


def of_cells(cells: Iterable[Cell]) -> int:
    return sum(1 << _NUMBERS[cell] for cell in cells)


def cells_where(holds: Callable[[Cell], bool]) -> int:
    return sum(1 << index for index, cell in enumerate(CELLS) if holds(cell))


def by_cell(relates: Callable[[Cell, Cell], bool]) -> list[int]:
    """For each cell, the others that it relates to."""
    return [sum(1 << index for index, other in enumerate(CELLS) if relates(cell, other)) for cell in CELLS]


def _ray(cell: Cell, way: Direction) -> int:
    ahead = cell.towards(way)
    return 1 << number(ahead) | _ray(ahead, way) if ahead.on_stage else 0


def _apart(cell: Cell, other: Cell) -> tuple[int, int]:
    return abs(cell.file - other.file), abs(cell.rank - other.rank)


def rays() -> list[int]:
    """By `4 * cell + way`: the cells from there to the edge."""
    return [_ray(cell, way) for cell in CELLS for way in WAYS]


def steps() -> list[int]:
    return [way.vector[0] * SIZE + way.vector[1] for way in WAYS]


def shunned() -> list[int]:
    """For a pillar on each cell, where no other may stand."""
    return by_cell(lambda cell, other: 0 in _apart(cell, other) or _apart(cell, other) == (1, 1))


def beside() -> list[int]:
    return by_cell(lambda cell, other: sum(_apart(cell, other)) == 1)
