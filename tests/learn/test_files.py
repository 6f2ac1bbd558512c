import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import language
from game.core.registry import TITLES
from game.core.rules import Unreadable
from game.learn.files import LONGEST_LINE, Words, field, list_field, new_id, read_rows, record_field, words_field

GOOD = b'{"n": 1}\n'


def number(row):
    return field(row, "n", int)


def read(folder, content):
    path = folder / "some.jsonl"
    path.write_bytes(content)
    problems = []
    return read_rows(path, number, problems), problems


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"\xff\xfe", "The line is not UTF-8 text"),
        (b'{"n": ', "The JSON is broken at column 6"),
        (b"[1]", "The line must be one JSON object, in braces"),
        (b"{}", "“n” is missing"),
        (b'{"n": "1"}', "“n” must be a whole number"),
        (b'{"n": true}', "“n” must be a whole number"),
        (b'{"n": null}', "“n” must be a whole number"),
        (b"[" * 50000, "The JSON has too long a number, or is nested too deeply"),
        (b'{"n": 1, "x": ' + b"[" * 200 + b"]" * 200 + b"}", "The JSON has too long a number, or is nested too deeply"),
        (b"1" * 50000, "The JSON has too long a number, or is nested too deeply"),
        (b"x" * LONGEST_LINE, "The line is longer than 65536 bytes"),
        (b"x" * 3 * LONGEST_LINE, "The line is longer than 65536 bytes"),
    ],
    ids=range(12),
)
def test_a_damaged_line_is_named_and_the_rest_load(tmp_path, line, cause):
    assert read(tmp_path, GOOD + line + b"\n" + GOOD) == ([1, 1], [f"{tmp_path.name}/some.jsonl, line 2: {cause}"])


def test_a_file_from_notepad_loads_with_its_comments(tmp_path):
    assert read(tmp_path, b'\xef\xbb\xbf{"n": 1}\r\n\r\n# why\r\n{"n": 2}') == ([1, 2], [])


def test_a_missing_file_is_empty_but_an_unreadable_one_is_reported(tmp_path):
    problems = []
    assert read_rows(tmp_path / "none", number, problems) == problems == []
    assert read_rows(tmp_path, number, problems) == []
    assert f"{tmp_path.name} cannot be read" in problems[0]


@given(noise=st.binary())
def test_noise_harms_no_other_line(tmp_path_factory, noise):
    rows, problems = read(tmp_path_factory.getbasetemp(), noise + b"\n" + GOOD)
    assert rows[-1] == 1
    assert all("some.jsonl, line" in problem for problem in problems)


def test_words_follow_the_language_and_fall_back_to_english():
    words = Words.read({"en": "Home", "zh-Hant": "正位"}, "title")
    assert str(words) == "Home"
    language.switch("zh-Hant")
    assert (str(words), str(Words.read("{plain}", "title"))) == ("正位", "{plain}")
    language.switch("zh-Hans")
    assert str(words) == "Home"


@pytest.mark.parametrize("value", [None, 3, " ", [], {"zh-Hant": "正位"}, {"en": 1}, "a\0", "\ud800"], ids=ascii)
def test_bad_words_name_their_field(value):
    with pytest.raises(Unreadable, match="“title”"):
        words_field({"title": value}, "title")


def test_a_bad_item_is_named_by_its_place():
    with pytest.raises(Unreadable, match=r"“moves\[1\]” must be text"):
        list_field({"moves": ["5", 3]}, "moves", str)


def test_a_record_of_another_game_is_refused():
    with pytest.raises(Unreadable, match="must start with “clock”"):
        record_field({"record": "singer"}, TITLES["clock"].rules)


def test_an_id_is_used_once():
    taken = set()
    assert new_id({"id": "a"}, taken) == "a"
    with pytest.raises(Unreadable, match="“a” is used twice"):
        new_id({"id": "a"}, taken)
