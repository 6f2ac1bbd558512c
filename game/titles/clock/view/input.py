"""Choosing a piece, or a pass, and the preview of what it would do."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Result, Seat
from game.table.assist import Assist
from game.titles.clock.rules import PASS, PIECES, ActsAgain, CameHome, Captured, Dropped, Move, Slid, owner
from game.titles.clock.view.sprites import CENTRE, HUB, NUMERAL_RADIUS, NUMERALS, RADIUS, TRACK, draw_arc, on_dial
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, CREAM, SHEET, Colour
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, nearest, towards
from game.ui.widgets.basic import draw_bubble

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
    def drops(self) -> list[Dropped]:
        return [route for route in self._routes if isinstance(route, Dropped)]

    @property
    def prompt(self) -> str:
        played = self._board.round
        slides = any(isinstance(route, Slid) for route in self._routes)
        if self.warned:
            return _("Pass again if you really mean it")
        if played.position.last_chance and self.hopeless:
            return _("Too late to finish too: any action ends the round")
        if played.position.last_chance:
            return _("Last chance: get all six home now to share the win")
        if not slides and not self.drops:
            return _("No piece can move, so you must pass")
        if any(isinstance(event, ActsAgain) for event in played.step.events):
            return _("You captured with a drop: act again")
        if not slides:
            return _("No piece can move: drop one from your hand, or pass")
        if self.drops:
            return _("Move a ringed piece, drop one from your hand, or pass")
        return _("Move a ringed piece, whoever owns it, or pass")

    @property
    def _routes(self) -> list[Slid | Dropped]:
        """Of the legal moves."""
        played = self._board.round
        return [played.position.route(move) for move in played.legal_moves if move != PASS]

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
        if move == PASS and not self.warned and self._warning() and len(board.round.legal_moves) > 1:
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
                draw_bubble(canvas, warning, CENTRE - Vector2(0, HUB + 30), SHEET, BAD)
            return
        coin = board.coins[move]
        canvas.circle(coin.at + Vector2(0, 2), 41 * coin.scale, stroke=CREAM, width=4)
        route, previews = board.position.route(move), board.assists(PREVIEW)
        if refusal and previews and board.position.blocker(move):
            self.draw_route(canvas, move, BAD)
            _label(canvas, [refusal], on_dial(route.end))
        elif refusal:
            _label(canvas, [refusal], coin.at)
        elif previews:
            self.draw_route(canvas, move, CREAM)
            if outcome := self._outcome(move):
                _label(canvas, outcome, on_dial(route.end))

    def draw_route(self, canvas: Canvas, piece: Move, colour: Colour) -> None:
        """From the piece to where it would come down."""
        route = self._board.position.route(piece)
        end = on_dial(route.end)
        if isinstance(route, Slid):
            draw_arc(canvas, route.start, route.distance, colour)
        else:
            start = self._board.coins[piece].at
            for dot in range(3, int(start.distance_to(end) / 18) - 2):
                canvas.circle(start.move_towards(end, 18 * dot), 3.5, colour)
        canvas.circle(end + Vector2(0, 1), 42, stroke=colour, width=4, dash=8)

    def _under(self, at: Vector2) -> Move | None:
        """A slot's numeral stands for the drop onto it. So does the slot, unless it holds a piece that can move."""
        played, drops = self._board.round, self.drops
        numerals = {drop.piece: on_dial(drop.end, NUMERALS) for drop in drops}
        movable = set(played.legal_moves) - {PASS}
        slots = {drop.piece: on_dial(drop.end) for drop in drops if played.position.on(drop.end) not in movable}
        reach = HUB if at.distance_to(CENTRE) < HUB else RADIUS + 8
        return nearest(at, numerals, NUMERAL_RADIUS + 3) or nearest(at, slots, reach) or nearest(at, self.places, reach)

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
        before = self._board.round
        after = before.play(move)
        for event in after.step.events:
            match event:
                case Captured(piece):
                    mine = owner(piece) is self._board.position.seat
                    message = _("Takes the {piece} into your hand") if mine else _("Captures the {piece}")
                    words.append(message.format(piece=piece))
                case CameHome(piece):
                    words.append(_("The {piece} comes home").format(piece=piece))
                case ActsAgain() if not after.outcome:
                    words.append(_("You act again"))
        if after.outcome:
            words.append(_ending(after.outcome.result, before.position.seat))
        return words


def _ending(result: Result, mover: Seat) -> str:
    if result.winner is None:
        return _("You both win!") if result is Result.BOTH_WIN else _("You both lose")
    return _("You win!") if result.winner is mover else _("Your opponent wins at once")


def _label(canvas: Canvas, phrases: list[str], place: Vector2) -> None:
    """On the dial it stands in the middle, between the numerals, where it hides no piece."""
    if place.distance_to(CENTRE) > TRACK + RADIUS:
        draw_bubble(canvas, " · ".join(phrases), place - Vector2(0, 58), SHEET.inflate(-24, 0))
    elif len(phrases) > 1:
        for row, phrase in enumerate(phrases):
            draw_bubble(canvas, phrase, CENTRE + BETWEEN_NUMERALS * (row - (len(phrases) - 1) / 2), SHEET)
    else:
        draw_bubble(canvas, phrases[0], CENTRE + BETWEEN_NUMERALS * (-1 if place.y < CENTRE.y else 1), SHEET)
