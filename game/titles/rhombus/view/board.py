"""The turning table, and how each tile and cube is acted out."""

from pygame import Vector2

from game.core.controller import TICK
from game.core.language import N_, _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView
from game.table.host import Host
from game.table.marks import MoveMark
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import OPENING, TILES_PER_COLOUR, Gained, Placed, Position
from game.titles.rhombus.view.camera import CLOSEST, Camera, Lens, corner_of
from game.titles.rhombus.view.count import Count
from game.titles.rhombus.view.input import Picker
from game.titles.rhombus.view.panels import IN_TRAY, draw_slot, draw_window, top_of_pile
from game.titles.rhombus.view.sprites import (
    GHOSTLY,
    Block,
    draw_block,
    draw_claims,
    draw_edge,
    draw_face,
    draw_refused,
    draw_sign,
    draw_tiles,
    draw_turntable,
    faces,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Timeline, Tween, ease_in, ease_out, glide, leap, there_and_back, wait
from game.ui.gfx.theme import BOARD, CREAM, SIDE_COLOURS
from game.ui.input.actions import Action, Input, Shortcut

TURN, FIT = 0.55, 0.26
"""Seconds."""
LIFT = Vector2(0, -22)
TILE_NAMES = {Colour.BLUE: N_("a blue tile"), Colour.ORANGE: N_("an orange tile"), Colour.RED: N_("a red tile")}


class RhombusBoard(BoardView[Position, Tile]):
    def __init__(self, host: Host, match: Match) -> None:
        self.camera = Camera()
        self.picker = Picker(self)
        self.shown: Position = match.round.position
        """It lags behind the position until the new tile has landed."""
        self.light = 1.0
        """How brightly the tiles show. They dim for the count."""
        self._dealt = TILES_PER_COLOUR
        self._flying: tuple[Tile, Sprite] | None = None
        self._popping: dict[Block, Seat] = {}
        self._count: Count | None = None
        self._counting = False
        self._due: Seat | None = None
        self._played_on = False
        """A board that is only looked at, as in a review, does not turn with each move."""
        self._pointed: Tile | None = None
        self._by_hand = Timeline()
        """A turn that a player asks for holds up neither the game nor its timer."""
        super().__init__(host, match)

    def describe(self, move: Tile) -> str:
        return _(TILE_NAMES[move.colour])

    @property
    def prompt(self) -> str:
        if OPENING in self.round.legal_moves:
            return _("Lay the first tile: it is always blue")
        if not self.position.slants_bound:
            return _("Lay orange or red: it keeps that slant all round")
        return {
            None: _("Point at a place, or pick a colour first"),
            Colour.BLUE: _("Lay a blue tile"),
            Colour.ORANGE: _("Lay an orange tile"),
            Colour.RED: _("Lay a red tile"),
        }[self.picker.colour]

    def handle(self, event: Input) -> None:
        self.picker.handle(event)

    def shortcuts(self) -> list[Shortcut]:
        turn = Shortcut(Action.TURN, _("Turn"), self._turn_by_hand)
        if self.match.side_to_move is None or not self.match.people:
            return [turn]
        colour = Shortcut(Action.NEXT, _("Colour"), lambda: self.picker.cycle(1))
        return [colour, Shortcut(Action.BACK, _("Put back"), self.picker.take_back), turn]

    def reset_input(self) -> None:
        self._pointed = self.picker.cursor
        self.picker.reset()

    def on_hit(self, strength: float) -> None:
        self.host.rumble(strength / 3)

    def update(self) -> None:
        super().update()
        self._played_on |= self.accepting
        if self.accepting and (seat := self._newly_due()) is not None:
            self._by_hand.start(self._turn(seat))
        turning = self._by_hand.busy
        self._by_hand.advance(TICK * self.settings.speed)
        self.picker.update(turning and self.accepting)

    # Motion

    def arrange(self) -> None:
        self.shown = self.position
        self._fit().apply(1)
        if (seat := self._newly_due()) is not None:
            self.camera.turn(seat).apply(1)

    def opening(self) -> Script:
        self.sound("rhombus/turn")
        self._dealt = 0
        if self.tumbles:
            self.camera.side, self.camera.angle = CLOSEST / 2, self.camera.angle - 120
            self.timeline.start([self._fit(TURN)])
            self.timeline.start([self.camera.turn(self.camera.facing, TURN)])
        for dealt in range(1, TILES_PER_COLOUR + 1):
            yield wait(0.1)
            self._dealt = dealt
            self.sound("rhombus/snap", pitch=dealt, volume=0.4)

    def animate(self, before: Round[Position, Tile]) -> Script:
        gains = [event for event in self.round.step.events if isinstance(event, Gained)]
        for event in self.round.step.events:
            if isinstance(event, Placed):
                yield from self._lay(event.tile, before.position.seat)
        for gain in gains:
            yield from self._pop(gain.seat, gain.cubes)
        self.timeline.start([self._fit(FIT if self.tumbles else 0)])
        if (seat := self._newly_due()) is not None and seat is not self.camera.facing:
            yield from self._turn(seat)
        else:
            yield wait(FIT)

    def finale(self) -> Script:
        self._counting, home = True, self.camera.facing
        self._by_hand.finish()
        self.score, self.glow = [0, 0], [0.0, 0.0]
        yield glide(self, 0.3, light=0.2)
        for seat in (home, home.other):
            if self.settings.turn_table:
                yield from self._turn(seat)
            self._count = Count(self, seat)
            yield from self._count.run()
            self._count = None
        self.timeline.start([glide(self, 0.3, light=1)])
        yield from self._turn(home)
        self._counting = False

    def _fit(self, seconds: float = 0) -> Tween:
        return self.camera.fit(self.position.tiles, 0 if self.round.outcome else 1, seconds)

    def _newly_due(self) -> Seat | None:
        """The seat to face, if that has changed. Until it does, the table stays as a player has turned it."""
        people = [self.match.seat_of(side) for side in self.match.people]
        if len(people) == 1 and self.host.with_panels:
            due = people[0]
        elif not (people and self.host.with_panels and self.settings.turn_table):
            due = Seat.FIRST
        elif self._due is None or (self._played_on and not self.round.outcome):
            due = self.position.seat
        else:
            due = self._due
        changed, self._due = due is not self._due, due
        return due if changed else None

    def _turn(self, seat: Seat) -> Script:
        if seat is not self.camera.facing:
            self.sound("rhombus/turn")
            yield self.camera.turn(seat, TURN if self.tumbles else 0)

    def _turn_by_hand(self) -> None:
        if self._counting:
            self.skip()
        self._by_hand.start(self._turn(self.camera.facing.other))
        self._by_hand.advance(0)

    def _lay(self, tile: Tile, seat: Seat) -> Script:
        """The sprite's place is measured from where the tile will lie, so it lands true even if the table moves."""
        sprite, lens = Sprite(), self.camera.lens
        self._flying = tile, sprite
        if tile == self._pointed or not self.host.with_panels:
            yield glide(sprite, 0.1, at=LIFT, scale=1.12)
        else:
            pile = top_of_pile(self.side(seat), tile.colour, self.shown.left(seat, tile.colour))
            sprite.at, sprite.scale = pile - lens.centre(tile), IN_TRAY / lens.side
            self.timeline.start([glide(sprite, 0.26, scale=1.12)])
            yield leap(sprite, 0.28, LIFT, 70, ease_out)
        yield glide(sprite, 0.07, ease_in, at=Vector2(), scale=1)
        self._flying, self.shown = None, self.position
        centre = self.camera.lens.centre(tile)
        self.sound("rhombus/snap", at=centre)
        self.effects.sparks(centre, CREAM, 8, lens.side * 1.1)
        self.impact(0.25)

    def _pop(self, seat: Seat, cubes: frozenset[Cube]) -> Script:
        lens, colour = self.camera.lens, self.colour(seat)
        ordered = sorted(cubes, key=lambda cube: (cube.nearness, cube))
        blocks = {Block(): corner_of(cube, seat) for cube in ordered}
        self._popping = dict.fromkeys(blocks, seat)
        front = lens.at(*corner_of(ordered[-1], seat))
        self.count(seat, self.round.score[seat])
        self.sound("rhombus/cube", pitch=2 * len(cubes) - (2 if seat is self.camera.facing else 7), at=front)
        self.effects.sparks(front, colour, 12, lens.side * 1.9)
        self.effects.float_text(f"+{len(cubes)}", front - Vector2(0, lens.side * 0.6), colour, 44)
        self.impact(min(1.0, 0.25 + 0.15 * len(cubes)))

        def swell(t: float) -> None:
            lens, height = self.camera.lens, there_and_back(1 - (1 - t) ** 1.6)
            for block, corner in blocks.items():
                block.at, block.angle = lens.at(*corner) + LIFT * height / 2, lens.angle + 180 * seat
                block.scale, block.lit, block.alpha = 1 + 0.2 * height, height, min(1.0, 6 * (1 - t))

        yield Tween(0.34, swell)
        self._popping = {}

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        lens = self.camera.lens
        draw_turntable(canvas, lens, tuple(map(self.side, Seat)), self.shown.tiles)
        if self.accepting:
            self.picker.draw_places(canvas, lens)
        draw_tiles(canvas, lens, self.shown.tiles, self.light)
        if self.shown.tiles and not self.busy and not self._by_hand.busy:
            draw_edge(canvas, lens.corners(self.shown.tiles[-1]), CREAM, 2.5)
        for block, seat in self._popping.items():
            draw_block(canvas, block, faces(self.shown), lens.side, self.side(seat))
        if self._count:
            self._count.draw(canvas)
        elif self.light == 1:
            self._draw_claims(canvas, lens)
        if self.accepting and self.barred:
            draw_refused(canvas, lens, self.position, self.barred)
        if self.accepting:
            self.picker.draw_ghost(canvas, lens)
        if self.mark and not self.busy:
            self._draw_mark(canvas, lens, self.mark)
        if self.accepting:
            self.picker.draw_outcome(canvas, lens)
        if not self.host.with_panels:
            for side in SIDES:
                x = BOARD.right - 48 if side else BOARD.left + 48
                draw_sign(canvas, side, (x, BOARD.top + 44), 56)
                score = str(self.score[self.match.seat_of(side)])
                canvas.text(score, (x, BOARD.top + 108), 60, SIDE_COLOURS[side], bold=True)

    def draw_panel(self, canvas: Canvas, side: Side) -> None:
        seat = self.match.seat_of(side)
        self.draw_score(canvas, side, _("cubes from this side"))
        draw_window(canvas, self.shown, seat, side, seat is self.camera.facing)
        active = self.accepting and seat is self.position.seat
        for tile in faces(self.shown):
            count = min(self._dealt, self.position.left(seat, tile.colour))
            picked, pointed = self.picker.colour is tile.colour, self.picker.points_at(tile.colour)
            draw_slot(canvas, side, tile, count, picked=active and picked, pointed=active and pointed)

    def draw_above(self, canvas: Canvas) -> None:
        if self._flying:
            (tile, sprite), lens = self._flying, self.camera.lens
            at, zoom = lens.centre(tile) + sprite.at, lens.zoom * sprite.scale
            draw_face(canvas, tile, at, lens.side * sprite.scale, lens.angle, zoom=zoom)

    def _draw_claims(self, canvas: Canvas, lens: Lens) -> None:
        near = self.camera.facing
        size = 2 * round(min(14, 4 + lens.side / 8))
        for seat in (near.other, near):
            draw_claims(canvas, lens, self.shown.cubes(seat), seat, self.side(seat), size if seat is near else 14)

    def _draw_mark(self, canvas: Canvas, lens: Lens, mark: MoveMark[Tile]) -> None:
        tile, whole, tone = mark
        if whole:
            if tile != self.picker.cursor:
                draw_tiles(canvas, lens, (tile,), GHOSTLY)
            draw_edge(canvas, lens.corners(tile), tone.colour)
        else:
            canvas.circle(lens.at(tile.x, tile.y), lens.side * 1.15, stroke=tone.colour, width=5)
