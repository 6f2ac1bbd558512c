"""An input method takes the keys whenever SDL's text input is on."""

import pygame
import pytest
from pygame import Event

from game.core.rules import RecordError
from game.ui.text_entry import TextEntry


def compose(driver, text):
    driver.post(pygame.TEXTEDITING, text=text, start=0, length=0)


@pytest.fixture
def names(driver):
    """A field is open, and what it accepts goes here."""
    names = []
    driver.open(TextEntry(driver.app.ui, "Name", "A", 20, names.append))
    return names


def test_text_input_is_on_only_inside_a_field(monkeypatch, request):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    driver = request.getfixturevalue("driver")
    driver.play("konigsberg")
    assert switched == ["off"]
    for leave in (lambda: driver.key("escape"), lambda: driver.key("return"), driver.app.go_home):
        driver.key("/")
        assert switched.pop() == "on"
        leave()
        assert switched.pop() == "off"


def test_what_is_being_composed_is_shown_and_only_the_choice_is_kept(driver, names):
    compose(driver, "xiao ming")
    assert driver.shows("Axiao ming")
    driver.key("backspace", "down", "return")
    driver.write("小明")
    assert (names, driver.shows("A小明")) == ([], True)
    driver.key("return")
    assert names == ["A小明"]


def test_escape_gives_up_the_composing_and_not_the_field(driver, names):
    compose(driver, "ㄒㄧㄠ")
    driver.key("escape", "return")
    assert names == ["A"]


def test_a_move_in_full_width_letters_is_played(driver):
    driver.play("rhombus")
    driver.type_move("ｂＴ０，０")
    assert driver.record == "rhombus bT0,0"


def test_keys_that_were_queued_before_the_field_opened_are_its_text(driver):
    driver.play("rhombus bT0,0")
    keys = [Event(pygame.KEYDOWN, key=ord(each.lower()), mod=0, unicode=each) for each in "/oL1,3\r/rR-1"]
    driver.app.handle(keys)
    assert (driver.record, driver.scene.field.text) == ("rhombus bT0,0 oL1,3", "rR-1")


def test_the_letter_that_x11_sends_after_a_shortcut_on_a_russian_layout_is_dropped(driver, names, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "12")
    key = {"key": ord("м"), "scancode": pygame.KSCAN_V, "unicode": "м"}
    letter = Event(pygame.TEXTINPUT, text="м")
    driver.app.handle([Event(pygame.KEYDOWN, mod=pygame.KMOD_LCTRL, **key), letter])
    driver.app.handle([Event(pygame.KEYDOWN, mod=0, **key), letter])
    driver.key("return")
    assert names == ["A12м"]


def test_a_refusal_goes_when_the_text_is_changed(driver):
    def refuse(text):
        raise RecordError("That name is taken")

    driver.open(TextEntry(driver.app.ui, "Name", "Ann", 20, refuse))
    for change in (lambda: driver.write("a"), lambda: driver.key("backspace")):
        driver.key("return")
        assert driver.shows("That name is taken")
        change()
        assert not driver.shows("That name is taken")
