"""The values of moves, on every game's board."""

from itertools import combinations

import pygame
import pytest
from pygame import Surface

from game.core.match import Match
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.values import Basis, Spot, Value, draw_value, lay_out
from game.table.view import board_for
from game.titles.clock.rules import PASS
from game.titles.konigsberg.view.layout import PLACES
from game.titles.rhombus.view.board import MOST_LABELS
from game.titles.singer.view.layout import cell_at
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET, box
from game.ui.input.actions import Hover
from tests.driver import picture
from tests.matches import match_of, whole_match
from tests.tour.staging import GAMES, midway

WIN = Value("Wins in 11", Tone.GOOD, Basis.RESULT, "W11")


def numbered(match):
    """A board on which each move's label is its rank."""
    board = board_for(match, Host(at_table=False))
    board.accepting = True
    board.values = {move: WIN._replace(text=str(rank), brief="") for rank, move in enumerate(board.round.legal_moves)}
    return board


def test_a_result_a_margin_and_an_estimate_differ_without_colour():
    def grey(basis):
        canvas = Canvas(Surface((1280, 720), 0, 32))
        with canvas.frame():
            draw_value(canvas, Value("+2", Tone.GOOD, basis), (50, 50))
        return pygame.image.tobytes(pygame.transform.grayscale(canvas.surface.subsurface(0, 0, 100, 100)), "RGB")

    assert len(set(map(grey, Basis))) == len(Basis)


@pytest.mark.parametrize("game", GAMES)
def test_labels_are_on_the_sheet_and_none_covers_another(game):
    for played in whole_match(game).rounds[0].history()[:-1:3]:
        board = board_for(Match((played,)), Host(at_table=False))
        board.values = dict.fromkeys(played.legal_moves, WIN)
        labels = lay_out(board.value_labels)
        spots = {board.value_spot(move) for move in played.legal_moves}
        assert len(labels) == min(len(spots), MOST_LABELS if game == "rhombus" else len(spots))
        written = [rect for value, rect in labels if value.text]
        assert written and all(map(SHEET.contains, written))
        assert not any(one.colliderect(other) for one, other in combinations(written, 2))


def test_a_crowd_of_tiles_has_numbers_on_the_best_the_marked_and_the_one_at_the_cursor():
    guess = Value("About −4.7", Tone.BAD, Basis.ESTIMATE, "−4.7")
    for played in whole_match("rhombus").rounds[0].history()[20:30:2]:
        board = board_for(Match((played,)), Host(at_table=False))
        *moves, marked, pointed = played.legal_moves
        board.values = dict.fromkeys(played.legal_moves, guess)
        board.marks, board.input.cursor = [MoveMark(marked)], pointed
        wanted = [pointed, *moves[:MOST_LABELS], marked]
        assert [spot for spot, _value in board.value_labels] == list(map(board.value_spot, wanted))
        assert all(value.text for value, _rect in lay_out(board.value_labels))


def test_in_a_crowd_the_best_keep_their_words():
    labels = lay_out((Spot(100 + 3 * rank, 100), WIN._replace(brief=str(rank))) for rank in range(120))
    assert len(labels) == 120
    assert next(value for value, _rect in labels if value.text).text == WIN.text


@pytest.mark.parametrize("game", GAMES)
def test_values_are_drawn_until_the_position_changes(game):
    board = numbered(midway(game))
    shown, values = picture(board), board.values
    board.values = {}
    assert picture(board) != shown
    board.values = values
    board.show(Match((board.round.previous,)))
    assert not board.values


def test_no_label_hides_the_number_of_a_piece():
    board = numbered(midway("clock"))
    board.values = dict.fromkeys(board.values, WIN)
    numbers = [box(coin.at, 30, 26) for coin in board.coins.values()]
    assert PASS in board.values
    assert all(rect.collidelist(numbers) < 0 for _value, rect in lay_out(board.value_labels))


def test_an_island_shows_the_best_that_a_walk_can_still_reach_that_way():
    board = numbered(match_of("konigsberg"))
    board.input.walk = "DE"
    walks = list(board.values)
    shown = {
        min(PLACES, key=lambda island: PLACES[island].distance_to(spot[:2])): walks[int(value.text)]
        for spot, value in board.value_labels
    }
    expected = {island: next(walk for walk in walks if walk[:3] == "DE" + island) for island in board.input.onward}
    assert shown == expected | {"E": "DE"}


def test_a_decided_dash_shows_the_value_of_each_stop():
    board = numbered(match_of("singer d4 f6 c1 e8 a3 h5 a1 h8"))
    route, plans = next((route, plans) for route, plans in board.input.dashes.plans.items() if len(plans) == 2)
    board.input.route = board.input.aim = route
    shown = {cell_at(spot[:2]): value for spot, value in board.value_labels}
    assert shown == {plan.dropped: board.values[plan.move] for plan in plans.values()}


def test_the_tile_at_the_cursor_has_its_value_in_full():
    board = numbered(midway("rhombus"))
    board.values = dict.fromkeys(board.values, WIN)
    board.handle(Hover(at := board.locate(str(board.round.legal_moves[-1]))))
    (rect,) = [rect for value, rect in lay_out(board.value_labels) if value.text == WIN.text]
    assert rect.collidepoint(at)
