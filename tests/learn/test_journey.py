"""Reading the Journey's files, and judging a try."""

import json

import pytest

from game.core.record import read_record
from game.learn.journey import FOLDER, load_journey
from game.learn.journey_goals import Aim, Goal, Try

STOP = {
    "id": "race",
    "chapter": 1,
    "kind": "match",
    "game": "konigsberg",
    "title": "Race",
    "story": "Run.",
    "goals": ["win", "no-help", "moves 1"],
    "record": "konigsberg",
    "opponent": 1,
}
SHOT = "konigsberg DEFB GF"


def load(tmp_path, *lines):
    (tmp_path / "chapters.jsonl").write_bytes((FOLDER / "chapters.jsonl").read_bytes())
    (tmp_path / "stops.jsonl").write_text(
        "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    )
    problems = []
    return [stop for chapter in load_journey(problems, tmp_path) for stop in chapter.stops], problems


def try_of(record, start="konigsberg", **fields):
    return Try(start=read_record(start), played=read_record(record), **fields)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ('{"id": ', "The JSON is broken"),
        ({"id": "first"}, "used twice"),
        ({"chapter": 9}, "“chapter” must be from 1 to 8"),
        ({"kind": "boss"}, "“kind” cannot be “boss”"),
        ({"game": "chess"}, "“game” cannot be “chess”"),
        ({"goals": ["win"]}, "three goals"),
        ({"goals": ["finish", "win", "win"]}, "three goals"),
        ({"goals": ["win", "moves", "win"]}, "“moves” is not a goal"),
        ({"goals": ["win 3", "moves 1", "win"]}, "“win 3” is not a goal"),
        ({"goals": ["win", "moves ²", "win"]}, "is not a goal"),
        ({"record": "konigsberg DG"}, "Move 1"),
        ({"record": SHOT}, "already over"),
        ({"opponent": "strong"}, "“opponent” must be a whole number"),
        ({"kind": "puzzle", "goals": ["finish", "no-help", "slips 0"]}, "“puzzles” is missing"),
    ],
)
def test_a_damaged_line_is_reported_and_the_rest_load(tmp_path, damage, cause):
    damaged = damage if isinstance(damage, str) else STOP | damage
    stops, problems = load(tmp_path, STOP | {"id": "first"}, damaged, STOP | {"id": "last"})
    assert [stop.id for stop in stops] == ["first", "last"]
    assert len(problems) == 1
    assert "stops.jsonl, line 2" in problems[0]
    assert cause in problems[0]


def test_stars_come_only_at_the_end_and_only_with_the_first(tmp_path):
    (stop,), _problems = load(tmp_path, STOP)
    assert stop.stars(try_of("konigsberg DEFB")) == set()
    assert stop.stars(try_of(SHOT)) == {0, 1, 2}
    assert stop.stars(try_of(SHOT, helped=True)) == {0, 2}
    assert stop.stars(try_of(SHOT, start="konigsberg DEFB")) == set()


def test_a_move_is_held_only_once_the_reply_has_not_won():
    lost = try_of(SHOT, start="konigsberg DEFB")
    assert Goal(Aim.HOLD, 0).is_met(lost)
    assert not Goal(Aim.HOLD, 1).is_met(lost)


def test_a_limit_ends_the_try_after_the_reply(tmp_path):
    (stop,), _problems = load(tmp_path, STOP | {"limit": 1, "goals": ["hold 1", "no-help", "moves 1"]})
    assert not stop.is_over(try_of("konigsberg DA"))
    assert stop.stars(try_of("konigsberg DA GJ")) == {0, 1, 2}
