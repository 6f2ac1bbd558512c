import pytest
from pygame import FRect

from game.ui.input.actions import Action, Press, do_nothing
from game.ui.text_entry import TextEntry
from game.ui.widgets.basic import Button
from game.ui.widgets.cursor import Cursor


@pytest.mark.parametrize(
    ("rows", "start", "action", "end"),
    [
        (["ab", "cd", "ef"], "b", Action.UP, "f"),
        (["ab", "cd", "ef"], "e", Action.DOWN, "a"),
        (["ab", "cd", "ef"], "c", Action.LEFT, "c"),
        (["ab"], "b", Action.DOWN, "b"),
    ],
)
def test_a_menu_wraps_from_top_to_bottom_only(rows, start, action, end):
    buttons = [
        Button(FRect(110 * x, 60 * y, 100, 50), label, do_nothing)
        for y, row in enumerate(rows)
        for x, label in enumerate(row)
    ]
    cursor = Cursor(do_nothing)
    cursor.key = next(button.key for button in buttons if button.label == start)
    cursor.handle(Press(action), buttons)
    assert cursor.current(buttons).label == end


def test_a_pads_keyboard_starts_on_a_letter_and_wraps_both_ways(driver):
    driver.pad("dpad_up")
    entry = driver.open(TextEntry(driver.scene.ui, "Name", "", 10, do_nothing))
    driver.pad("a", "dpad_left", "a", "dpad_right", "dpad_up", "dpad_up", "dpad_up", "a")
    assert entry.field.text.startswith("Qp")
    assert entry.field.text[2] in "zx"
