"""The laid tiles as one seat reads them: its cubes stand out as solids, and every other tile lies flat."""

from collections import Counter
from functools import lru_cache

from pygame import Vector2

from game.core.language import _
from game.core.match import SIDES, Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Colour, Cube, Point, Shape, Tile, hidden
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import Lens, corner_of, marker_edge, middle
from game.titles.rhombus.view.sprites import draw_cube, draw_face, draw_ply, draw_tiles, faces, is_mirrored
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, SIDE_COLOURS, SMALLEST_TEXT, box

SHADOW_DROP = 0.07
"""In tile edges."""
TAG_HEIGHT = 24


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
        draw_face(canvas, tile, at, marker_edge(lens))
    for finish in finishes:
        draw_cube(canvas, at, lens, is_mirrored(position), finish=finish)
    draw_cube(canvas, at, lens, False, part="cube-shadow")
    for side in SIDES:
        draw_cube(canvas, at, lens, False, part="cube-rim", owner=side)


def draw_small_picture(canvas: Canvas, lens: Lens, position: Position, seat: Seat) -> None:
    """Without the details that would not show. The flat tiles are dimmed, to set the cubes off."""
    draw_tiles(canvas, lens, flat_tiles(position, seat), 0.7)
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
def draw_hidden(canvas: Canvas, lens: Lens, position: Position, seat: Seat, side: Side) -> None:
    """A tag that counts the seat's hidden cubes, in front of the nearest."""
    if not (unseen := hidden(position.cubes(seat))):
        return
    nearest = max(unseen, key=lambda cube: (cube.nearness, cube))
    draw_hidden_tag(canvas, lens.at(*corner_of(nearest, seat)), len(unseen), side)


def draw_hidden_tag(canvas: Canvas, centre: Vector2, count: int, side: Side) -> None:
    words = _("+{count} hidden").format(count=count)
    tag = box(centre, measure(words, SMALLEST_TEXT, True) + 16, TAG_HEIGHT)
    canvas.rect(tag, NIGHT, radius=TAG_HEIGHT / 2)
    canvas.text(words, tag.center, SMALLEST_TEXT, SIDE_COLOURS[side], bold=True)


@recalled
def outline_cubes(canvas: Canvas, lens: Lens, cubes: frozenset[Cube], seat: Seat, side: Side) -> None:
    """One line round them all, for cubes of the seat that the table does not face."""
    rhombi = {Tile(Colour.BLUE, shape, *corner_of(cube, seat)) for cube in cubes for shape in Shape}
    triangles = {triangle for tile in rhombi for triangle in tile.triangles}
    uses = Counter(triangle - {point} for triangle in triangles for point in triangle)
    rim = sorted(sorted(edge) for edge, count in uses.items() if count == 1)
    for colour, width in ((NIGHT, 8), (SIDE_COLOURS[side], 4)):
        for edge in rim:
            canvas.line([lens.at(*point) for point in edge], colour, width)
