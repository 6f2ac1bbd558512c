"""Small buttons that show the key, or the pad's sign, that does the same."""

from collections.abc import Sequence
from typing import TypeAlias

from pygame import FRect

from game.ui.devices import Devices
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import CREAM, DIM, NIGHT, PANEL, RAISED, SMALLEST_TEXT, Point, mix
from game.ui.input.actions import Action, Shortcut
from game.ui.input.keys import key_names

HEIGHT = 36
GAP = 5
INSET = 5

KeyButton: TypeAlias = tuple[Shortcut, str, FRect]
"""With the name of its key, and its place."""


def signs(devices: Devices) -> dict[Action, str]:
    """What each action's key is called on the device in use."""
    return key_names() if devices.on_keyboard else devices.pads.signs(devices.current)


def button_width(name: str, label: str) -> float:
    return cap_width(name) + measure(label, SMALLEST_TEXT, True) + 3 * INSET + 2


def draw_buttons(canvas: Canvas, buttons: Sequence[KeyButton], devices: Devices, pointer: Point) -> None:
    for shortcut, name, rect in buttons:
        pointed = devices.on_keyboard and rect.collidepoint(pointer)
        _draw_button(canvas, rect.topleft, rect.width, name, shortcut.label, devices.on_keyboard, pointed)


def draw_cap(canvas: Canvas, midleft: Point, name: str, on_keyboard: bool) -> FRect:
    """A key's name on a square cap, or a pad's sign on a round one."""
    cap = FRect(midleft[0], midleft[1] - 12, cap_width(name), 24)
    canvas.rect(cap, CREAM, radius=7 if on_keyboard else 12)
    # PlayStation's cross is written as a multiplication sign, which is smaller and lower than its other shapes.
    size, lift = (26, 2) if name == "×" else (SMALLEST_TEXT, 0)
    canvas.text(name, (cap.centerx, cap.centery - lift), size, NIGHT, bold=True)
    return cap


@recalled
def _draw_button(
    canvas: Canvas, corner: tuple[float, float], width: float, name: str, label: str, on_keyboard: bool, pointed: bool
) -> None:
    rect, radius = FRect(corner, (width, HEIGHT - 2)), 11 if on_keyboard else 17
    canvas.rect(rect.move(0, 3), NIGHT, radius=radius)
    edge = CREAM if pointed else mix(PANEL, DIM, 0.45)
    canvas.rect(rect, RAISED if pointed else PANEL, radius=radius, stroke=edge, width=1.5)
    cap = draw_cap(canvas, (rect.left + INSET, rect.centery), name, on_keyboard)
    canvas.text(label, (cap.right + INSET, rect.centery), SMALLEST_TEXT, bold=True, align="left")


def cap_width(name: str) -> float:
    return max(24, measure(name, SMALLEST_TEXT, True) + 9)
