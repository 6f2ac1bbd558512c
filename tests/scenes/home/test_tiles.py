import datetime

from game.scenes.journey.map_scene import MapScene
from game.scenes.journey.traveller import Traveller
from game.scenes.learn.puzzles_hub import PuzzlesScene
from game.storage.progress import Kind
from tests.driver import Driver


def test_a_new_player_is_led_to_the_journey(driver):
    driver.tick()
    assert driver.shows("Start here")
    assert not driver.shows("Continue")
    driver.key("return")
    assert isinstance(driver.scene, MapScene)


def test_afterwards_a_match_is_two_presses_away(driver):
    driver.app.store.progress.mark(Kind.LESSON_OFFERED, "clock")
    driver.app.store.flush()
    again = Driver()
    again.pad("a", "a")
    assert again.table.match.rules.id == "clock"
    again.close()


def test_home_knows_the_next_stop_the_streak_and_what_to_continue(driver):
    progress = driver.app.store.progress
    traveller = Traveller(progress)
    traveller.award(traveller.next_stop, {0})
    progress.mark(Kind.DAILY, (datetime.date.today() - datetime.timedelta(1)).isoformat())
    driver.play("konigsberg")
    driver.type_move(driver.table.match.rules.write(driver.table.match.round.legal_moves[0]))
    driver.settle()
    driver.app.go_home()
    driver.tick(2)
    assert driver.shows(str(traveller.next_stop.title))
    assert driver.shows("chapter 1, stop 2")
    assert driver.shows("Streak: 1 day")
    assert driver.shows("Continue Königsberg")
    assert len(driver.scene.widgets()) == 10


def test_todays_puzzle_offers_a_new_games_lessons_once_and_when_solved_leads_to_the_others(driver):
    driver.choose("Today's puzzle")
    assert driver.shows("New to")
    driver.choose("Just play")
    assert driver.scene is driver.table
    driver.app.go_home()
    driver.choose("Today's puzzle")
    assert driver.scene is driver.table
    driver.app.store.progress.mark(Kind.DAILY, datetime.date.today().isoformat())
    driver.app.go_home()
    driver.choose("Today's puzzle")
    assert isinstance(driver.scene, PuzzlesScene)
