"""Draws where a tile may go, the ghost of the tile at the cursor, and what it would score."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.match import SIDES, Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.view.input import GAINS, TileInput
from game.titles.rhombus.view.layout import Lens, corner_of
from game.titles.rhombus.view.sprites import (
    GHOST_ALPHA,
    STUD,
    draw_badge_on_disc,
    draw_face,
    draw_numbered_badge,
    draw_outline,
    draw_refused,
    draw_tiles,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BOARD, CREAM, NIGHT, SIDE_COLOURS, box
from game.ui.widgets.basic import draw_bubble


def draw_places(canvas: Canvas, choice: TileInput, lens: Lens) -> None:
    for tile, at in choice.spots(lens).items():
        if choice.colour:
            canvas.polygon(lens.corners(tile), stroke=STUD, width=2, dash=5, alpha=0.7)
        if tile != choice.cursor:
            draw_face(canvas, tile, at, lens.edge * 0.2, lens.angle, 1 if choice.colour else 0.7)


def draw_ghost(canvas: Canvas, choice: TileInput, lens: Lens) -> None:
    tile = choice.cursor
    if tile and choice.refusal:
        draw_refused(canvas, lens, choice.position, tile)
    elif tile:
        with canvas.placed(choice.lag):
            draw_tiles(canvas, lens, (tile,), GHOST_ALPHA)
            draw_outline(canvas, lens.corners(tile), CREAM, 3, dash=7)


def draw_outcome(canvas: Canvas, choice: TileInput, lens: Lens, sides: Sequence[Side]) -> None:
    """What the ghost would score, or why it cannot be laid. `sides` is by seat."""
    tile, laid = choice.cursor, choice.position.tiles
    if tile is None:
        return
    if choice.refusal:
        draw_bubble(canvas, choice.refusal, _room_beside(tile, laid, lens, 240).center, BOARD)
    elif choice.wants(GAINS):
        for seat, cubes in choice.gains.items():
            for corner in sorted({corner_of(cube, seat) for cube in cubes}):
                at = lens.at(*corner)
                canvas.halo(box(at, 40, 40), SIDE_COLOURS[sides[seat]], radius=20, spread=16)
                draw_badge_on_disc(canvas, sides[seat], at, 24, CREAM)
        gains = {sides[seat]: len(choice.gains.get(seat, ())) for seat in Seat}
        _draw_gains(canvas, _room_beside(tile, laid, lens, 132).move(choice.lag), gains)


def _room_beside(tile: Tile, laid: Sequence[Tile], lens: Lens, width: float) -> FRect:
    """A rectangle for a line of text that hides the fewest laid tiles, and never the ghost."""
    corners = lens.corners(tile)
    ghost = box(corners[0], 0, 0).unionall([box(corner, 0, 0) for corner in corners])
    taken = [box(lens.centre(each), lens.edge, lens.edge) for each in laid]
    step = (Vector2(ghost.size) + Vector2(width, 36)) / 2 + Vector2(10)
    ways = ((0, -1), (0, 1), (-1, 0), (1, 0), (-0.6, -1), (0.6, -1), (-0.6, 1), (0.6, 1))
    centres = [step.elementwise() * Vector2(way) + ghost.center for way in ways]
    candidates = [box(centre, width, 36).clamp(BOARD) for centre in centres]
    return min(candidates, key=lambda rect: (rect.colliderect(ghost), len(rect.collidelistall(taken))))


def _draw_gains(canvas: Canvas, plate: FRect, gains: dict[Side, int]) -> None:
    canvas.rect(plate, NIGHT, radius=18, stroke=CREAM)
    for side in SIDES:
        x = plate.left + 23 + 60 * side
        draw_numbered_badge(canvas, side, (x, plate.centery), 22)
        ink = CREAM if gains[side] else STUD
        canvas.text(f"+{gains[side]}", (x + 14, plate.centery), 20, ink, bold=True, align="left")
