"""Stops of the tour: the Journey at the table."""

from tests.scenes.journey.visiting import enter, play_out
from tests.tour.staging import press


def journey(driver):
    enter(driver, "clock-home")
    yield "a lesson on the Journey"
    play_out(driver, right=False)
    yield "a hint is offered"
    driver.app.go_home()
    enter(driver, "tortoise")
    play_out(driver, right=False)
    yield "what was wrong"
    press(driver, "Try again")
    driver.key("escape")
    yield "a stop, paused"
    press(driver, "Resume")
    play_out(driver, right=False)
    yield "the way is offered"
    press(driver, "Show me the way")
    yield "the way is shown"
    driver.app.go_home()
    enter(driver, "panda")
    yield "an animal's match"
    play_out(driver)
    yield "an animal's defeat"
