"""Works the menus with a pad's buttons and nothing else."""

from collections import deque

from game.ui.input.actions import Action, Press
from game.ui.widgets.basic import Choice
from game.ui.widgets.cursor import Cursor

CROSS = {Action.UP: "dpad_up", Action.DOWN: "dpad_down", Action.LEFT: "dpad_left", Action.RIGHT: "dpad_right"}


def press(driver, label):
    """Move the cursor there by the cross, and press A."""
    driver.pad(*_way_to(driver.scene, label), "a")
    driver.tick(2)


def type_name(driver, name):
    for letter in name:
        labels = [widget.label for widget in driver.scene.widgets()]
        press(driver, letter if letter in labels else letter.swapcase())
    driver.pad("start")
    driver.tick()


def _way_to(scene, label):
    widgets = scene.widgets()
    ways, seen = deque([(scene.cursor.current(widgets), [])]), set()
    while ways:
        widget, way = ways.popleft()
        if widget.label == label:
            return way
        if widget.key not in seen:
            seen.add(widget.key)
            for action in (Action.UP, Action.DOWN) if isinstance(widget, Choice) else CROSS:
                cursor = Cursor(lambda _sound: None)
                cursor.key = widget.key
                cursor.handle(Press(action), widgets)
                ways.append((cursor.current(widgets), [*way, CROSS[action]]))
    raise AssertionError(f"The cross does not reach {label!r} among {[widget.label for widget in widgets]}")
