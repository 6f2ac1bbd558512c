"""The dial, the trays, and how each event is acted out."""

from collections.abc import Sequence
from random import Random

from pygame import Vector2

from game.core.language import _
from game.core.match import Match, Side
from game.core.round import Round
from game.core.rules import Result, Seat
from game.table.board_view import BoardView, Plate
from game.table.host import Host
from game.table.marks import Arrow, Line, MoveMark, Place, seat_named
from game.table.values import Spot
from game.titles.clock import rules
from game.titles.clock.rules import PASS, PIECES, Move, Piece, Position, owner
from game.titles.clock.view.input import PieceInput
from game.titles.clock.view.layout import (
    CENTRE,
    DIAL,
    HUB,
    IN_HAND,
    LANE,
    NUMERAL_RADIUS,
    NUMERALS,
    RADIUS,
    TRACK,
    TRAYS,
    beside_dial,
    in_tray,
    on_dial,
    quarter_of,
)
from game.titles.clock.view.preview import draw_preview, draw_route
from game.titles.clock.view.sprites import Coin, draw_arc, draw_coin, draw_dial, draw_gear, draw_movable, draw_numerals
from game.titles.clock.view.world import draw_lamps, draw_world
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Tween, ease_in, ease_in_out, ease_out, glide, leap, overshoot, wait
from game.ui.gfx.theme import BAD, CREAM, NIGHT, RAISED, Point

BRASS = "#d9b96a"
HOME_PITCHES = (0, 0, 2, 4, 5, 7, 9)
"""In semitones, by the number of pieces that are home."""


