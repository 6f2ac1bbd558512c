"""The bubble in which a move is typed. Play goes on behind it."""

from collections.abc import Callable

from pygame import FRect

from game.core.language import _
from game.core.match import Side
from game.core.move_list import is_move
from game.core.round import AnyRound
from game.core.tidying import tidy_move
from game.table.bubbles import ROOMS, draw_outline
from game.table.buttons import lay_out
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import NIGHT
from game.ui.input.actions import KEYBOARD, Action, Input, Interrupted, Press, Shortcut
from game.ui.scene import Scene, Ui
from game.ui.text_entry import Field
from game.ui.widgets.key_buttons import KeyButton

LONGEST = 60


class MoveEntry(Scene):
    overlay = True
    pauses = False
    typing = True

    def __init__(self, ui: Ui, played: AnyRound, side: Side, accept: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.field = Field(ui, "", LONGEST)
        self._bubble = ROOMS[side]
        self._accept = accept
        self._rules = played.rules
        self._example = next(map(played.rules.write, played.legal_moves), "")

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Play the move"), self._finish), *self.ways_back(_("Cancel"))]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Interrupted):
            self.ui.stack.pop()
            return self.ui.stack.scene.handle(event)
        # A pad cannot type here, so its Back cancels, and does not erase.
        from_pad = isinstance(event, Press) and event.device != KEYBOARD
        used = (not from_pad and self.field.handle(event)) or super().handle(event)
        # The key that opened the field can arrive again as text.
        self.field.text = self.field.text.lstrip("/")
        return used

    def draw(self, canvas: Canvas) -> None:
        bubble = self._bubble
        draw_outline(canvas, bubble)
        hint = _("Type a move, such as {move}").format(move=self._example) if self._example else _("Type a move")
        words = FRect(bubble.left + 12, bubble.top + 6, bubble.width - 24, 62)
        canvas.paragraph(hint, words, 18, NIGHT, bold=True, align="centre", middle=True)
        self.field.draw(canvas, FRect(bubble.left + 10, bubble.bottom - 56, bubble.width - 20, 46))

    def footer(self) -> list[KeyButton]:
        return lay_out(self.shortcuts(), [(Action.CONFIRM,), (Action.MENU, Action.BACK)], self.ui.devices)

    def _finish(self) -> None:
        self.ui.stack.pop()
        if self.ui.devices.on_keyboard and (typed := self.field.text.strip()):
            # Text that is not a move is passed on untidied, so that the error quotes what was typed.
            tidied = tidy_move(typed)
            self._accept(tidied if is_move(self._rules, tidied) else typed)
