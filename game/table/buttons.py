"""Where the table's few buttons stand."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.devices import Devices
from game.ui.input.actions import Action, Shortcut
from game.ui.widgets.key_buttons import GAP, HEIGHT, KeyButton, button_width, signs

CORNER = FRect(1012, 12, 256, 78)
"""It holds two rows."""


def lay_out(
    shortcuts: Sequence[Shortcut], rows: Sequence[Sequence[Action | None]], devices: Devices, area: FRect = CORNER
) -> list[KeyButton]:
    """From the area's top right corner. An action with no labelled shortcut, or none on this device, is left out."""
    names, buttons = signs(devices), []
    reachable = {each.action: each for each in shortcuts if each.label and each.action in names}
    for index, row in enumerate(rows):
        shown = [(reachable[action], names[action]) for action in row if action in reachable]
        widths = [button_width(name, each.label) for each, name in shown]
        left = area.right - sum(widths) - GAP * (len(widths) - 1)
        for (shortcut, name), width in zip(shown, widths, strict=True):
            buttons.append((shortcut, name, FRect(left, area.top + index * (HEIGHT + GAP), width, HEIGHT)))
            left += width + GAP
    return buttons
