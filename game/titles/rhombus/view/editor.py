"""Setting up a position of Tri-Rhombus."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import product

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import SIDES
from game.core.rules import Illegal, Seat, with_seat
from game.table.draft import Draft, Setting, Tool
from game.titles.rhombus.cover import laying_order
from game.titles.rhombus.lattice import Colour, Shape, Tile
from game.titles.rhombus.position_text import COLOUR_NAMES, Hand, Setup, shapes_by_colour
from game.titles.rhombus.rules import TILES_PER_COLOUR, Position, setup_of
from game.titles.rhombus.view.layout import CENTRE, FIELD, Lens, extent
from game.titles.rhombus.view.solids import draw_hidden, draw_picture
from game.titles.rhombus.view.sprites import draw_face, draw_outline, draw_tiles, is_mirrored
from game.titles.rhombus.view.world import draw_mat
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import BOARD, CREAM, SIDE_COLOURS, Point
from game.ui.widgets.cards import draw_badge

COLOURS = tuple(Colour)
"""By tool."""
IN_HAND = (N_("Blue in hand"), N_("Orange in hand"), N_("Red in hand"))
EDGE = 54
"""Of a tile, while the picture fits."""
ROOM = 1.05
"""In tile edges: the space that is kept round the picture, for another tile."""


@dataclass(frozen=True)
class RhombusDraft(Draft[Tile]):
    tiles: tuple[Tile, ...]
    """As `viewer` sees them."""
    hands: tuple[Hand, Hand]
    mirrored: bool
    lens: Lens
    viewer: Seat = Seat.FIRST

    @staticmethod
    def of(position: Position) -> "RhombusDraft":
        tiles, hands = setup_of(position)
        return RhombusDraft(tiles, hands, is_mirrored(position), _lens_for(tiles))

    @property
    def setup(self) -> str:
        tiles = [tile.turned() if self.viewer else tile for tile in self.tiles]
        if tiles and not any((0, 0) in tile.corners for tile in tiles):
            origin = tiles[0]
            tiles = [tile._replace(x=tile.x - origin.x, y=tile.y - origin.y) for tile in tiles]
        return str(Setup(tuple(tiles), self.hands)) if tiles else ""

    @property
    def help(self) -> str:
        return _("Lay the tiles in any order. Then share out the rest between the hands (First : Second).")

    @property
    def reach(self) -> float:
        return 0.75 * self.lens.edge

    def tools(self) -> list[Tool]:
        tiles = (Tile(colour, shape, 0, 0) for colour, shape in self._shapes.items())
        return [Tool(_(COLOUR_NAMES[tile.colour]), partial(_draw_tile, tile)) for tile in tiles]

    def settings(self) -> list[Setting]:
        return [
            Setting(_("A cube's left side"), [_("Orange"), _("Red")], self.mirrored, self._with_slants),
            self.seat_setting(_("Seen by"), self.viewer, lambda seat: replace(self, viewer=seat)),
            *map(self._hand_setting, range(len(COLOURS))),
        ]

    def spots(self, tool: int) -> dict[Tile, Vector2]:
        return _places(self.lens, COLOURS[tool], self._shapes[COLOURS[tool]])

    def pieces(self) -> dict[Tile, Vector2]:
        return {tile: self.lens.centre(tile) for tile in self.tiles}

    def put(self, tool: int, spot: Tile) -> "RhombusDraft":
        """It takes the place of the tiles under it, and comes from the fuller hand that has one."""
        draft = self
        for tile in self.tiles:
            if tile.triangles & spot.triangles:
                draft = draft.without(tile)
        if spot in self.tiles:
            return draft
        holders = [seat for seat in Seat if draft.hands[seat][tool]]
        if not holders:
            raise Illegal(_("All 12 tiles of that colour are down"))
        seat = max(holders, key=lambda seat: sum(draft.hands[seat]))
        tiles = (*draft.tiles, spot)
        lens = self.lens if _has_room(self.lens, tiles) else _lens_for(tiles)
        return replace(draft._given(seat, tool, -1), tiles=tiles, lens=lens)

    def without(self, spot: Tile) -> "RhombusDraft":
        index = COLOURS.index(spot.colour)
        takers = [seat for seat in reversed(Seat) if self.hands[seat][index] < TILES_PER_COLOUR]
        seat = min(takers, key=lambda seat: sum(self.hands[seat]))
        return replace(self._given(seat, index, 1), tiles=tuple(tile for tile in self.tiles if tile != spot))

    def cleared(self) -> "RhombusDraft":
        return replace(RhombusDraft.of(Position()), mirrored=self.mirrored, viewer=self.viewer)

    def draw(self, canvas: Canvas) -> None:
        draw_mat(canvas)
        _draw_lattice(canvas, self.lens)
        sides = SIDES[self.viewer], SIDES[self.viewer.other]
        if (picture := self._picture) is None:
            draw_tiles(canvas, self.lens, self.tiles)
            return
        draw_picture(canvas, self.lens, picture, Seat.FIRST, sides[0])
        draw_hidden(canvas, self.lens, picture, Seat.FIRST, sides[0])
        for seat, side in zip(Seat, sides, strict=True):
            corner = Vector2(BOARD.right - 96 if side else BOARD.left + 48, BOARD.top + 40)
            draw_badge(canvas, side, corner, 36)
            canvas.text(str(len(picture.cubes(seat))), corner + Vector2(44, 0), 36, SIDE_COLOURS[side], bold=True)

    def draw_ghost(self, canvas: Canvas, tool: int, spot: Tile) -> None:
        draw_tiles(canvas, self.lens, (spot,))

    def draw_cursor(self, canvas: Canvas, spot: Tile, at: Vector2) -> None:
        draw_outline(canvas, self.lens.corners(spot), CREAM, 3)

    @property
    def _shapes(self) -> dict[Colour, Shape]:
        return shapes_by_colour(mirrored=self.mirrored)

    @cached_property
    def _picture(self) -> Position | None:
        """With the viewer as `first`. None while the tiles have a gap or a hole, since they then show no solid."""
        try:
            return Position(laying_order(self.tiles))
        except Illegal:
            return None

    def _with_slants(self, mirrored: int) -> "RhombusDraft":
        """Orange and red change places, on the table and in the hands."""
        if mirrored == self.mirrored:
            return self
        colours = {shape: colour for colour, shape in shapes_by_colour(mirrored=bool(mirrored)).items()}
        tiles = tuple(tile._replace(colour=colours[tile.shape]) for tile in self.tiles)
        first, second = ((blue, red, orange) for blue, orange, red in self.hands)
        return replace(self, tiles=tiles, hands=(first, second), mirrored=bool(mirrored))

    def _hand_setting(self, index: int) -> Setting:
        first, second = (hand[index] for hand in self.hands)
        shifts = range(-min(first, TILES_PER_COLOUR - second), min(second, TILES_PER_COLOUR - first) + 1)

        def choose(option: int) -> RhombusDraft:
            return self._given(Seat.FIRST, index, shifts[option])._given(Seat.SECOND, index, -shifts[option])

        splits = [f"{first + shift} : {second - shift}" for shift in shifts]
        return Setting(_(IN_HAND[index]), splits, shifts.index(0), choose)

    def _given(self, seat: Seat, index: int, count: int) -> "RhombusDraft":
        hand = list(self.hands[seat])
        hand[index] += count
        return replace(self, hands=with_seat(self.hands, seat, tuple(hand)))


def _lens_for(tiles: tuple[Tile, ...]) -> Lens:
    focus, corners = extent(tiles)
    across, down = (max(axis) + 2 * ROOM for axis in zip(*corners, strict=True))
    edge = max(1, int(min(EDGE, FIELD.width / across / 2, FIELD.height / down / 2)))
    x, y = CENTRE - focus * edge
    return Lens((x, y), edge)


def _has_room(lens: Lens, tiles: tuple[Tile, ...]) -> bool:
    inner = FIELD.inflate(-2 * ROOM * lens.edge, -2 * ROOM * lens.edge)
    return all(inner.contains(lens.bounds(tile)) for tile in tiles)


def _points(lens: Lens) -> list[tuple[int, int]]:
    """Those of the lattice that are in the field."""
    left, top = map(round, lens.under(Vector2(FIELD.topleft)))
    right, bottom = map(round, lens.under(Vector2(FIELD.bottomright)))
    points = product(range(left, right + 1), range(bottom, top + 1))
    return [(x, y) for x, y in points if (x + y) % 2 == 0 and FIELD.collidepoint(lens.at(x, y))]


@lru_cache(maxsize=8)
def _places(lens: Lens, colour: Colour, shape: Shape) -> dict[Tile, Vector2]:
    tiles = (Tile(colour, shape, x, y) for x, y in _points(lens))
    return {tile: lens.centre(tile) for tile in tiles if FIELD.contains(lens.bounds(tile))}


@recalled
def _draw_lattice(canvas: Canvas, lens: Lens) -> None:
    for point in _points(lens):
        canvas.art("rhombus/stud", lens.at(*point), 4, alpha=0.35)


def _draw_tile(tile: Tile, canvas: Canvas, centre: Point, width: float) -> None:
    draw_face(canvas, tile, centre, round(0.62 * width))
