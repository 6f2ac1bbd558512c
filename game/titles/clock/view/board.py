"""The dial, the trays, and how each event is acted out."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.language import _
from game.core.match import Match, Side
from game.core.round import Round
from game.core.rules import Result, Seat
from game.table.board_view import BoardView, Plate
from game.table.cursor import BoardCursor
from game.table.host import Host
from game.table.marks import Arrow, Line, MoveMark, Place, seat_named
from game.table.values import Spot
from game.titles.clock import rules
from game.titles.clock.rules import PASS, PIECES, Move, Position, owner
from game.titles.clock.view.clockwork import Clockwork
from game.titles.clock.view.input import PieceInput
from game.titles.clock.view.layout import (
    CENTRE,
    HUB,
    LANE,
    NUMERAL_RADIUS,
    NUMERALS,
    RADIUS,
    TRAYS,
    on_dial,
    quarter_of,
)
from game.titles.clock.view.preview import draw_preview, draw_route
from game.titles.clock.view.sprites import BRASS, draw_arc, draw_coin, draw_dial, draw_gear, draw_movable, draw_numerals
from game.titles.clock.view.words import role_name, what_happened
from game.titles.clock.view.world import draw_lamps, draw_world
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, glide, wait
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BAD, CREAM, NIGHT, RAISED, SMALLEST_TEXT, Point, box
from game.ui.input.actions import Action

PASSER_WIDTH = 124
"""It fits between the numerals 11 and 1."""


class ClockBoard(BoardView[Position, Move]):
    input: PieceInput
    goal = len(PIECES) // 2
    clearance = RADIUS + 3

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self._clockwork = Clockwork(self.animator, host.at_table)
        self.coins = self._clockwork.coins
        self.input = PieceInput(host, self.coins)
        self.reset()

    def role(self, seat: Seat) -> str:
        return role_name(seat)

    def name(self, move: Move, before: Round[Position, Move]) -> str:
        if move == PASS:
            return _("Pass")
        return (_("Slide {piece}") if before.position.slot_of(move) else _("Drop {piece}")).format(piece=move)

    def consequences(self, played: Round[Position, Move], names: Sequence[str]) -> list[str]:
        return what_happened(played)

    def describe(self, move: Move) -> str:
        return _("a pass") if move == PASS else _("the {piece}").format(piece=move)

    def advice(self, mark: MoveMark[Move]) -> str:
        if not mark.whole or mark.move == PASS:
            return super().advice(mark)
        words = _("Try the {piece}") if self.position.slot_of(mark.move) else _("Try the {piece} from your hand")
        return words.format(piece=mark.move)

    def plate(self, side: Side) -> Plate:
        seat = self.match.seat_of(side)
        return Plate(self.score[seat], _("{role} · pieces home").format(role=self.role(seat)))

    @property
    def featured(self) -> None:
        """The hub is already a button for passing."""
        return None

    @property
    def cursor(self) -> BoardCursor | None:
        """On the dial it faces the hub, and its key stands outside, so that neither hides a numeral."""
        move = self.input.cursor
        if move is None:
            return None
        at = self.input.targets[move]
        reach = HUB + 4 if move == PASS else (RADIUS + 10) * self.coins[move].scale
        outwards = (at - CENTRE).normalize() if move != PASS and self.position.slot_of(move) else Vector2(0, 1)
        key_at = at + outwards * (reach + 8) if move in self.round.legal_moves else None
        return BoardCursor(box(at, 2 * reach, 2 * reach), key_at, angle=round(outwards.as_polar()[1]) % 90)

    @property
    def focus(self) -> Point:
        coin = self._clockwork.last_moved
        return coin.at if coin else CENTRE

    def locate(self, place: Place) -> Vector2:
        """A piece, on the dial or in hand ("7"), a slot ("slot 7"), the hub ("pass"), or a hand ("hand first")."""
        match place.split():
            case "slot", slot:
                return on_dial(int(slot))
            case "hand", seat:
                return self._clockwork.place_in_hand(self.side(seat_named(seat)), 1 if self.host.at_table else 0)
        return self.input.targets[self.match.rules.read(place)].copy()

    def outline(self, place: Place) -> float:
        if place.isdigit():
            return (RADIUS + 11) * self.coins[int(place)].scale
        return RADIUS + 11 if place.startswith("slot") else HUB + 8

    def value_spot(self, move: Move) -> Spot | None:
        """Under the piece's number."""
        if move == PASS:
            return None if self._hub_is_covered else Spot(CENTRE.x, CENTRE.y + HUB - 12)
        x, y = self.coins[move].at
        return Spot(x, y + RADIUS - 3, 112) if self.position.slot_of(move) else Spot(x, y + 25, 64)

    # Motion

    def arrange(self) -> None:
        self._clockwork.arrange(self.position, self.sides)

    def opening(self) -> Script:
        yield from self._clockwork.deal(self.position)

    def animate(self, before: Round[Position, Move]) -> Script:
        captured = None
        if cooled := before.position.cooling:
            self.timeline.start([glide(self.coins[cooled], 0.2, frost=0)])
        for event in self.round.step.events:
            match event:
                case rules.Slid():
                    yield from self._clockwork.slide(event)
                case rules.Dropped():
                    yield from self._clockwork.drop(event, self.position)
                case rules.Captured(piece):
                    captured = piece
                case rules.CameHome(piece):
                    self.timeline.start(self._clockwork.lock(piece, self.round.score[owner(piece)]))
                case rules.Passed(seat):
                    self.animator.sound("clock/pass")
                    self.effects.ring(CENTRE, 2 * HUB, self.colour(seat))
                    self.effects.float_text(_("Pass"), CENTRE - Vector2(0, HUB), self.colour(seat))
                    yield wait(0.35)
                case rules.ActsAgain(seat) if not self.round.outcome:
                    self.animator.sound("clock/again")
                    self.effects.call_out(_("Again!"), self.colour(seat))
                case rules.LastChance(seat) if not self.input.every_move_loses:
                    self.animator.sound("clock/last-chance")
                    self.effects.call_out(_("Last chance"), self.colour(seat))
        if cooling := self.position.cooling:
            self.animator.sound("clock/frost", at=self.coins[cooling].at)
            self.timeline.start([glide(self.coins[cooling], 0.15, frost=1)])
        if captured:
            yield from self._clockwork.capture(captured, self.position, self.side(owner(captured)))
        else:
            yield wait(0.15)

    def finale(self) -> Script:
        result = self.round.outcome.result if self.round.outcome else None
        if result is Result.BOTH_WIN:
            yield from self._clockwork.strike()
        elif result and result.winner is not None:
            yield from self._clockwork.wave([piece for piece in PIECES if owner(piece) is result.winner], 0.08)

    # Drawing

    def draw_world(self, canvas: Canvas) -> None:
        draw_world(canvas, self._clockwork.hours, sum(self.score), self.sides)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        draw_lamps(canvas, side, self.score[self.match.seat_of(side)])

    def draw(self, canvas: Canvas) -> None:
        if not self.host.at_table:
            # At the table the dial is part of the tower.
            draw_dial(canvas, self.sides)
        draw_gear(canvas, "clock/gear", CENTRE + Vector2(-54, -46), 128, self._clockwork.hours * 12)
        draw_gear(canvas, "clock/gear", CENTRE + Vector2(68, 56), 94, -self._clockwork.hours * 18)
        if not self._is_crossed:
            draw_numerals(canvas, self.sides)
            self._draw_hub(canvas)
        for drop in self.input.drops if self.accepting else ():
            canvas.circle(on_dial(drop.end, NUMERALS), NUMERAL_RADIUS, stroke=CREAM, width=2, alpha=0.6)
        if not self.busy:
            self._draw_last_move(canvas)
            self._draw_clues(canvas)

    def _draw_clues(self, canvas: Canvas) -> None:
        """For a piece on the dial, a frame round its quarter of the track."""
        for mark in self.move_marks:
            if not mark.whole and mark.move != PASS and (slot := self.position.slot_of(mark.move)):
                band = quarter_of(slot)
                canvas.polygon(band, mark.tone.colour, alpha=0.2)
                canvas.polygon(band, stroke=mark.tone.colour, width=5)

    def draw_above(self, canvas: Canvas) -> None:
        movable = self.round.legal_moves if self.accepting else ()
        with canvas.placed(self.effects.jolt):
            for piece, coin in self.coins.items():
                if piece in movable:
                    draw_movable(canvas, coin)
            for piece, coin in sorted(self.coins.items(), key=lambda item: item[1].lifted):
                side = self.side(owner(piece))
                draw_coin(canvas, coin, piece, side, self.finish(side))
        if not self.busy:
            for mark in self.move_marks:
                self._draw_move_mark(canvas, mark)

    def draw_labels(self, canvas: Canvas) -> None:
        if self._is_crossed:
            draw_numerals(canvas, self.sides, NIGHT)
            self._draw_hub(canvas)
        if self.position.passes:
            self._draw_passer(canvas)
        if self.accepting:
            draw_preview(canvas, self.input, self.coins)

    @property
    def _is_crossed(self) -> bool:
        """Whether a marked line runs across the dial. It passes under the numerals and the hub."""
        return not self.busy and any(isinstance(mark, Arrow | Line) for mark in self.marks)

    @property
    def _hub_is_covered(self) -> bool:
        """By the words that say why the piece under the cursor cannot move."""
        cursor = self.input.cursor
        return self.accepting and cursor not in (None, PASS) and cursor not in self.round.legal_moves

    def _draw_hub(self, canvas: Canvas) -> None:
        if self._hub_is_covered:
            return
        pointed = self.accepting and self.input.cursor == PASS
        fill = self.colour(self.position.seat) if pointed else RAISED
        if self.input.warned:
            fill = BAD
        canvas.circle(CENTRE, HUB, fill, stroke=CREAM if pointed else BRASS, width=4)
        if (self.host.at_table or self.accepting) and self.match.side_to_move is not None:
            ink = NIGHT if pointed else CREAM
            canvas.text(_("Pass"), CENTRE, 26, ink, bold=True, width=2 * HUB - 22)
            if self.accepting and self.input.keys and not pointed:
                self.input.keys.draw(canvas, Action.PASS, CENTRE - Vector2(0, 32))

    def _draw_last_move(self, canvas: Canvas) -> None:
        """A mark or the mouse's preview hides its route. The keys always have a preview, so it runs beside theirs."""
        steering = self.input.keys is not None
        covered = self.marks or (self.accepting and self.input.cursor and not steering)
        colour = self.colour(self.round.previous.position.seat) if self.round.previous else CREAM
        for event in self.round.step.events:
            match event:
                case rules.Slid() if not covered:
                    draw_arc(canvas, event.start, event.distance, colour, 3, lane=LANE * steering)
                case rules.Dropped() if not covered:
                    canvas.circle(on_dial(event.end) + Vector2(0, 2), RADIUS + 16, stroke=colour, width=5, dash=0.1)

    def _draw_passer(self, canvas: Canvas) -> None:
        """A pass is always shown, because a second one ends the round. A name too long for it gives way to the role."""
        seat = self.position.seat.other
        name = self.player_names[self.side(seat)]
        words = _("{name} passed").format(name=name)
        if not name or measure(words, SMALLEST_TEXT, True) > PASSER_WIDTH:
            words = _("Even passed") if seat is Seat.FIRST else _("Odd passed")
        plate = box(CENTRE - Vector2(0, 116), min(measure(words, 20, True), PASSER_WIDTH) + 20, 28)
        canvas.rect(plate, NIGHT, radius=14)
        canvas.text(words, plate.center, 20, self.colour(seat), bold=True, width=PASSER_WIDTH)

    def _draw_move_mark(self, canvas: Canvas, mark: MoveMark[Move]) -> None:
        """A clue is the middle of the dial for a pass, and the balcony for a piece in hand."""
        move, colour = mark.move, mark.tone.colour
        if move == PASS:
            canvas.circle(CENTRE, HUB + 8 if mark.whole else 136, stroke=colour, width=5, dash=mark.tone.dash)
        elif mark.whole:
            coin = self.coins[move]
            at, radius = coin.at + Vector2(0, 2), (RADIUS + 9) * coin.scale
            canvas.circle(at, radius, stroke=NIGHT, width=13)
            canvas.circle(at, radius, stroke=colour, width=8, dash=mark.tone.dash)
            # A second route runs further out, so that both show where they share the track.
            outer = mark is not self.move_marks[-1]
            draw_route(canvas, self.position.route(move), coin, colour, LANE * outer)
        elif not self.position.slot_of(move):
            canvas.rect(TRAYS[self.side(owner(move))], radius=22, stroke=colour, width=5)
