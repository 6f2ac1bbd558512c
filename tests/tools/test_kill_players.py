from random import Random

from tools.measure import kill_players as tool


def test_no_shown_move_is_lost_to_a_kill(home):
    report = tool.kill_players(home, 5, Random(0))
    assert report.faults == []
    assert report.shown >= 10


def test_a_lost_move_would_be_noticed(home, monkeypatch):
    monkeypatch.setattr(tool, "_shown_until_killed", lambda folder, random: [("lost", "singer d4 ")])
    assert tool.kill_players(home, 1, Random(0)).faults == ["Shown, but not saved: singer d4 "]
