"""What is printed on the buttons of each make of pad."""

import re

from game.ui.input.actions import Action

XBOX = {
    Action.UP: "↑",
    Action.DOWN: "↓",
    Action.LEFT: "←",
    Action.RIGHT: "→",
    Action.CONFIRM: "A",
    Action.BACK: "B",
    Action.PASS: "X",
    Action.TURN: "X",
    Action.HINT: "Y",
    Action.PREVIOUS: "LB",
    Action.NEXT: "RB",
    Action.MENU: "Start",
    Action.RULES: "Select",
}
PLAYSTATION_3 = XBOX | {
    Action.CONFIRM: "×",
    Action.BACK: "○",
    Action.PASS: "□",
    Action.TURN: "□",
    Action.HINT: "△",
    Action.PREVIOUS: "L1",
    Action.NEXT: "R1",
}
PLAYSTATION_4 = PLAYSTATION_3 | {Action.MENU: "Options", Action.RULES: "Share"}
PLAYSTATION_5 = PLAYSTATION_4 | {Action.RULES: "Create"}
NINTENDO = XBOX | {Action.PREVIOUS: "L", Action.NEXT: "R", Action.MENU: "+", Action.RULES: "−"}
"""SDL reports its A, B, X and Y by their labels, not by their places."""

_BY_NAME = (
    (r"\bPS5\b|DualSense", PLAYSTATION_5),
    (r"\bPS4\b|DualShock ?4", PLAYSTATION_4),
    (r"\bPS[123]\b|PlayStation|DualShock", PLAYSTATION_3),
    (r"Nintendo|\bSwitch\b|Joy-Con", NINTENDO),
)
_BY_VENDOR = {0x054C: PLAYSTATION_4, 0x057E: NINTENDO}
"""USB vendor ids."""


def signs_of(name: str, guid: str) -> dict[Action, str]:
    """From SDL's name and GUID for the pad. Pygame does not offer SDL's own answer."""
    for pattern, signs in _BY_NAME:
        if re.search(pattern, name, re.IGNORECASE):
            return signs
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    return _BY_VENDOR.get(vendor, XBOX)
