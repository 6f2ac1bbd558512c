"""Game pads, through SDL's game-controller layer. They can come and go at any time."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.actions import DIRECTIONS, Action, Device, Input, Interrupted, Press
from game.ui.controls import Repeater

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP,),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN,),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT,),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT,),
    pygame.CONTROLLER_BUTTON_A: (Action.CONFIRM,),
    pygame.CONTROLLER_BUTTON_B: (Action.BACK,),
    # No screen has a use for both.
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
BUTTON_NAMES = {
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

PUSHED = 20_000
CENTRED = 12_000
"""Of 32,767. The gap between the two keeps a trembling stick from pressing twice."""


class Pads:
    def __init__(self, repeater: Repeater) -> None:
        self._repeater = repeater
        self._pads: dict[Device, controller.Controller] = {}
        self._held: set[Press] = set()
        self._pushed: dict[tuple[Device, int], Press] = {}
        with suppress(pygame.error):
            controller.init()

    @property
    def devices(self) -> list[Device]:
        return list(self._pads)

    def read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # It may be gone again by now.
                with suppress(pygame.error, IndexError):
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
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
