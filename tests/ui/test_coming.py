"""In a live window, a scene's slow work is done on a thread."""

import threading

import pytest

from game.ui.coming import Coming, made_after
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
