"""A scene is a screen, or an overlay on one. `Ui` is the part of the toolkit that every scene is handed."""

from dataclasses import dataclass

from game.core.controller import TICK
from game.core.language import _
from game.ui.audio import Audio
from game.ui.devices import Devices
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import NIGHT, SHEET, SHORTCUTS_Y, SIDE_SHADES, TINT, Point, box
from game.ui.input.actions import Action, Click, Hover, Input, Press, Shortcut
from game.ui.stack import SceneStack
from game.ui.widgets.basic import Widget
from game.ui.widgets.cursor import Cursor
from game.ui.widgets.key_buttons import HEIGHT, KeyButton, button_width, draw_buttons, signs
from game.ui.widgets.toasts import Toasts
from game.ui.window import Window

FOOTER_GAP = 10


@dataclass
class Ui:
    stack: SceneStack["Scene"]
    audio: Audio
    toasts: Toasts
    devices: Devices
    window: Window
    reduced_motion: bool = False
    unattended: bool = False
    """Whether the window is behind another, or has had no input for a while."""


class Scene:
    """A subclass lists its current `widgets` and `shortcuts`, and draws the rest in `draw`.

    All three are called every frame, so a change of state or of language shows without any refresh.
    """

    overlay = False
    """Whether the scene below shows through."""
    pauses = True
    """Whether the scene below stops being updated."""
    typing = False
    """Whether keys type text here, instead of triggering shortcuts."""
    says_notices = False
    """Whether it shows the toasts in a place of its own while it is on top."""
    music = "music"
    """Overlays leave the music as it is."""
    game: str | None = None
    """The game that the scene is about, if any."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.age = 0.0
        self.cursor = Cursor(ui.audio.play)
        self._pointer: Point = (0, 0)

    @property
    def ticks_per_frame(self) -> int:
        """More than 1 saves power where the only motion is decoration."""
        return 1

    def widgets(self) -> list[Widget]:
        """The first one starts with the focus."""
        return []

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Choose"), self.confirm), *self.ways_back(_("Back"))]

    def ways_back(self, label: str) -> list[Shortcut]:
        """Esc, Backspace and B go back, and Start does `press_start`. The footer shows Esc or B."""
        if self.ui.devices.on_keyboard:
            return [Shortcut(Action.MENU, label, self.back), Shortcut(Action.BACK, "", self.back)]
        return [Shortcut(Action.BACK, label, self.back), Shortcut(Action.MENU, "", self.press_start)]

    def press_start(self) -> None:
        """What a pad's Start does. A screen with a button that goes ahead presses that instead."""
        self.back()

    def press(self, widget: Widget) -> None:
        """Wherever the cursor is."""
        self.ui.audio.play("choose" if widget.enabled else "refuse")
        if widget.enabled:
            widget.run()

    def confirm(self) -> None:
        self.cursor.handle(Press(Action.CONFIRM), self.widgets())

    def back(self) -> None:
        self.ui.audio.play("back")
        self.ui.stack.pop()

    def resume(self) -> None:
        """It has begun to run: it is new, or what covered it has gone."""

    def suspend(self) -> None:
        """It has stopped running: it is covered, or about to close."""

    def close(self) -> None:
        """It has left the stack."""

    def handle(self, event: Input) -> bool:
        """Returns whether the input was used."""
        match event:
            case Press(action):
                chosen = next((shortcut for shortcut in self.shortcuts() if shortcut.action is action), None)
            case Click(at):
                chosen = self.shortcut_at(at)
            case Hover(at):
                self._pointer, chosen = at, None
            case _:
                chosen = None
        if chosen:
            chosen.run()
            return True
        return self.cursor.handle(event, self.widgets())

    def update(self) -> None:
        """One tick."""
        self.age += TICK
        self.cursor.update(self.widgets())

    def draw(self, canvas: Canvas) -> None:
        """Draw all that lies under the widgets."""
        canvas.backdrop(TINT)

    def draw_all(self, canvas: Canvas) -> None:
        self.draw(canvas)
        self.cursor.draw(canvas, self.widgets())

    def draw_footer(self, canvas: Canvas) -> None:
        draw_buttons(canvas, self.footer(), self.ui.devices, self._pointer)

    def shortcut_at(self, point: Point) -> Shortcut | None:
        return next((shortcut for shortcut, _name, rect in self.footer() if rect.collidepoint(point)), None)

    def footer(self) -> list[KeyButton]:
        """The shortcuts that the device last used can reach, side by side."""
        names = signs(self.ui.devices)
        shown = [(each, names[each.action]) for each in self.shortcuts() if each.label and each.action in names]
        pitches = [button_width(name, shortcut.label) + FOOTER_GAP for shortcut, name in shown]
        left = SHEET.centerx - sum(pitches) / 2
        footer = []
        for (shortcut, name), pitch in zip(shown, pitches, strict=True):
            footer.append((shortcut, name, box((left + pitch / 2, SHORTCUTS_Y), pitch - FOOTER_GAP, HEIGHT)))
            left += pitch
        return footer


@recalled
def draw_heading(canvas: Canvas, title: str, subtitle: str = "", width: float = 240) -> None:
    canvas.text(title, (28, 46), 36, bold=True, align="left", width=width, outline=NIGHT)
    canvas.text(subtitle, (30, 81), 18, align="left", width=width, outline=NIGHT)


def draw_logo(canvas: Canvas, centre: Point, size: float) -> None:
    shadow = centre[0] + size / 24, centre[1] + size / 16
    canvas.text(_("Oddboard"), shadow, size, SIDE_SHADES[1].dark, bold=True, outline=NIGHT)
    canvas.text(_("Oddboard"), centre, size, bold=True, outline=NIGHT)
