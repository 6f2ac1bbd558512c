"""Stops of the tour: options, handicaps, pairs and rated matches."""

from dataclasses import replace

from game.club.rating import FIRST_MATCHES
from game.core.handicap import Edge, Handicap
from game.core.match import Cause, Forfeit, Origin, Player, Side
from game.scenes.play import starting
from tests.matches import whole_match
from tests.tour.staging import LONGEST_NAMES, NAMED, midway, press, sit, visit


def fair_matches(driver):
    app = driver.app
    app.change_settings(levels=(None, 8))
    visit(driver, app.routes.setup("konigsberg"))
    press(driver, "Options")
    yield "options"
    press(driver, "Handicap")
    press(driver, "As suggested")
    yield "handicap against a bot"
    press(driver, "Done")
    yield "a win is there"
    yield from _rated(driver)
    yield from _results(driver)

    app.store.people.rename("first", LONGEST_NAMES[0])
    app.change_settings(levels=(None, None), seats=("first", app.store.people.add(LONGEST_NAMES[1]).id), timer=10)
    setup = visit(driver, app.routes.setup("singer"))
    handicap = Handicap(head_start=(0, 12), minutes=(3, 20), may_take_help=(False, True))
    setup.terms.set_handicap(handicap)
    press(driver, "Options")
    press(driver, "Handicap")
    yield "handicap for two"
    press(driver, "Done")
    yield "set-up with a handicap"
    press(driver, "Start")
    yield "table with a head start"


def _rated(driver):
    for name in ("offer of a rated match", "an unfinished rated match"):
        visit(driver, driver.app.routes.setup("rhombus"))
        press(driver, "Rated match")
        yield name
        driver.scene.widgets()[0].run()
    yield "rated table"
    match = driver.table.match
    driver.table.review()
    yield "study withheld"
    sit(driver, match, forfeit=Forfeit(Cause.RESIGN, Side.BLUE))
    yield "first rating"
    for number in range(FIRST_MATCHES - 1):
        sit(driver, match, forfeit=Forfeit(Cause.RESIGN, Side.BLUE), id=f"rated{number}")
    yield "first estimate"
    sit(driver, match, rounds=whole_match("rhombus").rounds, id="next")
    yield "rating changed"


def _results(driver):
    resigned = Forfeit(Cause.RESIGN, Side.BLUE)
    sit(driver, whole_match("singer"), players=NAMED, handicap=Handicap(head_start=(12, 0)))
    yield "result with a head start"
    first = replace(starting.dealt_match("konigsberg", NAMED, Side.AMBER, 0, Handicap()), forfeit=resigned)
    sit(driver, first)
    yield "first of a pair"
    sit(driver, starting.swap_seats(first), forfeit=resigned)
    yield "result of a pair"
    players = (driver.app.settings.current_person.player, Player(level=7))
    edge = Handicap(edge=(Edge.MEDIUM, Edge.NONE))
    sit(driver, midway("clock"), players=players, handicap=edge, forfeit=resigned, origin=Origin.DEALT)
    yield "a win was there"
