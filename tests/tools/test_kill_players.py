from random import Random

import pytest

from tools.measure.kill_players import SCENARIOS
from tools.measure.kills.killing import kill_repeatedly


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_lost_to_a_kill(home, name):
    kills = 5 if name == "match" else 2
    report = kill_repeatedly(SCENARIOS[name], home, kills, Random(0))
    assert report.faults == []
    assert report.steps >= 2 * kills


def test_a_loss_would_be_noticed(home):
    assert SCENARIOS["match"].check(home, [("lost", "singer d4 ")]) == ["Shown, but not saved: singer d4 "]
    assert SCENARIOS["study"].check(home, [3]) == ["A study was saved with 3 moves, but has 0"]
    assert SCENARIOS["journey"].check(home, [("first", "nest", {0})]) == ["The stars of nest were shown, but not saved"]
    assert SCENARIOS["migration"].check(home, [home / "empty"]) == ["empty did not open whole"]
