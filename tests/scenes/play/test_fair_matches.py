"""Rated matches, fair openings, pairs and handicaps, as a player meets them."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.analysis.study import Study
from game.bots.ratings import scale_of
from game.club.person import Boost
from game.club.results import animal_at_stake
from game.core.handicap import Edge
from game.core.match import Cause, Forfeit, Match, Origin, Player, Side
from game.core.match_file import read_matches, write_match
from game.core.record import write_record
from game.core.registry import TITLES
from game.scenes.play import starting
from game.scenes.play.result import ResultCard
from game.scenes.play.setup import ADVANTAGE
from game.storage.store import Store
from game.ui.dialog import Dialog
from tests.matches import match_of

WITHHELD = "rated match that is not over"


def set_up(driver, game, *presses, levels=(None, 1), **settings):
    driver.app.change_settings(levels=levels, **settings)
    driver.app.go_home(driver.app.routes.setup(game))
    driver.settle()
    for label in presses:
        driver.choose(label)


def move(driver):
    driver.until(lambda: driver.table.open_to_moves or driver.table.match.outcome)
    driver.table.play(driver.table.match.round.legal_moves[-1])
    driver.settle()


def resign(driver, side):
    driver.table.controller.resign(side)
    driver.until(lambda: isinstance(driver.scene, ResultCard))


@pytest.fixture
def rated(driver):
    set_up(driver, "clock", "Rated match", "Play Dizzy Duckling instead", levels=(None, 8))
    move(driver)
    driver.until(lambda: driver.table.open_to_moves)
    return driver.table.match


def test_a_rated_match_has_no_help_and_no_second_try(driver, rated):
    assert (rated.rated, rated.players[1].rating) == (True, 400)
    for key in ("h", "z"):
        driver.key(key)
        assert driver.shows("no hints or undo")
    assert (driver.table.match.round, driver.table.match.assisted) == (rated.round, False)
    driver.key("escape")
    offered = {widget.label for widget in driver.scene.widgets() if widget.enabled}
    assert "Resign" in offered
    assert not offered & {"Undo", "Start again", "Swap seats", "Share"}


def test_no_copy_of_it_can_be_studied_or_played_until_it_is_over(driver, rated):
    routes, played = driver.app.routes, rated.round
    copies = [*read_matches(write_match(rated)).matches, match_of(write_record(played.previous))]
    copies.append(Match((played.play(played.legal_moves[0]),)))
    assert all(isinstance(routes.study(Study.of(each)), Dialog) for each in [rated, *copies])
    assert all(isinstance(routes.match(copy), Dialog) for copy in copies)
    assert not driver.app.store.unfinished_rated.withholds(match_of("clock 2,1,4,3,6,5,8,7,10,9,12,11"))
    resign(driver, Side.AMBER)
    assert not any(map(driver.app.store.unfinished_rated.withholds, [rated, *copies]))


def test_it_cannot_be_deleted_and_is_known_after_a_restart(driver, rated):
    driver.app.go_home(driver.app.routes.my_games())
    driver.until(lambda: driver.scene.cards)
    card = next(
        widget for widget in driver.scene.widgets() if "Chaos Clock" in widget.label and widget.rect.height > 99
    )
    driver.click(card.rect.center)
    driver.choose("Delete")
    assert driver.shows(WITHHELD)
    driver.app.store.flush()
    with closing(Store(driver.app.store.folder)) as again:
        assert [match.id for match in again.unfinished_rated.of("first", "clock")] == [rated.id]


def test_the_first_moves_of_a_rated_match_withhold_no_other_game(driver):
    driver.app.store.save(match_of("singer d4", rated=True, origin=Origin.DEALT))
    assert not driver.app.store.unfinished_rated.withholds(match_of("singer d4 f6"))


def test_starting_another_resigns_it_after_a_warning(driver, rated):
    set_up(driver, "clock", "Rated match")
    assert driver.shows("counts as resigning")
    driver.choose("Continue")
    assert driver.table.match.id == rated.id
    set_up(driver, "clock", "Rated match", "Resign it and start another", "Start")
    store = driver.app.store
    assert [(result.id, result.score) for result in store.progress.results("clock")] == [(rated.id, 0)]
    assert [match.id for match in store.unfinished_rated.of("first", "clock")] == [driver.table.match.id]


def test_cancelling_at_the_terms_resigns_nothing(driver, rated):
    set_up(driver, "clock", "Rated match", "Resign it and start another", "Cancel")
    store = driver.app.store
    assert not store.progress.results("clock")
    assert [match.id for match in store.unfinished_rated.of("first", "clock")] == [rated.id]


def test_the_set_up_shows_the_way_to_the_rules_and_a_pads_start(driver):
    set_up(driver, "clock")
    driver.pad("dpad_down")
    assert [shortcut.label for shortcut, _sign, _rect in driver.scene.footer()] == ["Choose", "Back", "Start", "Rules"]
    driver.click(driver.scene.footer()[-1][2].center)
    assert type(driver.scene) is type(driver.app.routes.rule_book("clock"))


def test_the_result_shows_the_change_and_offers_a_stronger_bot(driver, rated):
    progress = driver.app.store.progress
    resign(driver, Side.BLUE)
    assert driver.shows("4 more to get a rating")
    assert driver.shows("A solid star")
    assert progress.ladder("clock")[1].wins == 1
    driver.choose("Next rated match")
    following = driver.table.match
    assert (following.rated, following.starter) == (True, rated.starter.other)
    assert following.players[1].rating > rated.players[1].rating
    for _match in range(3):
        resign(driver, Side.AMBER)
        driver.choose("Next rated match")
    resign(driver, Side.AMBER)
    first = progress.rating("clock")
    assert driver.shows(f"First estimate: {first.value:.0f}")
    driver.choose("Next rated match")
    resign(driver, Side.AMBER)
    assert progress.rating("clock").value < first.value
    assert driver.shows(f"{round(progress.rating('clock').value) - round(first.value):+}")


def test_a_newcomer_may_start_against_the_chosen_animal_and_a_win_keeps_them_high(driver):
    set_up(driver, "singer", "Rated match", levels=(None, 8))
    assert driver.shows("You meet Ancient Dragon")
    assert [widget.label for widget in driver.scene.widgets()] == ["Start", "Play Dizzy Duckling instead", "Cancel"]
    driver.choose("Start")
    scale = scale_of(TITLES["singer"])
    assert (driver.table.match.rated, driver.table.match.players[1]) == (True, Player(level=8, rating=scale.highest))
    resign(driver, Side.BLUE)
    driver.choose("Next rated match")
    assert driver.table.match.players[1].level >= 6


def test_a_beginner_is_offered_only_the_gentlest(driver):
    set_up(driver, "clock", "Rated match", levels=driver.app.settings.levels)
    assert driver.shows("You meet Dizzy Duckling")
    assert [widget.label for widget in driver.scene.widgets()] == ["Start", "Cancel"]


def test_a_bot_that_is_not_at_its_animals_rating_says_so(driver):
    set_up(driver, "konigsberg", "Rated match", "Start")
    assert driver.shows("Rated match: bot 400")
    resign(driver, Side.BLUE)
    set_up(driver, "konigsberg", "Rated match")
    assert driver.shows("tuned from 600 to 620")
    driver.choose("Start")
    assert driver.shows("Rated match: bot tuned to 620")


def test_my_games_marks_it_and_my_page_keeps_the_record_even_with_no_star_at_stake(driver):
    for rating, loser in ((590, Side.BLUE), (610, Side.AMBER), (640, Side.AMBER)):
        players = (Player(person="first"), Player(level=2, rating=rating))
        match = starting.rated_match("clock", players, Side.AMBER)
        driver.app.store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, loser)))
    driver.app.go_home(driver.app.routes.my_games())
    driver.until(lambda: driver.shows("Rated · "))
    driver.app.go_home(driver.app.routes.person_page())
    driver.settle()
    driver.choose("Rivals")
    assert driver.shows("Hasty Hare")
    assert driver.shows("won 1 · lost 2")
    assert not driver.shows("Duckling")


def test_a_pads_start_starts_the_match(driver):
    set_up(driver, "clock")
    driver.pad("start")
    assert driver.table.match.rules.id == "clock"


@pytest.mark.parametrize(("levels", "opening"), [((None, None), 0), ((None, 4), 0), ((None, 5), 4)])
def test_only_a_strong_bot_is_met_on_a_fair_opening_by_default(driver, levels, opening):
    set_up(driver, "konigsberg", "Start", levels=levels)
    assert driver.table.match.opening == opening


def test_a_fair_opening_is_played_from_both_seats_as_a_pair(driver):
    set_up(driver, "konigsberg", "Options", "Opening", "Done", "Start", levels=(None, None))
    first = driver.table.match
    assert driver.shows("The first moves are already made")
    resign(driver, Side.BLUE)
    driver.choose("Same opening, seats swapped")
    second = driver.table.match
    assert (write_record(second.round), second.starter) == (write_record(first.round), first.starter.other)
    resign(driver, Side.AMBER)
    assert driver.shows("The pair is level.")
    driver.choose("Rematch")
    assert (driver.table.match.opening, driver.table.match.first_leg) == (4, None)


def test_the_pause_menu_completes_a_pair_too(driver):
    set_up(driver, "konigsberg", "Start", levels=(None, 5))
    resign(driver, Side.BLUE)
    for label in ("Hide", "Menu", "Swap seats"):
        driver.choose(label)
    assert driver.table.match.first_leg == (2, 0)


def test_a_win_that_was_there_earns_a_marked_star(driver):
    set_up(driver, "konigsberg", levels=(None, 8))
    driver.click(ADVANTAGE.center)
    driver.choose("Start")
    assert driver.table.match.handicap.edge == (Edge.EASY, Edge.NONE)
    assert driver.shows("Big advantage for you")
    resign(driver, Side.BLUE)
    assert driver.shows("A dotted star")
    rung = driver.app.store.progress.ladder("konigsberg")[8]
    assert (rung.edge_wins, rung.wins) == (1, 0)


def test_a_suggested_head_start_is_on_the_table_and_stays_for_the_rematch(driver):
    set_up(driver, "singer", "Options", "Handicap", "As suggested", "Done", "Start", levels=(None, 8))
    handicap = driver.table.match.handicap
    assert handicap.head_start[0] > 0
    assert driver.shows(f"Head start +{handicap.head_start[0]}")
    resign(driver, Side.BLUE)
    assert driver.shows("No star with a head start")
    driver.choose("Rematch")
    assert driver.table.match.handicap == handicap


@pytest.mark.parametrize(("rating", "level"), [(770, None), (780, 3), (800, 3)])
def test_a_rated_bot_has_a_star_only_at_its_animals_full_strength(rating, level):
    players = (Player(person="first"), Player(level=3, rating=rating))
    assert animal_at_stake(match_of("clock 2,1,4,3,6,5,8,7,10,9,12,11", players=players, rated=True)) == level


def test_a_rated_opening_is_announced(driver):
    set_up(driver, "konigsberg", "Rated match")
    assert driver.shows("A few moves are already made")
    assert driver.shows("after 5 more matches")


@pytest.mark.parametrize("game", ["clock", "singer"])
def test_an_advantage_against_a_strong_animal_is_two_keys_away_and_is_remembered(driver, game):
    set_up(driver, game, levels=(None, 8))
    driver.key("up", "right")
    chosen = driver.scene.terms.handicap
    assert chosen.edge[0] is Edge.EASY or chosen.head_start[0]
    set_up(driver, game, "Start", levels=(None, 8))
    assert driver.table.match.handicap == chosen
    set_up(driver, game, "Start", levels=(None, 7))
    assert not driver.table.match.handicap


def test_extra_help_holds_against_people_and_not_against_animals(driver):
    driver.app.store.people.change("first", boost=Boost.SOME)
    set_up(driver, "singer", "Start", levels=(None, None))
    assert driver.table.match.handicap.head_start == (3, 0)
    set_up(driver, "singer", "Start")
    assert not driver.table.match.handicap


@pytest.mark.parametrize("presses", [["Start"], ["Rated match", "Start"]])
def test_the_same_keys_reach_resign_in_every_pause_menu(driver, presses):
    set_up(driver, "singer", *presses)
    for _before_and_after_a_move in range(2):
        driver.key("escape", "down", "down", "return")
        assert driver.shows("Resigning loses")
        driver.key("escape")
        move(driver)


def test_a_handicap_goes_when_a_player_changes(driver):
    set_up(driver, "singer", "Options", "Handicap", "Head start in the total", "Done")
    assert driver.scene.terms.handicap.head_start == (0, 1)
    driver.app.change_settings(levels=(None, 2))
    assert not driver.scene.terms.handicap


def test_time_and_hints_are_set_for_each_person(driver):
    set_up(driver, "rhombus", "Options", "Handicap", "Timer: You", "Hints and undo: You", "Done", "Start", timer=5)
    assert driver.table.match.timer.left[0] > 590 > 310 > driver.table.match.timer.left[1]
    driver.until(lambda: driver.table.open_to_moves)
    driver.key("h")
    assert driver.shows("allows no hint")
