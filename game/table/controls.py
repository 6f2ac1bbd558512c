"""The list of what each key, or each button of a pad, does at the table."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.language import _
from game.ui.dialog import Option, Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET, box
from game.ui.input.actions import DIRECTIONS, Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.key_buttons import draw_cap, signs

WIDTH = 500
PITCH = 32


class ControlsDialog(Overlay):
    def __init__(self, ui: Ui, listed: Callable[[], Sequence[Shortcut]]) -> None:
        super().__init__(ui)
        self._listed = listed

    def widgets(self) -> list[Widget]:
        card = self._card()
        return [self.button(box((card.centerx, card.bottom - 44), 220, 46), Option(_("Done")))]

    def draw(self, canvas: Canvas) -> None:
        card = self._card()
        draw_dialog(canvas, card, _("Controls"))
        for index, (name, label) in enumerate(self._rows()):
            y = card.top + 94 + index * PITCH
            draw_cap(canvas, (card.left + 64, y), name, self.ui.devices.on_keyboard)
            canvas.text(label, (card.left + 190, y), 20, align="left", width=WIDTH - 220)

    def _card(self) -> FRect:
        return box((SHEET.centerx, 336), WIDTH, 160 + PITCH * len(self._rows()))

    def _rows(self) -> list[tuple[str, str]]:
        """The keys' names on the device in use, and what they do. Keys with the same label share a row."""
        names = signs(self.ui.devices)
        labels = dict.fromkeys(DIRECTIONS, _("Move the cursor"))
        # Every board steps through its choices, unless the scene has another use for that key.
        listed = {each.action: each.label for each in self._listed()}
        listed.setdefault(Action.NEXT, _("Next choice"))
        labels |= {action: label for action, label in listed.items() if label}
        labels |= {Action.COPY: _("Copy the record"), Action.FULLSCREEN: _("Full screen")}
        keys: dict[str, list[str]] = {}
        for action, label in labels.items():
            if action in names:
                keys.setdefault(label, []).append(names[action])
        return [(" ".join(group), label) for label, group in keys.items()]
