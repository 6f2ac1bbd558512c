"""The mat, and how each tile and cube is acted out."""

from pygame import FRect, Vector2

from game.core.language import N_, _, ngettext
from game.core.match import Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView, Plate
from game.table.cursor import BoardCursor
from game.table.host import Host
from game.table.marks import MoveMark, Place
from game.table.values import Spot, Value
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import TILES_PER_COLOUR, Gained, Placed, Position
from game.titles.rhombus.view import coordinates, places, preview
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.count import Count
from game.titles.rhombus.view.holdings import draw_card, draw_pile, draw_tray
from game.titles.rhombus.view.input import TileInput
from game.titles.rhombus.view.layout import CARDS, CENTRE, Lens, top_of_pile
from game.titles.rhombus.view.loupe import draw_loupe
from game.titles.rhombus.view.motion import Flight, Pop
from game.titles.rhombus.view.solids import draw_hidden, draw_picture, draw_samples, outline_cubes
from game.titles.rhombus.view.sprites import draw_last_move, draw_outline, draw_refused, draw_unlaid, faces, is_mirrored
from game.titles.rhombus.view.turntable import Turntable
from game.titles.rhombus.view.world import World, draw_mat
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, glide, phase, wait
from game.ui.gfx.theme import NIGHT, Point
from game.ui.input.actions import Action, Shortcut

FIT, BEAT = 0.3, 0.04
"""Seconds."""
TILE_NAMES = {Colour.BLUE: N_("a blue tile"), Colour.ORANGE: N_("an orange tile"), Colour.RED: N_("a red tile")}
MOVE_NAMES = {Colour.BLUE: N_("Blue {cell}"), Colour.ORANGE: N_("Orange {cell}"), Colour.RED: N_("Red {cell}")}
MOST_LABELS = 12


