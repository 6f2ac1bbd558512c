"""The turntable, and how each tile and cube is acted out."""

from pygame import Vector2

from game.core.controller import TICK
from game.core.language import N_, _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView
from game.table.host import Host
from game.table.marks import MoveMark, Place
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import TILES_PER_COLOUR, Gained, Placed, Position
from game.titles.rhombus.view import preview
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.count import Count
from game.titles.rhombus.view.input import TileInput
from game.titles.rhombus.view.layout import IN_TRAY, LONGEST_EDGE, Lens, corner_of, top_of_pile
from game.titles.rhombus.view.panels import draw_slot, draw_thumbnail
from game.titles.rhombus.view.sprites import (
    GHOST_ALPHA,
    Block,
    draw_block,
    draw_cube_badges,
    draw_face,
    draw_numbered_badge,
    draw_outline,
    draw_refused,
    draw_tiles,
    draw_turntable,
    faces,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Timeline, Tween, ease_in, ease_out, glide, leap, there_and_back, wait
from game.ui.gfx.theme import BOARD, CREAM, SIDE_COLOURS
from game.ui.input.actions import Action, Shortcut

TURN, FIT = 0.55, 0.26
"""Seconds."""
LIFT = Vector2(0, -22)
TILE_NAMES = {Colour.BLUE: N_("a blue tile"), Colour.ORANGE: N_("an orange tile"), Colour.RED: N_("a red tile")}


class RhombusBoard(BoardView[Position, Tile]):
    input: TileInput

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.physics.on_hit = lambda strength: host.rumble(strength / 3)
        self.camera = Camera()
        self.input = TileInput(host, self.camera)
        self.shown: Position = match.round.position
        """It lags behind the position until the new tile has landed."""
        self.light = 1.0
        """How brightly the tiles show. They dim for the count."""
        self._dealt = TILES_PER_COLOUR
        """How many tiles the opening has put on each pile so far."""
        self._flying: tuple[Tile, Sprite] | None = None
        self._popping: dict[Block, Seat] = {}
        self._count: Count | None = None
        self._counting = False
        self._due: Seat | None = None
        """The seat that the turntable last had to face."""
        self._has_accepted = False
        """False on a board that is only looked at, as in a review. Such a board does not turn with each move."""
        self._last_cursor: Tile | None = None
        """If this is the tile that was laid, it drops in place and does not fly from the tray."""
        self._by_hand = Timeline()
        """For turns that a player asks for. They run apart, so that they hold up neither the game nor its timer."""
        self.reset()

    def describe(self, move: Tile) -> str:
        return _(TILE_NAMES[move.colour])

    def locate(self, place: Place) -> Vector2:
        """The middle of a tile, laid or not ("bT0,0"), or a point of the lattice ("1,-3")."""
        if place[0].isalpha():
            return self.camera.lens.centre(self.match.rules.read(place))
        x, y = place.split(",")
        return self.camera.lens.at(int(x), int(y))

    @property
    def ring_radius(self) -> float:
        return round(self.camera.edge / 2)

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
        self._has_accepted |= self.accepting
        if self.accepting and (seat := self._seat_to_face()) is not None:
            self._by_hand.start(self._turn(seat))
        turning = self._by_hand.busy
        self._by_hand.advance(TICK * self.settings.speed)
        self.input.update(turning and self.accepting)

    # Motion

    def arrange(self) -> None:
        self.shown = self.position
        self._fit().apply(1)
        if (seat := self._seat_to_face()) is not None:
            self.camera.turn(seat).apply(1)

    def opening(self) -> Script:
        self.animator.sound("rhombus/turn")
        self._dealt = 0
        if self.animator.full_motion:
            self.camera.edge, self.camera.angle = LONGEST_EDGE / 2, self.camera.angle - 120
            self.timeline.start([self._fit(TURN)])
            self.timeline.start([self.camera.turn(self.camera.facing, TURN)])
        for dealt in range(1, TILES_PER_COLOUR + 1):
            yield wait(0.1)
            self._dealt = dealt
            self.animator.sound("rhombus/snap", pitch=dealt, volume=0.4)

    def animate(self, before: Round[Position, Tile]) -> Script:
        gains = [event for event in self.round.step.events if isinstance(event, Gained)]
        for event in self.round.step.events:
            if isinstance(event, Placed):
                yield from self._lay(event.tile, before.position.seat)
        for gain in gains:
            yield from self._pop(gain.seat, gain.cubes)
        self.timeline.start([self._fit(FIT if self.animator.full_motion else 0)])
        if (seat := self._seat_to_face()) is not None and seat is not self.camera.facing:
            yield from self._turn(seat)
        else:
            yield wait(FIT)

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
            self._count = Count(self.animator, self.camera, self.position, seat, self.side(seat))
            yield from self._count.run()
            self._count = None
        self.timeline.start([glide(self, 0.3, light=1)])
        yield from self._turn(home)
        self._counting = False

    def _fit(self, seconds: float = 0) -> Tween:
        return self.camera.fit(self.position.tiles, 0 if self.round.outcome else 1, seconds)

    def _seat_to_face(self) -> Seat | None:
        """None if it is the same as when last asked, so that the turntable stays as a player has turned it."""
        people = [self.match.seat_of(side) for side in self.match.people]
        if len(people) == 1 and self.host.with_panels:
            due = people[0]
        elif not (people and self.host.with_panels and self.settings.turn_table):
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
        if tile == self._last_cursor or not self.host.with_panels:
            yield glide(sprite, 0.1, at=LIFT, scale=1.12)
        else:
            pile = top_of_pile(self.side(seat), tile.colour, self.shown.left(seat, tile.colour))
            sprite.at, sprite.scale = pile - lens.centre(tile), IN_TRAY / lens.edge
            self.timeline.start([glide(sprite, 0.26, scale=1.12)])
            yield leap(sprite, 0.28, LIFT, 70, ease_out)
        yield glide(sprite, 0.07, ease_in, at=Vector2(), scale=1)
        self._flying, self.shown = None, self.position
        centre = self.camera.lens.centre(tile)
        self.animator.sound("rhombus/snap", at=centre)
        self.effects.sparks(centre, CREAM, 8, lens.edge * 1.1)
        self.animator.impact(0.25)

    def _pop(self, seat: Seat, cubes: frozenset[Cube]) -> Script:
        lens, colour = self.camera.lens, self.colour(seat)
        ordered = sorted(cubes, key=lambda cube: (cube.nearness, cube))
        blocks = {Block(): corner_of(cube, seat) for cube in ordered}
        self._popping = dict.fromkeys(blocks, seat)
        front = lens.at(*corner_of(ordered[-1], seat))
        self.animator.show_score(seat, self.round.score[seat])
        self.animator.sound("rhombus/cube", pitch=2 * len(cubes) - (2 if seat is self.camera.facing else 7), at=front)
        self.effects.sparks(front, colour, 12, lens.edge * 1.9)
        self.effects.float_text(f"+{len(cubes)}", front - Vector2(0, lens.edge * 0.6), colour, 44)
        self.animator.impact(min(1.0, 0.25 + 0.15 * len(cubes)))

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

    def draw(self, canvas: Canvas) -> None:
        lens = self.camera.lens
        draw_turntable(canvas, lens, self.sides, self.shown.tiles)
        if self.accepting:
            preview.draw_places(canvas, self.input, lens)
        draw_tiles(canvas, lens, self.shown.tiles, self.light)
        if self.shown.tiles and not self.busy and not self._by_hand.busy:
            draw_outline(canvas, lens.corners(self.shown.tiles[-1]), CREAM, 2.5)
        for block, seat in self._popping.items():
            draw_block(canvas, block, faces(self.shown), lens.edge, self.side(seat))
        if self._count:
            self._count.draw(canvas)
        elif self.light == 1:
            self._draw_cube_badges(canvas, lens)
        if self.accepting and self.barred:
            draw_refused(canvas, lens, self.position, self.barred)
        if self.accepting:
            preview.draw_ghost(canvas, self.input, lens)
        if not self.busy:
            for mark in self.move_marks:
                self._draw_move_mark(canvas, lens, mark)
        if self.accepting:
            preview.draw_outcome(canvas, self.input, lens, self.sides)
        if not self.host.with_panels:
            self._draw_corner_scores(canvas)

    def _draw_corner_scores(self, canvas: Canvas) -> None:
        for side in SIDES:
            x = BOARD.right - 48 if side else BOARD.left + 48
            draw_numbered_badge(canvas, side, (x, BOARD.top + 44), 56)
            score = str(self.score[self.match.seat_of(side)])
            canvas.text(score, (x, BOARD.top + 108), 60, SIDE_COLOURS[side], bold=True)

    def draw_panel(self, canvas: Canvas, side: Side) -> None:
        seat = self.match.seat_of(side)
        self.draw_score(canvas, side, _("cubes from this side"))
        draw_thumbnail(canvas, self.shown, seat, side, seat is self.camera.facing)
        active = self.accepting and seat is self.position.seat
        for tile in faces(self.shown):
            count = min(self._dealt, self.position.left(seat, tile.colour))
            picked, pointed = self.input.colour is tile.colour, self.input.points_at(tile.colour)
            draw_slot(canvas, side, tile, count, picked=active and picked, pointed=active and pointed)

    def draw_above(self, canvas: Canvas) -> None:
        if self._flying:
            tile, sprite = self._flying
            lens = self.camera.lens
            at, zoom = lens.centre(tile) + sprite.at, lens.zoom * sprite.scale
            draw_face(canvas, tile, at, lens.edge * sprite.scale, lens.angle, zoom=zoom)

    def _draw_cube_badges(self, canvas: Canvas, lens: Lens) -> None:
        near = self.camera.facing
        size = 2 * round(min(14, 4 + lens.edge / 8))
        for seat in (near.other, near):
            draw_cube_badges(canvas, lens, self.shown.cubes(seat), seat, self.side(seat), size if seat is near else 14)

    def _draw_move_mark(self, canvas: Canvas, lens: Lens, mark: MoveMark[Tile]) -> None:
        tile, whole, tone = mark
        if whole:
            if tile != self.input.cursor:
                draw_tiles(canvas, lens, (tile,), GHOST_ALPHA)
            draw_outline(canvas, lens.corners(tile), tone.colour)
        else:
            canvas.circle(lens.at(tile.x, tile.y), lens.edge * 1.15, stroke=tone.colour, width=5)