class ClockBoard(BoardView[Position, Move]):
    input: PieceInput
    goal = len(PIECES) // 2
    clearance = RADIUS + 3

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.coins = {piece: Coin() for piece in PIECES}
        self.input = PieceInput(host, self.coins)
        self.hours = 0.0
        """How far the slides have turned the clockwork."""
        self._last_moved: Coin | None = None
        self._random = Random(0)
        self._trays_have_walls = False
        self.reset()

    def role(self, seat: Seat) -> str:
        return _("Even") if seat is Seat.FIRST else _("Odd")

    def name(self, move: Move, before: Round[Position, Move]) -> str:
        if move == PASS:
            return _("Pass")
        return (_("Slide {piece}") if before.position.slot_of(move) else _("Drop {piece}")).format(piece=move)

    def consequences(self, played: Round[Position, Move], names: Sequence[str]) -> list[str]:
        words = []
        for event in played.step.events:
            match event:
                case rules.Captured(piece):
                    words.append(_("Captures the {piece}").format(piece=piece))
                case rules.CameHome(piece):
                    words.append(_("The {piece} comes home").format(piece=piece))
                case rules.Passed():
                    words.append(_("Nothing moves"))
                case rules.Slid() | rules.Dropped():
                    words.append(_("The {piece} lands on slot {slot}").format(piece=event.piece, slot=event.end))
        return words[-2:]

    def describe(self, move: Move) -> str:
        return _("a pass") if move == PASS else _("the {piece}").format(piece=move)

    def plate(self, side: Side) -> Plate:
        seat = self.match.seat_of(side)
        return Plate(self.score[seat], _("{role} · pieces home").format(role=self.role(seat)))

    @property
    def focus(self) -> Point:
        return self._last_moved.at if self._last_moved else CENTRE

    def locate(self, place: Place) -> Vector2:
        """A piece, on the dial or in hand ("7"), a slot ("slot 7"), the hub ("pass"), or a hand ("hand first")."""
        match place.split():
            case "slot", slot:
                return on_dial(int(slot))
            case "hand", seat:
                return self._in_hand(seat_named(seat), 1 if self.host.at_table else 0)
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
        position = self.position
        for piece, coin in self.coins.items():
            coin.frost = piece == position.cooling
            coin.lock = position.is_home(piece)
            if slot := position.slot_of(piece):
                self.physics.release(coin)
                coin.at, coin.scale, coin.angle = on_dial(slot), 1, 0
        for seat in Seat:
            hand = [self.coins[piece] for piece in position.hand(seat)]
            if not all(coin in self.physics for coin in hand):
                for index, coin in enumerate(hand):
                    self.physics.release(coin)
                    coin.at, coin.scale = self._in_hand(seat, index), IN_HAND

    def opening(self) -> Script:
        self.animator.sound("clock/deal")
        dealt = [(slot, self.coins[piece]) for slot, piece in enumerate(self.position.slots, 1) if piece]
        for _slot, coin in dealt:
            coin.alpha = 0
        for slot, coin in dealt:
            self.timeline.start([self._spiral_out(coin, slot)])
            yield wait(0.05)
        yield wait(0.5)

    def animate(self, before: Round[Position, Move]) -> Script:
        captured = None
        if cooled := before.position.cooling:
            self.timeline.start([glide(self.coins[cooled], 0.2, frost=0)])
        for event in self.round.step.events:
            match event:
                case rules.Slid():
                    yield from self._slide(event)
                case rules.Dropped():
                    yield from self._drop(event)
                case rules.Captured(piece):
                    captured = piece
                case rules.CameHome(piece):
                    self.timeline.start(self._lock(piece))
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
            yield from self._capture(captured)
        else:
            yield wait(0.15)

    def finale(self) -> Script:
        result = self.round.outcome.result if self.round.outcome else None
        if result is Result.BOTH_WIN:
            self.timeline.start([glide(self, 1.6, ease_in_out, hours=self.hours + 24)])
            for _stroke in range(3):
                self.animator.sound("clock/strike")
                self.effects.ring(CENTRE, 150, BRASS, 0.6)
                self.animator.impact(0.5)
                yield from self._wave(list(PIECES), 0.04)
        elif result and result.winner is not None:
            yield from self._wave([piece for piece in PIECES if owner(piece) is result.winner], 0.08)

    def _spiral_out(self, coin: Coin, slot: int) -> Tween:
        def apply(t: float) -> None:
            coin.at = on_dial(slot - 5 * (1 - t), TRACK * t)
            coin.alpha = min(1.0, 4 * t)

        return Tween(0.5, apply, ease_out)

    def _slide(self, slide: rules.Slid) -> Script:
        coin, ticked = self.coins[slide.piece], 0
        start, distance = slide.start, slide.distance
        hours_before = self.hours
        self._last_moved = coin

        def run(t: float) -> None:
            nonlocal ticked
            hour = start - 0.14 + (distance + 0.14) * t
            self.hours = hours_before + distance * t
            coin.at = on_dial(hour)
            coin.angle = 120 * (distance // 3 + 1) * t
            passed = int(hour - start + 0.3)
            if passed > ticked:
                ticked = passed
                self.animator.sound("clock/tick", pitch=passed, at=coin.at)

        coin.lifted = True
        yield glide(coin, 0.1, at=on_dial(start - 0.14), scale=1.18)
        yield Tween(0.16 + 0.025 * distance, run, ease_in_out)
        self.animator.sound("clock/land", at=coin.at)
        self.timeline.start(self._land(coin))

    def _drop(self, drop: rules.Dropped) -> Script:
        coin = self.coins[drop.piece]
        self.physics.release(coin)
        self._loosen(owner(drop.piece))
        coin.lifted = True
        self._last_moved = coin
        self.timeline.start([glide(coin, 0.3, scale=1.2, angle=0)])
        yield leap(coin, 0.34, on_dial(drop.end), 110)
        self.animator.sound("clock/drop", at=coin.at)
        self.animator.impact(0.25)
        self.timeline.start(self._land(coin))

    def _land(self, coin: Coin) -> Script:
        coin.scale, coin.angle = 1, 0
        yield glide(coin, 0.04, stretch=Vector2(1.14, 0.86))
        yield glide(coin, 0.1, overshoot, stretch=Vector2(1, 1))
        coin.lifted = False

    def _capture(self, piece: Piece) -> Script:
        coin, seat = self.coins[piece], owner(piece)
        self.animator.sound("clock/capture", at=coin.at)
        self.effects.sparks(coin.at, self.colour(seat))
        self.animator.impact(0.6)
        self.animator.show_capture(seat)
        yield wait(0.04)
        tumbles = self.animator.full_motion and self.host.at_table
        mouth = Vector2(TRAYS[self.side(seat)].midtop) + Vector2(self._random.uniform(-40, 40), -10)
        self.timeline.start([glide(coin, 0.34, ease_in, scale=IN_HAND, angle=360)])
        resting_place = self._in_hand(seat, self.position.hand(seat).index(piece))
        yield leap(coin, 0.36, mouth if tumbles else resting_place, 130)
        self._loosen(seat)
        if coin in self.physics:
            self._tumble(coin, (300 if self.side(seat) else -300, 450), 500)

    def _lock(self, piece: Piece) -> Script:
        coin, seat = self.coins[piece], owner(piece)
        self.animator.sound("clock/home", pitch=HOME_PITCHES[self.round.score[seat]], at=coin.at)
        self.effects.ring(coin.at, 92)
        self.animator.show_score(seat, self.round.score[seat])
        yield glide(coin, 0.2, lock=1)

    def _wave(self, pieces: list[Piece], gap: float) -> Script:
        for piece in pieces:
            self.timeline.start([leap(self.coins[piece], 0.3, on_dial(piece), 22)])
            yield wait(gap)

    def _loosen(self, seat: Seat) -> None:
        """Let a hand's pieces settle by their own weight."""
        if not (self.animator.full_motion and self.host.at_table):
            return
        if not self._trays_have_walls:
            self._trays_have_walls = True
            self.physics.settles_in = 1
            for tray in TRAYS:
                self.physics.wall([(tray.left, 0), tray.bottomleft, tray.bottomright, (tray.right, 0)], 7)
        for piece in self.position.hand(seat):
            if self.coins[piece] not in self.physics and self.coins[piece].at.distance_to(CENTRE) > DIAL / 2:
                self._tumble(self.coins[piece])

    def _tumble(self, coin: Coin, velocity: Point = (0, 0), spin: float = 0) -> None:
        """With strong drag, so that the piece lies still before a player wants to point at it."""
        self.physics.throw(coin, velocity, spin, radius=RADIUS * IN_HAND + 3, drag=4, spin_drag=8)

    def _in_hand(self, seat: Seat, index: int) -> Vector2:
        return (in_tray if self.host.at_table else beside_dial)(self.side(seat), index)

    # Drawing

    def draw_world(self, canvas: Canvas) -> None:
        draw_world(canvas, self.hours, sum(self.score), self.sides)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        draw_lamps(canvas, side, self.score[self.match.seat_of(side)])

    def draw(self, canvas: Canvas) -> None:
        if not self.host.at_table:
            # At the table the dial is part of the tower.
            draw_dial(canvas, self.sides)
        draw_gear(canvas, "clock/gear", CENTRE + Vector2(-54, -46), 128, self.hours * 12)
        draw_gear(canvas, "clock/gear", CENTRE + Vector2(68, 56), 94, -self.hours * 18)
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
        if self.accepting:
            self._shade_blocked(canvas)
        if not self.busy:
            for mark in self.move_marks:
                self._draw_move_mark(canvas, mark)

    def draw_labels(self, canvas: Canvas) -> None:
        if self._is_crossed:
            draw_numerals(canvas, self.sides, NIGHT)
            self._draw_hub(canvas)
        if self.accepting:
            draw_preview(canvas, self.input, self.coins)

    @property
    def _is_crossed(self) -> bool:
        """Whether a marked line runs across the dial. It passes under the numerals and the hub."""
        return not self.busy and any(isinstance(mark, Arrow | Line) for mark in self.marks)

    def _shade_blocked(self, canvas: Canvas) -> None:
        position = self.position
        for piece, coin in self.coins.items():
            if position.slot_of(piece) and not position.is_home(piece) and position.blocker(piece):
                canvas.circle(coin.at + Vector2(0, 2), RADIUS + 3, NIGHT, alpha=0.25)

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
            canvas.text(_("Pass"), CENTRE, 26, ink, bold=True, width=2 * HUB - 12)

    def _draw_last_move(self, canvas: Canvas) -> None:
        """A preview or a mark hides its route. A pass is always shown, because a second one ends the round."""
        covered = self.marks or (self.accepting and self.input.cursor)
        colour = self.colour(self.round.previous.position.seat) if self.round.previous else CREAM
        for event in self.round.step.events:
            match event:
                case rules.Slid() if not covered:
                    draw_arc(canvas, event.start, event.distance, colour, 3)
                case rules.Dropped() if not covered:
                    canvas.circle(on_dial(event.end) + Vector2(0, 2), RADIUS + 16, stroke=colour, width=5, dash=0.1)
        if self.position.passes:
            seat = self.position.seat.other
            passed = _("{role} passed").format(role=self.role(seat))
            canvas.text(passed, CENTRE - Vector2(0, 116), 20, self.colour(seat), bold=True, width=170, outline=NIGHT)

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
