import json

import pytest

from game.analysis.factory import engine_for
from game.analysis.head_start import with_head_start
from game.cli import main
from game.core.registry import TITLES
from game.core.rules import Seat


@pytest.mark.parametrize("game", ["rhombus", "singer"])
def test_a_head_start_counts_as_that_many_points_of_margin(game):
    rules = TITLES[game].rules
    standing = engine_for(rules).early_standing
    assert with_head_start(rules, standing(Seat.FIRST, -4), 3) == pytest.approx(standing(Seat.FIRST, -1))
    assert with_head_start(rules, standing(Seat.FIRST, -20), 19) == pytest.approx(standing(Seat.FIRST, -1), abs=0.01)
    assert with_head_start(rules, 0, 99) < 1


@pytest.mark.parametrize(("command", "sign"), [(["analyse", "--ms", "20"], -1), (["review"], 1)])
def test_the_commands_take_one(command, sign, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.analysis.review.MOST_SECONDS", 0.02)
    (file := tmp_path / "round.txt").write_text("singer d4")
    assert main([*command, "--head-start", "9", str(file)]) == 0
    assert sign * json.loads(capsys.readouterr().out)["moves"][0]["standing"] > 0.9
