from random import Random

import pytest
from pygame import Vector2

from game.core.match import SIDES
from game.core.record import read_record, write_record
from game.scenes.play.result import ResultCard
from game.titles.clock.rules import PASS, RULES
from game.titles.clock.view.input import PREVIEW
from game.titles.clock.view.layout import CENTRE, NUMERALS, RADIUS, TRACK, TRAYS, on_dial
from game.titles.clock.view.world import lamps

DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"
MIDDLE = f"{DEAL} 5 3 4 7 6"
TWO_TO_DROP = "clock 1,2,0,0,5,6,7,3,9,10,11,12"
"""Even holds the 4 and the 8. Odd's 3 is blocked, on the home of the 8."""
ARROWS = ("up", "down", "left", "right")


def whole_round(seed):
    """Of a useful length: it passes only when it must, and drops when it can."""
    random, played = Random(seed), read_record(DEAL)
    while not played.outcome:
        moves = [move for move in played.legal_moves if move != PASS]
        drops = [move for move in moves if not played.position.slot_of(move)]
        played = played.play(random.choice(drops or moves or [PASS]))
    return played


def keys_to(driver, move):
    """The arrows that bring the cursor to a move, found by trying them."""
    choice = driver.board.input
    driver.key("up")
    start = choice.cursor
    routes = {start: []}
    for here in (queue := [start]):
        for arrow in ARROWS:
            choice.cursor = here
            driver.key(arrow)
            if choice.cursor not in routes:
                routes[choice.cursor] = [*routes[here], arrow]
                queue.append(choice.cursor)
    choice.cursor = start
    assert set(driver.table.match.round.legal_moves) <= set(routes)
    return routes[move]


def by_mouse(driver, move):
    driver.click(driver.board.input.targets[move])


def by_keys(driver, move):
    driver.key(*keys_to(driver, move), "return")


def by_pad(driver, move):
    driver.pad(*(f"dpad_{arrow}" for arrow in keys_to(driver, move)), "a")


@pytest.mark.parametrize(("seed", "make"), [(1, by_mouse), (2, by_keys), (3, by_pad)])
def test_a_whole_match(driver, seed, make):
    planned = whole_round(seed)
    driver.play(DEAL)
    for move in planned.moves:
        make(driver, move)
        if driver.board.input.warned:
            driver.key("return")
        driver.settle()
    assert driver.record == write_record(planned)
    assert isinstance(driver.scene, ResultCard)


def test_pointing_previews_the_outcome_unless_the_assist_is_off(driver):
    driver.play(MIDDLE)
    driver.hover(on_dial(4))
    assert driver.shows("Takes the 7 into your hand")
    driver.app.change_settings(assists_off=(frozenset(), frozenset({PREVIEW.id})))
    assert not driver.shows("Takes the 7")


def test_a_preview_tells_a_piece_from_a_count(driver):
    driver.play("clock 1,2,0,0,5,6,7,3,9,10,11,12")
    driver.hover(driver.board.coins[8].at)
    assert driver.shows("Captures the 3 The 8 comes home")


def test_a_long_preview_hides_no_numeral(driver):
    driver.play("clock 1,2,0,0,5,6,7,3,9,10,11,12")
    driver.hover(driver.board.coins[8].at)
    written = driver.draw().written
    phrases = [each.rect for each in written if each.text in ("Captures the 3", "The 8 comes home", "You act again")]
    assert len(phrases) == 3
    assert not any(each.rect.collidelistall(phrases) for each in written if each.text.isdigit())


def test_an_empty_home_previews_and_drops_only_your_own_piece(driver):
    record = "clock 1,2,0,0,0,6,7,3,9,10,11,12"
    driver.play(record)
    driver.click(on_dial(5))
    assert driver.record == record
    driver.hover(on_dial(4))
    assert driver.shows("The 4 comes home")
    driver.click(on_dial(4))
    assert driver.record == f"{record} 4"


@pytest.mark.parametrize(("record", "move"), [(MIDDLE, "11"), (DEAL, "12"), (DEAL, "5")])
def test_a_hand_lies_still_a_second_after_a_capture(driver, record, move):
    driver.play(record)
    driver.type_move(move)
    driver.settle()
    driver.tick(60)
    places = {coin: coin.at.copy() for coin in driver.board.coins.values()}
    driver.tick(240)
    assert all(coin.at == at for coin, at in places.items())


def test_a_blocked_piece_is_refused_with_the_reason(driver):
    record = f"{TWO_TO_DROP} 4"
    driver.play(record)
    driver.click(on_dial(8))
    assert driver.shows("Blocked: 11 is home")
    assert driver.record == record


