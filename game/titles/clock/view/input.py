"""Choosing a piece, or a pass."""

from collections.abc import Mapping

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Seat
from game.table.assist import Assist
from game.table.host import Host
from game.table.move_input import MoveInput
from game.titles.clock.rules import PASS, PIECES, ActsAgain, Dropped, Move, Piece, Position, Slid
from game.titles.clock.view.layout import CENTRE, HUB, NUMERAL_RADIUS, NUMERALS, RADIUS, on_dial
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import SHEET
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, Shortcut, nearest, towards

PREVIEW = Assist("clock-landing", N_("Show where a piece lands and what it captures"))


class PieceInput(MoveInput[Position, Move]):
    """The cursor is on a piece, or on the hub for a pass."""

    def __init__(self, host: Host, coins: Mapping[Piece, Sprite]) -> None:
        super().__init__(host)
        self._coins = coins
        self.cursor: Move | None = None
        self.warned = False
        """Whether the player has tried a pass that loses the round. A second try makes it."""
        self._last_pointed = on_dial(12)
        """Where the cursor last was. The keys bring it back near there."""

    @property
    def targets(self) -> dict[Move, Vector2]:
        """Where to point for each move, legal or not."""
        return {piece: self._coins[piece].at for piece in PIECES} | {PASS: CENTRE}

    @property
    def drops(self) -> list[Dropped]:
        return [route for route in self._routes if isinstance(route, Dropped)]

    @property
    def prompt(self) -> str:
        played = self.round
        slides = any(isinstance(route, Slid) for route in self._routes)
        if self.warned:
            return _("Pass again if you really mean it")
        if played.position.last_chance and self.every_move_loses:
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
            return _("Move or drop a ringed piece")
        return _("Move a ringed piece, whoever owns it, or pass")

    @property
    def _routes(self) -> list[Slid | Dropped]:
        """Of the legal moves."""
        played = self.round
        return [played.position.route(move) for move in played.legal_moves if move != PASS]

    @property
    def every_move_loses(self) -> bool:
        """Whether every move gives the opponent the round at once."""
        played = self.round
        outcomes = (played.play(move).outcome for move in played.legal_moves)
        return all(outcome and outcome.result.winner is played.position.seat.other for outcome in outcomes)

    def clear(self) -> None:
        self._point_at(None)

    @property
    def begun(self) -> bool:
        return self.warned

    def offer_cursor(self) -> None:
        if self.cursor is None:
            self.cursor = self._first()

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.PASS, _("Pass"), self._press_pass)]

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
                found = towards(self.targets[self.cursor], action, self._reachable())
                self._point_at(self.cursor if found is None else found)
            case Press():
                self._point_at(self._first())

    def choose(self, move: Move) -> None:
        if move == PASS and not self.warned and self.pass_warning and len(self.round.legal_moves) > 1:
            self._point_at(PASS)
            self.warned = True
            self.host.sound("refuse")
        else:
            self.host.play(move)

    def _press_pass(self) -> None:
        """A pad's button is easily brushed, so its first press only brings the cursor to the hub."""
        if self.host.on_pad() and self.cursor != PASS:
            self._point_at(PASS)
        else:
            self.choose(PASS)

    def _first(self) -> Move:
        if self.advised is not None:
            return self.advised
        pieces = {move: self.targets[move] for move in self.round.legal_moves if move != PASS}
        return nearest(self._last_pointed, pieces, SHEET.width) or PASS

    def _under(self, at: Vector2) -> Move | None:
        """Pointing at a numeral means the drop onto its slot. So does the slot, unless a movable piece is on it."""
        played, drops = self.round, self.drops
        numerals = {drop.piece: on_dial(drop.end, NUMERALS) for drop in drops}
        movable = set(played.legal_moves) - {PASS}
        slots = {drop.piece: on_dial(drop.end) for drop in drops if played.position.on(drop.end) not in movable}
        reach = HUB if at.distance_to(CENTRE) < HUB else RADIUS + 8
        drop = nearest(at, numerals, NUMERAL_RADIUS + 3) or nearest(at, slots, reach)
        return drop or nearest(at, self.targets, reach)

    def _reachable(self) -> dict[Move, Vector2]:
        """What the arrow keys can reach: all but the opponent's hand, where there is nothing to do."""
        position = self.position
        theirs = position.hand(position.seat.other)
        return {move: at for move, at in self.targets.items() if move not in theirs}

    def _round_the_dial(self, start: Move, step: int) -> Move:
        """The next legal move: the slots in their order, then the hand, then the pass."""
        position, legal = self.position, self.round.legal_moves
        order = [*filter(None, position.slots), *position.hand(Seat.FIRST), *position.hand(Seat.SECOND), PASS]
        cycle = [move for move in order if move in legal or move == start]
        return cycle[(cycle.index(start) + step) % len(cycle)]

    def _point_at(self, move: Move | None) -> None:
        if move != self.cursor:
            self.cursor, self.warned = move, False
            if move is not None:
                self._last_pointed = self.targets[move].copy()
                self.host.sound("move", volume=0.5)

    @property
    def pass_warning(self) -> str:
        """Empty unless a pass would lose the round while another move would not."""
        played = self.round
        outcome = played.play(PASS).outcome
        if outcome is None or outcome.result.winner is played.position.seat or self.every_move_loses:
            return ""
        return _("If you pass now, you both lose") if outcome.result.winner is None else _("If you pass now, you lose")
