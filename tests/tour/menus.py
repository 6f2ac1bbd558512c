"""Stops of the tour: the home screen, the hubs and the settings."""

from random import Random
from unittest.mock import patch

from tests.driver import PAD
from tests.tour.staging import achieve, press, visit


def menus(driver):
    app = driver.app
    yield "menu"
    press(driver, "More")
    yield "more"
    driver.pad("b", "dpad_up", "a")
    yield "offer of a lesson"
    driver.pad("b", "start")
    yield "quit"
    visit(driver, app.routes.settings())
    yield "settings"
    press(driver, "Credits")
    yield "credits"
    driver.pad("a")
    yield "licence"
    hubs = {"learn": app.routes.learn, "puzzles": app.routes.puzzles}
    for name, screen in hubs.items():
        visit(driver, screen())
        yield f"{name}, new"
    achieve(app)
    for name, screen in hubs.items():
        visit(driver, screen(), PAD)
        yield f"{name}, well on"
    with patch("game.scenes.home.attract.Random", lambda: Random(1)):
        visit(driver, app.routes.attract(1))
    yield "attract"
