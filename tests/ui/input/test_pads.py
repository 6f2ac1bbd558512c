"""Pads, through SDL's virtual joysticks: everything from SDL's own events onwards is real."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_int, c_uint16, c_uint32, c_void_p

import pygame
import pytest
from pygame._sdl2 import controller

from game.scenes.play.pause import PauseMenu
from game.ui.director import PAD_IN_USE
from game.ui.input.actions import KEYBOARD, Action, Press
from game.ui.input.controls import REPEAT_AFTER, REPEAT_EVERY
from game.ui.scene import Scene
from tests.driver import Driver

SDL = ctypes.CDLL(pygame.base.__file__)
"""Pygame's own copy, reached through a module that is linked to it."""
pytestmark = pytest.mark.skipif(not hasattr(SDL, "SDL_JoystickAttachVirtualEx"), reason="No virtual joysticks here")

Rumble = CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)
GAME_CONTROLLER = 1


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("user_data", "update", "set_player_index")),
        ("rumble", Rumble),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    def __init__(self, driver=None, name="Virtual pad", vendor=0):
        self.driver, self.rumbles = driver, []
        self._rumble = Rumble(lambda _data, low, _high: self.rumbles.append(low) or 0)
        description = Description(1, GAME_CONTROLLER, 6, 15, vendor=vendor, name=name.encode(), rumble=self._rumble)
        index = SDL.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.device = SDL.SDL_JoystickGetDeviceInstanceID(index)
        SDL.SDL_JoystickFromInstanceID.restype = c_void_p

    def hold(self, name, down=True):
        SDL.SDL_JoystickSetVirtualButton(self._handle, getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"), down)
        pump(self.driver)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)

    def lean(self, *values, axis=pygame.CONTROLLER_AXIS_LEFTX):
        for value in values:
            SDL.SDL_JoystickSetVirtualAxis(self._handle, axis, value)
            pump(self.driver)

    def pull(self):
        for index in range(SDL.SDL_NumJoysticks()):
            if SDL.SDL_JoystickGetDeviceInstanceID(index) == self.device:
                SDL.SDL_JoystickDetachVirtual(index)

    @property
    def _handle(self):
        return c_void_p(SDL.SDL_JoystickFromInstanceID(self.device))


class Listener(Scene):
    def __init__(self, ui):
        super().__init__(ui)
        self.heard = []

    def handle(self, event):
        if isinstance(event, Press):
            self.heard.append(event.action)
        return True


def pump(driver):
    driver.app.handle(pygame.event.get())


