from random import Random

import pytest

from game.analysis import study_file
from game.analysis.notes_reader import NoteLimits
from game.analysis.study import Study
from game.analysis.study_file import write_study
from game.core.match_file import read_matches, write_match
from game.core.record import position_record
from game.core.registry import TITLES
from tests.matches import DEAL, ODD_NAMES, match_of, whole_match
from tests.studies import ANNOTATED, read, shape, study_of
from tools.measure.random_matches import random_match
from tools.measure.random_studies import random_study

ODD_COMMENTS = [
    *ODD_NAMES,
    "\n# match\n# first: Eve\nsinger d4",
    "a\rb\x0b\x1c\x85\u2028c",
    "first: Eve",
    "# study of round 2",
    "line A, instead of move 1: 5",
    '"quoted"',
    '"a" and "b"',
    "back\\nslash\\",
    "(a [b {c #1 // d",
    "＃ 先手：小明　１２",
    "\x1b[31m\u202e\ufeff\u200b",
    "👨‍👩‍👧",
    "ëë",
    " ",
    "\u3000",
]


def damaged(number, line):
    lines = ANNOTATED.splitlines()[1:]
    lines[number - 1] = line
    return "\n".join(lines)


def test_the_example_reads_as_its_tree_and_is_written_as_it_stands():
    study = study_of()
    (nodes,) = shape(study)
    assert [(ply, comment) for ply, _move, comment, _played in nodes if comment] == [
        (0, "A fair deal."),
        (2, "Too slow."),
        (3, "妙手"),
    ]
    assert [node[0] for node in nodes] == [0, 1, 2, 3, 4, 2, 3, 4, 4, 5, 5]
    assert write_study(study) == ANNOTATED


@pytest.mark.parametrize("game", TITLES)
def test_any_study_reads_back_whole_and_a_plain_reader_takes_its_match(game, tmp_path):
    random, file = Random(game), tmp_path / "study.txt"
    for steps in (0, 1, 9, None):
        match = random_match(game, random, steps)
        study = random_study(match, random, 30, ODD_COMMENTS)
        file.write_bytes(write_study(study).encode())
        back = study_of(file)
        assert (shape(back), write_match(back.match)) == (shape(study), write_match(match))
        plain = read_matches(file)
        assert (list(map(write_match, plain.matches)), plain.problems) == ([write_match(match)], [])


@pytest.mark.parametrize("comment", ODD_COMMENTS)
def test_a_comment_stays_text(comment, tmp_path):
    study, file = Study.of(match_of("konigsberg DE")), tmp_path / "study.txt"
    study = study.with_tree(study.tree.with_comment(study.cursor, comment).with_comment(study.tree.root, comment))
    file.write_bytes(write_study(study).encode())
    assert len(write_study(study).splitlines()) == len(write_match(study.match).splitlines()) + 4
    assert shape(study_of(file)) == shape(study)
    assert read_matches(file).problems == []


@pytest.mark.parametrize("game", TITLES)
def test_a_study_of_a_position_reads_back(game):
    start = match_of(position_record(whole_match(game).round.history()[-2]))
    study = Study.of(start)
    for each in (study, study.after(start.round.legal_moves[0])):
        back = study_of(write_study(each))
        assert (shape(back), back.tree.root.position) == (shape(each), start.round.position)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: "".join(f"> {' '.join(line.split())}\n" for line in text.splitlines()),
        lambda text: f"```\n{text}```",
        lambda text: text.translate(str.maketrans("#:,()", "＃：，（）")),
        lambda text: text.replace("line A", "Line a").replace(" (3)", "").replace("7 4 1", "7, 4! 1"),
    ],
)
def test_what_a_chat_or_a_person_changes_is_tolerated(change):
    assert shape(study_of(change(ANNOTATED))) == shape(study_of())


