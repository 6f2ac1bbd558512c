from concurrent.futures import Future
from random import Random

import pygame
import pytest

from game.bench.engines import random_round
from game.core.match import Match, Player, Timer
from game.core.record import write_record
from game.core.registry import TITLES
from game.core.round import Round
from game.scenes.home.menu import MenuScene
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.pause import PauseMenu
from game.scenes.play.result import ResultCard
from game.table.marks import MoveMark
from game.ui.input.actions import KEYBOARD
from tests.driver import PAD, Driver
from tests.matches import whole_match

DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"
NEARLY_SHARED = "clock 1,2,3,4,5,6,7,8,9,10,0,0"


def finish(driver):
    driver.until(lambda: isinstance(driver.scene, ResultCard))


def test_a_typed_move_is_played_even_while_the_last_one_is_in_motion(driver):
    driver.play(DEAL)
    for move in ("5", "３", " 4 "):
        driver.type_move(move)
        driver.tick()
        assert driver.board.busy
    assert driver.record == f"{DEAL} 5 3 4"


@pytest.mark.parametrize(("typed", "reason"), [("13", "Move 2 (13): Write a piece"), ("{0}", "Move 2 ({0})")])
def test_a_bad_typed_move_says_why_and_changes_nothing(driver, typed, reason):
    driver.play(f"{DEAL} 5")
    driver.type_move(typed)
    assert driver.shows(reason)
    assert driver.record == f"{DEAL} 5"


def test_letters_are_notation_only_in_the_field(driver):
    driver.play(f"{DEAL} 5")
    driver.key("/", "z", "p", "escape")
    assert driver.record == f"{DEAL} 5"
    assert isinstance(driver.scene, MatchScene)


def test_any_input_hurries_an_animation(driver):
    lengths = []
    for hurry in (False, True):
        driver.play(DEAL)
        driver.type_move("11")
        driver.tick()
        if hurry:
            driver.key("left")
        started = driver.scene.age
        driver.settle()
        lengths.append(driver.scene.age - started)
    assert lengths[1] < lengths[0] / 2


def test_continue_brings_back_the_match_with_its_undo_history():
    before = Driver()
    before.play(f"{DEAL} 5 3")
    before.type_move("4")
    before.key("z")
    before.settle()
    after = Driver()
    after.key("return")
    assert after.record == f"{DEAL} 5 3"
    after.key("z", mod=pygame.KMOD_SHIFT)
    assert after.record == f"{DEAL} 5 3 4"
    after.key("z", "z", "z")
    assert after.record == DEAL
    before.close()
    after.close()


@pytest.fixture
def thinking():
    """The bot, on its real thread, has been asked and has not been heard yet."""
    driver = Driver(threaded=True, speed=3.0)
    driver.play(DEAL, second=3)
    driver.type_move("5")
    driver.tick()
    assert driver.table.controller.thinking
    yield driver
    driver.close()


def test_undo_while_the_bot_thinks_drops_its_answer(thinking):
    thinking.key("z")
    thinking.app.worker.hint(thinking.table.match).result()
    thinking.tick(120)
    assert thinking.record == DEAL


@pytest.mark.parametrize("choices", [["Start again", "Start again"], ["Main menu"]])
def test_restarting_or_leaving_while_the_bot_thinks_drops_its_answer(thinking, choices):
    left = thinking.table
    thinking.key("escape")
    for choice in choices:
        thinking.choose(choice)
    thinking.app.worker.hint(left.match).result()
    thinking.tick(120)
    assert left.match.round.ply == 1
    assert thinking.record == DEAL if thinking.table else isinstance(thinking.scene, MenuScene)


def test_nothing_moves_for_the_bot_and_the_menu_still_works(thinking):
    thinking.click(thinking.board.coins[3].at)
    thinking.key("return", "return", "p")
    thinking.type_move("3")
    assert thinking.record == f"{DEAL} 5"
    assert thinking.shows("Wait for")
    thinking.key("escape")
    assert isinstance(thinking.scene, PauseMenu)


def test_undo_against_a_bot_goes_back_to_your_own_decision(driver):
    driver.play(DEAL, second=1)
    driver.type_move("5")
    driver.until(lambda: driver.table.match.person_to_move)
    driver.key("z")
    assert driver.record == DEAL
    assert driver.table.match.assisted