@pytest.fixture
def plug(monkeypatch):
    # A window that shows nowhere never has the focus.
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    controller.init()
    SDL.SDL_SetHintWithPriority(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1", 2)
    pygame.event.clear()
    pads = []

    def plug(driver=None, **make):
        pads.append(VirtualPad(driver, **make))
        if driver:
            pump(driver)
        return pads[-1]

    yield plug
    for pad in pads:
        pad.pull()
    pygame.event.clear()


def test_a_pad_plugged_before_the_start_works(plug):
    pad = plug()
    driver = pad.driver = Driver()
    pump(driver)
    pad.press("start")
    assert driver.shows("Quit Oddboard?")
    assert driver.app.devices.current == pad.device
    driver.close()


def test_every_button_has_its_action(plug, driver):
    pad, heard = plug(driver), driver.open(Listener(driver.app.ui)).heard
    pad.press("dpad_up", "dpad_down", "dpad_left", "dpad_right", "a", "b", "x", "y")
    pad.press("leftshoulder", "rightshoulder", "start", "back", "leftstick")
    names = "UP DOWN LEFT RIGHT CONFIRM BACK PASS TURN HINT PREVIOUS NEXT MENU RULES"
    assert " ".join(action.name for action in heard) == names


def test_a_stick_presses_once_for_each_push_however_it_trembles(plug, driver):
    pad, heard = plug(driver), driver.open(Listener(driver.app.ui)).heard
    pad.lean(9000, -9000, 21000, 19000, 22000, 32767, -32768, 0, -25000, 0)
    pad.lean(30000, 0, axis=pygame.CONTROLLER_AXIS_LEFTY)
    driver.tick(60)
    assert heard == [Action.RIGHT, Action.LEFT, Action.LEFT, Action.DOWN]


@pytest.mark.parametrize("end", [lambda pad: pad.lean(0), VirtualPad.pull], ids=["let go", "pulled"])
def test_a_held_direction_repeats_and_a_held_button_does_not(plug, driver, end):
    pad, heard = plug(driver), driver.open(Listener(driver.app.ui)).heard
    pad.hold("a")
    pad.lean(32767)
    driver.tick(REPEAT_AFTER - 1)
    assert heard == [Action.CONFIRM, Action.RIGHT]
    driver.tick(3 * REPEAT_EVERY)
    end(pad)
    pump(driver)
    driver.tick(60)
    assert heard == [Action.CONFIRM, *[Action.RIGHT] * 4]


def test_a_pad_that_is_gone_before_it_is_noticed_does_no_harm(plug, driver):
    plug().pull()
    stays = plug(driver)
    assert driver.app.devices.pads.devices == [stays.device]


def test_each_player_claims_a_pad_and_cannot_move_for_the_other(plug, driver):
    pads = [plug(driver), plug(driver)]
    driver.app.change_settings(levels=(None, None))
    driver.open(driver.app.routes.setup("konigsberg"))
    for pad in pads:
        claim = next(widget for widget in driver.scene.widgets() if widget.label.startswith("Claim"))
        driver.hover(claim.rect.center)
        pad.press("a")
    assert driver.shows("Plays with pad 2")
    driver.play("konigsberg")
    for ply, (mover, waiter) in enumerate((pads, reversed(pads))):
        waiter.press("rightshoulder", "a", "a")
        assert (driver.table.match.round.ply, driver.shows("Wait for")) == (ply, True)
        mover.press("rightshoulder", "a", "a")
        assert driver.table.match.round.ply == ply + 1
        driver.settle()


def test_the_waiting_player_may_turn_the_table(plug, driver):
    pad = plug(driver)
    driver.app.devices.claims.update({0: KEYBOARD, 1: pad.device})
    driver.play("rhombus")
    facing = driver.board.camera.facing
    pad.press("x")
    driver.tick(60)
    assert driver.board.camera.facing is facing.other
    assert "refuse" not in driver.app.audio.heard


def test_pads_come_and_go_in_mid_move_and_the_keyboard_takes_over(plug, driver):
    pad = plug(driver)
    driver.app.devices.claims.update({0: pad.device, 1: KEYBOARD})
    table = driver.play("konigsberg")
    pad.press("rightshoulder", "a")
    walk = driver.board.input.walk
    plug(driver)
    assert driver.scene is table
    pad.pull()
    pump(driver)
    assert isinstance(driver.scene, PauseMenu)
    driver.key("escape", "return")
    assert driver.record == f"konigsberg {walk}"


@pytest.mark.parametrize("rumble", [True, False])
def test_an_impact_is_felt_unless_rumble_is_off(plug, driver, rumble):
    pad = plug(driver)
    driver.app.change_settings(rumble=rumble)
    driver.play("konigsberg DABFEIH")
    driver.type_move("GJIFBED")
    driver.settle()
    assert max(pad.rumbles, default=0) == 0xFFFF * rumble


@pytest.mark.parametrize(
    ("make", "signs"),
    [
        ({}, {"X", "Y", "Start"}),
        ({"name": "Wireless Controller", "vendor": 0x054C}, {"□", "△", "Options"}),
        ({"name": "DualSense Wireless Controller"}, {"□", "△", "Options"}),
        ({"name": "Nintendo Switch Pro Controller"}, {"X", "Y", "+"}),
    ],
)
def test_the_footer_shows_the_pads_own_signs(plug, driver, make, signs):
    pad = plug(driver, **make)
    driver.play("rhombus bT0,0 oL0,0")
    pad.press("dpad_left")
    assert signs <= set(driver.texts())


def test_a_pad_with_no_mapping_brings_a_notice_and_so_does_a_press_on_it(plug, driver, monkeypatch):
    plug(driver)
    assert not driver.app.toasts.waiting
    # SDL makes up a mapping for every virtual pad.
    monkeypatch.setattr(controller, "is_controller", lambda index: False)
    pad = plug(driver, name="Odd stick")
    assert driver.shows("The buttons of “Odd stick” are unknown")
    driver.app.toasts.waiting.clear()
    pad.press("leftstick")
    assert driver.shows("The buttons of “Odd stick” are unknown")


@pytest.mark.parametrize(("rumble", "hint"), [(True, b"1"), (False, None)])
def test_sdl_is_asked_for_bluetooth_rumble_unless_rumble_is_off(driver, monkeypatch, rumble, hint):
    names = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
    for name in names:
        monkeypatch.delenv(name)
    driver.app.change_settings(rumble=rumble)
    SDL.SDL_GetHint.restype = c_char_p
    assert [SDL.SDL_GetHint(name.encode()) for name in names] == [hint, hint]


def test_the_screen_saver_is_held_off_only_while_a_pad_is_in_use(driver):
    def allowed():
        driver.tick()
        return pygame.display.get_allow_screensaver()

    assert allowed()
    driver.pad("dpad_left")
    assert not allowed()
    driver.key("right")
    assert allowed()
    driver.pad("dpad_left")
    driver.app.devices.idle = PAD_IN_USE
    assert allowed()
