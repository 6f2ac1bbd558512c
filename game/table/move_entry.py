"""The line in which a move is typed. Play goes on behind it."""

from collections.abc import Callable

from game.core.language import _
from game.core.move_list import is_move
from game.core.round import AnyRound
from game.core.tidying import tidy_move
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import PROMPT_Y, SHEET, box
from game.ui.input.actions import Action, Input, Interrupted, Shortcut
from game.ui.scene import Scene, Ui
from game.ui.text_entry import Field

LONGEST = 60


class MoveEntry(Scene):
    overlay = True
    pauses = False
    typing = True

    def __init__(self, ui: Ui, played: AnyRound, accept: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.field = Field(ui, "", LONGEST)
        self._accept = accept
        self._rules = played.rules
        self._example = next(map(played.rules.write, played.legal_moves), "")

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Play the move"), self._finish), *self.ways_back(_("Cancel"))]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Interrupted):
            self.ui.stack.pop()
            return self.ui.stack.scene.handle(event)
        used = self.field.handle(event) or super().handle(event)
        # The key that opened the field can arrive again as text.
        self.field.text = self.field.text.lstrip("/")
        return used

    def draw(self, canvas: Canvas) -> None:
        hint = _("Type a move, such as {move}").format(move=self._example) if self._example else ""
        self.field.draw(canvas, box((SHEET.centerx, PROMPT_Y), 420, 46), hint)

    def _finish(self) -> None:
        self.ui.stack.pop()
        if self.ui.devices.on_keyboard and (typed := self.field.text.strip()):
            # Text that is not a move is passed on untidied, so that the error quotes what was typed.
            tidied = tidy_move(typed)
            self._accept(tidied if is_move(self._rules, tidied) else typed)
