"""Stops of the tour: the roster and a person's page."""

from game.club.person import FIRST
from game.core.match import Cause, Forfeit, Match, Origin, Player
from game.table.figures.cast import spare_avatar
from tests.driver import PAD
from tests.tour.staging import GAMES, LONGEST_NAMES, achieve, midway, press, visit

NAMES = "Bo 小明 Grandma Priya Kwame Sofía Noor Ivan Mei Tom Uma Zed Lars Ola Ken Ada Eli"


def people(driver):
    app, roster = driver.app, driver.app.store.people
    visit(driver, app.routes.person_page())
    yield "page, new"
    for tab in ("Rivals", "Trophies"):
        press(driver, tab)
        yield f"{tab.lower()}, new"
    _play_a_while(app)
    visit(driver, app.routes.person_page(), PAD)
    yield "page, one rated match"
    driver.pad("dpad_right", "dpad_down")
    yield "page, many rated matches"
    for tab in ("Rivals", "Trophies"):
        press(driver, tab)
        yield f"{tab.lower()}, well on"
    press(driver, "Look")
    yield "avatars"
    app.pop()
    roster.rename(FIRST, LONGEST_NAMES[0])
    press(driver, "Remove")
    yield "asked before removing"
    press(driver, "Remove")
    yield "removed"
    app.toasts.withdraw()
    press(driver, "Change player")
    yield "who is here"
    press(driver, "New")
    driver.write(LONGEST_NAMES[1])
    driver.key("return")
    yield "a name that is taken"
    driver.scene.field.text = LONGEST_NAMES[0]
    driver.key("return")
    yield "welcome back"
    visit(driver, app.routes.setup(GAMES[0]))
    app.scene.seats[1].open_roster()
    yield "a full roster"


def _play_a_while(app):
    store, me = app.store, Player(person=FIRST)

    def finish(game, other, loser, **fields):
        forfeit = Forfeit(Cause.RESIGN, loser)
        store.results.count(Match(midway(game).rounds, (me, other), forfeit=forfeit, origin=Origin.DEALT, **fields))

    achieve(app)
    for number in range(24):
        finish(GAMES[1], store.progress.even_opponent(GAMES[1]), number % 5 not in (2, 3), rated=True)
    for number, name in enumerate((LONGEST_NAMES[1], *NAMES.split())):
        rival = store.people.add(name, spare_avatar([person.avatar for person in store.people.everyone]))
        for played in range(max(0, 7 - number)):
            finish(GAMES[2], rival.player, played % (2 + number % 3) == 0)
    finish(GAMES[0], store.progress.even_opponent(GAMES[0]), 1, rated=True)
