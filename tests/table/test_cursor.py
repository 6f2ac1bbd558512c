"""The table by pad: the cursor, the buttons' signs, and whose turn it is."""

import pygame
import pytest

from game.core.match import Match, Player, Side
from game.core.registry import TITLES
from game.scenes.ending import COLUMNS
from game.table.coaching import Coaching
from game.table.marks import MoveMark
from game.ui.gfx.theme import BOARD
from game.ui.input.tap_guard import GUARD_SECONDS
from tests.matches import DEAL, match_of
from tests.tour.staging import midway

PEOPLE = (Player(name="Aa"), Player(name="Ed"))
CLOCK = f"clock {DEAL}"


def sit_down(driver, match):
    driver.pad("leftshoulder")
    driver.open(driver.app.routes.match(Match(match.rounds, PEOPLE)))


@pytest.mark.parametrize("game", TITLES)
def test_a_turn_starts_with_a_cursor_which_the_mouse_puts_away(driver, game):
    sit_down(driver, midway(game))
    assert driver.board.input.keys
    assert BOARD.inflate(600, 0).collidepoint(driver.board.cursor.frame.center)
    assert not driver.board.input.begun
    driver.click((5, 5), pygame.BUTTON_RIGHT)
    driver.tick()
    assert not driver.board.input.keys


@pytest.mark.parametrize("game", TITLES)
def test_after_a_full_hint_a_alone_makes_the_move(driver, game):
    sit_down(driver, midway(game))
    driver.pad("y", "y")
    driver.until(lambda: driver.board.input.advised is not None)
    driver.tick()
    before, advised = driver.table.match.round, driver.board.input.advised
    assert driver.board.cursor.key_at
    for _press in range(11):
        if driver.table.match.round is before:
            driver.pad("a")
    assert driver.table.match.round.last_move == advised
    assert driver.table.match.round.previous is before


def test_tapping_a_to_hurry_a_move_does_not_make_the_next(driver):
    sit_down(driver, match_of(CLOCK))
    for _tap in range(20):
        driver.pad("a")
        driver.tick(8)
    assert driver.table.match.round.ply == 1
    driver.tick(round(60 * GUARD_SECONDS))
    driver.pad("a")
    assert driver.table.match.round.ply == 2


def test_the_hub_shows_the_button_that_passes(driver):
    sit_down(driver, match_of(CLOCK))
    assert {"A", "X", "Pass"} <= set(driver.texts())


@pytest.mark.parametrize("second", ["x", "a"])
def test_a_pad_passes_only_at_the_second_press_even_just_after_the_mouse(driver, second):
    sit_down(driver, match_of(CLOCK))
    driver.click((5, 5))
    driver.tick()
    driver.pad("x")
    assert driver.record == CLOCK
    driver.pad(second)
    driver.settle()
    assert driver.record == f"{CLOCK} pass"
    assert driver.shows("Aa passed")


def test_undo_is_beside_resume_and_resign_keeps_its_place(driver):
    places = []
    for record in (CLOCK, f"{CLOCK} 5"):
        sit_down(driver, match_of(record))
        driver.pad("start", "dpad_down", "dpad_down", "a")
        places.append(driver.shows("Resign?"))
        driver.pad("b")
    assert places == [True, True]
    driver.pad("start", "dpad_right", "a")
    assert driver.record == CLOCK


@pytest.mark.parametrize("game", TITLES)
def test_controls_lists_the_shoulder_button(driver, game):
    sit_down(driver, midway(game))
    driver.pad("start")
    driver.scene.press(next(each for each in driver.scene.widgets() if each.label == "Controls"))
    assert "RB" in driver.texts()


def test_between_two_people_a_caption_goes_with_the_next_move(driver):
    sit_down(driver, match_of(CLOCK))
    driver.table.captions.say("Captured!")
    driver.key("p")
    driver.settle()
    assert not driver.shows("Captured!")


