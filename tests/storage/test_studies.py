import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import cache
from random import Random
from threading import Event

import pytest

from game.analysis.study import Study
from game.core.match_file import write_match
from game.core.registry import TITLES
from game.storage import database, studies
from game.storage.listing import Category
from tests.matches import ODD_NAMES, match_of, whole_match
from tests.studies import shape, study_of
from tools.measure.random_studies import random_study


@cache
def large_study():
    """Several pages of the file, with the characters that take the most room."""
    return random_study(whole_match("clock"), Random(0), 200, ["😀" * 500, *ODD_NAMES])


def commented(study, text):
    return study.with_tree(study.tree.with_comment(study.cursor, text))


def all_comments(store):
    saved = (store.studies.load(summary.id) for summary in store.page(None, 0, 9, Category.STUDIES))
    return sorted(study.tree.comment(study.cursor) for study in saved)


@pytest.mark.parametrize("game", TITLES)
def test_a_study_comes_back_whole_where_it_was_left(start, game):
    study = random_study(whole_match(game), Random(1), 30, ODD_NAMES)
    start().studies.save(study)
    back = start().studies.load(study.id)
    assert (shape(back), write_match(back.match)) == (shape(study), write_match(study.match))
    assert (back.round_index, back.cursor.moves, back.date) == (study.round_index, study.cursor.moves, study.date)


def test_changes_that_wait_for_the_disk_are_written_once(start, monkeypatch):
    store, study, written, disk_free = start(), study_of(), [], Event()
    to_stored = studies.to_stored
    monkeypatch.setattr(studies, "to_stored", lambda each: written.append(each) or to_stored(each))
    store.ask(disk_free.wait)
    for text in "abc":
        store.studies.save(study := commented(study, text))
    assert written == []
    disk_free.set()
    assert (all_comments(start()), written) == (["c"], [study])


def test_studies_are_listed_among_the_matches_and_a_deletion_is_undone(start):
    store, study = start(), study_of()
    store.save(older := match_of("singer d4"))
    store.studies.save(study)
    store.save(newer := match_of("konigsberg DE"))
    store.flush()
    store.studies.save(study.at(study.tree.root))

    def ids(category, game=None):
        listed = [each.id for each in store.page(game, 0, 9, category)]
        assert len(listed) == store.count(game, category)
        return listed

    assert (ids(Category.ALL), ids(Category.MATCHES)) == ([newer.id, study.id, older.id], [newer.id, older.id])
    assert (ids(Category.STUDIES), ids(Category.ALL, "clock"), ids(Category.STUDIES, "singer")) == (
        [study.id],
        [study.id],
        [],
    )
    (summary,) = store.page(None, 1, 1, Category.ALL)
    assert (summary.moves, summary.comments) == (7, 3)
    store.studies.delete(study.id)
    assert ids(Category.ALL) == [newer.id, older.id]
    store.studies.restore(study.id)
    assert (ids(Category.ALL), shape(store.studies.load(study.id))) == ([newer.id, study.id, older.id], shape(study))
    assert store.studies.load(study.id).cursor.ply == 0


def test_a_match_finds_its_study_until_it_is_played_on(start):
    match = match_of("singer d4")
    start().studies.save(study := commented(Study.of(match), "a"))
    store = start()
    assert store.studies.of(match).id == study.id
    assert store.studies.of(match.advanced(match.round.play_written("f5"))) is None
    assert store.studies.of(match_of("singer d4")) is None


def test_an_import_is_saved_once(start):
    store = start()
    (first, new), (again, new_again) = (store.studies.add_imported(study_of()) for _time in range(2))
    assert (again.id, new, new_again) == (first.id, True, False)
    assert store.studies.add_imported(commented(study_of(), "more"))[1]


def test_two_instances_that_change_one_study_keep_both_and_no_more(start):
    start().studies.save(study := study_of())
    stores = start(), start()
    opened = [store.studies.load(study.id) for store in stores]
    for turn in range(3):
        for name, store, each in zip("ab", stores, opened, strict=True):
            store.studies.save(commented(each, f"{name}{turn}")).result()
    assert all_comments(start()) == ["a2", "b2"]


def test_a_repair_keeps_a_study_that_is_larger_than_a_page(start, home):
    start().studies.save(study := large_study()).result()
    file = home / "oddboard.db"
    file.write_bytes(bytes(4096) + file.read_bytes()[4096:])
    store = start()
    assert shape(store.studies.load(study.id)) == shape(study)
    assert ["was damaged" in notice for notice in store.take_notices()] == [True]


def test_a_damaged_part_costs_only_its_own_notes_and_the_player_is_told(start, home):
    study = Study.of(match_of("singer d4 f6 c1 e8"))
    for node in study.tree.as_played:
        study = commented(study.at(node), f"<{node.ply}>" + "x" * 1000)
    start().studies.save(study).result()
    file = home / "oddboard.db"
    file.write_bytes(file.read_bytes().replace(b"<2>", b"<?>"))
    store = start()
    assert [comment[:3] for _ply, _move, comment, _played in shape(store.studies.load(study.id))[0]] == [
        "<0>",
        "",
        "",
        "<3>",
        "<4>",
    ]
    assert "notes were lost" in store.take_notices()[-1]


def test_a_study_lives_in_memory_while_the_file_cannot_be_written(start, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0)
    store = start()
    store.studies.save(study := study_of()).result()
    with closing(sqlite3.connect(home / "oddboard.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.studies.save(commented(study, "a"))
        store.studies.save(commented(store.studies.load(study.id), "b"))
        assert (all_comments(store), store.flush()) == (["b"], False)
    assert all_comments(start()) == ["b"]


def test_a_study_that_no_longer_replays_is_kept_but_not_listed(start, monkeypatch):
    study = Study.of(match_of("singer d4"))
    stored = studies.to_stored(study)
    stored.entry["played"]["records"] = ["singer z9"]
    store = start()
    store.studies.save(sound := replace(study, id="sound")).result()
    monkeypatch.setattr(studies, "to_stored", lambda _study: stored)
    store.studies.save(study)
    assert [each.id for each in store.page(None, 0, 1, Category.ALL)] == [sound.id]
    assert (store.count(None, Category.ALL), len(store.take_notices())) == (1, 1)
