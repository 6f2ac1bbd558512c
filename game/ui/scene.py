"""A scene is a screen, or an overlay on one. `Ui` is the part of the toolkit that every scene is handed."""

from dataclasses import dataclass

from pygame import FRect

from game.core.controller import TICK
from game.core.language import _
from game.ui.audio import Audio
from game.ui.devices import Devices
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import CREAM, DIM, RAISED, SHEET, SHORTCUTS_Y, SIDE_SHADES, TINT, Point, box
from game.ui.input.actions import Action, Click, Hover, Input, Press, Shortcut
from game.ui.input.keys import key_names
from game.ui.stack import SceneStack
from game.ui.widgets.basic import Cursor, Widget
from game.ui.widgets.toasts import Toasts
from game.ui.window import Window


@dataclass
class Ui:
    stack: SceneStack["Scene"]
    audio: Audio
    toasts: Toasts
    devices: Devices
    window: Window
    reduced_motion: bool = False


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
        """Esc, Backspace, Start and B all go back. The footer shows the one that is usual on the current device."""
        shown, other = (Action.MENU, Action.BACK) if self.ui.devices.on_keyboard else (Action.BACK, Action.MENU)
        return [Shortcut(shown, label, self.back), Shortcut(other, "", self.back)]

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
        on_keyboard = self.ui.devices.on_keyboard
        for shortcut, name, rect in self.footer():
            pointed = on_keyboard and rect.collidepoint(self._pointer)
            canvas.rect(rect, RAISED, radius=12, alpha=0.5 * pointed)
            _draw_shortcut(canvas, rect.left + 8, name, shortcut.label, on_keyboard, pointed)

    def shortcut_at(self, point: Point) -> Shortcut | None:
        return next((shortcut for shortcut, _name, rect in self.footer() if rect.collidepoint(point)), None)

    def footer(self) -> list[tuple[Shortcut, str, FRect]]:
        """The shortcuts that the device last used can reach, each with its key's name and its place."""
        devices = self.ui.devices
        names = key_names() if devices.on_keyboard else devices.pads.signs(devices.current)
        shown = [shortcut for shortcut in self.shortcuts() if shortcut.label and shortcut.action in names]
        widths = [_cap_width(names[shortcut.action]) + measure(shortcut.label, 18) + 28 for shortcut in shown]
        left = SHEET.centerx - sum(widths) / 2
        footer = []
        for shortcut, width in zip(shown, widths, strict=True):
            rect = box((left + width / 2, SHORTCUTS_Y), width, 38)
            footer.append((shortcut, names[shortcut.action], rect))
            left += width
        return footer


def _cap_width(name: str) -> float:
    return max(28, measure(name, 16, True) + 16)


@recalled
def _draw_shortcut(canvas: Canvas, left: float, name: str, label: str, on_keyboard: bool, pointed: bool) -> None:
    cap = FRect(left, SHORTCUTS_Y - 14, _cap_width(name), 28)
    canvas.rect(cap, RAISED, radius=9 if on_keyboard else 14)
    # PlayStation's cross is written as a multiplication sign, which is smaller and lower than its other shapes.
    size, lift = (26, 2) if name == "×" else (16, 0)
    canvas.text(name, (cap.centerx, cap.centery - lift), size, bold=True)
    canvas.text(label, (cap.right + 8, SHORTCUTS_Y), 18, CREAM if pointed else DIM, align="left")


@recalled
def draw_heading(canvas: Canvas, title: str, subtitle: str = "", width: float = 250) -> None:
    canvas.text(title, (32, 42), 32, bold=True, align="left", width=width)
    canvas.text(subtitle, (32, 76), 18, DIM, align="left", width=width)


def draw_logo(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.text(_("Oddboard"), (centre[0] + size / 24, centre[1] + size / 16), size, SIDE_SHADES[1].dark, bold=True)
    canvas.text(_("Oddboard"), centre, size, bold=True)
