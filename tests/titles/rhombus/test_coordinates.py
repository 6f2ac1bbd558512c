"""The names of tiles, the rulers and the magnifying glass."""

import pytest

from game.core.match import Match
from game.table.host import Host
from game.table.view import board_for
from game.titles.rhombus.rules import OPENING, RULES
from game.titles.rhombus.view.coordinates import cell_of, name_of, tile_named
from game.titles.rhombus.view.layout import TRAY_SLOTS
from game.titles.rhombus.view.loupe import room_for
from game.ui.input.actions import Click
from tests.titles.rhombus.test_workbench import SHAPES, board_of, rounds_of


@pytest.mark.parametrize("shape", SHAPES)
def test_a_name_reads_back_and_its_cell_is_half_of_the_tile(shape):
    for tile in {tile for played in rounds_of(shape) for tile in played.legal_moves}:
        assert tile_named(name_of(tile)) == tile
        column, row = cell_of(tile)
        halves = {(min(x for x, _y in half), sum(y for _x, y in half) / 3) for half in tile.triangles}
        assert (column, row) == min(halves)


@pytest.mark.parametrize("name", ["Bm21", "bm21", " B m 21 ", "Bn21"])
def test_the_first_tile_by_name(driver, name):
    driver.play("rhombus")
    driver.type_move(name)
    driver.settle()
    assert driver.board.position.tiles == (OPENING,)


@pytest.mark.parametrize("text", ["bT0,0", "rR-1,3", "Xm21", "Bqq21", "Bm", ""])
def test_other_text_is_no_name(text):
    assert tile_named(text) is None


def test_a_tile_beyond_the_letters_is_named_by_its_notation():
    assert name_of(RULES.read("bT80,0")) == "bT80,0"


def test_only_small_tiles_get_the_glass_and_it_covers_none():
    for shape, needed in (("tall", True), ("compact", False)):
        board = board_of(rounds_of(shape)[-2])
        assert (room_for(board.position, board.camera.lens) is not None) == needed


def test_in_a_diagram_a_colour_is_picked_from_the_tray():
    board = board_for(Match((rounds_of("compact")[4],)), Host(at_table=False))
    colour = RULES.read("rR0,0").colour
    board.handle(Click(board.locate("hand first r")))
    assert TRAY_SLOTS[0][colour].collidepoint(board.locate("hand first r"))
    assert board.input.colour is colour
