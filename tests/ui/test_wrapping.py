"""Lines break where a reader of English or of Chinese expects."""

import pytest

from game.ui.text import elide, measure, wrap, wrap_evenly

CHINESE = (
    "輪到你時，可以走子、落子（或「放棄行動」）。真的嗎？是的！《混亂時鐘》有 12 枚棋子……記作“pass”；例如：bT0,0。"
)
WIDTHS = range(140, 420, 7)


def lines_of(text, width):
    return wrap(text, 20, False, width)


@pytest.mark.parametrize("width", WIDTHS)
def test_chinese_punctuation_stays_with_its_word(width):
    lines = lines_of(CHINESE, width)
    assert "".join(lines).replace(" ", "") == CHINESE.replace(" ", "")
    assert all(measure(line, 20) <= width for line in lines)
    assert [line for line in lines if line[0] in "，。、；：？！）」》”… " or line[-1] in "（「《“ "] == []
    assert all(any(word in line for line in lines) for word in ("12", "“pass”", "bT0,0", "……"))


def test_chinese_fills_its_lines():
    assert lines_of("一二三四五六七八九十", 85) == ("一二三四", "五六七八", "九十")


def test_a_full_stop_takes_a_character_down_with_it():
    assert lines_of("一二三四。五", 85) == ("一二三", "四。五")


def test_english_breaks_at_spaces():
    assert lines_of("Mind the bridges\nnow", measure("Mind the bridg", 20)) == ("Mind the", "bridges", "now")


def test_centred_text_leaves_no_word_alone():
    text = "A few short steps on the board teach every rule."
    assert lines_of(text, 436)[1:] == ("rule.",)
    assert wrap_evenly(f"{text}\n\nYes", 20, False, 436) == (
        "A few short steps on the",
        "board teach every rule.",
        "",
        "Yes",
    )


def test_centred_text_breaks_at_punctuation_if_it_can():
    assert wrap_evenly("一二三四五六，七八九", 20, False, 170) == ("一二三四五六，", "七八九")


def test_a_word_wider_than_the_line_is_broken():
    lines = lines_of("W" * 30, 100)
    assert "".join(lines) == "W" * 30
    assert all(measure(line, 20) <= 100 for line in lines)


def test_a_long_chinese_name_is_cut_with_an_ellipsis():
    assert elide("歐陽司馬諸葛上官", 20, False, 100) == "歐陽司馬…"


def test_a_path_breaks_after_a_slash():
    lines = wrap("/home/someone/Documents/Oddboard/clock.txt", 20, False, 250)
    assert lines == ("/home/someone/", "Documents/Oddboard/", "clock.txt")
