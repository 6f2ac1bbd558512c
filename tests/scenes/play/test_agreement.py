"""Königsberg's draw by agreement."""

import pytest

from game.core.registry import TITLES
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.result import ResultCard

BEFORE_THE_LAST_BRIDGE = "konigsberg DHEIFGCB GFBEDA BFJIEAD ABCFG DEFIH"
DRAWN = f"{BEFORE_THE_LAST_BRIDGE} GJ"
WON = "konigsberg DHIJGFCBAE GJFIHEDAB EBCFG BFJIED GCBFE"
"""All the bridges are down here too, and `second` is due."""


def offer_a_draw(driver):
    driver.key("escape")
    driver.choose("Offer a draw")


def assert_agreed(driver):
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    assert driver.shows("A draw")
    assert driver.shows("The players agreed to a draw.")
    driver.app.store.flush()
    assert driver.app.store.load(driver.table.match.id).agreed


def test_only_konigsberg_has_it(driver):
    assert [game for game, title in TITLES.items() if title.rules.agreeable] == ["konigsberg"]
    table = driver.play("rhombus bT0,0")
    table.controller.agree_draw()
    driver.key("escape")
    assert (table.match.outcome, driver.shows("Offer a draw")) == (None, False)


def test_two_people_can_agree_at_any_time(driver):
    driver.play("konigsberg DEFB")
    offer_a_draw(driver)
    driver.choose("Play on")
    assert driver.table.match.outcome is None
    offer_a_draw(driver)
    driver.choose("Agree a draw")
    assert_agreed(driver)


@pytest.mark.parametrize("record", ["konigsberg DEFB", BEFORE_THE_LAST_BRIDGE, WON])
def test_a_bot_refuses_and_nothing_is_offered_without_all_bridges_and_a_proof(driver, record):
    table = driver.play(record, first=1)
    driver.tick(5)
    assert isinstance(driver.scene, MatchScene)
    offer_a_draw(driver)
    assert (table.match.outcome, driver.shows("Dizzy Duckling plays on")) == (None, True)


@pytest.mark.parametrize("first", [None, 8])
def test_the_last_bridge_brings_the_offer_of_a_proved_draw(driver, first):
    driver.play(BEFORE_THE_LAST_BRIDGE, first=first)
    driver.type_move("GJ")
    driver.settle()
    assert (driver.record, driver.shows("The draw is proved")) == (DRAWN, True)
    driver.choose("Agree a draw")
    assert_agreed(driver)


def test_the_proof_does_not_wait_behind_a_bots_move(driver, monkeypatch):
    asked, worker = [], driver.app.worker
    submit = worker.submit
    driver.play(BEFORE_THE_LAST_BRIDGE, first=1)
    monkeypatch.setattr(worker, "submit", lambda *job: asked.append(submit(*job)) or asked[-1])
    driver.type_move("GJ")
    driver.settle()
    assert asked[0].result() is True


def test_a_declined_offer_is_not_repeated_but_the_bot_still_agrees(driver):
    table = driver.play(DRAWN, first=8)
    driver.choose("Play on")
    driver.until(lambda: table.match.person_to_move and table.at_rest)
    driver.tick(5)
    assert driver.scene is table
    offer_a_draw(driver)
    assert_agreed(driver)


def test_two_bots_agree_by_themselves(driver):
    driver.play(DRAWN, 8, 8)
    assert_agreed(driver)
