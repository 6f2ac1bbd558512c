"""A data folder as format 1 wrote it. Every later version must open it: never write that folder again."""

import datetime
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.club.results import Rung
from game.core.match import Cup, Origin
from game.core.match_file import read_matches
from game.core.record import write_record
from game.core.registry import TITLES
from game.learn.deals import load_deals
from game.storage import schema
from game.storage.match_entry import from_entry, to_entry
from game.storage.progress import Kind
from game.storage.settings import Settings
from tests.matches import match_of, plain, records_in

FIXTURE = Path(__file__).with_name("format-1")


@pytest.fixture
def store(home, start):
    shutil.copytree(FIXTURE / "home", home)
    store = start()
    yield store
    assert store.take_notices() == []


def test_its_matches_are_all_there(store):
    saved = [replace(match, id="", cup=None, furthest=(), origin=None) for match in store.page(None, 0, 99)]
    saved = [replace(match, players=tuple(replace(each, person="") for each in match.players)) for match in saved]
    exported = [replace(match, id="", origin=None) for match in read_matches(FIXTURE / "matches.txt").matches]
    assert list(map(plain, saved)) == list(map(plain, exported))
    counts = {"clock": 1, "rhombus": 1, "singer": 2, "konigsberg": 2}
    assert {game: store.count(game) for game in counts} == counts


def test_its_unfinished_cup_can_be_redone_and_saved(store, start):
    (match,) = store.unfinished_cups()
    assert match.cup == Cup(("clock", "rhombus", "singer", "konigsberg"), ((2, 0), (1, 1)))
    assert write_record(match.round) == "singer d4 f6 c1"
    store.save(match.redone())
    later = start()
    assert (records_in(later)[0], later.count()) == ("singer d4 f6 c1 e8", 6)


def test_its_progress_is_all_there(store):
    progress = store.progress
    assert {kind: progress.keys(kind) for kind in Kind if progress.keys(kind)} == {
        Kind.LESSON: {"clock/home"},
        Kind.LESSON_OFFERED: {"clock"},
        Kind.TOPIC: {"clock/cooling"},
        Kind.PUZZLE: {"clock-0a1b2c3d"},
        Kind.DAILY: {"2026-12-24", "2026-12-25"},
    }
    assert progress.streak(datetime.date(2026, 12, 25)) == 2
    assert {game: progress.ladder(game) for game in TITLES if progress.ladder(game)} == {
        "clock": {2: Rung(wins=1)},
        "singer": {5: Rung(losses=1)},
        "konigsberg": {3: Rung(assisted_wins=1)},
    }


def test_its_settings_are_all_there(store):
    assert store.settings == Settings(
        language="zh-Hant",
        speed=1.5,
        reduced_motion=True,
        music_volume=0.25,
        effects_volume=0.75,
        fullscreen=True,
        turn_table=False,
        rumble=False,
        names=("Zoë O'Neil", "小明"),
        assists_off=(frozenset({"danger"}), frozenset()),
        levels=(4, None),
        starter=1,
        timer=5,
        fair_deal=False,
    )


def test_opening_it_marks_it_as_the_newest_format(store, home):
    store.flush()
    assert int.from_bytes((home / "oddboard.db").read_bytes()[60:64]) == len(schema.MIGRATIONS)


@pytest.mark.parametrize(
    ("record", "imported", "origin"),
    [
        ("singer d4", False, Origin.DEALT),
        (f"clock {load_deals(TITLES['clock'])[-1]} pass", False, Origin.DEALT),
        ("clock 0,2,0,4,0,6,0,8,0,10,11,12;0;0", False, Origin.GIVEN),
        ("clock 2,3,4,5,6,7,8,9,10,11,12,1", False, Origin.GIVEN),
        ("singer d4", True, Origin.IMPORTED),
    ],
)
def test_only_a_start_that_cannot_favour_the_player_counts_as_dealt(record, imported, origin):
    entry = to_entry(match_of(record)) | {"imported": imported}
    del entry["origin"], entry["agreed"]
    assert (from_entry(entry).origin, from_entry(entry).agreed) == (origin, False)


def test_looking_at_an_old_match_does_not_move_it_to_the_top(store):
    before = records_in(store)
    store.save(store.page(None, 3, 1)[0])
    assert records_in(store) == before
