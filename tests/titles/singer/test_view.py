"""Singer's Dash through the real table."""

from random import Random

import pygame
import pytest
from pygame import Surface

from game.core.match import Match
from game.core.record import read_record, write_record
from game.core.rules import Seat
from game.table.host import Host
from game.table.marks import MoveMark
from game.table.poster import POSTER_AREA, draw_poster, poster_of
from game.table.tabletop import Tabletop, draw_board
from game.table.view import board_for
from game.titles.singer.rules import RULES
from game.titles.singer.stage import Cell
from game.titles.singer.view import routes
from game.titles.singer.view.input import POINTS, ROUTES
from game.titles.singer.view.layout import FLOOR, on_stage
from game.titles.singer.view.routes import Plan
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BOARD, HOLDINGS
from game.ui.input.actions import Action, Click, Hover, Press, towards
from tests.driver import picture
from tests.matches import match_of

READY = "singer d4 f6 c1 e8 a3 h5 a1 h8"
BUSY = "singer c6 f3 a4 d8 e1 h5 h7 a1 WSE1 ENE2 NWS1 WNE1 ESW1 SEN2 NEN1"
"""WSE knocks three microphones away, two of them for points."""
CROWDED = f"{READY} NES1 WSE1 NWS1 WNE2 ENW1 SEN1 ESW1 SWN2 NWN1 ESW2 ESE1 NES2"
SIX_OUT = f"{CROWDED} WNE1 WNW1 WSE1 SWS2 WNE2 ESE1 SES2 NWN1"
BOTH_STOPS = f"{READY} NES2 SWS2 NWN2 NES1 SEN1 WNW2"
BOTH_STOPS_END = str(Plan.of(read_record(BOTH_STOPS), RULES.read("WSE1")).stops[-1])

ARROWS = {"N": Action.UP, "E": Action.RIGHT, "S": Action.DOWN, "W": Action.LEFT}


def place(name):
    return on_stage(RULES.read(name))


def seeded_rounds(seed, count):
    random, played = Random(seed), read_record("singer")
    while not played.outcome and played.ply < count:
        yield played
        played = played.play(random.choice(played.legal_moves))


def way_to(board, cell):
    """The fewest arrows from the cursor to an allowed cell."""
    places = {each: on_stage(each) for each in board.round.legal_moves}
    ways = {board.input.cursor: []}
    for _step in places:
        for here, way in list(ways.items()):
            for action in ARROWS.values():
                ways.setdefault(towards(places[here], action, places) or here, [*way, action])
        if cell in ways:
            break
    return ways[cell]


def by_presses(board, move, press):
    if isinstance(move, Cell):
        press(Action.UP)
        for action in way_to(board, move):
            press(action)
    else:
        for way in move.route:
            press(ARROWS[way])
        if board.input.stop != move.stop:
            press(ARROWS[move.route[1]])
    press(Action.CONFIRM)


def by_clicks(board, move, click):
    if isinstance(move, Cell):
        click(on_stage(move))
    else:
        click(board.input.targets[move.route])
        click(on_stage(Plan.of(board.round, move).stops[(move.stop or 3) - 1]))


def by_arrow_buttons(board, move, click):
    if isinstance(move, Cell):
        click(on_stage(move))
    else:
        for count in (1, 2, 3):
            click(board.input.arrows[move.route[:count]])
        click(on_stage(Plan.of(board.round, move).stops[(move.stop or 3) - 1]))


def greedy(played, random):
    if played.position.setting_up:
        return random.choice(played.legal_moves)
    return max(played.legal_moves, key=lambda move: Plan.of(played, move).won + random.random())


def assert_right_picture(board):
    for _tick in range(90):
        board.update()
    fresh = board_for(board.match, Host())
    fresh.accepting = board.accepting
    if keys := board.input.keys:
        fresh.input.keys = keys
        fresh.input.keep_cursor()

    def draw_table(canvas, board):
        Tabletop(board).draw(canvas)

    assert picture(board, draw_table) == picture(fresh, draw_table)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_whole_match(driver, device):
    def key(action):
        driver.key("return" if action is Action.CONFIRM else action.name.lower())

    def button(action):
        driver.pad("a" if action is Action.CONFIRM else f"dpad_{action.name}")

    make, send = {"mouse": (by_clicks, driver.click), "keys": (by_presses, key), "pad": (by_presses, button)}[device]
    table, random = driver.play("singer"), Random(3)
    while not table.match.finished:
        if table.match.round.outcome:
            pillars = table.match.round.position.pillars
            driver.until(lambda: driver.scene is not table)
            driver.tick(90)
            assert driver.shows("Clear the stage")
            driver.choose("Round 2: Keep the pillars") if device == "mouse" else send(Action.CONFIRM)
            driver.settle()
            assert table.match.round.position.pillars == pillars
        move = greedy(table.match.round, random)
        make(driver.board, move, send)
        assert table.match.round.last_move == move
        driver.settle()
    assert [max(played.score) for played in table.match.rounds] == [5, 5]
    sounds = {"bump", "dash", "drop", "enter", "knock", "pillar", "return", "roll", "voice-0/0", "voice-1/0"}
    assert {f"singer/{name}" for name in sounds} <= set(driver.app.audio.heard)


