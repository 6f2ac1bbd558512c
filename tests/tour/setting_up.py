"""Stops of the tour: the set-up screen."""

from unittest.mock import patch

from game.scenes.play.terms import Deal
from game.ui.input.actions import KEYBOARD
from game.ui.input.pads import Pads
from tests.driver import PAD
from tests.tour.staging import GAMES, LONGEST_NAMES, achieve, press, visit


def setting_up(driver):
    app = driver.app
    for game, level in zip(GAMES, (1, 4, 6, 8), strict=False):
        app.change_settings(levels=(None, level))
        visit(driver, app.routes.setup(game))
        yield f"{game}, against a bot"
    achieve(app)
    app.scene.seats[1].open_roster()
    yield "roster"
    app.store.people.rename("first", LONGEST_NAMES[0])
    app.change_settings(levels=(None, None), seats=("first", app.store.people.add(LONGEST_NAMES[1]).id), timer=10)
    with patch.object(Pads, "devices", [PAD]):
        for deal, claims in zip(list(Deal)[1:], ({}, {0: KEYBOARD}, {0: KEYBOARD, 1: PAD}, {}), strict=True):
            app.devices.claims = claims
            visit(driver, app.routes.setup("clock", deal=deal), PAD)
            yield f"two people, {deal.name.lower()} deal"
    press(driver, "Start")
    yield "typed deal"
    driver.write("1,2,3;5")
    driver.key("return")
    yield "typed deal, refused"
    visit(driver, app.routes.setup("konigsberg"))
    press(driver, "Assists")
    yield "assists"
    app.pop()
    press(driver, "Rename")
    app.devices.current = PAD
    yield "name"
    app.change_settings(levels=(7, 8), starter=1)
    visit(driver, app.routes.setup("singer"))
    yield "two bots"
