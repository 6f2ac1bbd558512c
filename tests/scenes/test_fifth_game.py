"""One line in the registry is all that a new game needs from shared code."""

import pytest

from game.core.registry import TITLES, Title
from game.scenes.play.result import ResultCard
from tests.matches import records_in
from tests.noughts.view.table import CELLS


@pytest.fixture(autouse=True)
def noughts(monkeypatch):
    monkeypatch.setitem(TITLES, "noughts", Title("tests.noughts"))


def test_it_gets_a_card_a_bot_saving_undo_and_review(driver):
    assert driver.shows("Three in a row")
    driver.app.change_settings(levels=(None, 8))
    driver.choose("Noughts")
    driver.choose("Start")

    def play(cell):
        driver.until(lambda: driver.board.accepting)
        driver.click(CELLS[cell])
        driver.until(lambda: driver.board.accepting or isinstance(driver.scene, ResultCard))

    play("2")
    driver.key("z")
    assert driver.shows("Play for a hollow star?")
    driver.key("z")
    assert driver.record == "noughts"
    play("1")
    assert records_in(driver.app.store) == ["noughts 1 5"]
    driver.app.go_home()
    driver.tick()
    driver.choose("Continue")
    play("2")
    play("4")
    assert driver.record == "noughts 1 5 2 3 4 7"
    driver.choose("Study")
    driver.key("tab")
    driver.settle()
    assert driver.shows("Blunder (proved)") and driver.shows("Next: 5. You · 4")
    assert [mark.move for mark in driver.board.marks] == ["4", "7"]


@pytest.mark.parametrize("screen", ["Learn", "Puzzles", "My page", "Rules"])
def test_the_other_screens_make_room_for_it(driver, screen):
    driver.choose(screen)
    assert driver.shows("Noughts")
