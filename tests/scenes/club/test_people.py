from game.club.person import FIRST
from game.club.results import Rung
from game.core.match import Cause, Forfeit, Origin, Player
from game.storage.progress import Kind
from game.table.figures.cast import AVATARS
from game.table.plates import PLATES
from game.titles.clock.view.input import PREVIEW
from tests.matches import DEAL, match_of


def seat(driver, side, label):
    driver.click(PLATES[side].center)
    driver.choose(label)


def test_someone_joins_from_the_home_screen_by_pad_alone_and_has_their_own_progress(driver):
    store = driver.app.store
    store.progress.mark(Kind.PUZZLE, "a")
    driver.pad("dpad_up", "dpad_up", "a", "dpad_right", "a")
    driver.pad("start")
    assert driver.shows("A name needs at least one letter.")
    driver.pad("a", "start", "a")
    assert (driver.scene, driver.shows("Q")) == (driver.app.scenes[0], True)
    assert (store.settings.players[0].name, store.progress.keys(Kind.PUZZLE)) == ("Q", set())
    driver.pad("a", "dpad_left", "a")
    assert (store.settings.players[0].person, store.progress.keys(Kind.PUZZLE)) == (FIRST, {"a"})


def test_looks_and_assists_go_with_the_person_to_the_other_seat(driver):
    driver.app.store.people.add("Bo", "cap")
    driver.open(driver.app.routes.setup("clock"))
    seat(driver, 0, "Bo")
    driver.choose("Assists")
    driver.key("return", "escape")
    seat(driver, 1, "Guest")
    seat(driver, 1, "Bo")
    driver.choose("Start")
    driver.settle()
    assert [player.name for player in driver.table.match.players] == ["", "Bo"]
    assert driver.table.tabletop.figures[1].look == AVATARS["cap"]
    assert driver.board.input.wants(PREVIEW)
    driver.type_move("5")
    driver.settle()
    assert not driver.board.input.wants(PREVIEW)


def test_a_name_can_be_put_right_at_once(driver):
    driver.open(driver.app.routes.person_page())
    driver.choose("Name")
    driver.write("Ada")
    driver.key("return")
    driver.tick()
    assert driver.scene.person.name == "Ada"
    driver.choose("Rename")
    driver.write("m")
    driver.key("return")
    assert driver.scene.person.name == "Adam"


def test_a_removal_is_undone_at_once_or_later_by_name(driver):
    store = driver.app.store
    bo = store.people.add("Bo")
    driver.app.change_settings(person=bo.id)
    driver.choose("My page")
    driver.choose("Remove")
    assert driver.shows("To bring Bo back")
    driver.choose("Remove")
    assert [person.id for person in store.people.everyone] == [FIRST]
    driver.choose("Undo removal")
    assert driver.scene.person == bo
    driver.choose("Remove")
    assert driver.shows("To bring Bo back")
    driver.choose("Remove")
    driver.choose("Change player")
    driver.choose("New")
    driver.write("bo")
    driver.key("return")
    driver.choose("Bring them back")
    assert (driver.scene.person, len(store.people.everyone)) == (bo, 2)


def test_the_page_shows_the_way_to_a_rating_and_the_record_and_challenges_an_animal(driver):
    store, me = driver.app.store, Player(person=FIRST)
    players = (me, store.people.add("Bo").player)
    store.save(match_of(f"clock {DEAL} 5", players=players, forfeit=Forfeit(Cause.RESIGN, 1), origin=Origin.DEALT))
    store.save(match_of("clock 1,2,3,4,5,6,7,8,9,10,11,12", players=players, origin=Origin.DEALT))
    assert store.progress.rivals() == {players[1].person: Rung(wins=1, shared_wins=1)}
    driver.choose("My page")
    assert driver.shows("You get a rating after 3 more matches")
    assert driver.shows("Trophies 2 / 12")
    driver.pad("rightshoulder", "rightshoulder")
    assert driver.shows("won 1 · won together 1")
    driver.choose("Games")
    driver.choose("Tri-Rhombus")
    driver.choose("Sly Fox")
    assert (driver.scene.game, driver.scene.players) == ("rhombus", (me, Player(level=5)))


def test_the_page_counts_the_same_lessons_as_learn(driver):
    driver.choose("Learn")
    done, count = driver.scene._count("clock")
    driver.app.go_home(driver.app.routes.person_page())
    driver.tick(2)
    assert driver.shows(f"Lessons {done} / {count}")


def test_the_twentieth_person_is_a_page_away(driver):
    people = [driver.app.store.people.add(f"P{number}") for number in range(19)]
    driver.open(driver.app.routes.setup("singer"))
    seat(driver, 1, "More")
    driver.choose("P18")
    assert driver.scene.players[1] == people[-1].player
