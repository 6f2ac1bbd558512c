"""The board: it puts the theatre, the cast, the marks and the preview together."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView, Plate
from game.table.cursor import BoardCursor
from game.table.host import Host
from game.table.marks import MoveMark, Place, Tone, seat_named
from game.table.values import Spot
from game.titles.singer.rules import WINNING_SCORE, Dash, Move, Position, Ran
from game.titles.singer.stage import SIZE, Cell
from game.titles.singer.view import holdings, preview, routes, world
from game.titles.singer.view.cast import ROLL, Cast
from game.titles.singer.view.crowd import Crowd
from game.titles.singer.view.input import CellInput, DashInput
from game.titles.singer.view.layout import APRONS, CASES, CELL, FLOOR, on_stage
from game.titles.singer.view.lights import chase_bulbs
from game.titles.singer.view.routes import Plan
from game.titles.singer.view.sprites import (
    draw_coordinates,
    draw_microphone,
    draw_pool,
    draw_singer,
    draw_stage,
    light_cell,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, ease_in_out, glide, leap, wait
from game.ui.gfx.theme import NIGHT, Point, box

ENCORE = (0, 2, 4, 8)
"""The notes of the tune that the winner sings."""
OVATION = 2.2
"""Seconds for which the crowd cheers the winner."""


class SingerBoard(BoardView[Position, Move]):
    input: CellInput | DashInput
    goal = WINNING_SCORE
    clearance = 26

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.input = CellInput(host)
        self.crowd = Crowd()
        self.cast = Cast(self.animator, self.crowd, at_table=host.at_table)
        self.curtain = 0.0
        """From 0, open, to 1, closed."""
        self.limelight = 0.0
        """How brightly the winner is lit."""
        self.reset()

    def name(self, move: Move, before: Round[Position, Move]) -> str:
        """A dash is named by its three stops."""
        if isinstance(move, Cell):
            return (_("Pillar {cell}") if before.position.placing_pillars else _("Singer {cell}")).format(cell=move)
        plan = Plan.of(before, move)
        route = "-".join(map(str, plan.stops))
        return _("{route} mic {cell}").format(route=route, cell=plan.dropped) if plan.dropped else route

    def consequences(self, played: Round[Position, Move], names: Sequence[str]) -> list[str]:
        if not (played.previous and isinstance(move := played.last_move, Dash)):
            return [_("The stage is being set")]
        plan = Plan.of(played.previous, move)
        words = _("Dashes to {end}, and drops a microphone on {cell}") if plan.dropped else _("Dashes to {end}")
        return [words.format(end=plan.stops[-1], cell=plan.dropped), " · ".join(super().consequences(played, names))]

    def describe(self, move: Move) -> str:
        return routes.spell(move) if isinstance(move, Dash) else _("cell {cell}").format(cell=move)

    def locate(self, place: Place) -> Vector2:
        """A cell ("c5"), a singer on the stage ("singer first"), or the spare microphones ("hand second")."""
        match place.split():
            case "singer", seat:
                return on_stage(self.position.singers[seat_named(seat)])
            case "hand", seat:
                return Vector2(self._hand(seat_named(seat)).center)
        return on_stage(self.match.rules.read(place))

    def place_of(self, move: Move) -> Place:
        """A dash is made where it ends."""
        return str(routes.dashes_of(self.round).legs[move.route][-1].end if isinstance(move, Dash) else move)

    def outline(self, place: Place) -> float | list[Vector2]:
        if not place.startswith("hand"):
            return routes.RING
        hand = self._hand(seat_named(place.split()[1]))
        return [Vector2(corner) for corner in (hand.topleft, hand.topright, hand.bottomright, hand.bottomleft)]

    def value_spot(self, move: Move) -> Spot | None:
        if isinstance(move, Cell):
            x, y = on_stage(move)
            return Spot(x, y, CELL - 2)
        at = preview.value_place(self.input, move) if isinstance(self.input, DashInput) else None
        return None if at is None else Spot(at.x, at.y, CELL)

    def _hand(self, seat: Seat) -> FRect:
        return (CASES if self.host.at_table else APRONS)[self.side(seat)]

    def plate(self, side: Side) -> Plate:
        seat = self.match.seat_of(side)
        caption = _("{role} · round to {goal}").format(role=self.role(seat), goal=self.goal)
        return Plate(self.score[seat], caption)

    @property
    def cursor(self) -> BoardCursor | None:
        return preview.cursor_of(self.input)

    @property
    def focus(self) -> Point:
        """The singer who is dashing, or the end of the route in focus, or the singer who is due."""
        seat = self.position.seat.other if self.busy else self.position.seat
        if isinstance(self.input, DashInput) and (legs := self.input.aimed_legs):
            return on_stage(legs[-1].end)
        if isinstance(self.input, CellInput) and self.input.cursor:
            return on_stage(self.input.cursor)
        if die := self.cast.singers.get(seat):
            return die.at
        return on_stage(self.position.pillars[-1]) if self.position.pillars else FLOOR.center

    def show(self, match: Match) -> None:
        continues = match.round is self.round or match.round.previous is self.round
        super().show(match)
        if not continues:
            self.crowd.hush()

    def update(self) -> None:
        super().update()
        self.crowd.update()

    def reset_input(self) -> None:
        before = self.input
        self.input = CellInput(self.host) if self.position.setting_up else DashInput(self.host)
        self.input.unaided, self.input.keys = before.unaided, before.keys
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
        if len(bowing) == 1:
            self.crowd.cheer(self.side(bowing[0]), OVATION, jumping=self.animator.full_motion)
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

    def draw_world(self, canvas: Canvas) -> None:
        outcome = None if self.busy else self.round.outcome
        winner = outcome.result.winner if outcome else None
        world.draw_house(canvas, self.crowd, None if winner is None else self.side(winner))
        if self.busy:
            canvas.prepare((self, self.round), lambda: self._prepare_next_turn(canvas))

    def _prepare_next_turn(self, canvas: Canvas) -> None:
        """While a move is acted out, because the frame that ends it has the most to paint."""
        self._draw_last_move(canvas)
        if self.match.person_to_move:
            routes.dashes_of(self.round)

    def draw(self, canvas: Canvas) -> None:
        # The stage is part of the world's still picture, so a bump shakes only what stands on it.
        with canvas.placed(-self.effects.jolt):
            if not self.host.at_table:
                draw_stage(canvas)
            draw_coordinates(canvas)
        for seat, die in self.cast.singers.items():
            draw_pool(canvas, die.at, self.glow[self.side(seat)])
        if not self.busy and not self._shows_a_slip:
            self._draw_last_move(canvas)
        self.cast.draw_floor(canvas)
        marks = [] if self.busy else self.move_marks
        with canvas.placed(alpha=preview.FADED if self._previewing else 1):
            for mark in marks:
                # A second route runs beside the first, so that both show where they share a leg.
                with canvas.placed((0, 0) if mark is marks[-1] else (routes.LANE, routes.LANE)):
                    self._draw_marked_legs(canvas, mark)
        if self.accepting:
            preview.draw_under(canvas, self.input)
        self.cast.draw(canvas, [self.finish(side) for side in self.sides])
        self._draw_limelight(canvas)
        if self.curtain:
            world.draw_curtain(canvas, self.curtain, framed=self.host.at_table)

    def draw_labels(self, canvas: Canvas) -> None:
        if self.accepting:
            preview.draw_over(canvas, self.input, totals=not self.values and not self._shows_a_slip)
        marks = [] if self._previewing else self.move_marks
        for mark in marks:
            self._draw_move_mark(canvas, mark, in_full=mark is marks[-1])

    @property
    def _shows_a_slip(self) -> bool:
        """The last move and the points of other routes then give way to it."""
        return any(mark.whole and mark.tone is Tone.BAD for mark in self.move_marks)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        seat = self.match.seat_of(side)
        holdings.draw_case(canvas, side, self.cast.spare(seat), self.finish(side))
        holdings.draw_stars(canvas, side, self.score[seat])

    def draw_above(self, canvas: Canvas) -> None:
        for side in SIDES:
            seat = self.match.seat_of(side)
            if self.host.at_table:
                die = self.cast.singers.get(seat)
                world.draw_follow_spot(canvas, side, die.at if die else FLOOR.center, self.glow[side])
            else:
                holdings.draw_apron(canvas, side, self.cast.spare(seat), self.score[seat])
        for sprite, seat in self.cast.flying.items():
            draw_microphone(canvas, sprite, self.side(seat), self.finish(self.side(seat)))

    @property
    def _previewing(self) -> bool:
        """Whether a person has a whole route in focus. Other routes then give way to it."""
        return self.accepting and isinstance(self.input, DashInput) and self.input.plan is not None

    def _draw_last_move(self, canvas: Canvas) -> None:
        colour = self.colour(self.position.seat.other)
        if isinstance(move := self.round.last_move, Cell):
            light_cell(canvas, move, colour, 0.3)
        elif legs := tuple(event for event in self.round.step.events if isinstance(event, Ran)):
            with canvas.placed(alpha=0.65 if self._previewing else 1):
                routes.draw_wake(canvas, legs, colour)

    def _plan_of(self, move: Move) -> Plan | None:
        return Plan.of(self.round, move) if isinstance(move, Dash) and move in self.round.legal_moves else None

    def _draw_marked_legs(self, canvas: Canvas, mark: MoveMark[Move]) -> None:
        if plan := self._plan_of(mark.move):
            routes.draw_legs(canvas, plan.legs if mark.whole else plan.legs[:1], mark.tone.colour)

    def _draw_move_mark(self, canvas: Canvas, mark: MoveMark[Move], *, in_full: bool) -> None:
        """A clue is a dash's first leg, or the quarter of the stage that holds a cell.

        Only one dash is drawn `in_full`, with its stops and its points.
        """
        move, colour = mark.move, mark.tone.colour
        plan = self._plan_of(move)
        if plan and mark.whole and not in_full:
            routes.draw_beside(canvas, plan, colour)
        elif plan and mark.whole:
            routes.draw_outcome(canvas, plan, self.side(self.position.seat), colour, valued=bool(self.values))
        elif plan:
            routes.draw_stops(canvas, plan.legs[:1], colour)
        elif isinstance(move, Cell):
            span = 1 if mark.whole else SIZE // 2
            corner = Cell(move.file // span * span, move.rank // span * span)
            centre = on_stage(corner) + Vector2(1, -1) * CELL * (span - 1) / 2
            canvas.rect(box(centre, span * CELL, span * CELL), radius=10, stroke=colour, width=5, dash=mark.tone.dash)

    def _draw_limelight(self, canvas: Canvas) -> None:
        if not self.limelight:
            return
        canvas.rect(FLOOR, NIGHT, alpha=0.55 * self.limelight)
        for seat in self._bowing:
            at = on_stage(self.position.singers[seat])
            if self.host.at_table:
                world.draw_beam(canvas, self.side(seat), at, self.limelight)
            draw_pool(canvas, at, 1.6 * self.limelight)
            draw_singer(canvas, self.cast.singers[seat], self.side(seat))
