"""How tiles, cubes and the turntable look."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Colour, Cube, Shape, Tile, hidden
from game.titles.rhombus.rules import OPENING, Position
from game.titles.rhombus.view.layout import CENTRE, FELT, TURNING_STEP, Lens, corner_of
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import Sprite, snapped
from game.ui.gfx.theme import BAD, BOARD, CREAM, NIGHT, SIDE_COLOURS, Point
from game.ui.widgets.basic import draw_badge

ART = {colour: f"rhombus/{colour.name.lower()}" for colour in Colour}
ART_WIDTH = 1.8
"""In tile edges."""
SLANTS = {Shape.T: 0, Shape.L: 60, Shape.R: 120}
NEIGHBOURS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
RIM = FELT + 10
STUD = "#8fb0e0"
GHOST_ALPHA = 0.4
"""The opacity of a tile that is not laid yet."""


@dataclass(eq=False)
class Block(Sprite):
    """A cube drawn as a solid of its own, apart from the laid tiles. Its scale is in tile edges."""

    number: int = 0
    """Its place in the count, once it has been counted."""
    lit: float = 0.0


def faces(position: Position) -> tuple[Tile, ...]:
    """The three tiles of a cube at 0,0. Until the slants are bound, orange is shown on the left."""
    return tuple(Tile(colour, position.shapes(colour)[-1 if colour is Colour.RED else 0], 0, 0) for colour in Colour)


def draw_face(
    canvas: Canvas, tile: Tile, centre: Point, edge: float, angle: float = 0, alpha: float = 1, zoom: float = 1
) -> None:
    """The art is the same upside down, so a colour needs one image for both seats. `zoom` is as in a `Lens`."""
    width = round(edge / zoom, 3) * ART_WIDTH
    slant = (SLANTS[tile.shape] + angle) % 180
    canvas.art(ART[tile.colour], centre, width, angle=slant, stretch=(zoom, zoom), alpha=alpha)


@recalled
def draw_tiles(canvas: Canvas, lens: Lens, tiles: tuple[Tile, ...], alpha: float = 1) -> None:
    for tile in tiles:
        draw_face(canvas, tile, lens.centre(tile), lens.edge, lens.angle, alpha, lens.zoom)


def draw_outline(
    canvas: Canvas, corners: list[Vector2], colour: theme.Colour, width: float = 5, dash: float = 0
) -> None:
    """A line that shows against a tile of any colour."""
    canvas.polygon(corners, stroke=NIGHT, width=width + 4)
    canvas.polygon(corners, stroke=colour, width=width, dash=dash)


def draw_refused(canvas: Canvas, lens: Lens, position: Position, tile: Tile) -> None:
    """A tile that may not be laid, with a cross in each triangle of the hole that it would close off."""
    draw_tiles(canvas, lens, (tile,), GHOST_ALPHA)
    draw_outline(canvas, lens.corners(tile), BAD, 3, dash=7)
    for triangle in sorted(map(sorted, position.hole(tile))):
        corners = [lens.at(*point) for point in triangle]
        centre, arm = sum(corners, Vector2()) / 3, Vector2(lens.edge / 9)
        canvas.polygon(corners, NIGHT, stroke=BAD, width=3)
        for reach in (arm, arm.rotate(90)):
            canvas.line([centre - reach, centre + reach], BAD, 4)


def hexagon(centre: Point, edge: float) -> list[Vector2]:
    """The outline of a cube."""
    return [Vector2(0, edge).rotate(60 * corner) + centre for corner in range(6)]


def draw_block(canvas: Canvas, block: Block, cube: tuple[Tile, ...], edge: float, owner: Side) -> None:
    # Coarse steps of angle let a heap of blocks share a few images.
    angle = snapped(block.angle, TURNING_STEP)
    lens = Lens((block.at.x, block.at.y), edge * block.scale, angle, block.scale)
    with canvas.placed(alpha=block.alpha):
        glow = theme.box(block.at, edge * 1.5, edge * 1.5)
        canvas.halo(glow, SIDE_COLOURS[owner], radius=edge, spread=edge / 2, alpha=block.lit)
        draw_tiles(canvas, lens, cube)


def draw_numbered_badge(canvas: Canvas, owner: Side, centre: Point, size: float, number: int = 0) -> None:
    """A player's badge, with a number on it if there is one."""
    draw_badge(canvas, owner, centre, size * (1.15 if owner else 1))
    if number:
        canvas.text(str(number), (centre[0], centre[1] + size * 0.09 * owner), 17, NIGHT, bold=True)


def draw_badge_on_disc(canvas: Canvas, owner: Side, centre: Point, size: float, rim: theme.Colour = NIGHT) -> None:
    """A badge on a dark disc, so that it is never taken for part of a tile."""
    canvas.circle(centre, size * 0.62, NIGHT, stroke=rim, width=2.5)
    draw_badge(canvas, owner, (centre[0], centre[1] - size * 0.07 * owner), size)


@recalled
def draw_cube_badges(canvas: Canvas, lens: Lens, solid: frozenset[Cube], seat: Seat, owner: Side, size: float) -> None:
    """A badge on each cube's near corner. A ring means a hidden cube, and a number counts cubes that overlap."""
    unseen = {corner_of(cube, seat) for cube in hidden(solid)}
    for corner, count in sorted(Counter(corner_of(cube, seat) for cube in solid).items()):
        at = lens.at(*corner)
        if corner in unseen:
            canvas.circle(at, size * 0.62 + 5, NIGHT, stroke=CREAM, width=2, dash=3)
        if count > 1:
            draw_numbered_badge(canvas, owner, at, 30, count)
        else:
            draw_badge_on_disc(canvas, owner, at, size)


@recalled
def draw_turntable(canvas: Canvas, lens: Lens, sides: tuple[Side, ...], tiles: tuple[Tile, ...]) -> None:
    """`sides` are the players in the order of their seats. Each has a badge on the rim, where they sit."""
    canvas.art("rhombus/table", CENTRE, BOARD.height)
    for stud in range(12):
        canvas.art("rhombus/stud", CENTRE + Vector2(0, RIM).rotate(lens.angle + 30 * stud), 7)
    for point in _points_round(tiles):
        at = lens.at(*point)
        if (inside := FELT - 8 - at.distance_to(CENTRE)) > 0:
            canvas.art("rhombus/stud", at, 5, alpha=min(0.45, inside / 90))
    for seat, side in enumerate(sides):
        draw_badge_on_disc(
            canvas, side, CENTRE + Vector2(0, RIM - 5).rotate(lens.angle + 180 * seat), 24, SIDE_COLOURS[side]
        )


@lru_cache(maxsize=32)
def _points_round(tiles: tuple[Tile, ...]) -> list[tuple[int, int]]:
    """The free points of the lattice, up to two steps from the laid tiles."""
    points = taken = {corner for tile in tiles for corner in tile.corners}
    for _ring in range(2):
        points = {(x + dx, y + dy) for x, y in points or OPENING.corners for dx, dy in NEIGHBOURS}
    return sorted(points - taken)