@pytest.mark.parametrize("game", TITLES)
def test_two_bots_can_be_paused_and_play_to_the_end(driver, game):
    rules = TITLES[game].rules
    driver.play(write_record(Round.begin(rules, rules.deal(Random(1)))), 1, 1)
    driver.key("escape")
    ply = driver.table.match.round.ply
    driver.tick(100)
    assert driver.table.match.round.ply == ply
    driver.key("escape")
    for _round in range(rules.rounds):
        finish(driver)
        if driver.table.match.between_rounds:
            driver.key("return")
    assert driver.app.store.page(game, 0, 1)[0].outcome == driver.table.match.outcome is not None


@pytest.mark.parametrize("game", TITLES)
def test_physics_and_animation_never_touch_the_game(driver, game):
    rules = TITLES[game].rules
    start = write_record(Round.begin(rules, rules.deal(Random(2))))
    records = set()
    for physics, skipping in ((True, False), (False, False), (True, True)):
        driver.app.change_settings(reduced_motion=not physics)
        table = driver.play(start, 1, 1)
        while isinstance(driver.scene, MatchScene):
            driver.tick()
            if skipping:
                table.board.skip()
        records.add(driver.record)
        driver.app.go_home()
    assert len(records) == 1


def test_a_special_rule_is_captioned_the_first_time_only(driver):
    for expected in (True, False):
        driver.play(DEAL)
        driver.type_move("5")
        driver.tick(20)
        assert driver.shows("Captured!") is expected
        driver.app.toasts.waiting.clear()


def test_a_hint_shows_where_and_then_what_and_why(driver):
    driver.play(NEARLY_SHARED)
    driver.key("h")
    driver.tick()
    assert driver.board.marks == [MoveMark(12, whole=False)]
    driver.key("h")
    driver.tick()
    assert driver.board.move_marks == [MoveMark(12, whole=True)]
    assert driver.scene.prompt().text.startswith("Try the 12 from your hand\n")
    assert driver.shows("Show me")
    assert driver.table.match.assisted


def test_a_hint_clears_a_half_built_move(driver):
    driver.play("konigsberg")
    driver.click(driver.board.locate("E"))
    assert driver.board.input.begun
    driver.key("h")
    assert not driver.board.input.begun


def test_confirm_ends_show_me_and_makes_no_move(driver):
    table = driver.play(NEARLY_SHARED)
    for _press in range(3):
        driver.pad("y")
        driver.tick()
    assert table.demonstration
    driver.pad("a")
    assert (table.demonstration, driver.record) == (None, NEARLY_SHARED)


def test_the_result_says_who_and_why_and_the_tally_counts_a_match_once(driver):
    driver.play(NEARLY_SHARED, players=(Player("Ann"), Player("{Bo}")))
    for _time in range(2):
        for move in ("12", "pass"):
            driver.type_move(move)
        finish(driver)
        assert driver.shows("Ann wins!")
        assert driver.shows("but not for {Bo}")
        assert driver.shows("Wins in all games: 1 – 0")
        driver.key("z", "z")


def test_resigning_asks_first_and_swapping_seats_changes_the_starter(driver):
    driver.play(f"{DEAL} 5")
    driver.key("escape")
    driver.choose("Resign")
    driver.choose("Amber player resigns")
    finish(driver)
    assert driver.shows("Blue player wins!")
    driver.choose("Swap seats")
    assert (driver.table.match.starter, driver.table.match.round.ply) == (1, 0)
    assert driver.record == DEAL


def test_swapping_seats_in_mid_match_asks_first_and_is_not_for_a_cup(driver):
    driver.play(f"{DEAL} 5")
    for answer, ply in (("Play on", 1), ("Swap seats", 0)):
        driver.key("escape")
        driver.choose("Swap seats")
        driver.choose(answer)
        assert driver.table.match.round.ply == ply


