"""Every screen can be read in every language, and worked with a pad."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.core.language import LANGUAGES
from game.scenes.study.buttons import Pointer
from game.ui.gfx import text
from game.ui.gfx.theme import DIM, NIGHT, PANEL, RAISED
from game.ui.input.actions import DIRECTIONS, Press
from game.ui.widgets.basic import Choice
from game.ui.widgets.cursor import Cursor
from tests.driver import PAD
from tests.legibility import faults
from tests.scene_kinds import every_screen
from tests.tour import LEGS, tour
from tests.tour.staging import LONGEST_NAMES

WAYS_OUT = ("Main menu", "Leave", "Quit", "Map")


@pytest.mark.parametrize("leg", LEGS)
@pytest.mark.parametrize("spoken", LANGUAGES)
def test_all_text_can_be_read_and_only_a_name_is_ever_cut_short(leg, spoken, monkeypatch):
    found, elide = [], text.elide

    def watched(words, *box):
        shown = elide(words, *box)
        if shown != words and not any(long_name in words for long_name in LONGEST_NAMES):
            found.append(f"cut short: {words}")
        return shown

    monkeypatch.setattr(text, "elide", watched)
    for driver, name in tour(leg, spoken):
        assert driver.draw().written
        found += [f"{name}: {fault}" for fault in faults(driver.app)]
    assert found == []


def test_each_kind_of_fault_is_found(driver):
    canvas = driver.app.window.canvas
    with canvas.frame():
        canvas.backdrop(PANEL)
        canvas.text("Fine", (100, 50), 16, DIM)
        canvas.text("Edged", (100, 100), 30, outline=NIGHT)
        canvas.text("Far too long", (100, 150), width=50)
        canvas.text("Small", (100, 200), 15)
        canvas.text("Outside", (1275, 250))
        canvas.text("Dark", (100, 300), colour=RAISED)
        canvas.text("Faded", (100, 350), alpha=0.3)
        canvas.text("Covered", (100, 400))
        canvas.rect(FRect(0, 380, 200, 40), RAISED)
        canvas.text("One", (100, 450))
        canvas.text("Two", (130, 460))
    expected = ["overflows", "15 px: Small", "sheet: Outside", ": Dark", ": Faded", ": Covered", "overlaps “Two”: One"]
    found = faults(driver.app)
    assert all(words in fault for words, fault in zip(expected, found, strict=True)), found


def test_the_tour_visits_every_scene_and_a_pad_can_work_each(tmp_path, monkeypatch):
    seen, found = set(), []
    for leg in LEGS:
        monkeypatch.setenv("ODDBOARD_HOME", str(tmp_path / leg))
        for driver, name in tour(leg, "en"):
            scene = driver.scene
            layout = (type(scene), scene.game, *((each.key, each.enabled) for each in scene.widgets()))
            if layout not in seen:
                seen.add(layout)
                found += [f"{name}: the cross cannot reach {label}" for label in out_of_reach(scene)]
                found += [f"{name}: a pad cannot leave"] * (not can_leave(driver))
    assert found == []
    assert every_screen() - {layout[0] for layout in seen} == set()


def out_of_reach(scene):
    """The widgets that the cross cannot bring the cursor to, from some other widget."""
    if isinstance(scene.cursor, Pointer):
        # These are for the mouse. Study's own tests check that a pad has another way to each.
        return set()
    idle = [replace(each, run=bool) for each in scene.widgets() if each.enabled]
    widgets = [replace(each, step_back=bool) if isinstance(each, Choice) else each for each in idle]
    free = set(DIRECTIONS) - {shortcut.action for shortcut in scene.shortcuts()}
    cursor, steps = Cursor(bool), {widget.key: set() for widget in widgets}
    for key, onward in steps.items():
        for action in free:
            cursor.key = key
            cursor.handle(Press(action, PAD), widgets)
            onward.add(cursor.key)
    missed = set()
    for start in steps:
        reached = [start]
        for key in reached:
            reached += steps[key].difference(reached)
        missed |= {widget.label for widget in widgets if widget.key not in reached}
    return missed


def can_leave(driver):
    """By B, or by the menu that Start opens. Afterwards the tour is put back where it was."""
    app, scene, scenes = driver.app, driver.scene, driver.app.scenes
    device, typed = app.devices.current, getattr(scene, "field", None) and scene.field.text
    # In a text field, B erases first.
    driver.pad(*["b"] * (1 + len(typed or "")))
    # If B has opened a question, Start would close it.
    if app.scene is scene:
        driver.pad("start")
    if scene in app.scenes and (ways := [each for each in app.scene.widgets() if each.label in WAYS_OUT]):
        app.scene.cursor.key = ways[0].key
        driver.pad("a")
    left = scene not in app.scenes
    app._restack(scenes)
    app.devices.current = device
    if typed:
        scene.field.text = typed
    return left
