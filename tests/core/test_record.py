from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import language
from game.core.record import read_record, tidy_move, write_record
from game.core.registry import TITLES
from game.core.rules import RecordError
from tests.matches import DEAL

SPELLINGS = {
    f"clock {DEAL} 5 pass": [
        f"  CLOCK \t {DEAL}\t5   PASS \r\n",
        "Chaos Clock 8, 6, 1, 11, 9, 10, 12, 7 , 4, 2, 3, 5 5 pass",
        "ｃｌｏｃｋ　８，６，１，１１，９，１０，１２，７，４，２，３，５　５　ｐａｓｓ",
        "混亂時鐘：8、6、1、11、9、10、12、7、4、2、3、5 5 pass",
        f"\ufeff混乱时钟{DEAL}\u200b 5\xa0pass",
        f"{DEAL} 5 pass",
        f"[ {DEAL} ] 5 pass.",
        f"混亂時鐘【{DEAL}】 5 pass。",
    ],
    f"clock {DEAL}": [f"{DEAL},", f"{DEAL}；", f"（{DEAL}）"],
    "clock 4,3,7,11,5,10,12,0,0,2,0,0;1;7": ["4,3,7,11,5,10,12,0,0,2,0,0 ; 1； 7"],
    "rhombus bT0,0 oL0,0 bT-1,-3": [
        "Tri-Rhombus BT0, 0 ol0,0 bt−1, −3",
        "tri rhombus bT0,0 oL0,0 bT－1，－3",
        "TriRhombus bT0,0 oL0,0 bT–1,–3",
        "三菱棋 bT0、0 oL0,0 bT-1,-3",
    ],
    "singer d4": [
        "Singer's Dash D4",
        "singer’s dash d4",
        "Singers Dash d4",
        "我為歌狂 ｄ４",
        "我为歌狂d4",
        "Singer d4",
    ],
    "konigsberg DEFB": [
        "Königsberg defb",
        "KÖNIGSBERG DEFB",
        "Ko\u0308nigsberg DEFB",
        "Koenigsberg DEFB",
        "哥尼斯堡 DEFB",
    ],
}


@pytest.mark.parametrize(("clean", "typed"), [(clean, typed) for clean in SPELLINGS for typed in SPELLINGS[clean]])
def test_a_record_reads_as_people_type_it(clean, typed):
    assert write_record(read_record(typed)) == clean


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_every_shown_name_stands_for_its_id(title, code):
    name = language.catalog(code).gettext(title.rules.name)
    assert read_record(f"{name} {DEAL if title.rules.dealt else ''}").rules is title.rules


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("8,6,1,11,9,10,12,7,4,2,3", "this one has 11"),
        ("clock 8,8,1,11,9,10,12,7,4,2,3,5", "Piece 8 is in the set-up twice"),
        (DEAL.replace(",", " "), "with commas between them"),
        ("2026 games", "“2026” is not a game"),
        ("...", "“...” is not a game"),
        ("clock", "needs a set-up"),
        ("My best games", "“My” is not a game"),
        ("singers d4", "“singers” is not a game"),
        (f"clock {DEAL} pass pass 5", r"Move 3 \(5\): The round is already over"),
        ("singer d4 z9", r"Move 2 \(z9\)"),
        pytest.param("singer" + " " * 70_000, "over 64 KB", id="long"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(line, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(line)


@pytest.mark.parametrize(
    ("typed", "tidied"), [(" ｂＴ−1， 3 ", "bT-1,3"), ("N E N 1", "NEN1"), ("１２", "12"), ("1 2", "1 2"), ("", "")]
)
def test_a_typed_move_is_tidied(typed, tidied):
    assert tidy_move(typed) == tidied


@given(st.sampled_from(["", *SPELLINGS]), st.text() | st.text("0123456789,; -bToLRNESWdefpas，−"))
def test_any_text_gives_a_round_that_reads_back_or_a_record_error(start, rest):
    with suppress(RecordError):
        played = read_record(f"{start} {rest}")
        assert read_record(write_record(played)).position == played.position
