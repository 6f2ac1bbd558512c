"""Game pads, through SDL's game-controller layer. They can come and go at any time."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from game.core.language import _
from game.ui.input import pad_signs
from game.ui.input.actions import DIRECTIONS, Action, Device, Input, Interrupted, Press
from game.ui.input.controls import Repeater

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP,),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN,),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT,),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT,),
    pygame.CONTROLLER_BUTTON_A: (Action.CONFIRM,),
    pygame.CONTROLLER_BUTTON_B: (Action.BACK,),
    # One button can serve both, because no screen uses both.
    pygame.CONTROLLER_BUTTON_X: (Action.PASS, Action.TURN),
    pygame.CONTROLLER_BUTTON_Y: (Action.HINT,),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Action.PREVIOUS,),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Action.NEXT,),
    pygame.CONTROLLER_BUTTON_START: (Action.MENU,),
    pygame.CONTROLLER_BUTTON_BACK: (Action.RULES,),
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}

PUSHED = 20_000
CENTRED = 12_000
"""Stick deflections, out of 32,767. The gap between the two keeps a trembling stick from pressing twice."""


def allow_bluetooth_rumble() -> None:
    """Lets PlayStation pads rumble over Bluetooth. It affects only pads that are opened afterwards.

    It is not SDL's default, because programs that use DirectInput cannot then read the pad until it is switched off.
    """
    os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
    os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")


class Pads:
    def __init__(self, repeater: Repeater, notify: Callable[[str], object]) -> None:
        self._repeater = repeater
        self._notify = notify
        self._signs: dict[Device, dict[Action, str]] = {}
        self._unmapped: dict[Device, JoystickType] = {}
        """Pads that SDL has no mapping for. They stay open, so that a press can be answered with an explanation."""
        self._pads: dict[Device, controller.Controller] = {}
        self._held: set[Press] = set()
        self._pushed: dict[tuple[Device, int], Press] = {}
        with suppress(pygame.error):
            controller.init()

    @property
    def devices(self) -> list[Device]:
        return list(self._pads)

    def signs(self, device: Device) -> dict[Action, str]:
        """What is printed on the button for each action."""
        return self._signs.get(device, pad_signs.XBOX)

    def read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # The pad may have been unplugged since the event was queued.
                with suppress(pygame.error, IndexError):
                    self._open(event.device_index)
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):
                    self._check_mapping(event.device_index)
            case pygame.JOYBUTTONDOWN if event.instance_id in self._unmapped:
                self._report(self._unmapped[event.instance_id])
            case pygame.JOYDEVICEREMOVED:
                self._unmapped.pop(event.instance_id, None)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held.clear()
                yield Interrupted()
            case pygame.CONTROLLERBUTTONDOWN:
                for action in BUTTONS.get(event.button, ()):
                    yield self._hold(Press(action, event.instance_id))
            case pygame.CONTROLLERBUTTONUP:
                self._held -= {Press(action, event.instance_id) for action in BUTTONS.get(event.button, ())}
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                yield from self._stick(event.instance_id, event.axis, event.value)

    def rumble(self, strength: float) -> None:
        for pad in self._pads.values():
            with suppress(pygame.error):
                pad.rumble(strength, strength / 2, round(60 + 160 * strength))

    def _open(self, index: int) -> None:
        pad = controller.Controller(index)
        joystick = pad.as_joystick()
        device = joystick.get_instance_id()
        self._pads[device] = pad
        self._signs[device] = pad_signs.signs_of(f"{pad.name} {joystick.get_name()}", joystick.get_guid())

    def _check_mapping(self, index: int) -> None:
        if controller.is_controller(index):
            return
        joystick = pygame.joystick.Joystick(index)
        self._unmapped[joystick.get_instance_id()] = joystick
        # Some mice, keyboards and sensors pose as joysticks, and should not bring a notice at every start.
        if joystick.get_numbuttons() >= 4 and (joystick.get_numaxes() >= 2 or joystick.get_numhats()):
            self._report(joystick)

    def _report(self, joystick: JoystickType) -> None:
        message = _("The buttons of “{name}” are unknown, so it cannot be used. If it has an XInput mode, try that.")
        self._notify(message.format(name=joystick.get_name()))

    def _stick(self, device: Device, axis: int, value: int) -> Iterator[Press]:
        press = Press(AXES[axis][value > 0], device)
        pushed = self._pushed.get((device, axis))
        if pushed and (abs(value) < CENTRED or pushed != press):
            self._held.discard(self._pushed.pop((device, axis)))
        if abs(value) > PUSHED and (device, axis) not in self._pushed:
            self._pushed[device, axis] = press
            yield self._hold(press)

    def _hold(self, press: Press) -> Press:
        if press.action in DIRECTIONS:
            self._held.add(press)
            self._repeater.hold(press, lambda: press in self._held)
        return press
