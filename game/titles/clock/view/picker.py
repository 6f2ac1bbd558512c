"""Choosing a piece, or a pass, and the preview of what it would do."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Seat
from game.titles.clock.rules import PASS, PIECES, ActsAgain, CameHome, Captured, Move, landing, owner
from game.titles.clock.view.sprites import CENTRE, HUB, RADIUS, TRACK, draw_arc, on_dial
from game.ui.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, nearest, towards
from game.ui.board import Assist
from game.ui.canvas import Canvas
from game.ui.theme import BAD, CREAM, SHEET, Colour
from game.ui.widgets import draw_bubble

if TYPE_CHECKING:
    from game.titles.clock.view.board import ClockBoard

PREVIEW = Assist("clock-landing", N_("Show where a piece lands and what it captures"))

BETWEEN_NUMERALS = Vector2(0, 35)


class Picker:
    def __init__(self, board: "ClockBoard") -> None:
        self._board = board
        self.cursor: Move | None = None
        self.warned = False
        """Whether a pass that ends the round has been asked for once."""
        self._left_at = on_dial(12)

    @property
    def places(self) -> dict[Move, Vector2]:
        return {piece: self._board.coins[piece].at for piece in PIECES} | {PASS: CENTRE}

    @property
    def hopeless(self) -> bool:
        """Whether every move loses on the spot."""
        played = self._board.round
        outcomes = (played.play(move).outcome for move in played.legal_moves)
        return all(outcome and outcome.result.winner is played.position.seat.other for outcome in outcomes)

    def reset(self) -> None:
        self._point_at(None)

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._point_at(self._under(at))
            case Click() | Press(Action.CONFIRM) if self.cursor is not None:
                self.choose(self.cursor)
            case Press(Action.BACK):
                self._point_at(None)
            case Press(Action.NEXT | Action.PREVIOUS as action) if self.cursor is not None:
                self._point_at(self._round_the_dial(self.cursor, STEPS[action]))
            case Press(action) if self.cursor is not None and action in DIRECTIONS:
                found = towards(self.places[self.cursor], action, self._reachable())
                self._point_at(self.cursor if found is None else found)
            case Press() if self._board.advised is not None:
                self._point_at(self._board.advised)
            case Press():
                pieces = {move: self.places[move] for move in self._board.round.legal_moves if move != PASS}
                self._point_at(nearest(self._left_at, pieces, SHEET.width) or PASS)

    def choose(self, move: Move) -> None:
        board = self._board
        if not board.accepting:
            return
        if move == PASS and not self.warned and self._warning():
            self._point_at(PASS)
            self.warned = True
            board.sound("refuse")
        else:
            board.host.play(move)

    def draw(self, canvas: Canvas) -> None:
        board, move = self._board, self.cursor
        if move is None:
            return
        refusal = board.round.refusal(move)
        if move == PASS:
            if warning := self._warning():
                draw_bubble(canvas, warning, CENTRE + Vector2(0, HUB + 30), SHEET, BAD)
            return
        coin = board.coins[move]
        canvas.circle(coin.at + Vector2(0, 2), 41 * coin.scale, stroke=CREAM, width=4)
        slot, previews = board.position.slot_of(move), board.assists(PREVIEW)
        if refusal:
            blocked = previews and slot and slot != move and move != board.position.cooling
            if blocked and slot:
                self.draw_route(canvas, move, BAD)
            _label(canvas, [refusal], on_dial(landing(move, slot)) if blocked and slot else coin.at)
        elif previews:
            self.draw_route(canvas, move, CREAM)
            if outcome := self._outcome(move):
                _label(canvas, outcome, on_dial(landing(move, slot) if slot else move))

    def draw_route(self, canvas: Canvas, piece: Move, colour: Colour) -> None:
        """From the piece to where it would come down."""
        slot = self._board.position.slot_of(piece)
        end = on_dial(landing(piece, slot) if slot else piece)
        if slot:
            draw_arc(canvas, slot, piece, colour)
        else:
            start = self._board.coins[piece].at
            for dot in range(3, int(start.distance_to(end) / 18) - 2):
                canvas.circle(start.move_towards(end, 18 * dot), 3.5, colour)
        canvas.circle(end + Vector2(0, 1), 42, stroke=colour, width=4, dash=8)

    def _under(self, at: Vector2) -> Move | None:
        """An empty slot stands for the piece in hand that would drop there."""
        position = self._board.position
        homes = {piece: on_dial(piece) for piece in position.hand(position.seat) if not position.slots[piece - 1]}
        reach = HUB if at.distance_to(CENTRE) < HUB else RADIUS + 8
        return nearest(at, homes, reach) or nearest(at, self.places, reach)

    def _reachable(self) -> dict[Move, Vector2]:
        """The other hand is left out: there is nothing to do there."""
        position = self._board.position
        theirs = position.hand(position.seat.other)
        return {move: place for move, place in self.places.items() if move not in theirs}

    def _round_the_dial(self, start: Move, step: int) -> Move:
        """The next legal move: the slots in their order, then the hand, then the pass."""
        position, legal = self._board.position, self._board.round.legal_moves
        order = [*filter(None, position.slots), *position.hand(Seat.FIRST), *position.hand(Seat.SECOND), PASS]
        ring = [move for move in order if move in legal or move == start]
        return ring[(ring.index(start) + step) % len(ring)]

    def _point_at(self, move: Move | None) -> None:
        if move != self.cursor:
            self.cursor, self.warned = move, False
            if move is not None:
                self._left_at = self.places[move].copy()
                self._board.sound("move", volume=0.5)

    def _warning(self) -> str:
        played = self._board.round
        outcome = played.play(PASS).outcome
        if outcome is None or outcome.result.winner is played.position.seat or self.hopeless:
            return ""
        return _("If you pass now, you both lose") if outcome.result.winner is None else _("If you pass now, you lose")

    def _outcome(self, move: Move) -> list[str]:
        words = []
        for event in self._board.round.play(move).step.events:
            match event:
                case Captured(piece):
                    mine = owner(piece) is self._board.position.seat
                    message = _("Takes the {piece} into your hand") if mine else _("Captures the {piece}")
                    words.append(message.format(piece=piece))
                case CameHome(piece):
                    words.append(_("The {piece} comes home").format(piece=piece))
                case ActsAgain():
                    words.append(_("You act again"))
        return words


def _label(canvas: Canvas, phrases: list[str], place: Vector2) -> None:
    """On the dial it stands in the middle, between the numerals, where it hides no piece."""
    if place.distance_to(CENTRE) > TRACK + RADIUS:
        draw_bubble(canvas, " · ".join(phrases), place - Vector2(0, 58), SHEET.inflate(-24, 0))
    elif len(phrases) > 1:
        for row, phrase in enumerate(phrases):
            draw_bubble(canvas, phrase, CENTRE + BETWEEN_NUMERALS * (row - (len(phrases) - 1) / 2), SHEET)
    else:
        draw_bubble(canvas, phrases[0], CENTRE + BETWEEN_NUMERALS * (-1 if place.y < CENTRE.y else 1), SHEET)
