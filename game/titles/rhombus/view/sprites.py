"""How tiles and cubes look."""

from dataclasses import dataclass

from pygame import Vector2

from game.core.match import Side
from game.titles.rhombus.lattice import Colour, Shape, Tile
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import TURNING_STEP, Lens
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.images import finished
from game.ui.gfx.motion import Sprite, snapped
from game.ui.gfx.theme import BAD, CREAM, NIGHT, SIDE_COLOURS, Point
from game.ui.widgets.cards import draw_badge

ART = {colour: f"rhombus/{colour.name.lower()}" for colour in Colour}
TILE_WIDTH = 1.8
CUBE_WIDTHS = {"cube": 1.84, "cube-rim": 1.9, "cube-shadow": 2.16}
THICKNESS = 0.09
"""All are in tile edges."""
SLANTS = {Shape.T: 0, Shape.L: 60, Shape.R: 120}
CHALK = "#b9e0e6"
MAT = "#133c4c"
NO_ENTRY = "#d4293b"
GHOST_ALPHA = 0.6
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


def is_mirrored(position: Position) -> bool:
    """Whether a cube has red on its left. The art has orange there."""
    return position.shapes(Colour.ORANGE)[0] is Shape.R


def draw_face(
    canvas: Canvas, tile: Tile, centre: Point, edge: float, angle: float = 0, alpha: float = 1, zoom: float = 1
) -> None:
    """The painted side of a tile. `zoom` is as in a `Lens`."""
    _draw_rhombus(canvas, ART[tile.colour], SLANTS[tile.shape] + angle, centre, edge, alpha, zoom)


def draw_ply(canvas: Canvas, tile: Tile, centre: Point, edge: float, angle: float = 0, zoom: float = 1) -> None:
    """The bare wood under a face that is centred there, which gives the tile its thickness."""
    below = centre[0], centre[1] + THICKNESS * edge
    _draw_rhombus(canvas, "rhombus/ply", SLANTS[tile.shape] + angle, below, edge, 1, zoom)


def _draw_rhombus(canvas: Canvas, art: str, slant: float, at: Point, edge: float, alpha: float, zoom: float) -> None:
    # The art is the same upside down, so one image serves both seats.
    canvas.art(art, at, round(edge / zoom, 3) * TILE_WIDTH, angle=slant % 180, stretch=(zoom, zoom), alpha=alpha)


@recalled
def draw_tiles(canvas: Canvas, lens: Lens, tiles: tuple[Tile, ...], alpha: float = 1) -> None:
    for tile in tiles:
        draw_face(canvas, tile, lens.centre(tile), lens.edge, lens.angle, alpha, lens.zoom)


def draw_cube(
    canvas: Canvas,
    at: Point,
    lens: Lens,
    mirrored: bool,
    *,
    part: str = "cube",
    owner: int = 0,
    angle: float = 0,
    finish: str = "",
) -> None:
    """A cube with its near corner at `at`, or another `part` of it: its rim in the owner's colour, or its shadow."""
    width, stretch = round(lens.edge / lens.zoom, 3) * CUBE_WIDTHS[part], (lens.zoom, lens.zoom)
    canvas.art(finished(f"rhombus/{part}", finish), at, width, side=owner, angle=angle, stretch=stretch, flip=mirrored)


def draw_outline(
    canvas: Canvas, corners: list[Vector2], colour: theme.Colour, width: float = 5, dash: float = 0
) -> None:
    """A line that shows against a tile of any colour."""
    canvas.polygon(corners, stroke=NIGHT, width=width + 4)
    canvas.polygon(corners, stroke=colour, width=width, dash=dash)


def draw_unlaid(canvas: Canvas, lens: Lens, tile: Tile) -> None:
    """A tile that is only proposed. It is paler than a laid one."""
    canvas.polygon(lens.corners(tile), CREAM, alpha=0.85)
    draw_tiles(canvas, lens, (tile,), GHOST_ALPHA)


def draw_refused(canvas: Canvas, lens: Lens, position: Position, tile: Tile) -> None:
    """A tile under a no-entry sign, with a cross in each triangle of the hole that it would close off."""
    draw_tiles(canvas, lens, (tile,), GHOST_ALPHA)
    draw_outline(canvas, lens.corners(tile), BAD, 4, dash=7)
    canvas.circle(lens.centre(tile), 13, NO_ENTRY, stroke=CREAM)
    canvas.line([lens.centre(tile) + Vector2(way, 0) for way in (-6, 6)], CREAM, 4)
    for triangle in sorted(map(sorted, position.hole(tile))):
        corners = [lens.at(*point) for point in triangle]
        centre, arm = sum(corners, Vector2()) / 3, Vector2(lens.edge / 9)
        canvas.polygon(corners, NIGHT, stroke=BAD, width=3)
        for reach in (arm, arm.rotate(90)):
            canvas.line([centre - reach, centre + reach], BAD, 4)


def hexagon(centre: Point, edge: float) -> list[Vector2]:
    """The outline of a cube."""
    return [Vector2(0, edge).rotate(60 * corner) + centre for corner in range(6)]


def draw_block(canvas: Canvas, block: Block, mirrored: bool, edge: float, owner: Side, finish: str) -> None:
    # Coarse steps of angle let a heap of blocks share a few images.
    angle = snapped(block.angle, TURNING_STEP)
    lens = Lens((block.at.x, block.at.y), edge * block.scale, zoom=block.scale)
    with canvas.placed(alpha=block.alpha):
        glow = theme.box(block.at, edge * 1.5, edge * 1.5)
        canvas.halo(glow, SIDE_COLOURS[owner], radius=edge, spread=edge / 2, alpha=block.lit)
        draw_cube(canvas, block.at, lens, mirrored, angle=angle, finish=finish)


def draw_numbered_badge(canvas: Canvas, owner: Side, centre: Point, size: float, number: int = 0) -> None:
    """A player's badge, with a number on it if there is one."""
    draw_badge(canvas, owner, centre, size * (1.15 if owner else 1))
    if number:
        canvas.text(str(number), (centre[0], centre[1] + size * 0.09 * owner), 17, NIGHT, bold=True)


def draw_last_move(canvas: Canvas, lens: Lens, tile: Tile) -> None:
    canvas.circle(lens.centre(tile), max(4, round(lens.edge / 8)), CREAM, stroke=NIGHT)