def test_between_two_people_a_caption_and_a_threat_are_both_said(driver):
    sit_down(driver, match_of("clock 1,2,8,11,3,5,7,6,9,10,4,12 11"))
    driver.table.captions.say("Captured!")
    driver.tick()
    said = driver.table.tabletop.said
    assert (said[Side.AMBER].text, said[Side.BLUE].text[:7]) == ("Captured!", "Aa can ")


@pytest.mark.parametrize("rated", [False, True])
def test_a_rated_match_shows_no_threats(driver, rated):
    players = (Player(level=1), driver.app.settings.current_person.player)
    threatened = match_of("clock 1,2,8,11,3,5,7,6,9,10,4,12 11")
    driver.open(driver.app.routes.match(Match(threatened.rounds, players, rated=rated)))
    driver.tick()
    assert bool(driver.board.marks) is not rated


def test_between_two_people_the_mover_is_named_and_keeps_the_prompt_under_a_threat(driver):
    sit_down(driver, match_of("clock 1,2,8,11,3,5,7,6,9,10,4,12 11"))
    driver.tick()
    said = driver.table.tabletop.said
    assert (said[Side.BLUE].tab, said[Side.BLUE].text) == ("Ed to move", driver.board.prompt)
    assert (said[Side.AMBER].tab, said[Side.AMBER].text[:7]) == ("", "Aa can ")


def test_a_threat_names_a_nameless_person_too(driver):
    driver.play("clock 8,9,4,6,10,11,2,12,3,1,7,5 3 12 pass")
    driver.tick()
    assert driver.table.tabletop.said[Side.AMBER].text.startswith("Amber player can ")


def test_tri_rhombuss_cursor_starts_on_a_tile_that_scores_for_nobody(driver):
    sit_down(driver, midway("rhombus"))
    choice, played = driver.board.input, driver.board.round
    scoring = [tile for tile in played.legal_moves if played.play(tile).score != played.score]
    assert scoring
    for tile in scoring:
        choice.clear()
        choice.advised = tile
        choice.offer_cursor()
        driver.board.reset_input()
        driver.tick()
        assert choice.cursor not in (None, *scoring)


def test_a_card_that_comes_after_the_last_tick_covers_its_figure(driver):
    table = driver.play(CLOCK)
    table.coaching = Coaching("Solved", "Well done.")
    driver.draw()
    assert table.tabletop.covered is table.speaker.other


@pytest.mark.parametrize("loser", Side)
def test_the_result_stands_over_the_winner(driver, loser):
    sit_down(driver, match_of(f"{CLOCK} 5"))
    driver.table.controller.resign(loser)
    driver.settle()
    assert driver.scene.cards[0].topleft == COLUMNS[loser.other].topleft


def test_the_pause_menu_has_only_what_can_be_used(driver):
    sit_down(driver, match_of(CLOCK))
    driver.pad("start")
    labels = [widget.label for widget in driver.scene.widgets()]
    assert not {"Undo", "Redo", "Type a move"} & set(labels)
    assert all(widget.enabled for widget in driver.scene.widgets())


@pytest.mark.parametrize("game", TITLES)
def test_a_board_stays_unaided_from_move_to_move(driver, game):
    sit_down(driver, midway(game))
    driver.board.input.unaided = True
    driver.board.reset_input()
    assert driver.board.input.unaided


def test_a_key_keeps_the_part_of_a_hinted_walk_that_the_mouse_has_built(driver):
    driver.play("konigsberg")
    driver.board.marks = [MoveMark("DEFB")]
    for island in "EF":
        driver.click(driver.board.locate(island))
    driver.key("backspace")
    driver.tick()
    assert driver.board.input.walk == "DE"


def test_the_cursor_stays_when_the_advice_changes(driver):
    sit_down(driver, match_of(CLOCK))
    first, second, *_others = driver.board.round.legal_moves
    for advised in (second, first):
        driver.board.marks = [MoveMark(advised)]
        driver.tick()
        assert driver.board.input.cursor == second
