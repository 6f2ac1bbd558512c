"""The Tri-Rhombus board, played through the real table."""

from collections import deque
from functools import cache
from random import Random
from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.analysis.study import Study
from game.core.match import Match
from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Seat
from game.scenes.play.result import ResultCard
from game.table.host import Host
from game.table.marks import MoveMark
from game.table.view import board_for
from game.titles.rhombus import rules
from game.titles.rhombus.lattice import Colour
from game.titles.rhombus.rules import RULES
from game.titles.rhombus.view.input import GAINS
from game.titles.rhombus.view.layout import CENTRE, FIELD, SLOTS
from game.ui.gfx.theme import AMBER, BLUE, GOOD
from game.ui.input.actions import DIRECTIONS, Action, Press
from tests.driver import picture as pixels
from tests.losses import counted_searches

ALL_BUT_ONE = (
    "rhombus bT0,0 oL0,0 bT-1,-3 bT1,-1 oL-1,1 rR-1,-3 oL2,2 bT2,2 oL1,-3 oL-1,3 oL1,-1 bT2,-2 bT1,3 rR-2,-4 oL1,-5"
    " rR2,-2 bT2,4 oL-1,5 oL1,3 rR-1,3 rR2,2 rR-3,1 bT-2,-2 oL2,-2 rR-3,3 bT-3,-3 rR3,3 oL-3,3 rR-1,5 rR0,6 bT-3,3"
    " bT-2,-4 rR-4,0 bT3,3 rR1,7"
)
LAST = "oL3,7"
TWO_FACES = "rhombus bT0,0 oL0,0"
NEAR_A_HOLE = "rhombus bT0,0 rR0,0 rR0,-2 bT-1,1 rR-1,-3 oL-1,-3 oL1,3 oL1,5 oL-1,1 rR1,3"

KEYS = {action: action.name.lower() for action in DIRECTIONS} | {Action.CONFIRM: "return", Action.NEXT: "tab"}
BUTTONS = {action: f"dpad_{KEYS[action]}" for action in DIRECTIONS} | {
    Action.CONFIRM: "a",
    Action.NEXT: "rightshoulder",
}


@pytest.fixture(autouse=True, scope="module")
def cubes_counted_once():
    """The cursor comes to each place many times, and each time the tile there is tried."""
    count = cache(rules.cubes)
    with patch.object(rules, "cubes", lambda tiles: count(tuple(tiles))):
        yield


def place(driver, move):
    return driver.board.camera.lens.centre(RULES.read(str(move)))


def pile(driver, colour):
    return SLOTS[driver.table.match.side_to_move][colour].center


def tooltip(driver):
    return [(each.text, each.colour) for each in driver.draw().written if each.text.startswith("+")]


def routes(board, goal=None):
    """The arrows that lead from the cursor to each place, or to enough for the goal, found by pressing them."""
    start = board.input.cursor
    found, queue = {start: []}, deque([start])
    while queue and goal not in found:
        here = queue.popleft()
        for action in DIRECTIONS:
            board.input.cursor = here
            board.handle(Press(action))
            if board.input.cursor not in found:
                found[board.input.cursor] = [*found[here], action]
                queue.append(board.input.cursor)
    board.input.cursor = start
    return found


def by_mouse(driver, move):
    driver.hover(FIELD.topleft)
    if driver.board.round.ply % 2:
        driver.click(pile(driver, move.colour))
    driver.click(place(driver, move))


def by_presses(driver, move, press):
    while driver.board.input.colour is not move.colour:
        press(Action.NEXT)
    for action in [*routes(driver.board, move)[move], Action.CONFIRM]:
        press(action)


def by_keys(driver, move):
    by_presses(driver, move, lambda action: driver.key(KEYS[action]))


def by_pad(driver, move):
    by_presses(driver, move, lambda action: driver.pad(BUTTONS[action]))


def seeded_rounds(seed):
    random, played = Random(seed), Round.begin(RULES)
    while not played.outcome:
        played = played.play(random.choice(played.legal_moves))
    return played.history()


def picture(board):
    camera = board.camera
    return board.shown, tuple(camera.focus), camera.edge, camera.angle, board.light, tuple(board.score)


