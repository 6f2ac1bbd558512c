import pytest

from game.club.results import PersonResult
from game.club.trophies import Deeds, trophies


def result(verdict, level=None, game="clock"):
    return PersonResult("", game, level, verdict)


def earned(results=(), **deeds):
    return {trophy.name for trophy in trophies(Deeds(results, ("clock", "singer"), **deeds)) if trophy.earned}


@pytest.mark.parametrize(
    ("results", "names"),
    [
        ([result("losses", 8), result("draws", 5)], set()),
        ([result("shared_wins", 8)], {"Better together"}),
        ([result("assisted_wins", 8), result("wins", game="singer")], {"First win", "All-rounder"}),
        ([result("edge_wins", 8), result("wins", 5)], {"First win", "Outfoxed", "Dragon tamer"}),
        ([result("assisted_wins", level) for level in range(1, 9)], {"First win", "Zookeeper"}),
        ([result("assisted_wins", level) for level in (None, *range(1, 8))], {"First win"}),
        ([result("losses")] * 100, {"Regular"}),
    ],
)
def test_results_earn_only_what_they_show(results, names):
    assert earned(results) == names


def test_the_week_of_daily_puzzles_must_be_unbroken():
    assert earned(daily_puzzles=[f"2026-03-0{day}" for day in (1, 2, 3, 5, 6, 7, 8, 9)], puzzles=49) == set()
    week = ["2026-02-27", "2026-02-28", *(f"2026-03-0{day}" for day in (1, 2, 3, 4, 5, 9))]
    assert earned(daily_puzzles=week, puzzles=50) == {"On fire", "Puzzler"}
