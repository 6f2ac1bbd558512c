"""The mat, and how each tile and cube is acted out."""

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.language import N_, _, ngettext
from game.core.match import Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView, Plate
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
from game.titles.rhombus.view.layout import CARDS, CENTRE, IN_PILE, Lens, corner_of, top_of_pile
from game.titles.rhombus.view.loupe import draw_loupe
from game.titles.rhombus.view.solids import draw_badges, draw_picture, draw_samples
from game.titles.rhombus.view.sprites import (
    Block,
    draw_block,
    draw_face,
    draw_last_move,
    draw_lattice,
    draw_outline,
    draw_ply,
    draw_refused,
    draw_unlaid,
    faces,
    is_mirrored,
)
from game.titles.rhombus.view.world import World, draw_mat
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import (
    Script,
    Sprite,
    Timeline,
    Tween,
    ease_in,
    ease_out,
    glide,
    leap,
    phase,
    there_and_back,
    wait,
)
from game.ui.gfx.theme import CREAM, NIGHT, Point
from game.ui.input.actions import Action, Shortcut

TURN, FIT, BEAT = 0.62, 0.3, 0.04
"""Seconds."""
LIFT = Vector2(0, -22)
TILE_NAMES = {Colour.BLUE: N_("a blue tile"), Colour.ORANGE: N_("an orange tile"), Colour.RED: N_("a red tile")}
MOVE_NAMES = {Colour.BLUE: N_("Blue {cell}"), Colour.ORANGE: N_("Orange {cell}"), Colour.RED: N_("Red {cell}")}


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
        self._flying: tuple[Tile, Sprite] | None = None
        self._popping: dict[Block, Seat] = {}
        self._count: Count | None = None
        self._counting = False
        self._due: Seat | None = None
        """The seat that the table last had to face."""
        self._has_accepted = False
        """False on a board that is only looked at, as in a review. Such a board does not turn with each move."""
        self._last_cursor: Tile | None = None
        """If this is the tile that was laid, it drops in place and does not fly from its pile."""
        self._by_hand = Timeline()
        """For turns that a player asks for. They run apart, so that they hold up neither the game nor its timer."""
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
        """The label at the cursor has first choice of room."""
        return tuple(sorted(super().value_labels, key=lambda label: not label[0].room))

    def plate(self, side: Side) -> Plate:
        score = self.score[self.match.seat_of(side)]
        return Plate(score, ngettext("cube", "cubes", score))

    @property
    def focus(self) -> Point:
        lens = self.camera.lens
        if self._flying:
            tile, sprite = self._flying
            return lens.centre(tile) + sprite.at
        if self.accepting and self.input.cursor:
            return lens.centre(self.input.cursor)
        return lens.centre(self.shown.tiles[-1]) if self.shown.tiles else CENTRE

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
        self._has_accepted |= self.accepting
        if self.accepting and (seat := self._seat_to_face()) is not None:
            self._by_hand.start(self._turn(seat))
        turning = self._by_hand.busy
        self._by_hand.advance(TICK * self.settings.speed)
        self.input.update(turning and self.accepting)

    # Motion

    def arrange(self) -> None:
        self.shown = self._on_card = self.position
        self.camera.fit(self.position.tiles).apply(1)
        if (seat := self._seat_to_face()) is not None:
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
            yield from self._pop(gain.seat, gain.cubes)
        if not self.camera.frames(self.position.tiles):
            yield self.camera.fit(self.position.tiles, FIT if self.animator.full_motion else 0)
        if (seat := self._seat_to_face()) is not None and seat is not self.camera.facing:
            yield from self._turn(seat)
        yield wait(BEAT)

    def finale(self) -> Script:
        self._counting = True
        home = self.camera.facing
        self._by_hand.finish()
        self.animator.score = [0, 0]
        self.glow = [0.0, 0.0]
        yield glide(self, 0.3, light=0.2)
        for seat in (home, home.other):
            if self.settings.turn_table:
                yield from self._turn(seat)
            side = self.side(seat)
            self._count = Count(self.animator, self.camera, self.world, self.position, seat, side, self.finish(side))
            yield from self._count.run()
            self._count = None
        self.timeline.start([glide(self, 0.3, light=1)])
        yield from self._turn(home)
        self._counting = False

    def _seat_to_face(self) -> Seat | None:
        """None if it is the same as when last asked, so that the table stays as a player has turned it."""
        people = [self.match.seat_of(side) for side in self.match.people]
        if len(people) == 1 and self.host.at_table:
            due = people[0]
        elif not (people and self.host.at_table and self.settings.turn_table):
            due = Seat.FIRST
        elif self._due is None or (self._has_accepted and not self.round.outcome):
            due = self.position.seat
        else:
            due = self._due
        changed = due is not self._due
        self._due = due
        return due if changed else None

    def _turn(self, seat: Seat) -> Script:
        if seat is not self.camera.facing:
            self.animator.sound("rhombus/turn")
            yield self.camera.turn(seat, TURN if self.animator.full_motion else 0)

    def _turn_by_hand(self) -> None:
        if self._counting:
            self.skip()
        self._by_hand.start(self._turn(self.camera.facing.other))
        self._by_hand.advance(0)

    def _lay(self, tile: Tile, seat: Seat) -> Script:
        """The sprite is placed relative to where the tile will lie, so it lands right even if the camera moves."""
        sprite, lens = Sprite(), self.camera.lens
        self._flying = tile, sprite
        if tile == self._last_cursor or not self.host.at_table:
            yield glide(sprite, 0.1, at=LIFT, scale=1.12)
        else:
            pile = top_of_pile(self.side(seat), tile.colour, self.shown.left(seat, tile.colour))
            sprite.at, sprite.scale = pile - lens.centre(tile), IN_PILE / lens.edge
            self.timeline.start([glide(sprite, 0.26, scale=1.12)])
            yield leap(sprite, 0.28, LIFT, 70, ease_out)
        yield glide(sprite, 0.07, ease_in, at=Vector2(), scale=1)
        self._flying, self.shown = None, self.position
        centre = self.camera.lens.centre(tile)
        self.animator.sound("rhombus/snap", at=centre)
        self.effects.sparks(centre, CREAM, 8, lens.edge * 1.1)
        self.animator.rumble(0.25)
        self.world.knock(0.4)

    def _pop(self, seat: Seat, cubes: frozenset[Cube]) -> Script:
        lens, colour = self.camera.lens, self.colour(seat)
        ordered = sorted(cubes, key=lambda cube: (cube.nearness, cube))
        blocks = {Block(): corner_of(cube, seat) for cube in ordered}
        self._popping = dict.fromkeys(blocks, seat)
        front = lens.at(*corner_of(ordered[-1], seat))
        self.animator.show_score(seat, self.round.score[seat])
        self.world.cheer(self.side(seat))
        self.animator.sound("rhombus/cube", pitch=2 * len(cubes) - (2 if seat is self.camera.facing else 7), at=front)
        self.effects.sparks(front, colour, 12, lens.edge * 1.9)
        self.effects.float_text(f"+{len(cubes)}", front - Vector2(0, lens.edge * 0.6), colour, 44)
        self.animator.rumble(min(1.0, 0.25 + 0.15 * len(cubes)))

        def swell(t: float) -> None:
            lens, height = self.camera.lens, there_and_back(1 - (1 - t) ** 1.6)
            for block, corner in blocks.items():
                block.at = lens.at(*corner) + LIFT * height / 2
                block.angle = lens.angle + 180 * seat
                block.scale = 1 + 0.2 * height
                block.lit = height
                block.alpha = min(1.0, 6 * (1 - t))

        yield Tween(0.34, swell)
        self._popping = {}

    # Drawing

    @property
    def _foreseen(self) -> Position | None:
        return self.input.foreseen if self.accepting else None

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
        lens, viewer = self.camera.lens, self.camera.viewer
        # The count stands the cubes up by itself, so they sink as the light dims for it.
        relief = self.camera.relief * phase(self.light, 0.5, 0.5)
        if not self.host.at_table:
            draw_mat(canvas)
        settled = self.camera.at_rest and self.light == 1
        if settled:
            draw_lattice(canvas, lens, self.shown.tiles)
        if settled and self.coordinates:
            coordinates.draw_rulers(canvas, lens)
            if self.accepting and self.input.after and self.input.cursor:
                coordinates.draw_bearings(canvas, lens, self.input.cursor)
        if self.values and settled and not self.busy:
            preview.draw_valued(canvas, lens, tuple(filter(self.value_spot, self.values)))
        elif self.accepting:
            preview.draw_places(canvas, self.input, lens, [mark.move for mark in self.move_marks if mark.whole])
        foreseen = self._foreseen
        pictured = foreseen if foreseen and viewer in self.input.gains else self.shown
        side = self.side(viewer)
        draw_picture(canvas, lens, pictured, viewer, side, relief=relief, light=self.light, finish=self.finish(side))
        set_up = len(self.position.tiles) - self.round.ply
        if len(self.shown.tiles) > set_up and relief == 1 and self.camera.at_rest:
            draw_last_move(canvas, lens, self.shown.tiles[-1])
        for block, seat in self._popping.items():
            draw_block(canvas, block, is_mirrored(self.shown), lens.edge, self.side(seat), self.finish(self.side(seat)))
        if self._count:
            self._count.draw(canvas)
        elif relief == 1:
            draw_badges(canvas, lens, self.shown, viewer, self.sides)
        if settled and self.shown.tiles and self.host.at_table:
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
            preview.draw_outcome(canvas, self.input, lens, self.sides)
        if not self.host.at_table:
            for seat in Seat:
                picked = self.input.colour if self.accepting and seat is self.position.seat else None
                draw_tray(canvas, self.side(seat), self.shown, seat, self.score[seat], picked)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        seat = self.match.seat_of(side)
        after = self.input.after if self.accepting else None
        if seat is not self.camera.viewer and self.camera.relief:
            with canvas.placed(alpha=self.camera.relief):
                draw_card(canvas, self._on_card, self._foreseen, seat, side, self._caption(side))
        active = self.accepting and seat is self.position.seat
        # The second tile settles the slants, so the piles show those of the ghost.
        for tile in faces(after or self.shown):
            count = min(self._dealt, self.position.left(seat, tile.colour))
            picked, pointed = self.input.colour is tile.colour, self.input.points_at(tile.colour)
            draw_pile(canvas, side, tile, count, picked=active and picked, pointed=active and pointed)

    def _caption(self, side: Side) -> str:
        name = self.player_names[side]
        return _("As you see it") if name == _("You") else _("As {name} sees it").format(name=name)

    def draw_above(self, canvas: Canvas) -> None:
        if self._flying:
            tile, sprite = self._flying
            lens = self.camera.lens
            at, zoom = lens.centre(tile) + sprite.at, lens.zoom * sprite.scale
            draw_ply(canvas, tile, at, lens.edge * sprite.scale, lens.angle, zoom)
            draw_face(canvas, tile, at, lens.edge * sprite.scale, lens.angle, zoom=zoom)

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