@pytest.mark.parametrize("make", [by_mouse, by_keys, by_pad])
def test_a_whole_match(driver, make):
    driver.play("rhombus")
    for number in range(2):
        for played in seeded_rounds(number)[1:]:
            make(driver, played.last_move)
            assert driver.table.match.round.position == played.position
            driver.settle()
        driver.until(lambda: isinstance(driver.scene, ResultCard))
        if not number:
            driver.choose("Next round")
            driver.settle()
    assert driver.table.match.outcome


@pytest.mark.parametrize("seed", [20, 30, 32])
def test_the_arrows_reach_every_legal_move_and_all_are_on_the_board(seed):
    """Each of these rounds has a place that a cursor which favours straight ahead never reaches."""
    rounds = seeded_rounds(seed)
    for played in [rounds[1], *rounds[4::5]]:
        board = board_for(Match((played,)), Host())
        board.accepting = True
        board.handle(Press(Action.UP))
        assert set(routes(board)) == set(board.input.offered)
        reached = set()
        for _colour in {tile.colour for tile in played.legal_moves}:
            board.input.cycle(1)
            reached |= set(routes(board))
        assert reached == set(played.legal_moves)
        lens = board.camera.lens
        assert all(FIELD.collidepoint(corner) for tile in reached for corner in lens.corners(tile))


@pytest.mark.parametrize("turns", range(2))
@pytest.mark.parametrize("action", DIRECTIONS)
def test_the_arrows_follow_the_screen(driver, action, turns):
    driver.play(NEAR_A_HOLE)
    driver.key(*"t" * turns)
    driver.tick(20)
    driver.hover(place(driver, "oL0,0"))
    start = place(driver, driver.board.input.cursor)
    driver.key(KEYS[action])
    assert (place(driver, driver.board.input.cursor) - start).dot(DIRECTIONS[action]) > 0


def test_the_ghost_snaps_and_shows_each_gain(driver):
    driver.play(TWO_FACES)
    driver.hover(place(driver, "rR0,0") + Vector2(-8, 9))
    assert str(driver.board.input.cursor) == "rR0,0"
    assert tooltip(driver) == [("+1 for you", AMBER)]
    driver.app.change_settings(assists_off=(frozenset({GAINS.id}), frozenset()))
    assert not driver.shows("+1")


def test_a_gain_for_the_opponent_is_shown_as_theirs(driver):
    driver.play("rhombus bT0,0 oL0,0 rR-1,3 oL-1,3")
    driver.hover(place(driver, "oL1,3"))
    assert tooltip(driver) == [("+1 for them", BLUE)]


@pytest.mark.parametrize(
    ("record", "target", "reason"),
    [
        (NEAR_A_HOLE, "bT-1,-3", "That would leave a hole"),
        (ALL_BUT_ONE, "oL0,0", "Tiles cannot overlap"),
        (TWO_FACES, "bT3,-5", "A tile must share a whole edge with another"),
        ("rhombus", Colour.RED, "The first tile is blue"),
        ("rhombus bT0,0", Colour.BLUE, "The second tile must be orange or red"),
        (ALL_BUT_ONE, Colour.BLUE, "You have no tiles of that colour left"),
    ],
)
def test_refusals(driver, record, target, reason):
    driver.play(record)
    driver.click(pile(driver, target) if isinstance(target, Colour) else place(driver, target))
    assert driver.shows(reason)
    assert "refuse" in driver.app.audio.heard
    assert driver.record == record


@pytest.mark.parametrize(
    "take_back",
    [
        lambda driver: driver.key("backspace"),
        lambda driver: driver.pad("b"),
        lambda driver: driver.click(CENTRE, pygame.BUTTON_RIGHT),
        lambda driver: driver.choose("Put back"),
        lambda driver: driver.click(pile(driver, Colour.RED)),
    ],
)
def test_a_picked_colour_can_be_put_back(driver, take_back):
    driver.play(TWO_FACES)
    driver.click(pile(driver, Colour.RED))
    assert driver.shows("Lay a red tile")
    take_back(driver)
    assert driver.board.input.colour is None
    assert driver.record == TWO_FACES


def test_the_shoulders_cycle_both_ways_through_the_colours_that_can_be_laid(driver):
    driver.play("rhombus bT0,0")
    picked = []
    for button in ("rightshoulder", "rightshoulder", "rightshoulder", "leftshoulder"):
        driver.pad(button)
        picked.append(driver.board.input.colour)
    assert picked == [Colour.ORANGE, Colour.RED, None, Colour.RED]


