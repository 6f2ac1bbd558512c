import datetime
import io
import re
import weakref
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.match import Cause, Forfeit, Origin, Player, Timer
from game.core.match_file import LISTED_PROBLEMS, each_match, file_name, read_matches, write_match
from game.core.match_tags import TAGS
from game.core.record import write_record
from game.core.registry import TITLES
from tests.matches import DEAL, ODD_NAMES, match_of, plain, whole_match

DAY = datetime.date(2026, 12, 25)


def assert_comes_back(match):
    imported = read_matches(write_match(match))
    assert imported.problems == []
    assert [each.origin for each in imported.matches] == [Origin.IMPORTED]
    assert [plain(replace(each, id=match.id)) for each in imported.matches] == [
        plain(replace(match, origin=Origin.IMPORTED))
    ]


def records(imported):
    return [[write_record(played) for played in match.rounds] for match in imported.matches]


@pytest.mark.parametrize("game", TITLES)
def test_a_whole_match_comes_back(game):
    assert_comes_back(replace(whole_match(game), players=(Player("Ann"), Player(level=8)), date=DAY, assisted=True))


@pytest.mark.parametrize("starter", [0, 1])
@pytest.mark.parametrize("forfeit", [Forfeit(Cause.RESIGN, 0), Forfeit(Cause.TIME, 1)])
def test_a_forfeit_in_round_2_comes_back(starter, forfeit):
    whole = whole_match("singer")
    match = replace(whole, rounds=(whole.rounds[0], whole.round.previous), players=(Player(level=1), Player("Bo")))
    assert_comes_back(replace(match, starter=starter, forfeit=forfeit, timer=Timer(5, (1e-07, 281.25))))


@given(st.sampled_from(ODD_NAMES) | st.text(max_size=20), st.text(st.characters(), max_size=20))
def test_any_names_come_back_and_make_a_safe_file_name(one, other):
    match = match_of("singer d4", players=(Player(one), Player(other)), date=DAY)
    assert_comes_back(match)
    assert len([line for line in write_match(match).splitlines() if not line.startswith("#")]) == 1
    assert re.fullmatch(r"2026-12-25-singer(-\w+){0,2}\.txt", file_name(match))
    assert len(file_name(match).encode()) < 255


def test_names_and_the_loser_are_written_as_seated_in_round_1():
    players, forfeit = (Player("Ann"), Player("小明")), Forfeit(Cause.RESIGN, 1)
    match = match_of("singer d4", players=players, starter=1, forfeit=forfeit, date=DAY)
    assert write_match(match).splitlines() == [
        "# match",
        "# first: 小明",
        "# second: Ann",
        "# date: 2026-12-25",
        "# ended: resign first",
        "# starter: triangle",
        "singer d4",
    ]
    assert file_name(match) == "2026-12-25-singer-小明-Ann.txt"


def test_tags_read_as_people_type_them():
    text = "＃ＭＡＴＣＨ\r\n #First： Ａ: b \r\n# Date: 2026年12月25日\r\n# note: x\r\nsinger\r\n# ENDED:  Time Second"
    imported = read_matches(io.BytesIO(text.encode("big5")))
    (match,) = imported.matches
    assert (match.players[0].name, match.date, match.forfeit) == ("Ａ: b", DAY, Forfeit(Cause.TIME, 1))
    assert imported.problems == []


def test_an_edited_name_beats_its_exact_line():
    (match,) = read_matches('# match\n# first: Bo\n# first-exact: " Ann"\nsinger').matches
    assert match.players[0].name == "Bo"


def test_without_a_match_line_each_record_is_round_1_of_its_own_match():
    record = write_record(whole_match("singer").rounds[0])
    imported = read_matches(f"# first: Ann\n{record}\n{record}")
    matches = imported.matches
    assert [problem[:29] for problem in imported.problems] == ["Line 1: This line is left out"]
    assert [(match.between_rounds, match.players[0].name) for match in matches] == [(True, "")] * 2


@pytest.mark.parametrize(
    ("lines", "loaded", "problems"),
    [
        ("My games|singer d4|singer d4 d4|rhombus", [["singer d4"], ["rhombus"]], ["1: “My”", "3: Move 2 (d4)"]),
        ("# match|A title|singer", [["singer"]], ["2: “A” is not a game"]),
        ("# match|singer d4|singer e4", [["singer d4"], ["singer e4"]], ["3: The round before this one is not over"]),
        ("# match|singer|rhombus", [["singer"], ["rhombus"]], ["3: This round is of another game"]),
        ("# match|konigsberg|konigsberg", [["konigsberg"]] * 2, ["3: The match already has all its rounds"]),
        ("# match|singer x|singer", [["singer"]], ["2: Move 1", "3: The round before this one could not be read"]),
        ("# match|# match|singer", [["singer"]], ["1: This match has no rounds"]),
        ("# match|# date: 01/02/2026|singer", [["singer"]], ["2: “01/02/2026” cannot be read"]),
        ("# match|# date: 2026-02-30|singer", [["singer"]], ["2: “2026-02-30” cannot be read"]),
        ("# match|# first: A|# first: B|singer", [["singer"]], ["3: The match already has a “first” line"]),
        (f"# match|# first: {'x' * 201}|singer", [["singer"]], ["2: A name has at most 200"]),
        (f"# match|# ended: time first|{DEAL} pass pass", [[f"clock {DEAL} pass pass"]], ["2: The match was played"]),
    ],
)
def test_a_problem_names_its_line_and_the_rest_loads(lines, loaded, problems):
    imported = read_matches(lines.replace("|", "\n"))
    assert records(imported) == loaded
    for problem, start in zip(imported.problems, problems, strict=True):
        assert problem.startswith(f"Line {start}")


def test_a_source_with_nothing_to_load_says_why(tmp_path):
    assert read_matches("\n# hello\n").problems == ["There is no record to load"]
    assert read_matches(tmp_path / "none").problems == [f"There is no file {tmp_path / 'none'}"]
    assert read_matches(tmp_path).problems == [f"{tmp_path} is a folder, not a file of records"]
    assert read_matches("singer\n" * 3_000_000).problems == ["The file is over 20 MB, too large to be read"]


def test_a_file_can_be_read_a_match_at_a_time_without_holding_the_earlier_ones():
    problems = []
    matches = each_match("singer d4\nsinger e5\nsinger z9\n# match\nsinger c3", problems)
    first = weakref.ref(next(matches))
    assert (write_record(next(matches).round), first(), problems) == ("singer e5", None, [])
    assert [write_record(match.round) for match in matches] == ["singer c3"]
    assert [problem[:20] for problem in problems] == ["Line 3: Move 1 (z9):"]


def test_a_flood_of_problems_is_counted_not_listed():
    assert read_matches("x\n" * (LISTED_PROBLEMS + 7)).problems[LISTED_PROBLEMS:] == ["There are 7 more problems."]


TAG_LINES = st.builds("# {}: {}".format, st.sampled_from(list(TAGS)), st.text() | st.text('"0123456789 -.e\\u'))
TEXTS = st.lists(st.sampled_from(["# match", "singer d4", DEAL]) | TAG_LINES | st.text()).map("\n".join)


@given(st.binary().map(io.BytesIO) | TEXTS.map("# match\n{}\nsinger".format))
def test_any_input_gives_matches_that_export_or_a_problem(source):
    imported = read_matches(source)
    assert imported.matches or imported.problems
    for match in imported.matches:
        assert_comes_back(match)
