"""Königsberg's board, through the real scene."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.core.record import read_record
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.view import board_for
from game.titles.konigsberg.rules import GAPS, ISLANDS
from game.titles.konigsberg.view import board, boats
from game.titles.konigsberg.view.boats import RANGE
from game.titles.konigsberg.view.input import WARNING
from game.titles.konigsberg.view.layout import BACK_BUTTON, GO_BUTTON, PLACES, SHORE, STRIP, between, stand, water_by
from game.ui.gfx.theme import BOARD
from tests.driver import picture
from tests.matches import match_of

MIDDLE = "konigsberg DHE GCFI EB IJ BA JF"
SHOT = f"{MIDDLE} ADEI"
STRANDED = "konigsberg DEIJ GJFEH JIFB HEFC BEH CGFI HEBA IH AD"
DRAWN = "konigsberg DH GJ HI JF IE FC EH CG HEA GF AB FEI BEF IFE FBA EFJI ABCFG IFBADEH GF HD FG DH GC HD CG DH"


def tries(driver):
    """To finish the walk that is built, by choosing its last island again."""
    return 2 if driver.board.input.danger(driver.board.input.walk) else 1


def by_clicks(driver, walk):
    for island in walk[1:]:
        driver.click(PLACES[island])
    for _try in range(tries(driver)):
        driver.click(PLACES[walk[-1]])


def by_dragging(driver, walk):
    driver.mouse_down(PLACES[walk[0]])
    for island in walk[1:]:
        driver.hover(PLACES[island], held=True)
    driver.mouse_up(PLACES[walk[-1]])
    driver.click(GO_BUTTON.center)


def steer(driver, walk, press):
    """As a player would: up or down if need be, and then one press to the side if need be."""
    for here, there in pairwise(walk):
        way = PLACES[there] - PLACES[here]
        if way.y:
            press("down" if way.y > 0 else "up")
        if driver.board.input.cursor != there:
            press("right" if way.x > 0 else "left")
        press("return")


def keys_to_go(driver):
    return ["return", "right", "return"] if driver.board.input.danger(driver.board.input.walk) else ["return"]


def by_keys(driver, walk):
    steer(driver, walk, driver.key)
    driver.key(*keys_to_go(driver))


def by_pad(driver, walk):
    def press(name):
        driver.pad("a" if name == "return" else f"dpad_{name}")

    steer(driver, walk, press)
    for name in keys_to_go(driver):
        press(name)


def random_record(seed, most):
    """Walks that do not end the round, for as long as there are any."""
    random, played = Random(seed), read_record("konigsberg")
    while played.ply < most:
        moves = random.sample(played.legal_moves, len(played.legal_moves))
        if not (move := next((move for move in moves if not played.play(move).outcome), None)):
            break
        played = played.play(move)
    return " ".join(["konigsberg", *played.moves])


@pytest.mark.parametrize("make", [by_clicks, by_dragging, by_keys, by_pad])
@pytest.mark.parametrize(("record", "reason"), [(SHOT, "the shot"), (STRANDED, "No walk was left")])
def test_a_whole_match(driver, make, record, reason):
    driver.play("konigsberg")
    for walk in record.split()[1:]:
        make(driver, walk)
        driver.settle()
    assert driver.record == record
    assert driver.shows(reason)


@pytest.mark.parametrize("record", ["konigsberg DEB GJ", MIDDLE, *(random_record(seed, 3 + seed) for seed in range(4))])
def test_every_walk_can_be_built_with_at_most_two_arrows_a_step(driver, record):
    driver.play(record)
    for walk in driver.board.round.legal_moves:
        steer(driver, walk, driver.key)
        assert driver.board.input.walk == walk
        driver.key(*["backspace"] * (len(walk) - 1))


def test_after_a_warning_a_steps_back_however_often_the_walk_is_tried(driver):
    driver.play(MIDDLE)
    steer(driver, "ADEI", driver.key)
    driver.pad("a", "dpad_up", "a")
    assert driver.board.cursor.frame.contains(BACK_BUTTON)
    driver.pad("a")
    assert (driver.record, driver.board.input.walk) == (MIDDLE, "ADE")


@pytest.mark.parametrize(
    ("choose", "insist"),
    [
        (lambda driver: driver.pad("a"), lambda driver: driver.pad("dpad_right", "a")),
        (lambda driver: driver.click(PLACES["I"]), lambda driver: driver.click(PLACES["I"])),
    ],
)
def test_a_walk_into_a_shot_waits_for_go_anyway(driver, choose, insist):
    driver.play(MIDDLE)
    steer(driver, "ADEI", driver.key)
    choose(driver)
    driver.tick()
    assert (driver.record, driver.table.refusal) == (MIDDLE, "Careful: on I you would be shot")
    assert driver.shows("Go anyway")
    insist(driver)
    assert driver.record == SHOT


def test_go_anyway_shows_no_key_while_that_key_would_only_warn(driver):
    driver.play(MIDDLE)
    steer(driver, "ADEI", driver.key)
    driver.tick()
    words = [each.text for each in driver.draw().written if STRIP.collidepoint(each.rect.center)]
    assert "Go anyway" in words
    assert "Enter" not in words


def test_the_cross_reaches_go_which_shows_its_button_only_when_that_would_press_it(driver):
    def signs():
        driver.tick()
        return [each.text for each in driver.draw().written if STRIP.collidepoint(each.rect.center)]

    driver.play("konigsberg")
    steer(driver, "DE", driver.key)
    driver.pad("dpad_down")
    assert signs() == ["D › E", "B", "Step back", "Go"]
    driver.pad("dpad_down")
    assert signs() == ["D › E", "B", "Step back", "A", "Go"]
    assert driver.board.cursor.frame.contains(GO_BUTTON)
    driver.pad("a")
    assert driver.record == "konigsberg DE"


def test_tab_goes_round_the_open_islands_and_back(driver):
    driver.play("konigsberg")
    visited = ""
    for _press in range(4):
        driver.key("tab")
        visited += driver.board.input.cursor
    assert visited == "AEHD"


@pytest.mark.parametrize(
    ("record", "clicks", "reason"),
    [
        ("konigsberg", "F", "F is not next to D"),
        ("konigsberg", "EFGG", "You may pass over the other walker, but not stop there"),
        ("konigsberg DE GJ", "DD", "A walk must place at least one new bridge"),
        ("konigsberg DE GJ EAD JI", "E", "That bridge points from E to D"),
    ],
)
def test_a_refusal_names_the_rule(driver, record, clicks, reason):
    driver.play(record)
    for island in clicks:
        driver.click(PLACES[island])
    driver.hover((0, 0))
    driver.tick()
    # The prompt gives the same reason, but goes on after a full stop.
    assert driver.shows(reason)
    assert not driver.shows(f"{reason}.")
    assert "refuse" in driver.app.audio.heard
    assert driver.record == record


@pytest.mark.parametrize(
    "take_back",
    [
        lambda driver: driver.key("backspace"),
        lambda driver: driver.pad("b"),
        lambda driver: driver.click(BOARD.center, pygame.BUTTON_RIGHT),
        lambda driver: driver.click(BACK_BUTTON.center),
        lambda driver: driver.click(PLACES["E"]),
    ],
)
def test_a_step_can_be_taken_back(driver, take_back):
    driver.play("konigsberg")
    steer(driver, "DEF", driver.key)
    take_back(driver)
    assert (driver.board.input.walk, driver.record) == ("DE", "konigsberg")


def test_a_drag_follows_a_quick_hand_goes_back_and_never_finishes_the_walk(driver):
    driver.play("konigsberg")
    driver.click(PLACES["A"])
    driver.mouse_down(PLACES["A"])
    driver.hover(PLACES["C"], held=True)
    assert driver.board.input.walk == "DABC"
    driver.hover(PLACES["A"], held=True)
    driver.mouse_up(PLACES["A"])
    assert (driver.board.input.walk, driver.record) == ("DA", "konigsberg")


def test_the_assists_show_the_shot_unless_they_are_off(driver):
    driver.play(MIDDLE)
    steer(driver, "ADEI", driver.key)
    assert driver.board.input.danger("ADEI") == "FJI"
    assert all(map(driver.shows, ("on I you would be shot", "Go anyway", "Shot range after this walk")))
    driver.app.change_settings(assists_off=((WARNING.id, RANGE.id), ()))
    assert driver.board.input.danger("ADEI") is None
    assert not any(map(driver.shows, ("would be shot", "Go anyway", "Shot range")))


def test_the_range_is_every_island_that_bridges_lead_to():
    position = read_record(MIDDLE).position
    assert position.lines_of_fire(position.seat) == {"B": "AB", "D": "ABEHD", "E": "ABE", "H": "ABEH"}


@pytest.mark.parametrize("record", ["konigsberg DABCFEHIJ", SHOT, STRANDED, DRAWN])
@pytest.mark.parametrize("ticks", [0, 12, 110, 400])
def test_wherever_an_animation_is_cut_the_picture_is_that_of_the_position(record, ticks):
    after = match_of(record)
    before = replace(after, rounds=(after.round.previous,))
    board = board_for(before, Host())
    for end in (after, before):
        board.show(before)
        board.show(after)
        for _tick in range(ticks):
            board.update()
        board.show(end)
        board.skip()
        for _tick in range(20):
            board.update()
        assert picture(board) == picture(board_for(end, Host()))


def test_undo_in_the_middle_of_a_walk(driver):
    driver.play("konigsberg")
    by_keys(driver, "DABCF")
    driver.tick(6)
    assert driver.board.spans
    driver.key("z")
    driver.settle()
    assert (driver.record, driver.board.spans, driver.board.walkers[0].at) == ("konigsberg", {}, stand("D"))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_shot_knocks_the_loser_into_the_water(driver, reduced_motion):
    driver.app.change_settings(reduced_motion=reduced_motion)
    driver.play(MIDDLE)
    by_keys(driver, "ADEI")
    tumbled = False
    while not driver.table.at_rest:
        driver.tick()
        tumbled |= driver.board.walkers[0] in driver.board.physics
    assert tumbled != reduced_motion
    assert driver.board.walkers[0].afloat
    sounds = {f"konigsberg/{name}" for name in ("step", "bridge", "hop", "swing", "shot", "splash")}
    assert sounds <= set(driver.app.audio.heard)


def test_a_loser_always_lands_in_open_water():
    for island in ISLANDS:
        for degrees in range(0, 360, 30):
            spot = water_by(island, degrees)
            assert BOARD.collidepoint(spot)
            assert min(spot.distance_to(place) for place in PLACES.values()) > SHORE + 30
            assert min(spot.distance_to(between(*gap)) for gap in GAPS) > 45


def test_a_hint_gives_away_the_steps_only_when_it_is_whole(driver):
    driver.play("konigsberg")
    driver.board.marks = [MoveMark("DEFB", whole=False)]
    assert {"?", "1", "2", "3"} & set(driver.texts()) == {"?"}
    driver.board.marks = [MoveMark("DEFB")]
    assert {"?", "1", "2", "3"} & set(driver.texts()) == {"1", "2", "3"}


def test_a_bad_walk_is_hidden_while_another_is_built(driver):
    driver.play("konigsberg")
    driver.board.marks = [MoveMark("DEFB", tone=Tone.BAD)]
    driver.click(PLACES["A"])
    assert not {"1", "2", "3"} & set(driver.texts())
    driver.key("backspace")
    assert {"1", "2", "3"} <= set(driver.texts())


def test_the_end_of_a_walk_keeps_the_bridges_in_their_order_of_drawing(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr(board, "draw_span", lambda canvas, span: drawn.append(tuple(span.at)))
    driver.play("konigsberg")
    driver.scene.play("DHIFB")
    driver.until(lambda: driver.board.plate(0).caption == "on island B")
    drawn.clear()
    driver.draw()
    driver.settle()
    driver.draw()
    assert drawn[:4] == drawn[-4:]


def test_the_longest_walk_fits_and_the_board_comes_to_rest(driver):
    driver.play("konigsberg")
    steer(driver, "DABCGJFEHI", driver.key)
    assert all(written.fits for written in driver.draw().written)
    driver.key("return")
    driver.settle()
    driver.tick(600)
    assert all(written.fits and written.size >= 16 for written in driver.draw().written)
    driver.until(lambda: not driver.app.window.ambient.moving)
    # The figures come to rest a frame after the world.
    for _frame in range(2):
        driver.draw()
        driver.tick()
    assert not driver.draw().changed


def test_the_islands_in_range_carry_the_sign_of_who_could_shoot_them(driver, monkeypatch):
    marked = {}
    monkeypatch.setattr(boats, "draw_range", lambda canvas, side, islands: marked.update({side: islands}))
    driver.play("konigsberg DAEB")
    driver.draw()
    assert marked == {0: set("ADE"), 1: set()}
    marked.clear()
    driver.app.change_settings(assists_off=(frozenset(), frozenset({RANGE.id})))
    driver.draw()
    assert marked == {}


def test_the_barges_count_the_bridges_that_a_half_built_walk_leaves(driver):
    driver.play("konigsberg DAEB")
    assert {"9 deep", "7 shallow"} <= set(driver.texts())
    driver.click(PLACES["J"])
    assert {"8 deep", "7 shallow"} <= set(driver.texts())
