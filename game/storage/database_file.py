"""The SQLite file: making it, opening it, and repairing it."""

import gc
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import schema
from game.storage.entries import Damaged, Entry, recover_entries
from game.storage.files import backed_up, temporary_beside
from game.storage.notices import DAMAGED, Notices

T = TypeVar("T")

FAILURES = (OSError, sqlite3.Error, Damaged, schema.Newer)
"""What `DatabaseFile` raises when the file or the disk is at fault."""

FILE_NAME = "oddboard.db"

_MOST_PAGES_TO_CHECK = 32
_HEADER_SIZE = 100
_HEADER_VERSION = slice(60, 64)
_SYSTEM_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
"""Result codes that come from the disk, a lock or the system, and say nothing about the file's content."""


class StatementError(Exception):
    """SQLite refused a statement though the file is sound, so the program is at fault."""


class DatabaseFile:
    """The file is open only during a job. Between jobs, the player or another instance may replace it."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices

    def run(self, job: Callable[[Connection], T], *, writes: bool, timeout: float) -> T:
        """Do the job in one transaction, waiting `timeout` seconds at most for a lock. Damage is repaired."""
        with suppress(Damaged):
            return self._run(job, writes, timeout)
        # A cursor in the error's traceback keeps the file open, and Windows cannot replace an open file.
        gc.collect()
        self._repair()
        return self._run(job, writes, timeout)

    def entries(self, timeout: float) -> list[Entry]:
        """Every entry. The file is not made, migrated or repaired."""
        with self._connection(timeout) as connection:
            connection.execute("BEGIN")
            schema.check_format(schema.format_of(connection))
            return _all_entries(connection)

    def recovered_entries(self) -> list[Entry]:
        """The entries that can be picked out of the file's bytes."""
        try:
            return list(recover_entries(self._content()))
        except FAILURES:
            return []

    def copy_to_memory(self) -> Connection:
        """All that can be read of the file, in a database that can always be written."""
        try:
            return _in_memory(self.entries(timeout=0))
        except FAILURES:
            return _in_memory(self.recovered_entries())

    def _run(self, job: Callable[[Connection], T], writes: bool, timeout: float) -> T:
        if not self.path.exists():
            self._create()
        with self._connection(timeout) as connection:
            # A deleted match is wiped, or a repair would bring it back.
            connection.execute("PRAGMA secure_delete = ON")
            # SQLite does not wait for a lock when a reading transaction starts to write, as a migration would.
            migrates = schema.format_of(connection) < len(schema.MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writes or migrates else "BEGIN")
            schema.migrate(connection)
            return job(connection)

    @contextmanager
    def _connection(self, timeout: float) -> Iterator[Connection]:
        # SQLite would take an empty file for a new database, but ours are never empty.
        if self.path.stat().st_size < _HEADER_SIZE and self.path.is_file():
            raise Damaged
        connection = sqlite3.connect(self.path, timeout=timeout, isolation_level=None)
        with closing(connection), connection:
            try:
                yield connection
            except (sqlite3.Error, UnicodeDecodeError) as error:
                raise_if_file_fault(error, connection)
                raise StatementError(str(error)) from error

    def _create(self) -> None:
        with temporary_beside(self.path) as temporary:
            _build(temporary, ())
            try:
                # Unlike a rename, a link never replaces the file that another instance has just made.
                os.link(temporary, self.path)
            except OSError:
                if not self.path.exists():
                    temporary.rename(self.path)

    def _content(self) -> bytes:
        """The file's bytes. Raises `Newer` if a newer version wrote it, even if it is damaged."""
        content = self.path.read_bytes()
        if content.startswith(b"SQLite format 3\0"):
            schema.check_format(int.from_bytes(content[_HEADER_VERSION], signed=True))
        return content

    def _repair(self) -> None:
        """Rebuild the file from its whole entries. It is replaced in the last step, so a kill loses nothing."""
        content = self._content()
        with temporary_beside(self.path) as temporary:
            _build(temporary, recover_entries(content))
            if self._content() != content:
                return  # Another instance has repaired it meanwhile.
            with backed_up(self.path, content) as copy:
                Path(f"{self.path}-journal").unlink(missing_ok=True)
                temporary.replace(self.path)
        self._notices.add(DAMAGED, file=self.path, copy=copy.name)


def raise_if_file_fault(error: Exception, connection: Connection) -> None:
    """Raise one of `FAILURES` if the file or the disk caused the error. Return if the program did."""
    if isinstance(error, Damaged) or _code(error) in _SYSTEM_FAULTS:
        raise error
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        raise Damaged(str(error)) from error
    # Damage can look like a bug: one changed letter in a table's definition gives "no such column".
    if isinstance(error, sqlite3.Error | UnicodeDecodeError):
        _check(connection)


def check_if_small(connection: Connection) -> None:
    """Raises `Damaged`. A large file is not checked, since that would slow the start: its damage is found in use."""
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    if pages <= _MOST_PAGES_TO_CHECK:
        _check(connection)


def _check(connection: Connection) -> None:
    try:
        intact = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        if not intact or not schema.has_its_tables(connection):
            raise Damaged
        for table in schema.tables_of(connection):
            schema.check_rows(connection, table)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _code(error) in _SYSTEM_FAULTS:
            raise
        raise Damaged(str(error)) from error


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _all_entries(connection: Connection) -> list[Entry]:
    return [entry for table in schema.tables_of(connection) for entry in schema.select(connection, table)]


def _build(path: Path, entries: Iterable[Entry]) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        schema.fill(connection, entries)


def _in_memory(entries: Iterable[Entry]) -> Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    schema.fill(connection, entries)
    return connection