@pytest.mark.parametrize("make", [by_presses, by_clicks, by_arrow_buttons])
def test_every_legal_move_can_be_made(make):
    special = [read_record(record) for record in (BUSY, SIX_OUT, BOTH_STOPS, f"{READY} NEN1 SWS1")]
    for played in [*special, *seeded_rounds(1, 20), *seeded_rounds(2, 8)]:
        made = []
        board = board_for(Match((played,)), Host(play=made.append))
        for move in played.legal_moves:
            board.reset_input()
            event = Press if make is by_presses else Click
            make(board, move, lambda what, board=board, event=event: board.handle(event(what)))
        assert made == list(played.legal_moves), write_record(played)


def test_tab_goes_through_the_routes_and_then_the_stops(driver):
    driver.play(READY)
    seen = set()
    for _press in range(16):
        driver.key("tab")
        seen.add(driver.board.input.aim)
    assert seen == {move.route for move in driver.board.round.legal_moves}
    route = "".join(driver.board.input.aim)
    driver.key("return", "tab", "return")
    assert driver.record == f"{READY} {route}2"


def test_the_next_leg_is_chosen_by_any_cell_that_it_crosses(driver):
    driver.play(READY)
    driver.key("up")
    driver.hover(place("f2"))
    assert "".join(driver.board.input.aim) == "NE"
    driver.click(place("f2"))
    assert "".join(driver.board.input.route) == "NE"


@pytest.mark.parametrize(
    ("record", "keys", "cells", "reason"),
    [
        ("singer", [], ["a1"], "Your first pillar goes in the centre 4×4"),
        ("singer d4", [], ["d6"], "Pillars cannot share a row or a column"),
        ("singer d4 f6 c1 e8 a3 h5 a1", [], ["a8"], "Enter in the corner opposite the other singer"),
        (READY, ["up", "right", "up"], ["h4"], "Choose where to drop the microphone: stop 1 or 2"),
        (BOTH_STOPS, ["left", "down", "right"], [BOTH_STOPS_END], "Choose the microphone to pick up"),
        (READY, ["left"], [], "Leg 1 is blocked that way"),
        (READY, ["up", "down"], [], "Leg 2 must turn left or right"),
        (CROWDED, ["down", "right", "up"], ["h1"], "Stop 2 already holds your microphone"),
    ],
)
def test_refusals(driver, record, keys, cells, reason):
    driver.play(record)
    driver.key(*keys)
    for cell in cells:
        driver.click(place(cell))
    assert driver.shows(reason)
    assert driver.record == record


@pytest.mark.parametrize("how", ["key", "pad", "right click", "button"])
def test_taking_back_a_step_at_a_time(driver, how):
    take_back = {
        "key": lambda: driver.key("backspace"),
        "pad": lambda: driver.pad("b"),
        "right click": lambda: driver.click(BOARD.topleft, pygame.BUTTON_RIGHT),
        "button": lambda: driver.choose("Take back"),
    }[how]
    table = driver.play(READY)
    driver.key("up", "right", "up")
    for left in ("NE", "N", ""):
        take_back()
        assert "".join(driver.board.input.route) == left
    driver.click(driver.board.input.targets[RULES.read("NEN").route])
    take_back()
    assert driver.board.input.route == ()
    assert not driver.shows("Take back")
    assert driver.scene is table
    assert driver.record == READY


def test_a_point_for_the_opponent_is_explained_at_rest_and_on_its_route(driver):
    driver.play("singer c5e3d1h6f8a4/c1+a3b1e8/d5+e2h2/2-2/first")
    assert "Red points go to your opponent" in driver.board.prompt
    driver.hover(on_stage(RULES.read("b1")))
    assert driver.board.prompt.endswith("You pick up your own microphone: your opponent scores 1")
    assert all(written.fits for written in driver.draw().written)


