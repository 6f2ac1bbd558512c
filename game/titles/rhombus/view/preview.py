"""Draws where a tile may go, the ghost of the tile at the cursor, and what it would score."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.view.input import TileInput
from game.titles.rhombus.view.layout import FIELD, Lens, marker_edge
from game.titles.rhombus.view.solids import outline_cubes
from game.titles.rhombus.view.sprites import (
    CHALK,
    draw_face,
    draw_numbered_badge,
    draw_outline,
    draw_refused,
    draw_unlaid,
)
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BOARD, CREAM, NIGHT, SIDE_COLOURS, box
from game.ui.widgets.cards import draw_bubble

TOOLTIP_HEIGHT = 36
GAIN_SIZE = 20
BADGE_ROOM = 44
"""What each player's part of the tooltip takes besides its words."""


def draw_places(canvas: Canvas, choice: TileInput, lens: Lens, marked: Sequence[Tile]) -> None:
    """A small tile on each legal place, but for those under the ghost or a `marked` tile."""
    covering = (choice.cursor, *marked) if choice.cursor else tuple(marked)
    key = draw_places, choice.position, choice.colour, covering, lens
    canvas.recall(key, lambda: _draw_markers(canvas, choice, lens, covering))


def _draw_markers(canvas: Canvas, choice: TileInput, lens: Lens, covering: Sequence[Tile]) -> None:
    covered = {triangle for tile in covering for triangle in tile.triangles}
    edge = marker_edge(lens)
    for tile, at in choice.spots(lens).items():
        if choice.colour or not choice.position.tiles:
            canvas.polygon(lens.corners(tile), stroke=CHALK, width=2, dash=5, alpha=0.6)
        if not tile.triangles & covered:
            draw_face(canvas, tile, at, edge, lens.angle)
            # Without a pale rim, red is lost on the mat.
            rim = [at + (corner - lens.centre(tile)) * edge / lens.edge for corner in lens.corners(tile)]
            canvas.polygon(rim, stroke=CREAM, width=1.5)


@recalled
def draw_valued(canvas: Canvas, lens: Lens, tiles: tuple[Tile, ...]) -> None:
    """A small tile under each value, to show which is meant."""
    for tile in reversed(tiles):
        draw_face(canvas, tile, lens.centre(tile), round(0.62 * lens.edge), lens.angle, alpha=0.5)


def draw_ghost(canvas: Canvas, choice: TileInput, lens: Lens, viewer: Seat) -> None:
    """A ghost that would make a cube for the viewer is only a frame, round a face of that cube."""
    tile = choice.cursor
    if tile and choice.refusal:
        draw_refused(canvas, lens, choice.position, tile)
    elif tile:
        with canvas.placed(choice.lag):
            if not (choice.foreseen and viewer in choice.gains):
                draw_unlaid(canvas, lens, tile)
            draw_outline(canvas, lens.corners(tile), CREAM, 4)


def draw_outcome(canvas: Canvas, choice: TileInput, lens: Lens, viewer: Seat, sides: Sequence[Side]) -> None:
    """What the ghost would score, or why it cannot be laid. `sides` is by seat."""
    if choice.cursor and choice.refusal:
        room = tooltip_room(choice, choice.cursor, lens, measure(choice.refusal, 18, True) + 32)
        draw_bubble(canvas, choice.refusal, room.center, BOARD)
    elif choice.cursor and choice.foreseen and choice.gains:
        # The viewer's new cubes already stand in the picture.
        other = viewer.other
        outline_cubes(canvas, lens, choice.gains.get(other, frozenset()), other, sides[other])
        mover = choice.position.seat
        phrases = {mover: _("+{count} for you"), mover.other: _("+{count} for them")}
        gains = {sides[seat]: phrases[seat].format(count=len(cubes)) for seat, cubes in choice.gains.items()}
        width = sum(map(_gain_width, gains.values())) + 8
        _draw_gains(canvas, tooltip_room(choice, choice.cursor, lens, width), gains)


def tooltip_room(choice: TileInput, ghost: Tile, lens: Lens, width: float) -> FRect:
    """The nearest rectangle to the ghost that hides no tile and no legal place, or else the mat's top margin."""
    return _free_room(ghost, choice.position.tiles, tuple(choice.round.legal_moves), lens, width)


@lru_cache(maxsize=4)
def _free_room(ghost: Tile, laid: tuple[Tile, ...], legal: tuple[Tile, ...], lens: Lens, width: float) -> FRect:
    marker = 2 * marker_edge(lens)
    taken = [lens.bounds(tile).inflate(12, 12) for tile in (ghost, *laid)]
    taken += [box(lens.centre(tile), marker, marker) for tile in legal]
    centre, size = lens.centre(ghost), Vector2(width, TOOLTIP_HEIGHT)
    for distance in range(0, 300, 12):
        reach = size / 2 + Vector2(distance)
        for angle in range(0, 360, 20):
            room = box(centre + reach.elementwise() * Vector2(0, -1).rotate(angle), width, TOOLTIP_HEIGHT)
            if BOARD.contains(room) and room.collidelist(taken) < 0:
                return room
    return box((centre.x, FIELD.top - TOOLTIP_HEIGHT / 2 - 2), width, TOOLTIP_HEIGHT).clamp(BOARD)


def _gain_width(words: str) -> float:
    return measure(words, GAIN_SIZE, True) + BADGE_ROOM


def _draw_gains(canvas: Canvas, room: FRect, gains: dict[Side, str]) -> None:
    canvas.rect(room, NIGHT, radius=TOOLTIP_HEIGHT / 2, stroke=CREAM)
    x = room.left + 22
    for side, words in sorted(gains.items()):
        draw_numbered_badge(canvas, side, (x, room.centery), 22)
        canvas.text(words, (x + 15, room.centery), GAIN_SIZE, SIDE_COLOURS[side], bold=True, align="left")
        x += _gain_width(words)
