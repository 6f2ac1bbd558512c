from collections import Counter

import pytest

from game.scenes.settings.credits import CreditsScene
from tests.monkey.checks import check_the_way_out
from tests.monkey.monkey import Monkey
from tests.monkey.reach import not_reached


def test_random_events_break_nothing():
    """There are enough for each leap to be made."""
    reached = Counter()
    Monkey(1, reached).run(2500)
    deep = {"StudyScene", "EditorScene", "ShareDialog", "LobbyScene", "SummaryScene", "MapScene", "a rated match"}
    assert deep.isdisjoint(not_reached(reached))
    assert reached["saved matches"]


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_dead_end_would_be_noticed(driver, monkeypatch, device):
    monkeypatch.setattr(CreditsScene, "back", lambda scene: None)
    driver.open(driver.app.routes.credits())
    with pytest.raises(AssertionError, match="No way out"):
        check_the_way_out(driver, device)