def test_a_second_pass_is_warned_of_first(driver):
    driver.play(f"{DEAL} pass")
    driver.click(CENTRE)
    assert driver.shows("you both lose")
    assert driver.record == f"{DEAL} pass"
    driver.key("p")
    assert driver.record == f"{DEAL} pass pass"


def test_a_captured_piece_comes_to_rest_in_its_owners_tray(driver):
    driver.play(MIDDLE)
    driver.type_move("11")
    driver.tick(600)
    assert all(TRAYS[1].collidepoint(driver.board.coins[piece].at) for piece in (1, 7, 9))
    driver.until(lambda: not driver.app.window.ambient.moving)
    # The figures come to rest a frame after the world.
    for _frame in range(2):
        driver.draw()
        driver.tick()
    assert not driver.draw().changed


def test_undo_in_mid_flight_puts_every_piece_back(driver):
    driver.play(MIDDLE)
    driver.type_move("11")
    driver.tick(14)
    driver.key("z")
    driver.tick(60)
    position = RULES.start("4,3,7,11,5,6,12,0,0,2,0,0")
    assert all(driver.board.coins[piece].at == on_dial(slot) for slot, piece in enumerate(position.slots, 1) if piece)


@pytest.mark.parametrize(
    ("record", "prompt"),
    [
        (DEAL, "Move a ringed piece, whoever owns it, or pass"),
        ("clock 1,2,0,0,5,12,7,8,6,10,11,4;0", "Move or drop a ringed piece"),
        (TWO_TO_DROP, "No piece can move: drop one from your hand, or pass"),
        (f"{TWO_TO_DROP} 4", "No piece can move, so you must pass"),
        (f"{TWO_TO_DROP} 8", "You captured with a drop: act again"),
        ("clock 1,2,3,4,5,6,7,0,9,10,11,12", "Last chance: get all six home now to share the win"),
        ("clock 1,2,3,0,5,6,7,0,9,10,11,12", "Too late to finish too: any action ends the round"),
    ],
)
def test_the_prompt_offers_only_what_is_legal(driver, record, prompt):
    driver.play(record)
    assert driver.shows(prompt)


def test_a_slot_drops_its_piece_when_the_one_standing_there_cannot_move(driver):
    driver.play(TWO_TO_DROP)
    driver.click(on_dial(8))
    assert driver.record == f"{TWO_TO_DROP} 8"


@pytest.mark.parametrize(("radius", "move"), [(TRACK, 10), (NUMERALS, 4)])
def test_a_piece_that_can_move_is_moved_and_its_slots_numeral_drops(driver, radius, move):
    record = "clock 1,0,3,10,0,6,7,5,9,0,11,12"
    driver.play(record)
    driver.click(on_dial(4, radius))
    assert driver.record == f"{record} {move}"


def test_no_preview_hides_that_the_opponent_passed(driver):
    driver.play(f"{DEAL} 5 pass")
    for place in driver.board.input.targets.values():
        driver.hover(place)
        written = driver.draw().written
        (passed,) = (each for each in written if each.text == "Odd passed")
        assert not any(each.rect.inflate(20, 12).colliderect(passed.rect) for each in written if each is not passed)


@pytest.mark.parametrize(
    ("record", "piece", "words"),
    [
        ("clock 1,2,0,0,5,6,7,4,9,10,11,3", 3, "The 3 comes home Your opponent wins at once"),
        (f"{TWO_TO_DROP} 4 pass", 8, "The 8 comes home You win!"),
    ],
)
def test_a_preview_says_how_the_move_ends_the_round(driver, record, piece, words):
    driver.play(record)
    driver.hover(driver.board.coins[piece].at)
    assert driver.shows(words)


def test_a_balcony_lights_a_window_for_each_piece_at_home(driver):
    driver.play("clock 1,2,0,0,5,12,7,8,6,10,11,4")
    driver.tick(30)
    surface = driver.draw().surface
    lit = [sum(surface.get_at(lamp).grayscale().r > 150 for lamp in lamps(side)) for side in SIDES]
    assert lit == [3, 4]


def test_only_pieces_that_can_be_played_are_ringed(driver):
    driver.play(f"{MIDDLE} 11 12")
    driver.tick(30)
    surface = driver.draw().surface
    on_the_dial = filter(None, driver.board.position.slots)
    rims = {piece: driver.board.coins[piece].at + Vector2(-RADIUS - 6, 2) for piece in on_the_dial}
    assert {piece for piece, rim in rims.items() if min(surface.get_at(rim)[:3]) > 200} == {2, 11}
