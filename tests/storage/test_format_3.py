"""A data folder as format 3 wrote it. Every later version must open it: never write that folder again."""

import json
import shutil
from pathlib import Path

import pytest

from game.club.person import FIRST
from game.club.results import Rung
from game.core.handicap import Handicap
from game.core.match import Timer
from game.core.record import write_record
from game.learn.training import Training
from game.scenes.journey.logbook import Logbook
from game.scenes.journey.traveller import Traveller
from game.storage.progress import Kind
from game.storage.settings import Placement
from tests.scenes.journey.visiting import stop_named

FIXTURE = Path(__file__).with_name("format-3")


@pytest.fixture
def store(home, start):
    shutil.copytree(FIXTURE, home)
    store = start()
    yield store
    assert store.take_notices() == []


def test_its_people_and_settings_are_all_there(store):
    roster = [(person.name, person.removed) for person in store.people.by_id.values()]
    assert roster == [("Zoë O'Neil", False), ("小明", False), ("Gone", True)]
    settings, ming = store.settings, store.settings.current_person
    assert (ming.name, ming.assists_off, ming.outfit) == ("小明", {"danger"}, {"straw-hat"})
    assert (settings.language, settings.seats, settings.talk) == ("zh-Hant", (ming.id, FIRST), False)
    assert settings.window == Placement(10, 20, 1280, 720, False)


def test_its_matches_are_all_there(store):
    assert [(match.id, write_record(match.round), match.finished) for match in store.page(None, 0, 9)] == [
        ("party-2", "konigsberg DA", False),
        ("party-1", "konigsberg DEFB", True),
        ("studied", "singer d4 f6 c1", True),
        ("handicap", "rhombus bT0,0", False),
        ("rated", "konigsberg DE", True),
        ("star", "singer d4", True),
    ]
    match = store.load("handicap")
    assert match.handicap == Handicap(head_start=(0, 2), minutes=(3, 5), may_take_help=(False, True))
    assert match.timer == Timer(5, (170, 300))
    assert store.load("rated").rated


def test_its_results_and_ratings_are_all_there(store):
    first, ming = store.people.progress(FIRST), store.progress
    assert first.ladder("singer") == {2: Rung(wins=1)}
    assert ming.rivals() == {FIRST: Rung(losses=1)}
    steps = [(step.result.id, step.result.score, step.result.opponent) for step in ming.history("konigsberg")]
    assert steps == [("rated", 1, 400), ("party-1 1", 0, 584)]


def test_its_study_is_all_there(store):
    study = store.studies.of(store.load("studied"))
    assert (write_record(study.tree.played), write_record(study.cursor)) == ("singer d4 f6 c1", "singer d4 e6")
    assert study.tree.comments == {study.cursor: "Wider {here}: 好棋"}


def test_its_party_goes_on(store):
    party = store.parties.unfinished()
    assert [(each.player.name, each.player.level) for each in party.members] == [
        ("Zoë O'Neil", None),
        ("小明", None),
        ("", 1),
    ]
    assert [(result.match, result.points) for result in party.results] == [("party-1", (2, 0))]
    assert store.load(party.under_way.match).party == party.id


def test_its_puzzles_and_journey_are_all_there(store):
    progress, training = store.progress, Training(store.progress)
    assert (progress.keys(Kind.PUZZLE_CLEAN), progress.keys(Kind.PUZZLE_MISSED)) == (
        {"clock-0523e365"},
        {"clock-09a220ad"},
    )
    assert (round(training.rating.value), training.best_run, progress.keys(Kind.DAILY)) == (587, 7, {"2026-12-25"})
    assert Traveller(progress).stars(stop_named("clock-home")) == {0, 1, 2}
    go = Logbook(progress, stop_named("first-race")).go
    assert (go.helped, go.played.moves[go.start.ply :]) == (True, [6, 5])


def test_both_files_tell_version_1_to_leave_them_alone():
    assert int.from_bytes((FIXTURE / "oddboard.db").read_bytes()[60:64]) == 3
    assert json.loads((FIXTURE / "settings.json").read_text(encoding="utf-8"))["format"] == 3
