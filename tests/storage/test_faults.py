"""Damage, other versions, and disks that refuse."""

import errno
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.cli import main
from game.core.match import Cause, Forfeit, Origin, Player
from game.storage import database, disk_thread, exports, schema
from game.storage.listing import saved_records
from game.storage.progress import Kind
from tests.matches import match_of, records_in
from tools.measure.random_matches import random_match

NOBODY = 65534


@pytest.fixture
def saved(start):
    """The records of a data folder that also has a mark."""
    store, random = start(), Random(0)
    store.progress.mark(Kind.PUZZLE, "one")
    for _each in range(100):
        store.save(random_match("clock", random, 2))
    return records_in(store)


@pytest.fixture
def file(home):
    return home / "oddboard.db"


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_plays_on_with_one_warning(store, count, warning):
    match = match_of("singer d4")
    for each in (match, match.advanced(match.round.play_written("f5"))):
        assert store.save(each).result() is None
    store.progress.mark(Kind.PUZZLE, "two")
    assert (store.latest_side_game().round.ply, store.count()) == (2, count + 1)
    (notice,) = store.take_notices()
    assert warning in notice


DAMAGE = {
    "emptied": lambda content: b"",
    "one byte left": lambda content: content[:1],
    "half written": lambda content: content[: len(content) * 9 // 10],
    "header gone": lambda content: bytes(4096) + content[4096:],
    "a page gone": lambda content: content[:32768] + bytes(16384) + content[49152:],
    "overwritten": lambda content: Random(0).randbytes(len(content)),
    "one letter": lambda content: content.replace(b'"records":["clock', b'"records":["cl\xffck', 1),
    "a column's name": lambda content: content.replace(b"finished, blank, entry", b"finished, blank, entrz", 1),
    "one digit": lambda content: content.replace(b'"starter":0', b'"starter":1', 1),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_and_salvaged(saved, start, file, damage):
    sound = file.read_bytes()
    entries = [entry.encode() for (entry,) in sql(file, "SELECT entry FROM matches ORDER BY serial DESC")]
    file.write_bytes(damaged := damage(sound))
    store = start()
    (notice,) = store.take_notices()
    (copy,) = file.parent.glob("*.damaged-*")
    assert (copy.name in notice, copy.read_bytes()) == (True, damaged)
    assert records_in(store) == [record for record, entry in zip(saved, entries, strict=True) if entry in damaged]
    assert store.progress.has(Kind.PUZZLE, "one") == (b'"key":"one"' in damaged)
    store.save(match := match_of("singer d4"))
    store = start()
    assert (store.latest_side_game().id, store.take_notices()) == (match.id, [])


@pytest.mark.parametrize("change", ["results SET verdict = 'wjns'", "results SET opponent = 'x'", "marks SET id = 'x'"])
def test_a_damaged_column_is_put_right_from_its_entry(start, file, change):
    store, players = start(), (Player(person="first"), Player(level=1))
    store.progress.mark(Kind.PUZZLE, "one")
    won = {"origin": Origin.DEALT, "rated": True, "forfeit": Forfeit(Cause.RESIGN, 1)}
    store.save(replace(match_of("singer d4"), players=players, **won)).result()
    sql(file, f"UPDATE {change}")
    again = start()
    assert (again.progress.results(), again.progress.keys(Kind.PUZZLE)) == (store.progress.results(), {"one"})
    assert "damaged" in again.take_notices()[0]


def test_damage_that_comes_during_play_is_repaired_without_what_was_deleted(saved, start, file):
    store = start()
    store.delete(store.page(None, 0, 1)[0].id)
    store.flush()
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    store.save(match_of("singer d4"))
    assert (records_in(store), len(store.take_notices())) == (["singer d4", *saved[1:]], 1)


def test_a_folder_deleted_during_play_is_made_again(start, home):
    store = start()
    shutil.rmtree(home)
    store.save(match_of("singer d4"))
    assert records_in(start()) == ["singer d4"]


def test_an_older_database_is_migrated_whole(saved, start, file, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE later (id)",)])
    store = start()
    assert (records_in(store), store.take_notices()) == (saved, [])
    assert (sql(file, "PRAGMA user_version"), sql(file, "SELECT * FROM later")) == ([(len(schema.MIGRATIONS),)], [])


@pytest.mark.parametrize("length", [None, 20_000], ids=["sound", "damaged"])
def test_a_newer_database_is_left_untouched(saved, start, file, length):
    sql(file, "PRAGMA user_version = 99")
    file.write_bytes(newer := file.read_bytes()[:length])
    store = start()
    assert_plays_on_with_one_warning(store, 0, "from a newer Oddboard")
    store.close()
    assert (file.read_bytes(), list(file.parent.iterdir())) == (newer, [file])


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it becomes nobody for the while."""
    root = os.geteuid() == 0
    for path in (folder, *folder.iterdir()):
        path.chmod(0o555)
    if root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


@contextmanager
def full_disk(folder):
    """The system lets no file grow past its first few bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "oddboard.db")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")
@pytest.mark.parametrize("refusal", [read_only, full_disk, locked])
def test_play_goes_on_while_the_disk_refuses_and_is_saved_once_it_relents(saved, start, home, monkeypatch, refusal):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.01)
    # Unlike pytest's folders, this one can be reached by nobody.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(home, name, dirs_exist_ok=True))
        monkeypatch.setenv("ODDBOARD_HOME", name)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        with refusal(folder):
            store = start()
            store.save_settings(replace(store.settings, speed=2.0))
            assert_plays_on_with_one_warning(store, len(saved), "cannot save")
            assert {path: path.read_bytes() for path in before} == before
        again = start()
        assert records_in(again) == ["singer d4 f5", *saved]
        assert (again.settings.speed, again.progress.keys(Kind.PUZZLE)) == (2.0, {"one", "two"})


def test_a_data_folder_that_cannot_be_made_gives_one_warning(start, home):
    home.touch()
    assert_plays_on_with_one_warning(start(), 0, "cannot save")


def test_damage_that_cannot_be_set_aside_is_left_alone_and_still_read(saved, start, file, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    file.write_bytes(damaged := bytes(100) + file.read_bytes()[100:])
    assert_plays_on_with_one_warning(start(), len(saved), "No space left")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (damaged, [file])


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_move_made_while_the_file_is_locked_is_saved_with_no_further_call(start, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.01)
    monkeypatch.setattr(disk_thread, "RETRY_SECONDS", 0.01)
    store = start()
    for records in (["singer d4"], ["singer e4", "singer d4"]):
        with locked(home):
            store.save(match_of(records[0])).result()
            assert not store.flush()
        eventually(lambda records=records: saved_records(home) == (records, None))
        assert store.flush()
        warning, relief = store.take_notices()
        assert ("cannot save" in warning, "can save again" in relief) == (True, True)


def test_settings_that_the_disk_refused_are_saved_with_no_further_call(start, home, monkeypatch):
    monkeypatch.setattr(disk_thread, "RETRY_SECONDS", 0.01)
    store, file = start(), home / "settings.json"
    file.mkdir()
    store.save_settings(replace(store.settings, speed=2.0))
    eventually(store.take_notices)
    file.rmdir()
    eventually(file.is_file)
    assert '"speed": 2.0' in file.read_text()


@pytest.mark.parametrize("statement", ["SELEKT 1", "SELECT nothing_here FROM matches", "INSERT INTO marks VALUES (1)"])
def test_a_mistake_in_our_sql_is_undone_starts_no_repair_and_blocks_nothing(saved, start, home, monkeypatch, statement):
    store, put = start(), schema.put

    def faulty_put(connection, entry):
        put(connection, entry)
        if entry.get("game") == "rhombus":
            connection.execute(statement)

    monkeypatch.setattr(schema, "put", faulty_put)
    for record in ("singer d4", "rhombus bT0,0", "singer e4"):
        store.save(match_of(record))
    assert not store.flush()
    assert saved_records(home) == (["singer e4", "singer d4", *saved], None)
    (notice,) = store.take_notices()
    assert ("unexpected error" in notice, list(home.glob("*.damaged-*"))) == (True, [])


def test_a_mistake_in_a_query_is_raised_and_starts_no_repair(saved, start, home, monkeypatch):
    store = start()
    monkeypatch.setattr("game.storage.schema.SHOWN", "nothing_here")
    with pytest.raises(Exception, match="nothing_here"):
        records_in(store)
    assert (store.take_notices(), list(home.glob("*.damaged-*"))) == ([], [])


UNREADABLE = {
    "newer Oddboard": lambda file: sql(file, "PRAGMA user_version = 99"),
    "is damaged": lambda file: file.write_bytes(b"not a database" * 20),
    "cannot be read": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_games_gives_the_cause_and_status_1(saved, file, capsys, cause):
    UNREADABLE[cause](file)
    assert main(["games"]) == 1
    out, err = capsys.readouterr()
    assert (out, cause in err, str(file) in err) == ("", True, True)


def test_games_prints_what_is_left_of_a_damaged_database_and_changes_nothing(saved, file, capsys):
    file.write_bytes(damaged := bytes(100) + file.read_bytes()[100:])
    assert (main(["games"]), capsys.readouterr().out.splitlines()) == (1, saved)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (damaged, [file])


def test_games_with_nothing_saved_is_no_error(home, capsys):
    assert (main(["games"]), *capsys.readouterr(), home.exists()) == (0, "", "", False)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
def test_a_failed_export_is_closed_before_it_is_deleted(home, monkeypatch):
    opened, closed_when_deleted, real_open, real_unlink = [], [], Path.open, Path.unlink
    monkeypatch.setattr(Path, "open", lambda path, mode: opened.append(real_open(path, mode)) or opened[-1])
    monkeypatch.setattr(Path, "unlink", lambda path: closed_when_deleted.append(opened[-1].closed) or real_unlink(path))
    with full_disk(home), pytest.raises(OSError, match="too large"):
        exports.create_export("match.txt", bytes(100))
    assert (closed_when_deleted, list(exports.export_folder().iterdir())) == ([True], [])
