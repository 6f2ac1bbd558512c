from dataclasses import replace

import pygame
import pytest

from game.core.match import Cause, Forfeit, Origin, Player
from game.core.registry import TITLES
from game.scenes.play.result import ResultCard
from game.ui.gfx.theme import BOARD
from tests.matches import DEAL, match_of, whole_match

PERSON = Player("Mei", person="first")


def end(driver, players, loser, **fields):
    fields = {"origin": Origin.DEALT, "forfeit": Forfeit(Cause.RESIGN, loser), **fields}
    driver.open(driver.app.routes.match(match_of(f"clock {DEAL} 5", players=players, **fields)))
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    return [widget.label for widget in driver.scene.widgets()]


@pytest.mark.parametrize("game", TITLES)
def test_an_ending_changes_no_pixel_of_the_board(driver, game):
    def board():
        return pygame.image.tobytes(driver.draw().surface.subsurface(BOARD), "RGB")

    driver.app.change_settings(reduced_motion=True)
    driver.open(driver.app.routes.match(replace(whole_match(game), players=(PERSON, Player(level=1)))))
    driver.tick(60)
    assert isinstance(driver.scene, ResultCard)
    beside_the_ending = board()
    driver.choose("Hide")
    assert driver.scene is driver.table
    assert board() == beside_the_ending


@pytest.mark.parametrize("side", [0, 1])
def test_after_beating_an_animal_the_next_is_one_press_away_and_is_remembered(driver, side):
    order = -1 if side else 1
    assert end(driver, (PERSON, Player(level=2))[::order], loser=1 - side)[0] == "Next: Plucky Panda"
    assert driver.shows("A solid star")
    driver.pad("a")
    assert driver.table.match.players == (PERSON, Player(level=3))[::order]
    assert driver.table.match.for_star
    assert driver.app.settings.levels == (None, 3)[::order]


@pytest.mark.parametrize(
    ("level", "loser", "origin", "star"),
    [
        (2, 0, Origin.DEALT, False),
        (8, 1, Origin.DEALT, True),
        (2, 1, Origin.GIVEN, False),
        (None, 1, Origin.DEALT, False),
    ],
)
def test_with_no_next_animal_a_rematch_comes_first_but_for_the_summary_of_a_loss(driver, level, loser, origin, star):
    first = ["What went wrong?", "Rematch"] if loser == 0 else ["Rematch"]
    assert end(driver, (PERSON, Player(level=level)), loser, origin=origin)[: len(first)] == first
    assert driver.shows("A solid star") is star


@pytest.mark.parametrize(("loser", "reduced_motion", "thrown"), [(1, False, True), (1, True, False), (0, False, False)])
def test_confetti_is_not_for_a_loss_to_a_bot_nor_for_reduced_motion(driver, loser, reduced_motion, thrown):
    driver.app.change_settings(reduced_motion=reduced_motion)
    end(driver, (PERSON, Player(level=2)), loser)
    driver.tick(10)
    assert bool(driver.scene.confetti.scraps) is thrown


def test_tapping_confirm_to_hurry_the_last_move_does_not_skip_the_result(driver):
    driver.play("clock 3,2,5,4,7,6,9,8,11,10,1,0", second=1)
    driver.type_move("12")
    while not isinstance(driver.scene, ResultCard):
        driver.pad("a")
        driver.tick()
    for _tap in range(8):
        driver.pad("a")
        driver.tick(12)
    assert isinstance(driver.scene, ResultCard)
    driver.tick(30)
    driver.pad("a")
    assert not driver.table.match.outcome


@pytest.mark.parametrize("button", ["a", "start"])
def test_a_press_that_comes_too_late_does_not_skip_a_loss_on_time(driver, button):
    end(driver, (PERSON, Player()), loser=0, forfeit=Forfeit(Cause.TIME, 0))
    driver.pad(button)
    assert isinstance(driver.scene, ResultCard)


def test_a_resignation_leaves_no_undo_button(driver):
    end(driver, (PERSON, Player(level=2)), loser=0)
    driver.choose("Hide")
    assert [shortcut.label for shortcut, _name, _rect in driver.scene.footer()] == ["Menu", "Result"]
