"""The stage and the panels."""

from pygame import Vector2

from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BODIES, BoardView
from game.table.host import Host
from game.table.marks import MoveMark, Place
from game.titles.singer.rules import MICROPHONES, WINNING_SCORE, Dash, Move, Position, Ran
from game.titles.singer.stage import SIZE, Cell
from game.titles.singer.view import preview, routes
from game.titles.singer.view.cast import ROLL, Cast
from game.titles.singer.view.input import CellInput, DashInput
from game.titles.singer.view.layout import CELL, FLOOR, RACKS, WINGS, in_rack, on_stage
from game.titles.singer.view.lights import chase_bulbs
from game.titles.singer.view.routes import Plan
from game.titles.singer.view.sprites import (
    draw_glow,
    draw_microphone,
    draw_singer,
    draw_speaker,
    draw_stage,
    light_cell,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, ease_in_out, glide, leap, wait
from game.ui.gfx.theme import CREAM, DIM, NIGHT, PANEL, RAISED, SIDE_COLOURS, box
from game.ui.widgets.basic import draw_badge

ENCORE = (0, 2, 4, 8)
"""The notes of the tune that the winner sings."""


class SingerBoard(BoardView[Position, Move]):
    input: CellInput | DashInput

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.cast = Cast(self.animator, with_panels=host.with_panels)
        self.curtain = 0.0
        """From 0, open, to 1, closed."""
        self.limelight = 0.0
        """How brightly the winner is lit."""
        self.reset()

    def describe(self, move: Move) -> str:
        return routes.spell(move) if isinstance(move, Dash) else _("cell {cell}").format(cell=move)

    def locate(self, place: Place) -> Vector2:
        """A cell ("c5")."""
        return on_stage(self.match.rules.read(place))

    def place_of(self, move: Move) -> Place:
        """A dash is labelled where it ends."""
        return str(Plan.of(self.round, move).stops[-1] if isinstance(move, Dash) else move)

    @property
    def ring_radius(self) -> float:
        return routes.RING

    def reset_input(self) -> None:
        self.input = CellInput(self.host) if self.position.setting_up else DashInput(self.host)
        super().reset_input()

    # Motion

    def arrange(self) -> None:
        self.cast.arrange(self.position, self.sides)

    def opening(self) -> Script:
        self.curtain = 1
        yield wait(0.2)
        self.animator.sound("whoosh")
        chase_bulbs(self.effects, self.side(self.position.seat), 0.9)
        yield glide(self, 0.7, ease_in_out, curtain=0)

    def animate(self, before: Round[Position, Move]) -> Script:
        yield from self.cast.act(self.round.step.events)

    def finale(self) -> Script:
        bowing = self._bowing
        yield wait(ROLL * len(self.cast.pending_points))
        chase_bulbs(self.effects, self.side(bowing[0]), 1.5)
        yield glide(self, 0.3, limelight=1)
        for beat, note in enumerate(ENCORE):
            seat = bowing[beat % len(bowing)]
            die = self.cast.singers[seat]
            self.cast.sing(seat, note)
            die.angle, die.stretch = 12 if beat % 2 else -12, Vector2(0.95, 1.15)
            yield leap(die, 0.22, die.at, 16 + 6 * beat)
            self.animator.impact(0.08)
            die.angle, die.stretch = 0, Vector2(1.2, 0.8)
            yield glide(die, 0.07, stretch=Vector2(1))
        yield glide(self, 0.25, limelight=0)

    @property
    def _bowing(self) -> list[Seat]:
        """The winner, or both singers after a draw."""
        winner = self.round.outcome.result.winner if self.round.outcome else None
        return list(Seat) if winner is None else [winner]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        draw_stage(canvas)
        if not self.busy:
            self._draw_last_move(canvas)
        self.cast.draw_floor(canvas)
        for seat, die in self.cast.singers.items():
            draw_glow(canvas, die.at, self.colour(seat), 0.4 * self.glow[self.side(seat)])
        marks = [] if self.busy else self.move_marks
        if self.accepting:
            preview.draw_under(canvas, self.input)
        for mark in marks:
            self._draw_marked_legs(canvas, mark)
        self.cast.draw(canvas)
        self._draw_limelight(canvas)
        for mark in marks:
            self._draw_move_mark(canvas, mark)
        if self.accepting:
            preview.draw_over(canvas, self.input)
        self._draw_curtain(canvas)

    def draw_panel(self, canvas: Canvas, side: Side) -> None:
        seat, body, rack = self.match.seat_of(side), BODIES[side], RACKS[side]
        self.draw_score(canvas, side, _("points, of 5"))
        for point in range(WINNING_SCORE):
            at = (body.centerx + 34 * (point - 2), body.top + 126)
            if point < self.score[seat]:
                canvas.art("singer/note", at, 28, side=side)
            else:
                canvas.circle(at, 6, NIGHT, stroke=RAISED)
        canvas.text(_("Microphones left"), (rack.centerx, rack.top - 16), 16, DIM, width=rack.width)
        canvas.rect(rack, NIGHT, radius=18, stroke=RAISED, width=3)
        for index in range(self.cast.spare(seat), MICROPHONES):
            canvas.circle(in_rack(side, index), 17, PANEL)

    def draw_above(self, canvas: Canvas) -> None:
        for side in SIDES:
            seat = self.match.seat_of(side)
            if self.host.with_panels:
                draw_speaker(canvas, side, self.cast.thump[side].scale)
            else:
                draw_badge(canvas, side, (WINGS[side], FLOOR.top + 12), 44)
                canvas.text(str(self.score[seat]), (WINGS[side], FLOOR.top + 68), 52, SIDE_COLOURS[side], bold=True)
            for index in range(self.cast.spare(seat)):
                draw_microphone(canvas, Sprite(self.cast.spare_at(seat, index)), side)
        for sprite, seat in self.cast.flying.items():
            draw_microphone(canvas, sprite, self.side(seat))

    def _draw_last_move(self, canvas: Canvas) -> None:
        if isinstance(move := self.round.last_move, Cell):
            light_cell(canvas, move, self.colour(self.position.seat.other), 0.3)
        legs = [event for event in self.round.step.events if isinstance(event, Ran)]
        for cell, way in {cell: leg.direction for leg in legs for cell in routes.cells_of(leg)}.items():
            colour = self.colour(legs[0].seat)
            light_cell(canvas, cell, colour, 0.18)
            with canvas.placed(alpha=0.5):
                routes.draw_chevron(canvas, on_stage(cell), way, 9, colour)

    def _plan_of(self, move: Move) -> Plan | None:
        return Plan.of(self.round, move) if isinstance(move, Dash) and move in self.round.legal_moves else None

    def _draw_marked_legs(self, canvas: Canvas, mark: MoveMark[Move]) -> None:
        if plan := self._plan_of(mark.move):
            routes.draw_legs(canvas, plan.legs if mark.whole else plan.legs[:1], mark.tone.colour)

    def _draw_move_mark(self, canvas: Canvas, mark: MoveMark[Move]) -> None:
        """A clue is a dash's first leg, or the quarter of the stage that holds a cell."""
        move, colour = mark.move, mark.tone.colour
        plan = self._plan_of(move)
        if plan and mark.whole:
            routes.draw_outcome(canvas, plan, self.side(self.position.seat), colour, points=True)
        elif plan:
            routes.draw_stops(canvas, plan.legs[:1], colour)
        elif isinstance(move, Cell):
            span = 1 if mark.whole else SIZE // 2
            corner = Cell(move.file // span * span, move.rank // span * span)
            centre = on_stage(corner) + Vector2(1, -1) * CELL * (span - 1) / 2
            canvas.rect(box(centre, span * CELL, span * CELL), radius=10, stroke=colour, width=5)

    def _draw_limelight(self, canvas: Canvas) -> None:
        if not self.limelight:
            return
        canvas.rect(FLOOR, NIGHT, alpha=0.55 * self.limelight)
        for seat in self._bowing:
            pool = box(on_stage(self.position.singers[seat]), 104, 104)
            canvas.halo(pool, CREAM, radius=52, spread=24, alpha=0.8 * self.limelight)
            draw_singer(canvas, self.cast.singers[seat], self.side(seat))

    def _draw_curtain(self, canvas: Canvas) -> None:
        if self.curtain:
            half = FLOOR.width / 2
            with canvas.clipped(FLOOR):
                for way in (-1, 1):
                    x = FLOOR.centerx + way * half * (1.5 - self.curtain)
                    canvas.art("singer/curtain", (x, FLOOR.centery), half)