class RhombusBoard(BoardView[Position, Tile]):
    input: TileInput

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.physics.on_hit = lambda strength: host.rumble(strength / 3)
        self.camera = Camera()
        self.world = World()
        self.input = TileInput(host, self.camera)
        self.shown: Position = match.round.position
        """It lags behind the position until the new tile has landed."""
        self._on_card = self.shown
        self.light = 1.0
        """How brightly the tiles show. They dim for the count."""
        self._dealt = TILES_PER_COLOUR
        """How many tiles the opening has put on each pile so far."""
        self._flight: Flight | None = None
        self._pop: Pop | None = None
        self._count: Count | None = None
        self._counting = False
        self._last_cursor: Tile | None = None
        """If this is the tile that was laid, it drops in place and does not fly from its pile."""
        self._turntable = Turntable(host, self.animator, self.camera)
        self.reset()

    def describe(self, move: Tile) -> str:
        return _(TILE_NAMES[move.colour])

    def name(self, move: Tile, before: Round[Position, Tile]) -> str:
        return _(MOVE_NAMES[move.colour]).format(cell=coordinates.name_of(move)[1:])

    def notation(self, typed: str) -> str:
        return str(coordinates.tile_named(typed) or super().notation(typed))

    def locate(self, place: Place) -> Vector2:
        """A place is one of these:

        - a tile or a cube's face, laid or not: "bT0,0"
        - a point of the lattice: "1,-3"
        - a cube, by its seat and its x and y in that seat's own view: "cube second 1,-3"
        - a pile in hand, by its seat and its colour: "hand first r"
        """
        corners = places.corners(place, self.camera.lens, self.sides, self.host.at_table)
        return sum(corners, Vector2()) / len(corners)

    def outline(self, place: Place) -> float | list[Vector2]:
        corners = places.corners(place, self.camera.lens, self.sides, self.host.at_table)
        return corners if len(corners) > 1 else round(self.camera.edge / 2)

    def value_spot(self, move: Tile) -> Spot | None:
        """In brief, but for the tile at the cursor. Picking a colour leaves only that colour's."""
        if self.input.colour not in (None, move.colour) or not self.camera.at_rest:
            return None
        lens = self.camera.lens
        x, y = lens.centre(move) if self.position.slants_bound else self.input.spots(lens)[move]
        return Spot(x, y) if move == self.input.cursor else Spot(x, y, 0)

    @property
    def value_labels(self) -> tuple[tuple[Spot, Value], ...]:
        """Those of the tile at the cursor, the best few and the marked moves. Any more would bury the picture."""
        labels = super().value_labels
        marked = [self.value_spot(mark.move) for mark in self.move_marks]
        at_cursor = [label for label in labels if label[0].room]
        others = [label for rank, label in enumerate(labels) if rank < MOST_LABELS or label[0] in marked]
        return tuple(dict.fromkeys([*at_cursor, *others]))

    def plate(self, side: Side) -> Plate:
        score = self.score[self.match.seat_of(side)]
        return Plate(score, ngettext("cube", "cubes", score))

    @property
    def focus(self) -> Point:
        lens = self.camera.lens
        if self._flight:
            return self._flight.at
        if self.accepting and self.input.cursor:
            return lens.centre(self.input.cursor)
        return lens.centre(self.shown.tiles[-1]) if self.shown.tiles else CENTRE

    @property
    def cursor(self) -> BoardCursor | None:
        """The key stands on the ghost, where it hides no other place."""
        if not self.input.cursor:
            return None
        frame = self.camera.lens.bounds(self.input.cursor).inflate(14, 14).move(self.input.lag)
        return BoardCursor(frame, None if self.input.refusal else frame.center)

    @property
    def featured(self) -> Action:
        if self.input.colour:
            return Action.BACK
        # Only the second tile has two colours to a place, so only then must the keys pick one.
        return Action.NEXT if self.accepting and len(self.position.tiles) == 1 else Action.TURN

    def hotspots(self) -> dict[Action, FRect]:
        return {Action.TURN: CARDS[self.side(self.camera.viewer.other)]} if self.host.at_table else {}

    def shortcuts(self) -> list[Shortcut]:
        turn = Shortcut(Action.TURN, _("Turn"), self._turn_by_hand)
        if self.match.side_to_move is None or not self.match.people:
            return [turn]
        return [*super().shortcuts(), turn]

    def reset_input(self) -> None:
        self._last_cursor = self.input.cursor
        super().reset_input()

    def update(self) -> None:
        super().update()
        self.world.update(self.settings.reduced_motion)
        turning = self._turntable.update(self.match, self.accepting)
        if self.accepting:
            self.input.update(turning)

    # Motion

    def arrange(self) -> None:
        self.shown = self._on_card = self.position
        self.camera.fit(self.position.tiles).apply(1)
        if (seat := self._turntable.seat_to_face(self.match)) is not None:
            self.camera.turn(seat).apply(1)

    def opening(self) -> Script:
        self._dealt = 0
        for dealt in range(1, TILES_PER_COLOUR + 1):
            yield wait(0.1)
            self._dealt = dealt
            self.animator.sound("rhombus/snap", pitch=dealt, volume=0.4)

    def animate(self, before: Round[Position, Tile]) -> Script:
        gains = [event for event in self.round.step.events if isinstance(event, Gained)]
        for event in self.round.step.events:
            if isinstance(event, Placed):
                yield from self._lay(event.tile, before.position.seat)
        # One thing changes at a time, so that the eye can follow and no frame has much to make.
        yield wait(BEAT)
        self._on_card = self.position
        yield wait(BEAT)
        for gain in gains:
            yield from self._gain(gain.seat, gain.cubes)
        if not self.camera.frames(self.position.tiles):
            self.input.lose_aim()
            yield self.camera.fit(self.position.tiles, FIT if self.animator.full_motion else 0)
        if (seat := self._turntable.seat_to_face(self.match)) is not None and seat is not self.camera.facing:
            self.input.lose_aim()
            yield from self._turntable.turn(seat)
        yield wait(BEAT)

    def finale(self) -> Script:
        self._counting = True
        home = self.camera.facing
        self._turntable.by_hand.finish()
        self.animator.score = [0, 0]
        self.glow = [0.0, 0.0]
        yield glide(self, 0.3, light=0.2)
        for seat in (home, home.other):
            if self.settings.turn_table:
                yield from self._turntable.turn(seat)
            side = self.side(seat)
            self._count = Count(self.animator, self.camera, self.position, seat, side, self.finish(side))
            yield from self._count.run()
            self._count = None
        self.timeline.start([glide(self, 0.3, light=1)])
        yield from self._turntable.turn(home)
        self._counting = False

    def _turn_by_hand(self) -> None:
        if self._counting:
            self.skip()
        self._turntable.turn_by_hand()

    def _lay(self, tile: Tile, seat: Seat) -> Script:
        pile = None
        if self.host.at_table and tile != self._last_cursor:
            pile = top_of_pile(self.side(seat), tile.colour, self.shown.left(seat, tile.colour))
        self._flight = Flight(self.animator, self.camera, tile)
        yield from self._flight.run(pile)
        self._flight, self.shown = None, self.position

    def _gain(self, seat: Seat, cubes: frozenset[Cube]) -> Script:
        self.animator.show_score(seat, self.round.score[seat])
        self.world.cheer()
        self._pop = Pop(self.animator, self.camera, cubes, seat, self.side(seat))
        yield from self._pop.run()
        self._pop = None

    # Drawing

    @property
    def _foreseen(self) -> Position | None:
        return self.input.foreseen if self.accepting else None

    @property
    def _pictured(self) -> Position:
        """A cube that the ghost would make for the viewer already stands in the picture."""
        foreseen = self._foreseen
        return foreseen if foreseen and self.camera.viewer in self.input.gains else self.shown

    def draw_world(self, canvas: Canvas) -> None:
        self.world.draw(canvas)

    def _prepare_next_picture(self, canvas: Canvas) -> None:
        """The tile that is in flight may need cubes, or a new size for everything."""
        lens, position = self.camera.lens_for(self.position.tiles), self.position
        canvas.prepare(
            (self, position, lens), lambda: draw_samples(canvas, lens, position, list(map(self.finish, self.sides)))
        )

    def draw(self, canvas: Canvas) -> None:
        if self.host.at_table or self.busy:
            self._prepare_next_picture(canvas)
        self._draw_under_tiles(canvas)
        self._draw_tiles(canvas)
        self._draw_over_tiles(canvas)
        if not self.host.at_table:
            for seat in Seat:
                picked = self.input.colour if self.accepting and seat is self.position.seat else None
                draw_tray(canvas, self.side(seat), self.shown, seat, self.score[seat], picked)

    @property
    def _is_still(self) -> bool:
        return self.camera.at_rest and self.light == 1

    def _draw_under_tiles(self, canvas: Canvas) -> None:
        lens = self.camera.lens
        if not self.host.at_table:
            draw_mat(canvas)
        if self._is_still and self.coordinates:
            coordinates.draw_rulers(canvas, lens)
            if self.accepting and self.input.after and self.input.cursor:
                coordinates.draw_bearings(canvas, lens, self.input.cursor)
        if self.values and self._is_still and not self.busy:
            preview.draw_valued(canvas, lens, tuple(filter(self.value_spot, self.values)))
        elif self.accepting:
            preview.draw_places(canvas, self.input, lens, [mark.move for mark in self.move_marks if mark.whole])

    def _draw_tiles(self, canvas: Canvas) -> None:
        lens, viewer = self.camera.lens, self.camera.viewer
        # The count stands the cubes up by itself, so they sink as the light dims for it.
        relief = self.camera.relief * phase(self.light, 0.5, 0.5)
        pictured, side = self._pictured, self.side(viewer)
        draw_picture(canvas, lens, pictured, viewer, side, relief=relief, light=self.light, finish=self.finish(side))
        set_up = len(self.position.tiles) - self.round.ply
        if len(self.shown.tiles) > set_up and relief == 1 and self.camera.at_rest:
            self._draw_last_move(canvas)
        if self._pop:
            self._pop.draw(canvas, is_mirrored(self.shown), self.finish(self._pop.side))
        if self._count:
            self._count.draw(canvas)

    def _draw_last_move(self, canvas: Canvas) -> None:
        """A diagram has no card, so it also outlines the far seat's new cubes, unless it shows something else."""
        lens, far = self.camera.lens, self.camera.viewer.other
        if not (self.host.at_table or self.busy or self.marks or self.values or self._foreseen):
            for event in self.round.step.events:
                if isinstance(event, Gained) and event.seat is far:
                    outline_cubes(canvas, lens, event.cubes, far, self.side(far))
        draw_last_move(canvas, lens, self.shown.tiles[-1])

    def _draw_over_tiles(self, canvas: Canvas) -> None:
        lens, viewer = self.camera.lens, self.camera.viewer
        if self._is_still and self.shown.tiles and self.host.at_table:
            ghost = self.input.cursor if self.accepting and self.input.after else None
            draw_loupe(canvas, lens, self.shown, ghost or self.shown.tiles[-1], viewer, self.side(viewer))
        if self.accepting and self.barred:
            draw_refused(canvas, lens, self.position, self.barred)
        if self.accepting:
            preview.draw_ghost(canvas, self.input, lens, viewer)
        if not self.busy:
            for mark in self.move_marks:
                self._draw_move_mark(canvas, lens, mark)
        if self.accepting:
            preview.draw_outcome(canvas, self.input, lens, viewer, self.sides)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        seat = self.match.seat_of(side)
        after = self.input.after if self.accepting else None
        if seat is not self.camera.viewer and self.camera.relief:
            with canvas.placed(alpha=self.camera.relief):
                draw_card(canvas, self._on_card, self._foreseen, seat, side, self.player_names[side])
        active = self.accepting and seat is self.position.seat
        # The second tile settles the slants, so the piles show those of the ghost.
        for tile in faces(after or self.shown):
            count = min(self._dealt, self.position.left(seat, tile.colour))
            picked, pointed = self.input.colour is tile.colour, self.input.points_at(tile.colour)
            draw_pile(canvas, side, tile, count, picked=active and picked, pointed=active and pointed)

    def draw_labels(self, canvas: Canvas) -> None:
        if self.camera.relief == 1 and self.light == 1:
            viewer = self.camera.viewer
            draw_hidden(canvas, self.camera.lens, self._pictured, viewer, self.side(viewer))

    def draw_above(self, canvas: Canvas) -> None:
        if self.busy:
            # The table leaves labels out during a move, which would make the tag blink.
            self.draw_labels(canvas)
        if self._flight:
            self._flight.draw(canvas)

    def _draw_move_mark(self, canvas: Canvas, lens: Lens, mark: MoveMark[Tile]) -> None:
        tile, whole, tone = mark
        if whole:
            if tile != self.input.cursor:
                canvas.glow(lens.centre(tile), round(lens.edge * 1.3), tone.colour, alpha=0.6)
                draw_unlaid(canvas, lens, tile)
            draw_outline(canvas, lens.corners(tile), tone.colour, 6, tone.dash)
        else:
            for colour, width in ((NIGHT, 9), (tone.colour, 5)):
                canvas.circle(lens.at(tile.x, tile.y), lens.edge * 1.15, stroke=colour, width=width)
