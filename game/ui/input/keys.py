"""What each key means, on any layout, and what the system calls it."""

import sys

import pygame
from pygame import Event

from game.ui.input.actions import Action

MAC = sys.platform == "darwin"

EDITING_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_BACKSPACE: Action.BACK,
    pygame.K_DELETE: Action.DELETE,
    pygame.K_TAB: Action.NEXT,
    pygame.K_PAGEDOWN: Action.NEXT,
    pygame.K_PAGEUP: Action.PREVIOUS,
    pygame.K_ESCAPE: Action.MENU,
    pygame.K_F11: Action.FULLSCREEN,
}
"""These keep their meaning in a text field."""
KEYS = EDITING_KEYS | {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_HOME: Action.FIRST,
    pygame.K_END: Action.LAST,
    pygame.K_p: Action.PASS,
    pygame.K_t: Action.TURN,
    pygame.K_h: Action.HINT,
    pygame.K_z: Action.UNDO,
    pygame.K_r: Action.RULES,
    pygame.K_SLASH: Action.TYPE,
    pygame.K_KP_DIVIDE: Action.TYPE,
}
WITH_SHIFT = {Action.UNDO: Action.REDO, Action.NEXT: Action.PREVIOUS}
WITH_CONTROL = {pygame.K_c: Action.COPY, pygame.K_v: Action.PASTE}
"""Ctrl, or Cmd on a Mac."""
SLASH_WITH_SHIFT = (pygame.K_7, pygame.K_COLON)
"""Shift+7 is a slash on most European layouts, and Shift+: in France. SDL's key events name the unshifted key."""

CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
"""AltGr is reported as one of these, and on Windows it can come with Ctrl."""
NON_LATIN = range(0x370, sys.maxunicode + 1)
"""Code points from Greek onwards. SDL's code for a key that types a character is that character's code point."""

_NAMES = {
    Action.UP: "↑",
    Action.DOWN: "↓",
    Action.LEFT: "←",
    Action.RIGHT: "→",
    Action.CONFIRM: "Enter",
    Action.BACK: "Backspace",
    Action.NEXT: "Tab",
    Action.PREVIOUS: "Shift+Tab",
    Action.FIRST: "Home",
    Action.LAST: "End",
    Action.PASS: "P",
    Action.TURN: "T",
    Action.HINT: "H",
    Action.UNDO: "Z",
    Action.REDO: "Shift+Z",
    Action.RULES: "R",
    Action.MENU: "Esc",
    Action.TYPE: "/",
    Action.COPY: "Ctrl+C",
    Action.PASTE: "Ctrl+V",
    Action.DELETE: "Del",
    Action.FULLSCREEN: "F11",
}
_MAC_NAMES = _NAMES | {
    Action.CONFIRM: "Return",
    Action.BACK: "Delete",
    Action.COPY: "Cmd+C",
    Action.PASTE: "Cmd+V",
    Action.DELETE: "Fn+Delete",
    Action.FULLSCREEN: "Cmd+F",
}


def key_names() -> dict[Action, str]:
    return _MAC_NAMES if MAC else _NAMES


def action_of(event: Event, typing: bool) -> Action | None:
    """What a key press means. While `typing`, a key that writes a character means nothing."""
    key = _latin_key(event)
    if event.mod & ALT:
        return Action.FULLSCREEN if KEYS.get(key) is Action.CONFIRM and key != pygame.K_SPACE else None
    if event.mod & CONTROL:
        action = _with_control(key, event.mod, typing)
    elif typing:
        action = EDITING_KEYS.get(key)
    else:
        action = KEYS.get(key) or (Action.TYPE if _is_slash(event) else None)
    return WITH_SHIFT.get(action, action) if action and event.mod & pygame.KMOD_SHIFT else action


def is_character(event: Event) -> bool:
    """Whether the key writes something, and is not part of a shortcut."""
    return not event.mod & (CONTROL | ALT) and (bool(event.unicode) or event.key in NON_LATIN)


def _with_control(key: int, modifiers: int, typing: bool) -> Action | None:
    # macOS keeps F11 for showing the desktop, and SDL's own menu has Ctrl+Cmd+F.
    if MAC and key == pygame.K_f and not modifiers & pygame.KMOD_CTRL:
        return Action.FULLSCREEN
    if typing and key == pygame.K_BACKSPACE:
        return Action.BACK
    if not typing and key == pygame.K_z:
        return Action.UNDO
    return WITH_CONTROL.get(key)


def _latin_key(event: Event) -> int:
    """A letter of another script counts as the one that an American keyboard has in its place."""
    key: int = event.key
    scancode: int = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and (key in NON_LATIN or key == pygame.K_UNKNOWN):
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


def _is_slash(event: Event) -> bool:
    """The layout's own slash, or the key where an American keyboard has it."""
    shifted = event.mod & pygame.KMOD_SHIFT and event.key in SLASH_WITH_SHIFT
    return bool(shifted or event.unicode == "/" or getattr(event, "scancode", None) == pygame.KSCAN_SLASH)
