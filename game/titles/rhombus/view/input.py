"""Choosing a tile: its colour and its place."""

import math
from collections import defaultdict

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Seat
from game.table.assist import Assist
from game.table.host import Host
from game.table.move_input import MoveInput
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import Gained, Position
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.layout import Lens, middle, slots_of
from game.titles.rhombus.view.sprites import faces
from game.ui.gfx.theme import BOARD
from game.ui.input.actions import DIRECTIONS, Action, Click, Hover, Input, Press, Shortcut, nearest, towards

GAINS = Assist("rhombus-gains", N_("Show the cubes that a tile would give each player"), tells_answers=True)

REACH = 2.2
"""How far the ghost jumps to a legal place, in tile edges."""
REACH_OVER_TILE = 0.75
"""The same, while the pointer is over a laid tile."""
EXACT_AIM = 0.22
"""This close to the middle of a gap, the pointer means that gap even if it may not be filled."""
REACTION_TICKS = 20
"""How long a player takes to see that the picture has moved under a still pointer."""


class TileInput(MoveInput[Position, Tile]):
    """The cursor is a tile, which the preview draws as a see-through ghost."""

    def __init__(self, host: Host, camera: Camera) -> None:
        super().__init__(host)
        self._camera = camera
        self.colour: Colour | None = None
        """With none picked, the place decides the colour."""
        self.cursor: Tile | None = None
        self._pointer: Vector2 | None = None
        self._unaimed_ticks = 0
        """While any are left, a click was aimed at the picture as it stood before the camera moved."""
        self._last_pointed = (0.0, 0.0)
        """Where on the lattice the cursor last was. The keys bring it back near there."""
        self.lag = Vector2()
        """The ghost glides after the cursor. This is how far behind it is."""
        self.refusal: str | None = None
        """Why the tile at the cursor may not be laid."""
        self.gains: dict[Seat, frozenset[Cube]] = {}
        """The cubes that it would give each seat."""
        self._after = Position()

    @property
    def offered(self) -> list[Tile]:
        """One legal tile for each place. Only the second tile has two colours to a place."""
        legal = reversed(self.round.legal_moves)
        return list({middle(tile): tile for tile in legal if self.colour in (None, tile.colour)}.values())

    @property
    def after(self) -> Position | None:
        """The position that the tile at the cursor would make, if it may be laid."""
        return self._after if self.cursor and not self.refusal else None

    @property
    def foreseen(self) -> Position | None:
        """As `after`, but only for a player who is shown what a tile would score."""
        return self.after if self.wants(GAINS) else None

    @property
    def prompt(self) -> str:
        if not self.position.tiles:
            return _("Lay the first tile: it is always blue")
        if not self.position.slants_bound:
            return _("Lay orange or red: it keeps that slant all round")
        return {
            None: _("Lay a tile"),
            Colour.BLUE: _("Lay a blue tile"),
            Colour.ORANGE: _("Lay an orange tile"),
            Colour.RED: _("Lay a red tile"),
        }[self.colour]

    def clear(self) -> None:
        self.colour = self.cursor = self._pointer = None
        self._unaimed_ticks = 0

    @property
    def begun(self) -> bool:
        return self.colour is not None

    def offer_cursor(self) -> None:
        if self.cursor is None:
            self._pointer = None
            self._put_cursor(self.advised if self.advised and not self.colour else self._nearest_quiet())

    def lose_aim(self) -> None:
        """The picture is about to move. A click then lays nothing until the pointer moves, or has had time to."""
        self._unaimed_ticks = REACTION_TICKS

    def update(self, turning: bool) -> None:
        """One tick of a person's turn. While the table is `turning`, a still pointer comes to point at other places."""
        self._unaimed_ticks = max(0, self._unaimed_ticks - 1)
        self.lag = self.lag * 0.5 if self.lag.length() > 1 else Vector2()
        if turning and self._pointer is not None:
            self._aim()

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                if self._pointer is not None and at != self._pointer:
                    self._unaimed_ticks = 0
                self._pointer = at
                self._aim()
            case Click(at):
                self._click(at)
            case Press(Action.PREVIOUS):
                self.cycle(-1)
            case Press(Action.CONFIRM) if self.cursor:
                self.host.play(self.cursor)
            case Press(action) if action in DIRECTIONS or action is Action.CONFIRM:
                self._pointer = None
                self._step(action)

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.NEXT, _("Colour"), lambda: self.cycle(1)),
            Shortcut(Action.BACK, _("Put back"), self.take_back),
        ]

    def cycle(self, step: int) -> None:
        """Pick the next colour that can be laid. After the last, none is picked."""
        choices = [None, *sorted({tile.colour for tile in self.round.legal_moves})]
        self._pick(choices[(choices.index(self.colour) + step) % len(choices)])

    def take_back(self) -> None:
        if self.colour:
            self._pick(None)
        elif self.cursor:
            self.host.sound("back")
            self.clear()

    def points_at(self, colour: Colour) -> bool:
        """Whether the ghost is of that colour, or the pointer is on its pile."""
        return self.cursor.colour is colour if self.cursor else self._slot_under(self._pointer) is colour

    def spots(self, lens: Lens) -> dict[Tile, Vector2]:
        """A spot for each tile that may be laid. Two colours that share a place stand one above the other."""
        sharing: dict[tuple[float, float], list[Tile]] = defaultdict(list)
        for tile in self.round.legal_moves:
            if self.colour in (None, tile.colour):
                sharing[middle(tile)].append(tile)
        return {
            tile: lens.centre(tile) + Vector2(0, 0.3 * lens.edge * (index - (len(tiles) - 1) / 2))
            for tiles in sharing.values()
            for index, tile in enumerate(tiles)
        }

    def _places(self, lens: Lens) -> dict[Tile, Vector2]:
        return {tile: lens.centre(tile) for tile in self.offered}

    def _slot_under(self, at: Vector2 | None) -> Colour | None:
        slots = slots_of(self.side, self.host.at_table)
        return next((colour for colour, slot in slots.items() if at is not None and slot.collidepoint(at)), None)

    def _click(self, at: Vector2) -> None:
        if colour := self._slot_under(at):
            if any(tile.colour is colour for tile in self.round.legal_moves):
                self._pick(None if colour is self.colour else colour)
            else:
                self._refuse_colour(colour)
        elif BOARD.collidepoint(at) and not self._unaimed_ticks:
            self.host.play(self.cursor or self._tile_under(at))

    def _refuse_colour(self, colour: Colour) -> None:
        sample = next(tile for tile in faces(self.position) if tile.colour is colour)
        if reason := self.round.refusal(sample):
            self.host.refuse(reason)

    def _pick(self, colour: Colour | None) -> None:
        self.colour = colour
        self.host.sound("choose" if colour else "back", volume=0.7)
        if self._pointer is None:
            self._point_at(self._nearest_offered())
        else:
            self._aim()

    def _step(self, action: Action) -> None:
        if self.cursor is None or self.refusal:
            self._point_at(self.advised or self._nearest_offered())
        else:
            lens = self._camera.resting_lens
            self._point_at(next_place(lens.centre(self.cursor), action, self._places(lens)) or self.cursor)

    def _nearest_offered(self) -> Tile | None:
        lens = self._camera.resting_lens
        return nearest(lens.at(*self._last_pointed), self._places(lens), math.inf)

    def _nearest_quiet(self) -> Tile | None:
        """Where the cursor starts: if it can, on a tile that neither gives a cube away nor shows where one is won."""
        played, lens = self.round, self._camera.resting_lens
        last = lens.at(*self._last_pointed)
        tiles = sorted(self.offered, key=lambda tile: lens.centre(tile).distance_to(last))
        quiet = (tile for tile in tiles if played.play(tile).score == played.score)
        return next(quiet, None) or self._nearest_offered()

    def _aim(self) -> None:
        """Move the cursor to the tile that the pointer means."""
        at = self._pointer
        lens, position = self._camera.lens, self.position
        if at is None or not BOARD.collidepoint(at) or self._slot_under(at):
            self._point_at(None)
            return
        under = self._tile_under(at)
        covered = position.overlaps(under)
        if position.adjoins(under) and not covered and at.distance_to(lens.centre(under)) < EXACT_AIM * lens.edge:
            spots = {tile: spot for tile, spot in self.spots(lens).items() if middle(tile) == middle(under)}
            self._point_at(nearest(at, spots, math.inf) or under)
        else:
            edges = REACH_OVER_TILE if covered else REACH
            reach = edges * lens.edge if position.tiles else math.inf
            self._point_at(nearest(at, self.spots(lens), reach))

    def _tile_under(self, at: Vector2) -> Tile:
        """The tile in hand that would lie most nearly there, legal or not."""
        lens, position = self._camera.lens, self.position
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
        if tile and tile != self.cursor:
            self.host.sound("move", volume=0.4, at=self._camera.lens.centre(tile))
        self._put_cursor(tile)

    def _put_cursor(self, tile: Tile | None) -> None:
        before = self.cursor
        self.cursor = tile
        if tile is None or tile == before:
            return
        lens = self._camera.lens
        if before and not self.host.settings().reduced_motion:
            self.lag = self.lag + lens.centre(before) - lens.centre(tile)
        else:
            self.lag = Vector2()
        self._last_pointed = middle(tile)
        self.refusal = None if tile in self.round.legal_moves else self.round.refusal(tile)
        self.gains = {}
        if not self.refusal:
            played = self.round.play(tile)
            self._after = played.position
            self.gains = {event.seat: event.cubes for event in played.step.events if isinstance(event, Gained)}


def next_place(origin: Vector2, action: Action, places: dict[Tile, Vector2]) -> Tile | None:
    """The nearest place within 45° of the arrow, by Manhattan distance, or else any that way.

    Such a step gets nearer to every place in that quadrant, so all can be reached. With `towards` alone, a few cannot.
    """
    heading = Vector2(DIRECTIONS[action])
    offsets = {tile: ((at - origin).dot(heading), abs((at - origin).cross(heading))) for tile, at in places.items()}
    ahead = [tile for tile, (along, aside) in offsets.items() if along > aside]
    return min(ahead, key=lambda tile: sum(offsets[tile])) if ahead else towards(origin, action, places)
