import io
from dataclasses import replace
from pathlib import Path

import pytest

from game.core import language
from game.core.match import Cause, Forfeit, Origin, Player
from game.core.match_file import read_matches, write_match
from game.core.record import write_record
from tests.matches import DEAL, match_of

PASTED = Path(__file__).parent / "pasted"
CLOCK = f"clock {DEAL}"


def records(imported):
    return [[write_record(played) for played in match.rounds] for match in imported.matches]


def names(imported):
    return [player.name for match in imported.matches for player in match.players]


def read(lines):
    return read_matches(lines.replace("|", "\n"))


@pytest.mark.parametrize(
    ("file", "players", "moves", "forfeit"),
    [
        ("match-1.txt", ["Ann", "小明"], [31, 28], None),
        ("no-match-line.txt", ["Ann", "Bob"], [1], Forfeit(Cause.RESIGN, 0)),
        ("tag-no-colon.txt", ["", ""], [1], Forfeit(Cause.RESIGN, 0)),
        ("title-above.txt", ["", ""], [3], None),
        ("wrapped-clock.txt", ["", ""], [4], None),
        ("wrapped-singer.txt", ["", ""], [28], None),
    ],
)
def test_a_pasted_file_is_one_whole_match(file, players, moves, forfeit):
    imported = read_matches(PASTED / file)
    (match,) = imported.matches
    assert (names(imported), [played.ply for played in match.rounds], match.forfeit) == (players, moves, forfeit)
    assert (imported.problems, match.origin) == ([], Origin.IMPORTED)


@pytest.mark.parametrize("spoken", language.LANGUAGES)
@pytest.mark.parametrize(
    ("file", "players"),
    [("big5-names.txt", ["家豪", "媽媽"]), ("gbk-names.txt", ["毛毛", "梅"]), ("cp1252-names.txt", ["Éric", "Åsa"])],
)
def test_names_in_an_older_encoding_are_right(file, players, spoken):
    language.switch(spoken)
    assert names(read_matches(PASTED / file)) == players


def test_a_doubtful_encoding_is_called_a_guess_once():
    (problem,) = read_matches(PASTED / "gbk-names.txt").problems
    assert problem.startswith("Line 2: The file's encoding was guessed to be GB18030")


@pytest.mark.parametrize(("spoken", "encoding"), [("zh-Hant", "big5"), ("zh-Hans", "gb18030")])
def test_the_language_settles_a_tie(spoken, encoding):
    language.switch(spoken)
    name = b"\xb1\xb1"
    imported = read_matches(io.BytesIO(b"# first: " + name + b"\nsinger d4"))
    assert names(imported)[0] == name.decode(encoding)


@pytest.mark.parametrize("name", ["ëë", "÷", "Zoë", "Тома", "רן"])
def test_an_exported_name_is_never_taken_for_gb18030(name):
    imported = read_matches(io.BytesIO(write_match(match_of("singer d4", players=(Player(name), Player()))).encode()))
    assert (names(imported), imported.problems) == ([name, ""], [])


def test_pasted_text_has_no_encoding_to_guess():
    assert names(read("# first: ëë|singer d4")) == ["ëë", ""]


@pytest.mark.parametrize(
    ("lines", "loaded"),
    [
        (f"{CLOCK} 5|3||4 2|1-0", [[f"{CLOCK} 5 3 4 2"]]),
        (f"> {CLOCK} 1. 5 # good|> 2. 3", [[f"{CLOCK} 5 3"]]),
        ("clock 8,6,1,11,9,|10,12,7,4,2,3,5 5|3", [[f"{CLOCK} 5 3"]]),
        ("clock 8,6,1,1|1,9,10,12,7,4,2,3,5 5", [[f"{CLOCK} 5"]]),
        (f"{DEAL},|{DEAL},", [[CLOCK], [CLOCK]]),
        (f"1. {DEAL} 5|2. {DEAL} 3", [[f"{CLOCK} 5"], [f"{CLOCK} 3"]]),
        (f"混亂時鐘：|{DEAL} 5", [[f"{CLOCK} 5"]]),
        ("rhombus bT0,|0 oL0,0", [["rhombus bT0,0 oL0,0"]]),
        ("konigsberg DE|FB GF", [["konigsberg DEFB GF"]]),
        ("Königsberg|DEFB|GF", [["konigsberg DEFB GF"]]),
        ("```text|Königsberg|# match|konigsberg DEFB|```", [["konigsberg DEFB"]]),
        ("singer|# match|konigsberg DEFB", [["singer"], ["konigsberg DEFB"]]),
        ("# match|singer|# match|singer d4", [["singer"], ["singer d4"]]),
        ("# match|singer d4|# first move was bad, and the match point too|# note: x", [["singer d4"]]),
    ],
)
def test_broken_lines_are_joined_and_headings_dropped(lines, loaded):
    imported = read(lines)
    assert (records(imported), imported.problems) == (loaded, [])


@pytest.mark.parametrize(
    ("lines", "loaded", "problem"),
    [
        (f"{CLOCK} 5|3 3", [[f"{CLOCK} 5"]], "2: This seems to continue line 1, but only that line is loaded. Move 3"),
        (f"{CLOCK} 1|2", [[f"{CLOCK} 1"]], "2: This seems to continue line 1, but only that line is loaded. The line"),
        (f"{DEAL}|8,6,1,11,9,10,12,7,4,2,3", [[CLOCK]], "2: A set-up has 12 numbers"),
        ("konigsberg DEFB|A fine game", [["konigsberg DEFB"]], "2: “A” is not a game"),
        ("singer d4|# ended: resign first|singer e5", [["singer d4"], ["singer e5"]], "2: This line is left out"),
        ("# match|# frist: Ann|singer d4", [["singer d4"]], "2: This line is left out"),
        ("# match|# first Ann|singer d4", [["singer d4"]], "2: This line is left out"),
        ("# match|# White: Ann|singer d4", [["singer d4"]], "2: This line is left out"),
        ("# match|# ended: agreed|singer d4", [["singer d4"]], "2: Singer's Dash cannot end in an agreed draw"),
    ],
)
def test_what_is_left_out_is_named(lines, loaded, problem):
    imported = read(lines)
    assert records(imported) == loaded
    assert [each[: len(problem) + 5] for each in imported.problems] == [f"Line {problem}"]


def test_tags_read_in_chinese_and_in_a_quoted_reply():
    imported = read("> # 第 1 場|> # 先手：Ann|> # 後手 = 小明|> # 結束：後手認輸|> singer d4")
    assert (names(imported), imported.matches[0].forfeit) == (["Ann", "小明"], Forfeit(Cause.RESIGN, 1))


def test_tags_without_match_lines_belong_to_the_record_below_them():
    imported = read("# first: Ann|singer||# first: Bo|singer e5")
    assert (names(imported), imported.problems) == (["Ann", "", "Bo", ""], [])


def test_an_agreed_draw_comes_back():
    text = write_match(replace(match_of("konigsberg DEFB"), agreed=True))
    assert "# ended: agreed\n" in text
    assert read_matches(text).matches[0].outcome.result == "draw"
