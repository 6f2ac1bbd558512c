"""The duel of two checkouts, and its sequential test."""

import re
import sys
from random import Random

import pytest

from game.bots.ratings import expected_score
from tools.measure import duel
from tools.measure.sprt import Sprt


def decision(sprt, elo, random):
    pairs = []
    while (accepted := sprt.accepts(pairs)) is None:
        pairs.append(sum(random.random() < expected_score(elo, 0) for _game in range(2)) / 2)
    return accepted


@pytest.mark.parametrize(("elo", "right"), [(0, False), (150, True)])
def test_the_sequential_test_is_seldom_wrong(elo, right):
    random = Random(0)
    assert sum(decision(Sprt(0, 150), elo, random) is right for _run in range(100)) >= 90


def test_two_won_pairs_decide_nothing():
    assert Sprt(0, 50).accepts([1, 1]) is None


def test_a_duel_goes_on_from_its_log(tmp_path, monkeypatch, capsys):
    log = tmp_path / "duel.jsonl"
    command = ["duel", "singer", str(duel.HERE), "--level", "1", "--log", str(log), "--pairs"]
    for pairs in ("1", "2"):
        monkeypatch.setattr(sys, "argv", [*command, pairs])
        duel.main()
    assert re.findall(r"\d+ matches", capsys.readouterr().out) == ["2 matches", "4 matches"]
    assert len(log.read_text().splitlines()) == 2


def test_a_folder_that_is_no_checkout_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["duel", "singer", str(tmp_path)])
    with pytest.raises(SystemExit):
        duel.main()
    assert "is not a checkout" in capsys.readouterr().err
