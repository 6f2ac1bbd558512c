"""In a live window, a scene's slow work is done on a thread, and early choices wait for the reading."""

import threading

import pytest

from game.app.early_input import EarlyInput
from game.ui.coming import Coming, made_after
from game.ui.input.actions import Action, Press
from game.ui.scene import Scene


def test_a_scene_takes_its_place_once_its_work_is_done(driver):
    app, go_on = driver.app, threading.Event()
    menu, scene = app.scene, Scene(app.ui)
    app.window.live = True
    app.push(coming := made_after(app.ui, go_on.wait, lambda: scene))
    driver.key("escape")
    assert app.scenes == [menu, coming]
    go_on.set()
    while app.scene is coming:
        app.update()
    assert app.scenes == [menu, scene]


def test_an_error_in_the_work_reaches_the_loop(driver):
    app = driver.app
    app.push(coming := Coming(app.ui, lambda: 1 / 0, lambda: Scene(app.ui)))
    with pytest.raises(ZeroDivisionError):
        while app.scene is coming:
            app.update()


def test_an_early_choice_and_what_follows_it_wait_in_order():
    early, go_on = EarlyInput(), threading.Event()
    early.reader = threading.Thread(target=go_on.wait, daemon=True)
    early.reader.start()
    right, choose = Press(Action.RIGHT), Press(Action.CONFIRM)
    assert [early.hold(event) for event in (right, choose, right)] == [False, True, True]
    assert early.release() == []
    go_on.set()
    early.reader.join()
    assert early.release() == [choose, right]
    assert not early.hold(choose)