@pytest.mark.parametrize("game", TITLES)
def test_after_a_whole_hint_enter_never_leads_to_another_move(driver, game):
    played = random_round(TITLES[game].rules, Random(3))
    start = played.history()[played.ply // 2]
    table = driver.open(driver.app.routes.match(Match((start,))))
    driver.board.marks = [MoveMark(advised := start.legal_moves[-2])]
    for _press in range(4):
        if table.match.round is start:
            driver.key("return")
    assert table.match.round is start if game == "konigsberg" else table.match.round.last_move == advised


def test_the_mouse_cannot_pass_for_a_player_who_has_claimed_a_pad(driver):
    driver.app.devices.claims.update({0: PAD, 1: KEYBOARD})
    driver.play(DEAL)
    driver.click(driver.board.locate("pass"))
    driver.tick()
    assert (driver.record, driver.shows("Wait for Amber player")) == (DEAL, True)
    driver.choose("Menu")
    assert isinstance(driver.scene, PauseMenu)


@pytest.mark.parametrize(("slots", "words"), [("1,2,3,4,5,6,0,0", "Last chance"), ("1,0,3,0,5,6,0,0", "Too late")])
def test_a_last_chance_is_called_so_only_if_it_is_one(driver, slots, words):
    driver.play(f"clock {slots},9,10,11,12;0 7")
    assert driver.board.prompt.startswith(words)
    driver.key("p")
    assert (driver.table.match.outcome is not None) == (words == "Too late")


def test_a_caption_waits_for_its_animation_and_goes_with_its_move_but_a_notice_stays(driver):
    table = driver.play(DEAL)
    driver.type_move("5")
    driver.tick(3)
    assert (driver.board.busy, table.captions.speech) == (True, None)
    driver.settle()
    assert driver.shows(table.captions.speech.text)
    driver.app.toasts.show("The disk is full")
    driver.key("z")
    driver.tick()
    assert table.captions.speech is None
    assert driver.shows("The disk is full")


def test_the_timer_stops_for_a_pause_and_loses_the_match_when_it_runs_out(driver):
    driver.play(f"{DEAL} 5", timer=Timer(3, (9.0, 2.0)))
    driver.key("escape")
    driver.tick(300)
    driver.key("escape")
    assert driver.table.match.timer.left[1] > 1.9
    finish(driver)
    assert driver.shows("Blue player ran out of time.")


def test_a_claimed_device_cannot_move_for_the_other_player(driver):
    driver.app.devices.claims.update({0: PAD, 1: KEYBOARD})
    driver.play(DEAL)
    driver.key("p")
    driver.click(driver.board.coins[5].at)
    driver.type_move("5")
    assert driver.record == DEAL
    driver.pad("x", "x")
    driver.settle()
    driver.pad("dpad_up", "a", "a")
    assert driver.record == f"{DEAL} pass"


@pytest.mark.parametrize(("choice", "kept"), [("Keep the pillars", 6), ("Clear the stage", 0)])
def test_the_second_round_keeps_or_clears_the_stage(driver, choice, kept):
    random, played = Random(3), Round.begin(TITLES["singer"].rules)
    while not played.outcome:
        played = played.play(random.choice(played.legal_moves))
    driver.open(driver.app.routes.match(Match((played,))))
    finish(driver)
    driver.choose(f"Round 2: {choice}")
    assert driver.table.match.round.moves == played.moves[:kept]
    assert driver.table.match.side_to_move == 1


def test_two_bots_go_on_to_the_next_round_wherever_the_cursor_rests(driver):
    bots = (Player(level=1), Player(level=1))
    table = driver.open(driver.app.routes.match(Match(whole_match("singer").rounds[:1], bots)))
    driver.hover(driver.scene.widgets()[-1].rect.center)
    driver.until(lambda: not isinstance(driver.scene, ResultCard))
    assert driver.scene is table
    assert len(table.match.rounds) == 2


def test_a_hint_leaves_the_board_when_the_match_is_given_up(driver):
    driver.play(NEARLY_SHARED)
    driver.key("h")
    driver.tick()
    driver.table.controller.resign(0)
    finish(driver)
    assert driver.board.marks == []


def test_a_second_press_while_a_move_is_being_saved_is_not_the_other_players_move(driver, monkeypatch):
    saving = Future()
    monkeypatch.setattr(driver.app.store, "save", lambda match: saving)
    driver.play(DEAL)
    driver.key("p", "p")
    assert driver.record == f"{DEAL} pass"


def test_a_hint_is_not_left_in_the_old_language(driver):
    driver.play(NEARLY_SHARED)
    driver.key("h", "h")
    driver.tick()
    _advice, reason = driver.scene.prompt().text.splitlines()
    assert driver.shows(reason)
    driver.app.change_settings(language="zh-Hant")
    driver.tick()
    assert not driver.shows(reason)
    assert driver.board.marks[0].whole
    assert not driver.scene.prompt().text.splitlines()[1].isascii()


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED])
@pytest.mark.parametrize("keys", [[], ["/"]])
def test_a_timed_match_pauses_when_the_window_is_left(driver, event, keys):
    table = driver.play(DEAL, timer=Timer.of(3))
    driver.key(*keys)
    driver.post(event)
    driver.tick(120)
    assert isinstance(driver.scene, PauseMenu)
    assert table.match.timer.left[0] > 179.5


def test_an_untimed_match_goes_on_without_the_focus(driver):
    table = driver.play(DEAL)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.tick()
    assert driver.scene is table
