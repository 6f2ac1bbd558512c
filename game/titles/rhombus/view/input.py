"""Choosing a colour and a place, and the ghost that shows what the tile would do."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.language import N_
from game.core.match import SIDES
from game.core.rules import Seat
from game.table.assist import Assist
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import Gained
from game.titles.rhombus.view.camera import Lens, corner_of, middle
from game.titles.rhombus.view.panels import SLOTS
from game.titles.rhombus.view.sprites import (
    GHOSTLY,
    STUD,
    draw_edge,
    draw_face,
    draw_refused,
    draw_seal,
    draw_sign,
    draw_tiles,
    faces,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BOARD, CREAM, NIGHT, box
from game.ui.input.actions import DIRECTIONS, Action, Click, Hover, Input, Press, nearest, towards
from game.ui.widgets.basic import draw_bubble

if TYPE_CHECKING:
    from game.titles.rhombus.view.board import RhombusBoard

GAINS = Assist("rhombus-gains", N_("Show the cubes that a tile would give each player"))

REACH = 2.2
"""How far the ghost jumps to a legal place, in sides."""
RIM_OF_TILES = 0.75
"""The same, while the pointer is over a laid tile."""
DEAD_ON = 0.22
"""This close to the middle of a gap, the pointer means that gap even if it may not be filled."""


class Picker:
    def __init__(self, board: "RhombusBoard") -> None:
        self._board = board
        self.colour: Colour | None = None
        """With none picked, the place decides the colour."""
        self.cursor: Tile | None = None
        self._pointer: Vector2 | None = None
        self._left_at = (0.0, 0.0)
        self._lag = Vector2()
        """How far the ghost still is from the cursor."""
        self._refusal: str | None = None
        self._gains: dict[Seat, frozenset[Cube]] = {}

    @property
    def offered(self) -> list[Tile]:
        """One legal tile for each place. Only the second tile has two colours to a place."""
        legal = reversed(self._board.round.legal_moves)
        return list({middle(tile): tile for tile in legal if self.colour in (None, tile.colour)}.values())

    def reset(self) -> None:
        self.colour = self.cursor = self._pointer = None

    def update(self, turning: bool) -> None:
        self._lag = self._lag * 0.5 if self._lag.length() > 1 else Vector2()
        if turning and self._pointer is not None:
            self._aim()

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._pointer = at
                self._aim()
            case Click(at):
                self._click(at)
            case Press(Action.PREVIOUS):
                self.cycle(-1)
            case Press(Action.CONFIRM) if self.cursor:
                self._board.host.play(self.cursor)
            case Press(action) if action in DIRECTIONS or action is Action.CONFIRM:
                self._pointer = None
                self._step(action)

    def cycle(self, step: int) -> None:
        """Through the colours that can be laid, and then to any colour."""
        if self._board.accepting:
            ring = [None, *sorted({tile.colour for tile in self._board.round.legal_moves})]
            self._pick(ring[(ring.index(self.colour) + step) % len(ring)])

    def take_back(self) -> None:
        if self._board.accepting and self.colour:
            self._pick(None)
        elif self.cursor:
            self._board.sound("back")
            self.reset()

    def points_at(self, colour: Colour) -> bool:
        """Whether the ghost is of that colour, or the pointer is on its slot of the tray."""
        return self.cursor.colour is colour if self.cursor else self._slot_under(self._pointer) is colour

    def markers(self, lens: Lens) -> dict[Tile, Vector2]:
        """A spot for each tile that may be laid. Two colours that share a place stand one above the other."""
        sharing: dict[tuple[float, float], list[Tile]] = defaultdict(list)
        for tile in self._board.round.legal_moves:
            if self.colour in (None, tile.colour):
                sharing[middle(tile)].append(tile)
        return {
            tile: lens.centre(tile) + Vector2(0, 0.3 * lens.side * (index - (len(tiles) - 1) / 2))
            for tiles in sharing.values()
            for index, tile in enumerate(tiles)
        }

    def draw_places(self, canvas: Canvas, lens: Lens) -> None:
        for tile, at in self.markers(lens).items():
            if self.colour:
                canvas.polygon(lens.corners(tile), stroke=STUD, width=2, dash=5, alpha=0.7)
            if tile != self.cursor:
                draw_face(canvas, tile, at, lens.side * 0.2, lens.angle, 1 if self.colour else 0.7)

    def draw_ghost(self, canvas: Canvas, lens: Lens) -> None:
        if (tile := self.cursor) and self._refusal:
            draw_refused(canvas, lens, self._board.position, tile)
        elif tile:
            with canvas.placed(self._lag):
                draw_tiles(canvas, lens, (tile,), GHOSTLY)
                draw_edge(canvas, lens.corners(tile), CREAM, 3, dash=7)

    def draw_outcome(self, canvas: Canvas, lens: Lens) -> None:
        """What the ghost would score, or why it cannot be laid."""
        board, tile = self._board, self.cursor
        if tile is None:
            return
        if self._refusal:
            draw_bubble(canvas, self._refusal, self._label_beside(tile, lens, 240).center, BOARD)
        elif board.assists(GAINS):
            for seat, cubes in self._gains.items():
                for corner in sorted({corner_of(cube, seat) for cube in cubes}):
                    at = lens.at(*corner)
                    canvas.halo(box(at, 40, 40), board.colour(seat), radius=20, spread=16)
                    draw_seal(canvas, board.side(seat), at, 24, CREAM)
            self._draw_gains(canvas, self._label_beside(tile, lens, 132).move(self._lag))

    def _label_beside(self, tile: Tile, lens: Lens, width: float) -> FRect:
        """Where it hides the fewest tiles, and never the ghost."""
        corners = lens.corners(tile)
        ghost = box(corners[0], 0, 0).unionall([box(corner, 0, 0) for corner in corners])
        laid = [box(lens.centre(each), lens.side, lens.side) for each in self._board.position.tiles]
        step = (Vector2(ghost.size) + Vector2(width, 36)) / 2 + Vector2(10)
        ways = ((0, -1), (0, 1), (-1, 0), (1, 0), (-0.6, -1), (0.6, -1), (-0.6, 1), (0.6, 1))
        labels = [box(step.elementwise() * Vector2(way) + ghost.center, width, 36).clamp(BOARD) for way in ways]
        return min(labels, key=lambda label: (label.colliderect(ghost), len(label.collidelistall(laid))))

    def _draw_gains(self, canvas: Canvas, label: FRect) -> None:
        canvas.rect(label, NIGHT, radius=18, stroke=CREAM)
        for side in SIDES:
            gain = len(self._gains.get(self._board.match.seat_of(side), ()))
            x = label.left + 23 + 60 * side
            draw_sign(canvas, side, (x, label.centery), 22)
            canvas.text(f"+{gain}", (x + 14, label.centery), 20, CREAM if gain else STUD, bold=True, align="left")

    def _places(self, lens: Lens) -> dict[Tile, Vector2]:
        return {tile: lens.centre(tile) for tile in self.offered}

    def _slot_under(self, at: Vector2 | None) -> Colour | None:
        slots = SLOTS[self._board.side(self._board.position.seat)]
        return next((colour for colour, slot in slots.items() if at is not None and slot.collidepoint(at)), None)

    def _click(self, at: Vector2) -> None:
        board = self._board
        if colour := self._slot_under(at):
            if any(tile.colour is colour for tile in board.round.legal_moves):
                self._pick(None if colour is self.colour else colour)
            elif reason := board.round.refusal(next(tile for tile in faces(board.position) if tile.colour is colour)):
                board.host.refuse(reason)
        elif BOARD.collidepoint(at):
            board.host.play(self.cursor or self._tile_under(at))

    def _pick(self, colour: Colour | None) -> None:
        self.colour = colour
        self._board.sound("choose" if colour else "back", volume=0.7)
        if self._pointer is None:
            self._point_at(self._nearest_offered())
        else:
            self._aim()

    def _step(self, action: Action) -> None:
        if self.cursor is None or self._refusal:
            self._point_at(self._board.advised or self._nearest_offered())
        else:
            lens = self._board.camera.resting_lens
            self._point_at(next_place(lens.centre(self.cursor), action, self._places(lens)) or self.cursor)

    def _nearest_offered(self) -> Tile | None:
        lens = self._board.camera.resting_lens
        return nearest(lens.at(*self._left_at), self._places(lens), math.inf)

    def _aim(self) -> None:
        at, lens, position = self._pointer, self._board.camera.lens, self._board.position
        if at is None or not BOARD.collidepoint(at):
            self._point_at(None)
            return
        under = self._tile_under(at)
        covered = position.overlaps(under)
        if position.adjoins(under) and not covered and at.distance_to(lens.centre(under)) < DEAD_ON * lens.side:
            markers = {tile: spot for tile, spot in self.markers(lens).items() if middle(tile) == middle(under)}
            self._point_at(nearest(at, markers, math.inf) or under)
        else:
            reach = (RIM_OF_TILES if covered else REACH) * lens.side if position.tiles else math.inf
            self._point_at(nearest(at, self.markers(lens), reach))

    def _tile_under(self, at: Vector2) -> Tile:
        """The tile in hand that would lie most nearly there, legal or not."""
        lens, position = self._board.camera.lens, self._board.position
        x, y = map(round, lens.under(at))
        tiles = [
            Tile(colour, shape, x + dx, y + dy)
            for colour in sorted({tile.colour for tile in self.offered})
            for shape in position.shapes(colour)
            for dx in (-1, 0, 1)
            for dy in range(-2, 3)
        ]
        return min((tile for tile in tiles if tile.on_grid), key=lambda tile: at.distance_to(lens.centre(tile)))

    def _point_at(self, tile: Tile | None) -> None:
        board, before = self._board, self.cursor
        self.cursor = tile
        if tile is None or tile == before:
            return
        lens = board.camera.lens
        self._lag = self._lag + lens.centre(before) - lens.centre(tile) if before and board.tumbles else Vector2()
        self._left_at = middle(tile)
        self._refusal = None if tile in board.round.legal_moves else board.round.refusal(tile)
        events = () if self._refusal else board.round.play(tile).step.events
        self._gains = {event.seat: event.cubes for event in events if isinstance(event, Gained)}
        board.sound("move", volume=0.4, at=lens.centre(tile))


def next_place(origin: Vector2, action: Action, places: dict[Tile, Vector2]) -> Tile | None:
    """The nearest place within 45° of the arrow, by city blocks, or else any that way.

    Such a step gets nearer to every place in that quarter, so none is out of reach. `towards` alone strands a few.
    """
    heading = Vector2(DIRECTIONS[action])
    offsets = {tile: ((at - origin).dot(heading), abs((at - origin).cross(heading))) for tile, at in places.items()}
    ahead = [tile for tile, (along, aside) in offsets.items() if along > aside]
    return min(ahead, key=lambda tile: sum(offsets[tile])) if ahead else towards(origin, action, places)
