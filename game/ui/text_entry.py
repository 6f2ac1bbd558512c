"""Entering text: the field itself, and a dialog round it with keys that a pad can press."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import _
from game.core.rules import RecordError
from game.ui.dialog import Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure, tail
from game.ui.gfx.theme import AMBER, BAD, CREAM, DIM, NIGHT, SHEET, box
from game.ui.input import clipboard
from game.ui.input.actions import KEYBOARD, Action, Input, Press, Shortcut, Typed
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Key, Widget, row_of

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.'")
KEY_PITCH = 60
TEXT_SIZE = 24


class Field:
    def __init__(self, ui: Ui, text: str, longest: int) -> None:
        self.text = text
        self._ui = ui
        self._longest = longest
        self._composing = ""

    def handle(self, event: Input) -> bool:
        """Returns whether the input was used."""
        match event:
            case Typed(text, composing=True):
                self._composing = text
            case Typed(text):
                self.write(text)
            case Press(Action.PASTE):
                self.write(" ".join(clipboard.paste().split()))
            case Press(Action.MENU, device) if self._composing and device == KEYBOARD:
                self._composing = ""
            case Press(_, device) if self._composing and device == KEYBOARD:
                pass  # While text is being composed, keys belong to the input method.
            case Press(Action.BACK, device) if self.text or device == KEYBOARD:
                self.erase()
            case _:
                return False
        return True

    def write(self, text: str) -> None:
        spaced = (" " if letter.isspace() else letter for letter in text)
        written = self.text + "".join(filter(str.isprintable, spaced))
        self._ui.audio.play("refuse" if len(written) > self._longest else "type")
        self.text, self._composing = written[: self._longest], ""

    def erase(self) -> None:
        self._ui.audio.play("type")
        self.text = self.text[:-1]

    def draw(self, canvas: Canvas, rect: FRect, placeholder: str = "") -> None:
        canvas.rect(rect, NIGHT, radius=14, stroke=AMBER, width=3)
        room = rect.inflate(-32, 0)
        shown = tail(self.text + self._composing, TEXT_SIZE, True, room.width - 6)
        canvas.text(shown, room.midleft, TEXT_SIZE, bold=True, align="left")
        if not shown:
            canvas.text(placeholder, room.move(10, 0).midleft, 20, DIM, align="left", width=room.width - 10)
        caret = box((room.left + measure(shown, TEXT_SIZE, True) + 3, room.centery), 2, 26)
        canvas.rect(caret, CREAM)
        self._ui.window.mark_caret(canvas.to_pixel(caret.bottomleft))


class TextEntry(Overlay):
    """If `accept` raises `RecordError`, the dialog stays open and shows the error.

    The keys on screen come with a pad, or when asked for. Return presses the lit one, and typing lights Done.
    """

    typing = True
    CARD = box((SHEET.centerx, 344), 680, 540)

    def __init__(
        self, ui: Ui, title: str, text: str, longest: int, accept: Callable[[str], object], placeholder: str = ""
    ) -> None:
        super().__init__(ui)
        self.title = title
        self.field = Field(ui, text, longest)
        self._accept = accept
        self._placeholder = placeholder
        self._problem = ""
        self._refused: str | None = None
        """The text that the problem is about."""
        self._capitals = not text
        self._has_keys = False
        self.cursor.key = self._done_key
        self.cursor.wraps_sideways = True
        if not ui.devices.on_keyboard:
            self._show_keys()

    def widgets(self) -> list[Widget]:
        left, top = self.CARD.left + 44, self.CARD.top + 214
        if not self._has_keys:
            show, done = row_of(2, FRect(left, top, self.CARD.width - 88, 52), 8)
            return [Button(show, _("On-screen keys"), self._show_keys), Button(done, _("Done"), self._finish)]
        keys: list[Widget] = []
        for row, letters in enumerate(LETTERS):
            for column, letter in enumerate(letters.upper() if self._capitals else letters):
                rect = FRect(left + column * KEY_PITCH, top + row * KEY_PITCH, 52, 52)
                keys.append(Button(rect, letter, partial(self._press, letter)))
        wide: tuple[tuple[str, Callable[[], object]], ...] = (
            ("abc" if self._capitals else "ABC", self._shift),
            (_("Space"), partial(self._press, " ")),
            (_("Erase"), self.field.erase),
            (_("Done"), self._finish),
        )
        for column, (label, run) in enumerate(wide):
            keys.append(Button(FRect(left + column * 150, top + 4 * KEY_PITCH, 142, 52), label, run))
        return keys

    def shortcuts(self) -> list[Shortcut]:
        if self.ui.devices.on_keyboard:
            label = _("Done") if self.cursor.key == self._done_key else _("Choose")
            return [Shortcut(Action.CONFIRM, label, self.confirm), Shortcut(Action.MENU, _("Cancel"), self.back)]
        return [
            Shortcut(Action.CONFIRM, _("Choose"), self.confirm),
            Shortcut(Action.BACK, _("Erase") if self.field.text else _("Cancel"), self.back),
            Shortcut(Action.HINT, _("Capitals"), self._shift),
            Shortcut(Action.MENU, _("Done"), self._finish),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed) or event == Press(Action.PASTE, KEYBOARD):
            self.cursor.key = self._done_key
        elif not (self._has_keys or self.ui.devices.on_keyboard):
            self._show_keys()
        return self.field.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        card = self.CARD.copy()
        if not self._has_keys:
            card.height -= len(LETTERS) * KEY_PITCH
        draw_dialog(canvas, card, self.title)
        self.field.draw(canvas, FRect(card.left + 44, card.top + 86, card.width - 88, 56), self._placeholder)
        if self.field.text == self._refused:
            below = FRect(card.left + 44, card.top + 150, card.width - 88, 54)
            canvas.paragraph(self._problem, below, 18, BAD, align="centre", middle=True)

    @property
    def _done_key(self) -> Key:
        return self.widgets()[-1].key

    def _show_keys(self) -> None:
        self._has_keys = True
        first_letter = self.widgets()[len(LETTERS[0])]
        self.cursor.key = first_letter.key

    def _press(self, letter: str) -> None:
        self.field.write(letter)
        if letter.isupper():
            self._capitals = False

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        try:
            self._accept(self.field.text.strip())
        except RecordError as error:
            self._problem, self._refused = str(error), self.field.text
            self.ui.audio.play("refuse")
        else:
            self.ui.stack.leave(self)
