import datetime

import pytest

from game.core import language
from game.core.match import Player
from game.core.registry import TITLES
from game.learn.deals import FORGIVING_DEALS, daily_deal, load_deals
from game.scenes.home import menu
from game.scenes.home.attract import AttractScene
from game.scenes.home.menu import MenuScene
from game.scenes.learn.lesson import LessonExercise
from game.scenes.play.setup import SetupScene
from game.storage.store import Store


def test_the_lesson_is_offered_the_first_time_only(driver):
    driver.choose("Königsberg")
    driver.choose("Teach me")
    assert isinstance(driver.scene.exercise, LessonExercise)
    driver.app.go_home()
    driver.choose("Königsberg")
    assert isinstance(driver.scene, SetupScene)


def test_a_match_is_set_up_by_pad_alone_names_included(driver):
    driver.pad("dpad_up", "a", "dpad_down", "a")
    driver.pad("dpad_left", "dpad_up", "a")
    driver.pad("a", "dpad_right", "dpad_right", "a", "a", "b", "start")
    driver.pad("dpad_right", "a")
    assert driver.table.match.players == (Player("Qe", person="first"), Player(level=2))
    assert driver.table.match.round.setup in load_deals(TITLES["clock"], name=FORGIVING_DEALS)


def test_a_typed_deal_is_mended_in_place(driver):
    driver.open(driver.app.routes.setup("clock"))
    driver.choose("Options")
    driver.key("left", "escape")
    driver.choose("Start")
    driver.write("8，6, 1,11,9,10,12,7,4,2,3")
    driver.key("return")
    assert driver.shows("this one has 11")
    driver.write("、５")
    driver.key("return")
    assert driver.record == "clock 8,6,1,11,9,10,12,7,4,2,3,5"


def test_todays_deal(driver):
    driver.choose("Puzzles")
    driver.choose("Today's Chaos Clock deal")
    driver.choose("Start")
    assert driver.table.match.round.setup == daily_deal(TITLES["clock"], datetime.date.today())


def test_an_assist_is_switched_off_for_one_player(driver):
    driver.open(driver.app.routes.setup("clock"))
    driver.choose("Assists")
    driver.key("return")
    assert driver.app.settings.current_person.assists_off == {"clock-landing"}


def test_the_language_changes_at_once_and_is_kept(driver):
    driver.choose("Settings")
    driver.key("right", "escape")
    assert driver.shows("混亂時鐘")
    driver.app.store.flush()
    assert Store.open().settings.language == "zh-Hant"


@pytest.mark.parametrize(
    ("variable", "desktop", "expected"),
    [
        ("zh_TW.UTF-8", [], "zh-Hant"),
        ("zh_HK", [], "zh-Hant"),
        ("zh_CN.GB18030", [], "zh-Hans"),
        ("fr:zh_SG:en", [], "zh-Hans"),
        ("en_GB", ["zh_TW"], "en"),
        ("C", ["zh_Hans_HK"], "zh-Hans"),
        ("de_DE", [], "en"),
    ],
)
def test_the_first_language_is_the_systems(monkeypatch, variable, desktop, expected):
    monkeypatch.setenv("LANGUAGE", variable)
    monkeypatch.setattr("game.core.system_locales.preferred", list)
    assert language.of_system(desktop) == expected


def test_quitting_asks_first(driver):
    driver.key("escape")
    assert driver.shows("Quit Oddboard?")
    driver.key("return")
    assert not driver.app.scenes


def test_bots_play_behind_an_idle_menu_and_save_nothing(driver, monkeypatch):
    monkeypatch.setattr(menu, "ATTRACT_AFTER", 1)
    driver.until(lambda: isinstance(driver.scene, AttractScene) and driver.table.match.round.ply > 2)
    driver.key("a")
    driver.tick()
    assert isinstance(driver.scene, MenuScene)
    assert driver.app.store.count() == 0


def test_the_rules_asked_for_at_the_offer_of_a_lesson_are_that_games(driver, monkeypatch):
    asked, rule_book = [], driver.app.routes.rule_book
    monkeypatch.setattr(driver.app.routes, "rule_book", lambda game: asked.append(game) or rule_book(game))
    driver.choose("Königsberg")
    driver.key("r")
    assert asked == ["konigsberg"]