def test_the_assists_can_be_switched_off(driver):
    driver.play(BUSY)
    assert "+2" in driver.texts()
    driver.key("left", "down", "right")
    assert driver.shows("you score 2")
    driver.app.change_settings(assists_off=((), (POINTS.id,)))
    assert not driver.shows("you score")
    assert not driver.shows("+")
    driver.key("backspace", "backspace", "backspace")
    driver.app.change_settings(assists_off=((), (ROUTES.id,)))
    assert not driver.shows("+")
    by_arrow_buttons(driver.board, RULES.read("WSE2"), driver.click)
    assert driver.record == f"{BUSY} WSE2"


def test_each_point_sings_the_next_note(driver):
    driver.play(BUSY)
    driver.type_move("WSE2")
    driver.settle()
    assert [name for name in driver.app.audio.heard if "voice" in name] == ["singer/voice-1/0", "singer/voice-1/1"]
    assert driver.board.cast.singers[Seat.SECOND].face == 2


@pytest.mark.parametrize("ticks", [1, 5, 12, 15, 19])
def test_undo_and_redo_in_mid_animation(driver, ticks):
    driver.play(BUSY)
    driver.type_move("WSE2")
    driver.tick(ticks)
    assert driver.board.busy
    driver.key("z")
    driver.settle()
    assert driver.record == BUSY
    assert_right_picture(driver.board)
    driver.key("z", mod=pygame.KMOD_SHIFT)
    driver.tick(ticks)
    driver.board.skip()
    assert driver.record == f"{BUSY} WSE2"
    assert_right_picture(driver.board)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_board_comes_to_rest_on_the_right_picture(driver, reduced_motion):
    driver.app.change_settings(reduced_motion=reduced_motion)
    driver.play(BUSY)
    driver.type_move("WSE2")
    driver.settle()
    assert_right_picture(driver.board)
    driver.draw()
    driver.tick(600)
    driver.draw()
    driver.tick()
    assert not driver.draw().changed


@pytest.mark.parametrize(("record", "move"), [("singer d4", "f6"), (BUSY, "WSE2")])
def test_a_diagram_and_its_marks_stay_inside_the_board(record, move):
    board = board_for(match_of(record), Host(at_table=False))
    pictures = set()
    for board.marks in ([], [MoveMark(RULES.read(move), whole=False)], [MoveMark(RULES.read(move))]):
        canvas = Canvas(Surface((1280, 720), pygame.SRCALPHA))
        with canvas.frame():
            draw_board(canvas, board)
        assert BOARD.contains(canvas.surface.get_bounding_rect())
        pictures.add(pygame.image.tobytes(canvas.surface, "RGBA"))
    assert len(pictures) == 3


def test_the_poster_lives():
    canvas = Canvas(Surface((640, 360), 0, 32))
    for tenth in range(0, 40, 2):
        with canvas.frame():
            canvas.backdrop(poster_of("singer").tint)
            draw_poster(canvas, "singer", POSTER_AREA, tenth / 10)
        assert canvas.changed


def test_a_dash_with_no_stop_to_choose_has_a_button(driver):
    record = f"{SIX_OUT} WNW ESW2"
    driver.play(record)
    driver.key("up", "left")
    assert "Go" not in driver.texts()
    driver.key("down")
    assert "Go" in driver.texts()
    driver.click(driver.board.input.go_button.center)
    assert driver.record == f"{record} NWS"


def test_a_point_given_away_is_shown_as_the_opponents_gain(driver, monkeypatch):
    badges = []
    monkeypatch.setattr("game.titles.singer.view.routes.draw_badge", lambda _canvas, side, *_: badges.append(side))
    driver.play(BOTH_STOPS)
    assert driver.texts().count("+1") == 2
    assert badges == [1, 1]


