"""Keys on other layouts and systems. `test_real_window.py` presses them on real layouts."""

import pygame
import pytest
from pygame import KMOD_LCTRL, KMOD_LMETA, KMOD_LSHIFT, KMOD_MODE, KMOD_RALT, Event

from game.ui.input import keys
from game.ui.input.actions import Action


def meaning(letter, place, mod=0, typing=False):
    scancode = getattr(pygame, f"KSCAN_{place}")
    return keys.action_of(Event(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod, unicode=""), typing)


@pytest.mark.parametrize("letters", ["зеряксм", "ㄣㄔㄘㄈㄐㄏㄒ", "πτηζρψω"], ids=["Russian", "Zhuyin", "Greek"])
def test_a_letter_of_another_script_means_what_its_place_does(letters):
    chords = zip(letters, "PTHZRCV", [0] * 5 + [KMOD_LCTRL, KMOD_LMETA], strict=True)
    assert " ".join(meaning(*chord).name for chord in chords) == "PASS TURN HINT UNDO RULES COPY PASTE"


@pytest.mark.parametrize(
    ("letter", "place", "action"),
    [("z", "Y", Action.UNDO), ("y", "Z", None), ("à", "Z", None), ("z", "SLASH", Action.UNDO)],
)
def test_a_latin_letter_means_itself_wherever_it_is(letter, place, action):
    assert meaning(letter, place) is action


@pytest.mark.parametrize("mod", [KMOD_LCTRL, KMOD_LMETA, KMOD_RALT, KMOD_MODE, KMOD_LCTRL | KMOD_RALT])
def test_a_letter_in_another_programs_shortcut_does_nothing(mod):
    assert [meaning(letter, letter.upper(), mod) for letter in "pthr"] == [None] * 4


@pytest.mark.parametrize("mod", [KMOD_RALT, KMOD_MODE, KMOD_LCTRL | KMOD_RALT])
def test_altgr_in_a_field_does_not_paste(mod):
    assert meaning("v", "V", mod, typing=True) is None


def test_the_usual_undo_and_redo_work_outside_a_field():
    assert meaning("z", "Z", KMOD_LCTRL) is Action.UNDO
    assert meaning("z", "Z", KMOD_LMETA | KMOD_LSHIFT) is Action.REDO
    assert meaning("z", "Z", KMOD_LCTRL, typing=True) is None


def test_macos_has_its_own_full_screen_key_and_names(driver, monkeypatch):
    monkeypatch.setattr(keys, "MAC", True)
    driver.play("konigsberg")
    driver.key("escape")
    driver.choose("Controls")
    assert {"Cmd+F", "Return"} <= set(driver.texts())
    driver.key("f", mod=KMOD_LMETA | KMOD_LCTRL)
    assert not driver.app.settings.fullscreen
    driver.key("f", mod=KMOD_LMETA)
    assert driver.app.settings.fullscreen
    assert not any("Ctrl" in name for name in keys.key_names().values())
