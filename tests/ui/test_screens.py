"""Where the window opens. `test_real_window.py` closes and reopens a real one."""

import pytest
from pygame import Rect

from game.storage.settings import Placement, Settings, from_values, to_values
from game.ui.screens import centre_of, opening_area, screens

LAPTOP = Rect(0, 0, 1920, 1080)
BESIDE = Rect(-3840, -500, 3840, 2160)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160)])
def test_the_first_window_fills_most_of_the_screen_and_leaves_room_for_its_frame(size):
    area = opening_area(None, [Rect((0, 0), size)])
    assert 0.8 < max(area.width / size[0], area.height / size[1]) < 0.9
    assert area.width / area.height == pytest.approx(16 / 9, abs=0.01)
    assert area.center == pytest.approx((size[0] / 2, size[1] / 2), abs=2)


@pytest.mark.parametrize("last", [Rect(30, 60, 900, 700), Rect(-3000, -400, 2500, 1400), Rect(1500, 800, 900, 700)])
def test_a_window_that_can_be_reached_stays(last):
    assert opening_area(last, [LAPTOP, BESIDE]) == last


@pytest.mark.parametrize("corner", [(-3000, 0), (1900, 100), (100, -300)])
def test_a_window_that_cannot_be_reached_comes_to_the_main_screen(corner):
    assert opening_area(Rect(corner, (900, 700)), [LAPTOP]) == Rect(510, 190, 900, 700)


def test_a_window_from_a_larger_screen_shrinks():
    assert opening_area(Rect(50, 50, 3000, 1700), [LAPTOP]) == opening_area(None, [LAPTOP])


def test_a_hidden_window_finds_the_middle_of_a_screen(driver):
    assert centre_of(0) == screens()[0].center


def test_a_placement_is_stored_and_a_bad_one_is_named():
    settings = Settings(window=Placement(-20, 30, 800, 600, True))
    assert from_values(to_values(settings)) == (settings, [])
    for bad in ([1, 2], "wide", [0, 0, 0, 600, False], [0, 0, 1e99, 600, False], [None, 0, 800, 600, False]):
        assert from_values({"window": bad}) == (Settings(), ["window"])