def drawn_routes(driver, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(routes, "draw_legs", lambda _canvas, legs, _colour: drawn.append(legs))
        driver.draw()
    return ["".join(leg.direction for leg in legs) for legs in drawn if legs]


def test_only_the_route_in_focus_is_drawn(driver, monkeypatch):
    driver.play(BUSY)
    assert {str(cell) for cell in driver.board.input.ends} == {"a2", "d1", "d7", "h2"}
    assert drawn_routes(driver, monkeypatch) == []
    driver.hover(place("h2"))
    assert drawn_routes(driver, monkeypatch) == ["WSE"]
    assert [text for text in driver.texts() if text.startswith("+")] == ["+1", "+1"]
    assert driver.board.focus == place("h2")
    driver.hover(place("b5"))
    assert drawn_routes(driver, monkeypatch) == []


def test_routes_that_end_together_share_a_ring_whose_middle_is_the_best():
    unequal = 0
    for played in (played for seed in range(4) for played in seeded_rounds(seed, 40) if played.ply >= 8):
        board = board_for(Match((played,)), Host())
        choice = board.input
        for cell, sharing in choice.ends.items():
            gains = [choice.dashes.first_plan(route).gain for route in sharing]
            unequal += len(set(gains)) > 1
            board.handle(Hover(on_stage(cell)))
            assert (choice.plan.stops[-1], choice.plan.gain) == (cell, max(gains))
            for number, route in enumerate(sharing, 1):
                board.handle(Hover(choice.targets[route]))
                assert choice.aim == route
                assert (f"Route {number} of {len(sharing)} to {cell}" in board.prompt) == (len(sharing) > 1)
    assert unequal


def test_the_last_dash_stays_on_the_stage():
    played = read_record(BUSY)
    with_wake = board_for(Match((played,)), Host())
    without = board_for(Match((played,)), Host())
    without._draw_last_move = lambda _canvas: None
    assert picture(with_wake) != picture(without)


@pytest.mark.parametrize(
    ("record", "move", "scorer"), [(BUSY, "WSE2", 1), (BOTH_STOPS, "WSE1", 1), (READY, "NEN1", None)]
)
def test_the_crowd_cheers_whoever_gets_the_point(driver, record, move, scorer):
    driver.play(record)
    driver.type_move(move)
    driver.settle()
    assert driver.board.crowd.cheered == scorer
    driver.tick(90)
    assert driver.board.crowd.cheered is None


def test_undo_hushes_the_crowd(driver):
    driver.play(BUSY)
    driver.type_move("WSE2")
    driver.until(lambda: driver.board.crowd.cheered is not None)
    driver.key("z")
    driver.settle()
    assert driver.board.crowd.cheered is None


def world_of(board, size=(640, 360), seconds=0):
    canvas = Canvas(Surface(size, 0, 32))
    canvas.ambient.advance(seconds, resting=False)
    with canvas.frame():
        board.draw_world(canvas)
    return canvas


def test_the_crowd_sways_and_cheers_without_touching_the_cells():
    board = board_for(match_of(BUSY), Host())
    canvases = [world_of(board), world_of(board, seconds=1)]
    for side in (0, 1):
        board.crowd.cheer(side)
        for _tick in range(12):
            board.update()
        canvases.append(world_of(board))
    cells = [edge / 2 for edge in FLOOR]
    assert len({pygame.image.tobytes(each.surface, "RGB") for each in canvases}) == 4
    assert len({pygame.image.tobytes(each.surface.subsurface(cells), "RGB") for each in canvases}) == 1


@pytest.mark.parametrize("size", [(840, 360), (1280, 360), (480, 360)])
def test_the_theatre_reaches_every_edge_of_the_window(size):
    surface = world_of(board_for(match_of(BUSY), Host()), size).surface
    width, height = size
    for edge in ((0, 0, 4, height), (width - 4, 0, 4, height), (0, 0, width, 4), (0, height - 4, width, 4)):
        pixels = pygame.image.tobytes(surface.subsurface(edge), "RGB")
        assert len(set(pixels)) > 50


@pytest.mark.parametrize("side", [0, 1])
def test_the_case_and_the_stars_stay_in_their_place_and_follow_the_round(side):
    pictures = set()
    for record in (READY, BUSY, SIX_OUT):
        canvas = Canvas(Surface((1280, 720), pygame.SRCALPHA))
        with canvas.frame():
            board_for(match_of(record), Host()).draw_holdings(canvas, side)
        assert HOLDINGS[side].contains(canvas.surface.get_bounding_rect(16))
        pictures.add(pygame.image.tobytes(canvas.surface, "RGBA"))
    assert len(pictures) == 3


def test_points_on_the_first_rank_leave_the_coordinates_clear(driver):
    driver.play(f"{READY} ENE1 SWN1 SWN2 SWN1 SES1 WNW1")
    badges = [written.rect for written in driver.draw().written if written.text == "+1"]
    assert len(badges) == 3
    assert all(badge.bottom <= FLOOR.bottom for badge in badges)