@pytest.mark.parametrize(("setting", "angle"), [(True, 180), (False, 0)])
def test_the_table_turns_to_the_person_on_move(driver, setting, angle):
    driver.app.change_settings(turn_table=setting)
    driver.play(TWO_FACES)
    driver.click(place(driver, "rR0,0"))
    driver.settle()
    assert driver.board.camera.angle == angle


@pytest.mark.parametrize(("levels", "angle"), [((None, 1), 0), ((1, None), 180)])
def test_against_a_bot_it_faces_the_person_throughout(driver, levels, angle):
    driver.play(TWO_FACES, *levels)
    angles = set()
    while driver.board.round.ply < 6:
        if driver.board.accepting:
            driver.key("up", "return")
        driver.tick()
        angles.add(driver.board.camera.angle)
    assert angles == {angle}


def test_turning_by_hand_holds_nothing_up_and_can_be_reversed_half_way(driver):
    driver.play(TWO_FACES)
    driver.pad("x")
    driver.tick(5)
    assert 0 < driver.board.camera.angle < 180
    assert driver.board.accepting
    driver.key("t")
    driver.tick(20)
    assert driver.board.camera.angle == 0


@counted_searches()
def test_in_a_study_the_table_turns_only_by_hand(driver):
    study = Study.of(Match((read_record(TWO_FACES),)))
    scene = driver.open(driver.app.routes.study(study.at(study.tree.root)))
    driver.key("right")
    driver.settle()
    assert (scene.match.round.ply, scene.board.camera.angle) == (1, 0)
    driver.key("t", "right")
    driver.settle()
    driver.tick(20)
    assert (scene.match.round.ply, scene.board.camera.angle) == (2, 180)


@pytest.mark.parametrize(
    ("record", "move", "ticks"),
    [(TWO_FACES, "rR0,0", ticks) for ticks in (1, 8, 18)] + [(ALL_BUT_ONE, LAST, ticks) for ticks in (30, 66, 100)],
)
def test_undo_in_mid_animation_restores_the_picture(driver, record, move, ticks):
    driver.play(record)
    before = picture(driver.board)
    driver.click(place(driver, move))
    driver.tick(ticks)
    assert driver.board.busy
    driver.draw()
    driver.key("z")
    driver.settle()
    assert picture(driver.board) == before


@pytest.mark.parametrize("calm", [False, True])
def test_the_count_takes_each_cube_in_turn_and_leaves_the_picture_whole(driver, calm):
    driver.app.change_settings(reduced_motion=calm)
    driver.play(ALL_BUT_ONE)
    driver.click(place(driver, LAST))
    driver.until(lambda: driver.board.score == [0, 0])
    driver.until(lambda: driver.shows("Hidden cubes!"))
    assert driver.board.score == [0, 11]
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    heard = driver.app.audio.heard
    assert heard.count("rhombus/count") == 8 + 11
    assert heard.count("rhombus/burst") == (0 if calm else 2)
    fresh = board_for(driver.table.match, Host())
    fresh.camera.turn(Seat.SECOND).apply(1)
    assert picture(driver.board) == picture(fresh)


def test_a_board_at_rest_is_still_and_each_kind_of_mark_changes_it(driver):
    driver.play(NEAR_A_HOLE)
    driver.key("up", "left")
    driver.tick(40)
    seen = [pixels(driver.board)]
    driver.tick()
    assert pixels(driver.board) == seen[0]
    for whole in (False, True):
        driver.board.marks = [MoveMark(RULES.read("oL0,0"), whole)]
        seen.append(pixels(driver.board))
    assert len(set(seen)) == 3


def test_the_second_tile_has_a_marker_in_each_colour_and_each_can_be_pointed_at(driver):
    driver.play("rhombus bT0,0")
    markers = driver.board.input.spots(driver.board.camera.lens)
    assert set(markers) == set(driver.board.round.legal_moves)
    for tile, at in markers.items():
        driver.hover(at)
        assert driver.board.input.cursor == tile


def test_a_hint_shows_over_the_ghost(driver):
    driver.play(TWO_FACES)
    tile = RULES.read("rR0,0")
    driver.hover(place(driver, tile))
    driver.board.marks = [MoveMark(tile)]
    driver.tick(20)
    canvas, corners = driver.draw(), driver.board.camera.lens.corners(tile)
    assert canvas.surface.get_at(canvas.to_pixel(corners[1].lerp(corners[2], 0.5))) == pygame.Color(GOOD)
