from game.bots.ratings import scale_of
from game.core.handicap import Handicap
from game.core.registry import TITLES
from game.scenes.people.roster import Roster
from game.table.figures.cast import AVATARS, animal
from game.table.plates import PLATES


def test_the_figure_follows_the_roster_and_going_back_changes_nothing(driver):
    setup = driver.open(driver.app.routes.setup("singer"))
    driver.click(PLATES[1].center)
    assert isinstance(driver.scene, Roster)
    driver.key("right")
    driver.tick()
    assert setup.seats[1].figure.look == animal(3)
    assert driver.shows(f"Rating {scale_of(TITLES['singer']).rating_of(3)}")
    driver.key("escape")
    driver.tick()
    assert setup.seats[1].figure.look == animal(2)
    assert driver.app.settings.levels == (None, 2)


def test_a_chosen_avatar_sits_at_the_table(driver):
    driver.open(driver.app.routes.setup("rhombus"))
    driver.click(PLATES[1].center)
    driver.choose("New")
    driver.write("Bo")
    driver.key("return")
    driver.choose("turban")
    driver.choose("Start")
    assert driver.table.match.players == tuple(person.player for person in driver.app.store.people.everyone)
    assert driver.table.tabletop.figures[1].look == AVATARS["turban"]


def test_a_couch_match_is_two_presses_from_the_menu(driver):
    driver.app.change_settings(levels=(None, None))
    shelf = driver.shelf("clock")
    shelf.mark_done(shelf.lessons()[0])
    # A newcomer's menu opened on the Journey.
    driver.app.replace(driver.scene, driver.app.routes.menu())
    driver.tick(3)
    driver.pad("a", "a")
    assert driver.table.match.people == (0, 1)


def test_the_card_gives_unequal_timers_beside_a_head_start(driver):
    driver.app.change_settings(levels=(None, None), timer=3)
    setup = driver.open(driver.app.routes.setup("singer"))
    setup.terms.set_handicap(Handicap(head_start=(2, 0), minutes=(1, 3)))
    assert driver.shows("Timer: 1 / 3 min + 5 s")
    assert driver.shows("Head start: +2")
