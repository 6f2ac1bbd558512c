from collections import Counter

import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_break_nothing(seed):
    reached = Counter()
    Monkey(seed, reached).run(2500)
    assert len(reached) > 8
    assert reached["saved matches"]
