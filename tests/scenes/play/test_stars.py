"""A star is earned only by a match that was dealt and played here, and a solid one only without help."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from game.analysis.study_file import each_game
from game.core.match import Origin, Player
from game.scenes.play import starting
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.result import ResultCard
from game.scenes.play.terms import Deal
from game.scenes.study.scene import StudyScene
from game.table.marks import MoveMark
from tests.matches import DEAL, match_of

WON_DEAL = "0,2,0,4,0,6,0,8,0,10,0,12"
NEARLY_WON = "clock 3,2,5,4,7,6,9,8,11,10,1,0"
"""Even drops the 12 on an empty slot, and Odd cannot finish."""
AGAINST_A_BOT = (Player(), Player(level=1))


def win(driver):
    driver.type_move("12")
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    assert driver.shows("You win!")


def stars(driver):
    """Solid and hollow."""
    driver.app.store.flush()
    rungs = driver.app.store.progress.ladder("clock").values()
    return sum(rung.wins for rung in rungs), sum(rung.assisted_wins for rung in rungs)


@pytest.mark.parametrize("deal", [Deal.FAIR, Deal.DAILY, Deal.ANY])
def test_the_programs_own_deals_are_played_for_a_star(driver, deal):
    driver.app.change_settings(levels=(None, 8))
    driver.open(driver.app.routes.setup("clock", deal=deal))
    driver.choose("Start")
    assert driver.table.match.for_star
    assert not driver.shows("Practice")


def test_a_typed_deal_is_practice_however_often_it_is_started(driver):
    driver.app.change_settings(levels=(None, 8), starter=0)
    driver.open(driver.app.routes.setup("clock", deal=Deal.TYPED))
    assert driver.shows("earns no star")
    driver.choose("Start")
    driver.write(WON_DEAL)
    driver.key("return")
    for _time in range(3):
        driver.until(lambda: isinstance(driver.scene, ResultCard))
        assert driver.shows("Practice: no star")
        assert driver.shows("No star: only a match dealt") == (driver.table.match.winner == 0)
        driver.choose("Swap seats")
    assert stars(driver) == (0, 0)


def test_an_import_that_is_started_again_is_practice(driver):
    driver.app.importer.start(each_game(NEARLY_WON, []), [])
    driver.until(lambda: isinstance(driver.scene, MatchScene))
    driver.table.controller.commit(replace(driver.table.match, players=AGAINST_A_BOT))
    driver.key("escape")
    driver.choose("Start again")
    win(driver)
    assert stars(driver) == (0, 0)


@pytest.mark.parametrize("origin", Origin)
def test_a_new_match_counts_unless_it_keeps_a_deal_from_outside(origin):
    match = match_of(f"clock {DEAL} 5", players=AGAINST_A_BOT, origin=origin)
    for again in (starting.restart(match), starting.swap_seats(match)):
        assert (again.round.setup, again.for_star) == (DEAL, origin is Origin.DEALT)
    assert starting.rematch(match, fair=True).for_star
    assert starting.restart(match_of("konigsberg DEFB", players=AGAINST_A_BOT, origin=origin)).for_star


def test_the_first_hint_names_its_cost_and_can_be_declined(driver):
    driver.play(NEARLY_WON, second=1, origin=Origin.DEALT)
    driver.key("h")
    assert driver.shows("Play for a hollow star?")
    driver.choose("Cancel")
    assert driver.board.marks == []
    win(driver)
    assert stars(driver) == (1, 0)


def test_the_cost_is_named_once_and_the_same_key_accepts_it(driver):
    driver.play(NEARLY_WON, second=1, origin=Origin.DEALT)
    driver.key("h", "h", "h")
    driver.until(lambda: driver.board.marks)
    assert driver.board.marks[0].whole
    win(driver)
    assert stars(driver) == (0, 1)


def test_undo_after_a_loss_names_its_cost(driver):
    driver.play("clock 1,0,3,0,5,0,7,0,9,0,11,0;1 2", second=1, origin=Origin.DEALT)
    assert driver.table.match.winner == 1
    driver.key("z")
    assert driver.scene.card.title == "Play for a hollow star?"
    driver.choose("Undo")
    assert (driver.table.match.round.ply, driver.table.match.assisted) == (0, True)


@pytest.mark.parametrize(("second", "origin"), [(None, Origin.DEALT), (1, Origin.GIVEN)])
def test_help_is_free_where_there_is_no_star(driver, second, origin):
    driver.play(NEARLY_WON, second=second, origin=origin)
    driver.key("h")
    assert isinstance(driver.scene, MatchScene)


def test_help_is_free_against_a_bot_whose_solid_star_is_won(driver):
    driver.play(NEARLY_WON, second=1, origin=Origin.DEALT)
    win(driver)
    driver.play(NEARLY_WON, second=1, origin=Origin.DEALT)
    driver.key("h")
    assert isinstance(driver.scene, MatchScene)


def test_a_hint_is_saved_before_it_is_shown(driver, monkeypatch):
    saved, saving = [], Future()
    monkeypatch.setattr(driver.app.store, "save", lambda match: saved.append(match) or saving)
    table = driver.play(NEARLY_WON)
    driver.key("h", "h")
    driver.app.update()
    assert saved[-1].assisted
    assert (table.board.marks, driver.shows("Try the")) == ([], False)
    saving.set_result(None)
    driver.app.update()
    assert (table.board.move_marks, driver.shows("Try the")) == ([MoveMark(12)], True)


def test_a_review_in_the_middle_of_a_round_counts_as_help(driver):
    players = (driver.app.settings.current_person.player, Player(level=1))
    match = match_of(f"clock {DEAL} 5 3", players=players, origin=Origin.DEALT)
    driver.app.store.save(match).result()
    games = driver.open(driver.app.routes.my_games())
    driver.until(lambda: games.cards)
    driver.choose("Chaos Clock")
    driver.choose("Study")
    assert driver.scene.card.title == "Play for a hollow star?"
    driver.choose("Study")
    driver.until(lambda: isinstance(driver.scene, StudyScene))
    driver.app.store.flush()
    assert driver.app.store.load(match.id).assisted
