"""Stops of the tour: the four tables and their dialogs."""

from dataclasses import replace
from random import Random

from game.core.match import Cause, Forfeit, Origin, Player, Timer
from tests.driver import PAD
from tests.tour.staging import AGAINST_BOT, GAMES, NAMED, NAMELESS, clear_toasts, midway, press, sit
from tools.measure.random_matches import random_match


def tables(driver):
    timer = Timer(10, (600, 9))
    for game in GAMES:
        sit(driver, random_match(game, Random(1), 0), players=AGAINST_BOT)
        yield f"{game}, start"
        sit(driver, midway(game), players=NAMED, timer=timer)
        yield f"{game}, fullest"
        driver.pad("dpad_up")
        yield f"{game}, pointing"
        driver.pad("dpad_left")
        yield f"{game}, pointing on"
        driver.app.scoreboard.note(replace(midway(game), players=NAMELESS, forfeit=Forfeit(Cause.RESIGN, 0)))
        sit(driver, midway(game), players=NAMELESS, timer=timer, starter=1)
        driver.key("h")
        yield f"{game}, hint"
        driver.key("h")
        yield f"{game}, whole hint"
        sit(driver, midway(game), PAD, players=(Player(level=1), Player(level=8)))
        yield f"{game}, bots"
        play = sit(driver, midway(game), players=NAMELESS)
        play.play_written("?")
        yield f"{game}, refusal"
        for step, button in enumerate(("dpad_right", "a", "dpad_down", "a"), 1):
            play.age += 10
            driver.pad(button)
            clear_toasts(driver.app)
            yield f"{game}, step {step} of a move"
        for topic in play.captions.topics.values():
            play.captions.say(str(topic.caption))
            yield f"{game}, caption {topic.id}"
    sit(driver, midway(GAMES[0]), players=NAMED)
    driver.key("/")
    yield "typing a move"
    driver.key("escape", "escape")
    yield "pause"
    press(driver, "Controls")
    yield "controls"
    driver.key("escape")
    press(driver, "Resign")
    yield "resign"
    driver.key("escape", "escape")
    press(driver, "Swap seats")
    yield "swap seats"
    sit(driver, midway(GAMES[1]), players=(Player(), Player(level=2)), origin=Origin.DEALT)
    driver.key("z")
    yield "the cost of help"
