"""The SQLite file: making it, opening it, and repairing it."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import schema
from game.storage.entries import Damaged, Entry, salvage
from game.storage.files import draft_of, set_aside
from game.storage.notices import DAMAGED, Notices

T = TypeVar("T")

FAILURES = (OSError, sqlite3.Error, Damaged, schema.Newer)
"""What `DatabaseFile` raises when the file or the disk is at fault."""

FILE_NAME = "oddboard.db"

_CHECKED_PAGES = 32
_HEADER_SIZE = 100
_HEADER_VERSION = slice(60, 64)
_OUTSIDE_CAUSES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Mistake(Exception):
    """SQLite refused a statement though the file is sound, so the program is at fault."""


class DatabaseFile:
    """It is open only during a job, so between jobs another copy of the program, or the player, may replace it."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices

    def run(self, job: Callable[[Connection], T], *, writes: bool, patience: float) -> T:
        """Do the job in one transaction, waiting `patience` seconds at most for another copy to finish its own."""
        try:
            return self._run(job, writes, patience)
        except Damaged:
            self._repair()
        return self._run(job, writes, patience)

    def entries(self, patience: float) -> list[Entry]:
        """All of them. The file is not made, migrated or repaired."""
        with self._connection(patience) as connection:
            connection.execute("BEGIN")
            schema.check_format(schema.format_of(connection))
            return _everything(connection)

    def salvaged(self) -> list[Entry]:
        """The entries that can be picked out of the file's bytes."""
        try:
            return list(salvage(self._content()))
        except FAILURES:
            return []

    def copy_to_memory(self) -> Connection:
        """All that can be read of the file, in a database that can always be written."""
        try:
            return _in_memory(self.entries(patience=0))
        except FAILURES:
            return _in_memory(self.salvaged())

    def _run(self, job: Callable[[Connection], T], writes: bool, patience: float) -> T:
        if not self.path.exists():
            self._create()
        with self._connection(patience) as connection:
            # A deleted match is wiped, or a repair would bring it back.
            connection.execute("PRAGMA secure_delete = ON")
            # SQLite does not wait for a lock when a reading transaction starts to write, as a migration would.
            migrates = schema.format_of(connection) < len(schema.MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writes or migrates else "BEGIN")
            schema.migrate(connection)
            return job(connection)

    @contextmanager
    def _connection(self, patience: float) -> Iterator[Connection]:
        # SQLite would take an empty file for a new database, but ours are never empty.
        if self.path.stat().st_size < _HEADER_SIZE and self.path.is_file():
            raise Damaged
        with closing(sqlite3.connect(self.path, timeout=patience, isolation_level=None)) as connection, connection:
            try:
                yield connection
            except (sqlite3.Error, UnicodeDecodeError) as error:
                blame_file(error, connection)
                raise Mistake(str(error)) from error

    def _create(self) -> None:
        with draft_of(self.path) as draft:
            _build(draft, ())
            try:
                # Unlike a rename, a link never replaces the file that another copy has just made.
                os.link(draft, self.path)
            except OSError:
                if not self.path.exists():
                    draft.rename(self.path)

    def _content(self) -> bytes:
        """Raises `Newer` for a newer version's file, even a damaged one."""
        content = self.path.read_bytes()
        if content.startswith(b"SQLite format 3\0"):
            schema.check_format(int.from_bytes(content[_HEADER_VERSION], signed=True))
        return content

    def _repair(self) -> None:
        """The damaged file stays in place until the last step, so a kill at any moment loses nothing."""
        content = self._content()
        with draft_of(self.path) as draft:
            _build(draft, salvage(content))
            if self._content() != content:
                return  # Another copy has repaired it meanwhile.
            with set_aside(self.path, content) as copy:
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                draft.replace(self.path)
        self._notices.add(DAMAGED, file=self.path, copy=copy.name)


def blame_file(error: Exception, connection: Connection) -> None:
    """Raise one of `FAILURES` if the file or the disk caused the error. Return if the program did."""
    if isinstance(error, Damaged) or _code(error) in _OUTSIDE_CAUSES:
        raise error
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        raise Damaged(str(error)) from error
    # Damage can look like a mistake: one changed letter in a table's definition gives "no such column".
    if isinstance(error, sqlite3.Error | UnicodeDecodeError):
        _check(connection)


def check_if_small(connection: Connection) -> None:
    """Raises `Damaged`. Checking a large file would slow the start, so there damage shows when it is met."""
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    if pages <= _CHECKED_PAGES:
        _check(connection)


def _check(connection: Connection) -> None:
    try:
        intact = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        if not intact or not schema.has_its_tables(connection):
            raise Damaged
        _everything(connection)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _code(error) in _OUTSIDE_CAUSES:
            raise
        raise Damaged(str(error)) from error


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _everything(connection: Connection) -> list[Entry]:
    return [entry for table in schema.COLUMNS for entry in schema.select(connection, table)]


def _build(path: Path, entries: Iterable[Entry]) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        schema.fill(connection, entries)


def _in_memory(entries: Iterable[Entry]) -> Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    schema.fill(connection, entries)
    return connection
