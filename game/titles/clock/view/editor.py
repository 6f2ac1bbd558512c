"""Setting up a position of Chaos Clock."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import Vector2

from game.core.language import _
from game.core.match import SIDES
from game.core.rules import Seat
from game.table.draft import Draft, Setting, Tool
from game.titles.clock.rules import EMPTY, PIECES, RULES, Piece, Position, Slot, owner
from game.titles.clock.view.layout import IN_HAND, beside_dial, on_dial
from game.titles.clock.view.sprites import COIN_ART, Coin, draw_coin, draw_dial, draw_numerals
from game.titles.clock.view.words import role_name
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Point


@dataclass(frozen=True)
class ClockDraft(Draft[Slot]):
    """It is always consistent: a piece that is on no slot is in hand."""

    position: Position

    @property
    def setup(self) -> str:
        return RULES.write_setup(self.position)

    @property
    def help(self) -> str:
        return _("Put each piece on its slot. Those left over are in hand.")

    @property
    def reach(self) -> float:
        return 62

    def role(self, seat: Seat) -> str:
        return role_name(seat)

    def tools(self) -> list[Tool]:
        return [Tool("", partial(_draw_piece, piece)) for piece in PIECES]

    def tool_after(self, tool: int) -> int:
        return (tool + 1) % len(PIECES)

    def settings(self) -> list[Setting]:
        position = self.position
        calm = replace(position, cooling=EMPTY, passes=0)
        latest = {calm: _("Nothing cooling"), replace(calm, passes=1): _("A pass")}
        for piece in PIECES:
            if position.slot_of(piece) not in (None, piece):
                latest[replace(calm, cooling=piece)] = _("{piece} is cooling").format(piece=piece)
        latest.setdefault(position, _("Two passes"))
        options = list(latest)
        return [
            self.seat_setting(_("To move"), position.seat, lambda seat: ClockDraft(replace(position, seat=seat))),
            Setting(_("Last action"), [*latest.values()], options.index(position), lambda at: ClockDraft(options[at])),
        ]

    def spots(self, tool: int) -> dict[Slot, Vector2]:
        return {slot: on_dial(slot) for slot in PIECES}

    def pieces(self) -> dict[Slot, Vector2]:
        return {slot: on_dial(slot) for slot in PIECES if self.position.on(slot)}

    def put(self, tool: int, spot: Slot) -> "ClockDraft":
        return self._with(PIECES[tool], spot)

    def without(self, spot: Slot) -> "ClockDraft":
        return self._with(EMPTY, spot)

    def cleared(self) -> "ClockDraft":
        return ClockDraft(Position((EMPTY,) * len(PIECES)))

    def draw(self, canvas: Canvas) -> None:
        position = self.position
        draw_dial(canvas, SIDES)
        draw_numerals(canvas, SIDES)
        for piece in PIECES:
            side = SIDES[owner(piece)]
            if slot := position.slot_of(piece):
                coin = Coin(on_dial(slot), frost=piece == position.cooling, lock=slot == piece)
            else:
                coin = Coin(beside_dial(side, position.hand(owner(piece)).index(piece)), scale=IN_HAND)
            draw_coin(canvas, coin, piece, side)

    def _with(self, piece: Piece, slot: Slot) -> "ClockDraft":
        slots = [EMPTY if each == piece else each for each in self.position.slots]
        slots[slot - 1] = piece
        # Reading it back ends the cooling of a piece that is now at home or in hand.
        return ClockDraft(RULES.start(RULES.write_setup(replace(self.position, slots=tuple(slots)))))


def _draw_piece(piece: Piece, canvas: Canvas, centre: Point, width: float) -> None:
    draw_coin(canvas, Coin(Vector2(centre), scale=width / COIN_ART / 1.8), piece, SIDES[owner(piece)])