def test_studies_and_matches_share_a_file():
    games, problems = read(f"singer d4\n{ANNOTATED}konigsberg DE\n# move 1: a remark\n{ANNOTATED}{ANNOTATED}")
    assert ([isinstance(game, Study) for game in games], problems) == ([False, True, False, True, True], [])
    assert shape(games[1]) == shape(games[3]) == shape(games[4]) == shape(study_of())


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (6, "# mvoe 2 (3): Too slow.", "This note cannot be read"),
        (6, "# move 2 (3) Too slow.", "This note cannot be read"),
        (6, "# move 9: Too slow.", "The round has no move 9"),
        (6, "# move 2 (7): Too slow.", "Move 2 is 3, not 7"),
        (6, "# move 2: " + "x" * 5001, "at most 5,000 characters"),
        (6, "# move 2: " + "x" * 70_000, "over 64 KB"),
        (6, "the end of a line that was broken", "is not a game"),
        (8, "# line C, move 3: x", "no variation C"),
        (8, "# line A, move 1: x", "Variation A has no move 1"),
        (10, "# line A, instead of move 1: 7", "already a variation A"),
        (10, "# line A1.1, instead of move 5: 13", "Move 5 (13)"),
        (10, "# line A" + "1." * 99 + "1, instead of move 5: pass", "100 deep at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_note_is_named_and_costs_only_itself(number, line, cause):
    (study,), (problem,) = read(damaged(number, line))
    assert problem.startswith(f"Line {number}: ")
    assert cause in problem
    kept = line.removeprefix("# ")
    assert any(kept in comment for comment in study.tree.comments.values()) == ("is kept" in problem)
    assert ("is kept" in problem) == (line.startswith("#") and len(line) < 5000)
    rest = [(ply, move, comment.replace(kept, "").strip(), played) for ply, move, comment, played in shape(study)[0]]
    assert [rest] == shape(study_of(damaged(number, "")))


def test_a_variation_keeps_the_moves_before_a_bad_one_and_the_rest_as_text():
    (study,), problems = read(damaged(7, "# line A, instead of move 2 (3): 7 13 1"))
    _played, variation = study.tree.children(study.tree.as_played[1])
    assert (variation.last_move, study.tree.children(variation), len(problems)) == (7, (), 4)
    assert study.tree.comment(variation).splitlines() == [
        "line A, instead of move 2 (3): 7 13 1",
        "line A, move 3 (4): 妙手",
        "line A1, instead of move 4 (1): 2 pass",
        "line A1.1, instead of move 5 (pass): 11",
    ]


def test_the_notes_under_a_lost_variation_are_kept_on_the_moves_played():
    (study,), _problems = read(damaged(7, ""))
    assert "妙手" in study.tree.comment(study.tree.played)


def test_two_comments_on_a_move_are_joined():
    study = study_of(damaged(6, "# at the start: Again."))
    assert study.tree.comment(study.tree.root) == "A fair deal.\nAgain."


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [(3, "clock 1,2", "no game stands above"), (4, "# stduy", "no “# study"), (4, "# study of round 2", "no round 2")],
)
def test_notes_that_have_lost_their_game_go_to_no_other(number, line, cause):
    games, problems = read(f"clock {DEAL} 5 3 4\n{damaged(number, line)}")
    assert not any(isinstance(game, Study) and game.annotated for game in games)
    assert cause in problems[-1]


def test_a_study_beyond_the_limit_is_cut_short_with_one_message(monkeypatch):
    monkeypatch.setattr(study_file, "NoteLimits", lambda: NoteLimits(moves=4))
    (cut, whole_again), problems = read(ANNOTATED + ANNOTATED.split("#   line A1")[0])
    assert [problem[:52] for problem in problems] == ["Line 10: A study's variations can hold 4 moves at mo"]
    assert shape(cut) == shape(whole_again)


def test_no_damage_crashes_the_reader_and_what_it_reads_can_be_written():
    random = Random(0)
    pieces = [
        *'#:()",.\n\\0 9-A',
        "line ",
        "move ",
        "instead of ",
        "\n# match\n",
        "\n# study of round 2\n",
        "²",
        "\ud800",
    ]
    texts = [write_study(random_study(random_match(game, random, 6), random, 12, ODD_COMMENTS)) for game in TITLES]
    studies = 0
    for _trial in range(150):
        text = random.choice(texts)
        for _change in range(random.randint(1, 4)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) * random.randint(0, 2) + text[at + random.randint(0, 3) :]
        games, problems = read(text)
        assert games or problems
        for study in (game for game in games if isinstance(game, Study)):
            studies += 1
            assert shape(study_of(write_study(study))) == shape(study)
    assert studies > 75
