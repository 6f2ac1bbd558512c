"""Turns pygame's mouse and keyboard events into inputs."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import Event, Vector2

from game.ui.gfx.theme import Point
from game.ui.input.actions import DIRECTIONS, Action, Click, FileDropped, Hover, Input, Press, Release, Scroll, Typed
from game.ui.input.keys import CONTROL, action_of, is_character

REPEAT_AFTER = 22
REPEAT_EVERY = 5
"""Both are in ticks."""


class Repeater:
    """Auto-repeat for a held key, button or stick."""

    def __init__(self) -> None:
        self._press: Press | None = None
        self._is_held: Callable[[], bool] = lambda: False
        self._ticks = 0

    def hold(self, press: Press, is_held: Callable[[], bool]) -> None:
        self._press, self._is_held, self._ticks = press, is_held, 0

    def tick(self) -> Press | None:
        if self._press and not self._is_held():
            self._press = None
        self._ticks += 1
        return self._press if self._ticks >= REPEAT_AFTER and self._ticks % REPEAT_EVERY == 0 else None


class Controls:
    def __init__(self, to_sheet: Callable[[Point], Vector2], repeater: Repeater) -> None:
        self._to_sheet = to_sheet
        self._repeater = repeater
        self._typing = False
        self._keys_are_text = False
        self._after_shortcut = False
        """Whether the last key was taken as a shortcut. On a Russian layout, X11 sends text after Ctrl+V too."""
        pygame.key.stop_text_input()

    def set_typing(self, typing: bool) -> None:
        """Text input is on only inside a text field. Anywhere else an input method would swallow the keys."""
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def begin(self, events: list[Event]) -> None:
        """Call this with each batch of events, before reading them."""
        self._after_shortcut = False
        # A quick typist's first letters can be in the queue before the field opens, as bare key presses.
        self._keys_are_text = not self._typing and not any(event.type == pygame.TEXTINPUT for event in events)

    def read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key(event)
            case pygame.TEXTINPUT if self._after_shortcut:
                self._after_shortcut = False
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._typing:
                yield Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.MOUSEMOTION:
                yield Hover(self._to_sheet(event.pos), held=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield Hover(self._to_sheet(event.pos))
                yield Click(self._to_sheet(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield Press(Action.BACK, by_mouse=True)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(self._to_sheet(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                yield Scroll(-1 if event.y > 0 else 1)
            case pygame.DROPFILE:
                yield FileDropped(Path(event.file))

    def _key(self, event: Event) -> Iterator[Input]:
        action = action_of(event, self._typing)
        self._after_shortcut = action is not None and bool(event.mod & CONTROL)
        if action:
            if action in DIRECTIONS or (action is Action.BACK and self._typing):
                self._repeater.hold(Press(action), lambda: pygame.key.get_pressed()[event.key])
            yield Press(action)
        elif is_character(event):
            if not self._typing:
                yield Press(Action.OTHER)
            elif self._keys_are_text and event.unicode and event.unicode.isprintable():
                yield Typed(event.unicode)
