"""Reading lessons and topics, and judging a learner's moves."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.registry import TITLES
from game.core.rules import Seat
from game.learn.judgement import Judgement
from game.learn.lessons import load_lessons
from game.learn.rulebook import load_topics

RECORD = "clock 1,2,8,0,3,0,7,6,9,10,4,12"
CAPTURE = {
    "task": "Capture.",
    "accept": ["3"],
    "replies": ["5"],
    "mistakes": [{"moves": ["4"], "why": "Not the 4."}],
    "otherwise": "No capture.",
}
DROP = {"task": "Drop.", "accept": ["6"]}
LESSON = {"id": "a", "title": "A", "record": RECORD, "turns": [CAPTURE, DROP], "success": "Done."}
TOPIC = {"id": "a", "title": "A", "text": "So.", "rulings": ["Thus."], "record": RECORD, "moves": ["3", "5"]}


def load(root, loader, files, game="clock"):
    for name, rows in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text("\n".join(map(json.dumps, rows)))
    problems = []
    return loader(replace(TITLES[game], levels_root=root), problems), problems


def lessons_of(root, *rows, game="clock"):
    return load(root, load_lessons, {f"{game}/lessons.jsonl": rows}, game)


def topics_of(root, *rows, general=()):
    return load(root, load_topics, {"clock/rulebook.jsonl": rows, "rulebook.jsonl": general})


@pytest.mark.parametrize(
    ("moves", "judgement", "words", "next_move"),
    [
        ("", Judgement.RIGHT, "Capture.", 3),
        ("4", Judgement.WRONG, "Not the 4.", None),
        ("pass", Judgement.WRONG, "No capture.", None),
        ("3", Judgement.RIGHT, "Capture.", 5),
        ("3 5", Judgement.RIGHT, "Drop.", 6),
        ("3 5 pass", Judgement.WRONG, "Drop.", None),
        ("3 5 6", Judgement.SOLVED, "Done.", None),
    ],
)
def test_each_point_of_a_lesson_has_its_verdict_and_next_move(tmp_path, moves, judgement, words, next_move):
    [lesson], _problems = lessons_of(tmp_path, LESSON)
    played = lesson.start
    for move in moves.split():
        played = played.play_written(move)
    feedback = lesson.judge(played)
    assert (feedback.judgement, str(feedback.words), lesson.next_move(played)) == (judgement, words, next_move)


def test_the_learner_is_whoever_is_due_and_is_shown_the_shortest_move(tmp_path):
    row = LESSON | {"record": "konigsberg DE", "turns": [DROP | {"accept": ["*B"]}]}
    [lesson], _problems = lessons_of(tmp_path, row, game="konigsberg")
    assert (lesson.seat, lesson.next_move(lesson.start)) == (Seat.SECOND, "GCB")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "b"}, "The id “b” is used twice"),
        ({"record": f"{RECORD} 1"}, "Move 1 (1): 1 is home, and never moves again"),
        ({"record": f"{RECORD} pass pass"}, "Move 3: no legal move is written “3”"),
        ({"barred": "3"}, "“barred” must be an illegal move"),
        ({"turns": []}, "A lesson needs a turn, and each turn a move to accept"),
        ({"turns": [DROP | {"accept": []}]}, "A lesson needs a turn, and each turn a move to accept"),
        ({"turns": [CAPTURE | {"accept": ["3", "33"]}]}, "Move 1: no legal move is written “33”"),
        ({"turns": [CAPTURE | {"replies": ["3"]}]}, "Move 2: no legal move is written “3”"),
        ({"turns": [CAPTURE | {"replies": []}, DROP]}, "Move 2 belongs to the other seat: check the replies"),
        ({"turns": [CAPTURE | {"replies": ["5", "6"]}]}, "Move 3 belongs to the other seat: check the replies"),
        ({"turns": [CAPTURE | {"accept": ["3", "pass"]}, DROP]}, "Move 3: no legal move is written “6”"),
        ({"turns": [CAPTURE | {"mistakes": [{"moves": ["1"], "why": "?"}]}]}, "Move 1: no legal move is written “1”"),
    ],
)
def test_a_lesson_that_cannot_be_played_through_is_reported(tmp_path, change, cause):
    lessons, problems = lessons_of(tmp_path, LESSON | {"id": "b"}, LESSON | change, LESSON | {"id": "c"})
    assert [lesson.id for lesson in lessons] == ["b", "c"]
    assert problems == [f"clock/lessons.jsonl, line 2: {cause}"]


def test_a_lesson_too_broad_to_check_is_reported(tmp_path):
    row = LESSON | {"record": "konigsberg", "turns": [DROP | {"accept": ["*"], "replies": ["*"]}]}
    lessons, [problem] = lessons_of(tmp_path, row, game="konigsberg")
    assert not lessons
    assert "too many ways" in problem


def test_general_topics_follow_the_games_own(tmp_path):
    [own, general], problems = topics_of(tmp_path, TOPIC, general=[{"id": "b", "title": "B", "text": "Always."}])
    assert [played.last_move for played in own.diagram] == [None, 3, 5]
    assert [str(ruling) for ruling in own.rulings] == ["Thus."]
    assert (general.id, general.diagram, general.caption, problems) == ("b", (), None, [])


def test_an_illegal_move_in_a_diagram_is_reported(tmp_path):
    problem = "clock/rulebook.jsonl, line 1: Move 2 (3): 3 is cooling: it has just moved"
    assert topics_of(tmp_path, TOPIC | {"moves": ["3", "3"]}) == ([], [problem])


names = st.sampled_from([*LESSON, *TOPIC, *CAPTURE, "caption", "why", "en"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["3", "*", "[", RECORD]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=4,
)
changes = st.dictionaries(names, values, max_size=2)


@given(change=changes, in_turn=changes)
def test_any_damage_gives_a_value_or_a_message(tmp_path_factory, change, in_turn):
    root = tmp_path_factory.getbasetemp()
    for entries, problems in (
        lessons_of(root, LESSON | {"turns": [CAPTURE | in_turn, DROP]} | change),
        topics_of(root, TOPIC | change),
    ):
        assert len(entries) + len(problems) == 1
        assert all(".jsonl, line 1: " in problem for problem in problems)
