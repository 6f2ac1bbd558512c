"""What is kept of a solved puzzle: whether it was helped, and on which day."""

import datetime
import os
import time

import pytest

from game.core.registry import TITLES
from game.learn.puzzles import daily_puzzle
from game.storage.progress import Kind
from tests.scenes.learn.test_learning import solve


@pytest.fixture
def fly_to():
    """Sets the time zone. The two ends of the map never have the same date."""
    if os.name != "posix":
        pytest.skip("needs tzset")
    with pytest.MonkeyPatch.context() as patch:

        def fly_to(end):
            patch.setenv("TZ", {"west": "WEST+12", "east": "EAST-14"}[end])
            time.tzset()
            return datetime.date.today()

        yield fly_to
    time.tzset()


def open_daily(driver):
    driver.app.go_home()
    driver.choose("Puzzles")
    driver.choose("Today's puzzle")
    driver.settle()


def test_a_hint_marks_the_puzzle_as_helped_even_after_leaving_and_coming_back(driver):
    open_daily(driver)
    driver.choose("Hint")
    assert driver.table.heading() == ("Today's puzzle",)
    open_daily(driver)
    solve(driver)
    assert driver.shows("Solved, with help")
    driver.key("return")
    assert all(map(driver.shows, ("Solved today, with help", "1 with help", "Streak: 1 day")))
    driver.key("escape")
    driver.choose("My page")
    helped = []
    for title in TITLES.values():
        driver.choose(title.rules.name)
        helped.append(driver.shows("1 with help"))
    assert helped.count(True) == 1


def test_a_hint_after_a_solve_without_help_takes_nothing_away(driver):
    open_daily(driver)
    solve(driver)
    assert driver.shows("Solved!")
    open_daily(driver)
    driver.key("h")
    solve(driver)
    driver.key("return")
    assert (driver.shows("Solved today."), driver.shows("with help")) == (True, False)


def test_puzzles_left_open_move_on_with_the_date(driver, fly_to):
    fly_to("west")
    open_daily(driver)
    solve(driver)
    driver.key("return")
    later = fly_to("east")
    assert not driver.shows("Solved today")
    driver.choose("Today's puzzle")
    assert driver.scene.exercise.puzzle == daily_puzzle(later)


def test_a_puzzle_counts_for_its_own_day_and_the_streak_survives_a_flight_west(driver, fly_to):
    day = fly_to("east")
    open_daily(driver)
    fly_to("west")
    assert driver.shows(f"Puzzle of {day}")
    solve(driver)
    driver.key("return")
    assert (driver.app.store.progress.keys(Kind.DAILY), driver.shows("Streak: 1 day")) == ({str(day)}, True)
