"""The laid tiles as one seat reads them: its cubes stand out as solids, and every other tile lies flat."""

from collections import Counter
from collections.abc import Container
from functools import lru_cache

from pygame import Vector2

from game.core.match import SIDES, Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Cube, Point, Tile, hidden
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import Lens, corner_of, middle
from game.titles.rhombus.view.sprites import (
    draw_badge_on_disc,
    draw_cube,
    draw_face,
    draw_numbered_badge,
    draw_ply,
    draw_tiles,
    faces,
    is_mirrored,
)
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, Colour

SHADOW_DROP = 0.07
"""In tile edges."""
NEAR_BADGE, FAR_BADGE = 0.8, 0.72
"""The size of a badge on an upright cube and on one that is upside down, as a share of a new cube's."""
BESIDE = Vector2(18, 12)
"""How far a badge stands from a corner that has the other seat's."""


@recalled
def draw_picture(
    canvas: Canvas,
    lens: Lens,
    position: Position,
    seat: Seat,
    side: Side,
    *,
    relief: float = 1,
    light: float = 1,
    finish: str = "",
) -> None:
    """`lens` must show the seat's view upright unless `relief` is 0, when all the tiles lie flat."""
    if relief < 1:
        draw_tiles(canvas, lens, position.tiles, light)
        if relief:
            with canvas.placed(alpha=relief):
                _draw_cubes(canvas, lens, position, seat, finish)
        return
    for tile in _with_a_free_lower_edge(position.tiles, seat):
        draw_ply(canvas, tile, lens.centre(tile), lens.edge, lens.angle, lens.zoom)
    draw_tiles(canvas, lens, flat_tiles(position, seat))
    corners = [lens.at(*corner) for corner in _seen_corners(position, seat)]
    for at in corners:
        draw_cube(canvas, at + Vector2(0, SHADOW_DROP * lens.edge), lens, False, part="cube-shadow")
    for at in corners:
        draw_cube(canvas, at, lens, False, part="cube-rim", owner=side)
    _draw_cubes(canvas, lens, position, seat, finish)


def draw_samples(canvas: Canvas, lens: Lens, position: Position, finishes: list[str]) -> None:
    """One of each part that a picture is made of, to have their images made ahead."""
    at = lens.at(0, 0)
    for tile in faces(position):
        draw_face(canvas, tile, at, lens.edge)
        draw_ply(canvas, tile, at, lens.edge)
    for finish in finishes:
        draw_cube(canvas, at, lens, is_mirrored(position), finish=finish)
    draw_cube(canvas, at, lens, False, part="cube-shadow")
    for side in SIDES:
        draw_cube(canvas, at, lens, False, part="cube-rim", owner=side)


def draw_small_picture(canvas: Canvas, lens: Lens, position: Position, seat: Seat) -> None:
    """Without the details that would not show."""
    draw_tiles(canvas, lens, flat_tiles(position, seat))
    _draw_cubes(canvas, lens, position, seat)


def _draw_cubes(canvas: Canvas, lens: Lens, position: Position, seat: Seat, finish: str = "") -> None:
    for corner in _seen_corners(position, seat):
        draw_cube(canvas, lens.at(*corner), lens, is_mirrored(position), finish=finish)


@lru_cache(maxsize=8)
def _seen_corners(position: Position, seat: Seat) -> list[Point]:
    """Of the seat's cubes that are not hidden, from the back to the front."""
    solid = position.cubes(seat)
    return [corner_of(cube, seat) for cube in sorted(solid - hidden(solid), key=lambda cube: (cube.nearness, cube))]


@lru_cache(maxsize=8)
def flat_tiles(position: Position, seat: Seat) -> tuple[Tile, ...]:
    """Those that are no face of a cube of that seat."""
    in_a_cube = position.seen_by(seat).values()
    return tuple(tile for tile, counts in zip(position.tiles, in_a_cube, strict=True) if not counts)


@lru_cache(maxsize=8)
def _with_a_free_lower_edge(tiles: tuple[Tile, ...], seat: Seat) -> list[Tile]:
    """Only these show their thickness to that seat."""
    uses = Counter(edge for tile in tiles for edge in tile.edges)
    up = -1 if seat else 1

    def shows(tile: Tile) -> bool:
        free = (edge for edge in tile.edges if uses[edge] == 1)
        return any(up * (one[1] + other[1] - 2 * middle(tile)[1]) < -1 for one, other in free)

    return list(filter(shows, tiles))


@recalled
def draw_badges(canvas: Canvas, lens: Lens, position: Position, viewer: Seat, sides: tuple[Side, ...]) -> None:
    """On the cubes of both seats. `sides` is by seat."""
    near, far = position.cubes(viewer), position.cubes(viewer.other)
    taken = {corner_of(cube, viewer) for cube in near}
    draw_cube_badges(canvas, lens, near, hidden(near), viewer, sides[viewer], scale=NEAR_BADGE)
    draw_cube_badges(canvas, lens, far, hidden(far), viewer.other, sides[viewer.other], scale=FAR_BADGE, taken=taken)


def draw_cube_badges(
    canvas: Canvas,
    lens: Lens,
    cubes: frozenset[Cube],
    unseen: frozenset[Cube],
    seat: Seat,
    owner: Side,
    *,
    scale: float = 1,
    rim: Colour = NIGHT,
    taken: Container[Point] = (),
) -> None:
    """A badge on each cube's near corner. A dashed ring means a hidden cube, and a number counts cubes in line."""
    size = 2 * round(scale * min(14, 5 + lens.edge / lens.zoom / 10))
    ringed = {corner_of(cube, seat) for cube in cubes & unseen}
    for corner, count in sorted(Counter(corner_of(cube, seat) for cube in cubes).items()):
        at = lens.at(*corner) + BESIDE * (corner in taken)
        if corner in ringed:
            radius = 22 if count > 1 else size * 0.62 + 4
            canvas.circle(at, radius + 3, NIGHT)
            canvas.circle(at, radius, stroke=CREAM, width=2.5, dash=3)
        if count > 1:
            draw_numbered_badge(canvas, owner, at, 32, count)
        else:
            draw_badge_on_disc(canvas, owner, at, size, rim)
