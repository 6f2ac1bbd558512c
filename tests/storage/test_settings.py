import json
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.encodings import decode
from game.core.match import Side
from game.storage.settings import Placement, Settings, from_values, parse_values, to_values
from game.storage.settings_file import FORMAT

CHOSEN = Settings(
    language="zh-Hant",
    speed=2.5,
    reduced_motion=True,
    music_volume=0.25,
    effects_volume=0.0,
    fullscreen=True,
    graphics="software",
    window=Placement(-40, 60, 900, 640, True),
    turn_table=False,
    rumble=False,
    move_values=False,
    talk=False,
    avatars=("afro", "cap"),
    names=('小明"\n', "{x}"),
    assists_off=(frozenset({"a", "b"}), frozenset()),
    levels=(8, None),
    person="a1",
    seats=("", "a1"),
    starter=Side.BLUE,
    timer=10,
    fair_deal=False,
)


@pytest.fixture
def file(start, home):
    store = start()
    store.save_settings(CHOSEN)
    store.flush()
    return home / "settings.json"


def edit(file, **values):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | values))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5", "gb18030"])
def test_every_setting_comes_back_however_an_editor_saved_the_file(file, start, encoding):
    assert all(getattr(CHOSEN, each.name) != each.default for each in fields(Settings) if each.compare)
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    store = start()
    assert (store.settings, store.take_notices()) == (CHOSEN, [])


def test_a_number_may_have_quotes_or_a_point(file, start):
    edit(file, speed="2.5", timer=10.0, levels=["8", None])
    assert repr(replace(start().settings, assists_off=())) == repr(replace(CHOSEN, assists_off=()))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "fr"),
        ("speed", 3.5),
        ("speed", float("nan")),
        ("music_volume", True),
        ("fullscreen", "no"),
        ("names", ["Ann"]),
        ("assists_off", [[1], []]),
        ("levels", [9, None]),
        ("timer", 4),
    ],
)
def test_a_bad_value_alone_falls_back_with_one_notice(file, start, name, value):
    edit(file, **{name: value})
    store = start()
    assert store.settings == replace(CHOSEN, **{name: getattr(Settings(), name)})
    (notice,) = store.take_notices()
    assert (name in notice, store.take_notices(), start().take_notices()) == (True, [], [])


@pytest.mark.parametrize(
    ("cut_after", "kept"),
    [(b"", Settings()), (b'"music_volume": 0.2', Settings(language="zh-Hant", speed=2.5, reduced_motion=True))],
)
def test_a_half_written_file_is_set_aside_and_its_whole_values_kept(file, start, cut_after, kept):
    content = file.read_bytes()
    file.write_bytes(half := content[: content.index(cut_after) + len(cut_after)])
    store = start()
    (copy,) = file.parent.glob("settings.json.damaged-*")
    (notice,) = store.take_notices()
    assert (store.settings, copy.read_bytes(), copy.name in notice) == (kept, half, True)
    assert start().settings == kept


def test_a_newer_file_is_left_untouched(file, start):
    edit(file, format=FORMAT + 1, speed="brisk")
    newer = file.read_bytes()
    store = start()
    store.save_settings(replace(store.settings, timer=3))
    store.flush()
    (notice,) = store.take_notices()
    assert (file.read_bytes(), "newer" in notice, store.settings.language) == (newer, True, "zh-Hant")


def test_two_copies_keep_each_others_changes(file, start):
    one, other = start(), start()
    one.save_settings(replace(CHOSEN, speed=1.5))
    one.flush()
    other.save_settings(replace(CHOSEN, timer=3))
    assert start().settings == replace(CHOSEN, speed=1.5, timer=3)


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4)
FILES = st.dictionaries(st.sampled_from(list(to_values(CHOSEN))), JSON).map(json.dumps).map(str.encode)


@given(FILES | st.binary() | st.just(b'{"names": ' + b"[" * 5000), st.none() | st.integers(0, 200))
def test_any_file_gives_good_settings(content, length):
    settings = from_values(parse_values(decode(content[:length]))[0])[0]
    assert from_values(to_values(settings)) == (settings, [])
