"""Lines break where a reader of English or of Chinese expects."""

import pytest

from game.ui.gfx.text import elide, measure, tail, wrap, wrap_evenly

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
    assert lines_of("目前比賽已經開始進行", 85) == ("目前比賽", "已經開始", "進行")


def test_a_full_stop_takes_a_character_down_with_it():
    assert wrap("一二三四。五", 20, False, 85, tight=True) == ("一二三", "四。五")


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


@pytest.mark.parametrize("breaking", [wrap, wrap_evenly])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("比賽會從頭開始。目前這一場會留在「我的對局」。", "比賽 從頭 開始 目前 這一場 「我的對局」"),
        ("比赛会从头开始。目前这一场会留在“我的对局”。", "比赛 开始 目前 这一场 “我的对局”"),
        ("沿著橋射中對手，或讓對手無路可走。三角方的棋子走不出來。", "射中 對手無 三角方 走不出來"),
        ("到了第 2 局，把對手最後一枚棋子送回去的人就輸", "第2局 對手 一枚 棋子 就輸"),
    ],
)
def test_no_chinese_word_is_split_and_no_character_is_left_alone(breaking, text, words):
    for width in range(150, 480, 10):
        lines = [line.replace(" ", "") for line in breaking(text, 20, False, width)]
        assert [word for word in words.split() if not any(word in line for line in lines)] == []
        assert len(lines[-1].rstrip("。")) > 1


def test_tight_lines_may_split_a_word():
    assert wrap("目前比賽開始", 20, False, 65) == ("目前", "比賽", "開始")
    assert wrap("目前比賽開始", 20, False, 65, tight=True) == ("目前比", "賽開始")


@pytest.mark.parametrize(
    ("width", "shown"), [(10, ""), (70, "葛上官"), (1000, "歐陽司馬諸葛上官")], ids=["none", "some", "all"]
)
def test_the_tail_is_as_much_of_the_end_as_fits(width, shown):
    assert tail("歐陽司馬諸葛上官", 20, False, width) == shown
