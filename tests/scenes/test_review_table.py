import pytest

from game.scenes.review_graph import GRAPH

GIVEN_AWAY = "clock 0,2,0,4,5,6,7,8,9,10,11,0 pass pass"


@pytest.fixture
def reviewing(driver):
    driver.play(GIVEN_AWAY)
    driver.choose("Review")
    return driver


def test_a_blunder_is_proved_and_the_better_move_is_drawn(reviewing):
    assert reviewing.shows("pass · Blunder · better was 12")
    assert reviewing.shows("Proved: This gave away a forced win")
    assert reviewing.board.mark == (12, True)


def test_keys_pad_and_graph_step_through_the_round(reviewing):
    reviewing.key("right", "right", "right")
    assert reviewing.scene.ply == 2
    assert reviewing.shows("You both lose")
    reviewing.pad("dpad_down")
    assert reviewing.scene.ply == 0
    reviewing.click((GRAPH.right - 5, GRAPH.centery))
    assert reviewing.scene.ply == 1


def test_playing_on_leaves_the_original_whole(reviewing):
    reviewing.key("return")
    reviewing.type_move("12")
    reviewing.settle()
    assert reviewing.app.store.records() == [GIVEN_AWAY.replace("pass pass", "12"), GIVEN_AWAY]
