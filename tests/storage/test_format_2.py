"""A data folder as format 2 wrote it. Every later version must open it: never write that folder again."""

import shutil
from pathlib import Path

from game.club.results import Rung
from game.core.match import Origin
from game.core.record import write_record
from game.storage.progress import Kind


def test_its_matches_and_progress_are_all_there(home, start):
    shutil.copytree(Path(__file__).with_name("format-2"), home)
    store = start()
    assert [(write_record(match.round), match.origin, match.agreed) for match in store.page(None, 0, 9)] == [
        ("konigsberg DE", Origin.GIVEN, True),
        ("rhombus bT0,0", Origin.IMPORTED, False),
        ("singer d4", Origin.DEALT, False),
    ]
    assert store.progress.ladder("singer") == {3: Rung(wins=1)}
    assert (store.progress.keys(Kind.PUZZLE_HELPED), store.take_notices()) == ({"clock-0a1b2c3d"}, [])
