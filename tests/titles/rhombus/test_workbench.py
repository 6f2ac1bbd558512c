"""What makes a Tri-Rhombus position readable: the solids, the camera, the card, the tooltip and the world."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Color, Surface, Vector2

from game.core.match import SIDES, Match
from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Seat
from game.storage.settings import Settings
from game.table.host import Host
from game.table.view import board_for
from game.titles.rhombus.rules import RULES
from game.titles.rhombus.view.camera import Camera
from game.titles.rhombus.view.input import GAINS, REACTION_TICKS
from game.titles.rhombus.view.layout import CARDS, FIELD
from game.titles.rhombus.view.preview import tooltip_room
from game.titles.rhombus.view.solids import flat_tiles
from game.titles.rhombus.view.world import World, draw_mat
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BOARD, CREAM, SIDE_COLOURS
from game.ui.input.actions import Click, Hover
from tests.driver import picture
from tests.titles.rhombus.test_view import ALL_BUT_ONE, LAST, TWO_FACES

SHAPES = {
    "random": lambda tile: 0,
    "tall": lambda tile: tile.y,
    "wide": lambda tile: tile.x,
    "compact": lambda tile: -3 * tile.x**2 - tile.y**2,
}
"""For each shape of picture, how much a tile is preferred."""


def rounds_of(shape):
    random, played = Random(1), Round.begin(RULES)
    while not played.outcome:
        played = played.play(max(played.legal_moves, key=lambda tile: (SHAPES[shape](tile), random.random())))
    return played.history()


def board_of(played, **settings):
    board = board_for(Match((played,)), Host(lambda: Settings(turn_table=False, **settings)))
    board.accepting = True
    return board


def drawn(draw):
    canvas = Canvas(Surface((1280, 720), 0, 32))
    with canvas.frame():
        draw(canvas)
    return canvas.surface


def fits(played, lens):
    tiles = (*played.position.tiles, *played.legal_moves)
    return all(FIELD.inflate(0.01, 0.01).collidepoint(corner) for tile in tiles for corner in lens.corners(tile))


@pytest.mark.parametrize("shape", SHAPES)
def test_the_camera_moves_just_when_a_place_would_leave_the_mat_and_all_is_in_view_from_both_sides(shape):
    camera, rounds = Camera(), rounds_of(shape)
    camera.fit(()).apply(1)
    for played in rounds[1:]:
        before = camera.lens
        camera.fit(played.position.tiles).apply(1)
        if not played.outcome:
            assert (camera.lens == before) == fits(played, before)
        for seat in (Seat.SECOND, Seat.FIRST):
            camera.turn(seat).apply(1)
            assert fits(played, camera.lens)


def test_the_camera_is_still_while_a_person_aims(driver):
    driver.app.change_settings(turn_table=False)
    driver.play("rhombus")
    edges = set()
    for played in rounds_of("tall")[1:10]:
        lens = driver.board.camera.lens
        driver.hover(lens.centre(played.last_move))
        driver.tick(5)
        assert driver.board.camera.lens == lens
        driver.table.play(played.last_move)
        driver.until(lambda: driver.board.accepting)
        edges.add(lens.edge)
    assert len(edges) > 1


@pytest.mark.parametrize(
    ("ticks", "nudge", "lays"),
    [(0, 0, False), (0, 1, True), (REACTION_TICKS, 0, True)],
    ids=["hasty", "moved", "waited"],
)
def test_a_click_that_was_aimed_before_the_camera_moved_lays_nothing(driver, ticks, nudge, lays):
    driver.app.change_settings(turn_table=False)
    driver.play("rhombus")
    for played in rounds_of("tall")[1:]:
        lens = driver.board.camera.lens
        driver.table.play(played.last_move)
        driver.until(lambda: driver.board.accepting)
        if driver.board.camera.lens != lens:
            break
    at = driver.board.camera.lens.centre(played.legal_moves[0])
    driver.board.handle(Hover(at))
    driver.tick(ticks)
    driver.board.handle(Hover(at + Vector2(nudge)))
    driver.board.handle(Click(at + Vector2(nudge)))
    assert driver.table.match.round.ply == played.ply + lays


def test_hidden_cubes_are_counted_in_words_on_the_card_and_then_on_the_mat(driver):
    driver.play("rhombus bT0,0 oL0,0 rR0,0 bT-1,-3 oL-1,-3 rR-1,-3 bT1,-3 oL1,-3 rR1,-3", None, None)

    def on_the_mat():
        (tag,) = (each for each in driver.draw().written if each.text == "+1 hidden")
        return BOARD.contains(tag.rect)

    assert not on_the_mat()
    driver.key("t")
    driver.tick(20)
    assert on_the_mat()


def test_a_cube_for_the_far_seat_is_outlined_in_a_preview_and_in_a_diagram():
    before = read_record("rhombus bT0,0 oL0,0 rR-1,3 oL-1,3")
    made = before.play(RULES.read("oL1,3"))

    def is_outlined(board):
        return drawn(board.draw).get_at(board.camera.lens.at(-1, 2)) == Color(SIDE_COLOURS[1])

    board = board_of(before)
    assert not is_outlined(board)
    board.handle(Hover(board.camera.lens.centre(made.last_move)))
    assert is_outlined(board) and not is_outlined(board_of(made))
    assert is_outlined(board_for(Match((made,)), Host(at_table=False)))


@pytest.mark.parametrize("ply", [1, 3, 20])
def test_every_legal_place_is_marked(ply):
    board = board_of(rounds_of("random")[ply])
    marked = drawn(board.draw)
    board.accepting = False
    bare = drawn(board.draw)
    assert all(marked.get_at(at) != bare.get_at(at) for at in board.input.spots(board.camera.lens).values())


@pytest.mark.parametrize("width", [150, 420])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_tooltip_covers_no_tile_and_no_legal_place(shape, width):
    for played in rounds_of(shape)[5::10]:
        board = board_of(played)
        lens = board.camera.lens
        for ghost in played.legal_moves[::4]:
            room = tooltip_room(board.input, ghost, lens, width)
            assert BOARD.contains(room)
            assert room.collidelist([lens.bounds(tile) for tile in (ghost, *played.position.tiles)]) < 0
            assert not any(room.collidepoint(lens.centre(tile)) for tile in played.legal_moves)


@pytest.mark.parametrize("seat", Seat)
def test_at_the_last_tile_the_viewers_cubes_are_brighter_than_any_flat_tile_of_their_colour(seat):
    played = read_record(f"{ALL_BUT_ONE} {LAST}")
    board = board_of(played)
    board.camera.turn(seat).apply(1)
    surface, lens, flat = drawn(board.draw), board.camera.lens, flat_tiles(played.position, seat)
    tiles = played.position.tiles[:-1]
    light = {tile: surface.get_at(lens.centre(tile)).grayscale().r for tile in tiles}
    for colour in {tile.colour for tile in tiles}:
        faces = [light[tile] for tile in tiles if tile.colour is colour and tile not in flat]
        assert min(faces) > max(light[tile] for tile in tiles if tile.colour is colour and tile in flat) + 20


@pytest.mark.parametrize("first_side", SIDES)
def test_a_cube_has_a_rim_in_its_owners_colour_and_the_last_tile_a_dot(first_side):
    played = read_record(f"{TWO_FACES} rR0,0")
    board = board_for(replace(Match((played,)), starter=first_side), Host(lambda: Settings(turn_table=False)))
    surface, lens = drawn(board.draw), board.camera.lens
    assert surface.get_at(lens.at(-1, 0) - Vector2(0.04 * lens.edge, 0)) == Color(SIDE_COLOURS[first_side])
    assert surface.get_at(lens.centre(played.last_move)) == Color(CREAM)


@pytest.mark.parametrize("shown", [True, False])
def test_the_card_previews_a_move_only_with_the_assist(shown):
    board = board_of(read_record(TWO_FACES), assists_off=(frozenset(() if shown else {GAINS.id}),) * 2)

    def card():
        return pygame.image.tobytes(drawn(lambda canvas: board.draw_holdings(canvas, 1)), "RGB")

    before = card()
    board.handle(Hover(board.camera.lens.centre(RULES.read("rR0,0"))))
    assert (card() != before) == shown


@pytest.mark.parametrize(
    "ask",
    [lambda driver: driver.click(CARDS[1].center), lambda driver: driver.key("t"), lambda driver: driver.pad("x")],
)
def test_the_other_view_fills_the_mat_on_request_and_the_card_then_leads_back(driver, ask):
    driver.play(TWO_FACES)
    assert driver.shows("Blue player sees this")
    ask(driver)
    driver.tick(20)
    assert (driver.board.camera.angle, driver.board.camera.relief) == (180, 1)
    driver.click(CARDS[0].center)
    driver.tick(20)
    assert (driver.board.camera.angle, driver.record) == (0, TWO_FACES)


def test_the_card_turns_the_table_when_no_move_can_be_made(driver):
    table = driver.play(f"{ALL_BUT_ONE} {LAST}")
    driver.choose("Hide")
    assert not table.board.accepting
    before = table.board.camera.angle
    driver.click(CARDS[1].center)
    driver.tick(20)
    assert table.board.camera.angle % 360 == (before + 180) % 360


def test_the_plates_count_cubes_and_the_focus_follows_the_ghost():
    board = board_of(read_record(f"{TWO_FACES} rR0,0"))
    assert [board.plate(side) for side in SIDES] == [(1, "cube"), (0, "cubes")]
    lens = board.camera.lens
    assert board.focus == lens.centre(RULES.read("rR0,0"))
    board.handle(Hover(at := lens.centre(RULES.read("oL0,-2"))))
    assert board.focus == at


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_bench_answers_a_cube_and_comes_to_rest(reduced_motion):
    world = World()

    def after(ticks):
        for _tick in range(ticks):
            world.update(reduced_motion)
        return picture(world, lambda canvas, each: each.draw(canvas))

    at_rest = after(1)
    world.cheer()
    assert (after(10) == at_rest) == reduced_motion
    assert after(60) == at_rest


def test_without_colour_every_tile_is_lighter_than_the_middle_of_the_mat():
    board = board_for(Match((rounds_of("random")[12],)), Host(at_table=False))
    surface, lens, mat = drawn(board.draw), board.camera.lens, drawn(draw_mat).get_at(BOARD.center).grayscale().r
    assert all(surface.get_at(lens.centre(tile)).grayscale().r > mat + 30 for tile in board.position.tiles)
