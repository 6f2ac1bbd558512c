"""The database's tables. Each row holds an encoded entry, and copies of the fields that it is looked up by."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from sqlite3 import Connection

from game.storage.entries import Damaged, Entry, decode_entry, encode_entry

UNFINISHED_RATED = """NOT finished AND instr(entry, '"rated":true')"""
"""The condition of an index, which a query must repeat to use it. It is part of format 3."""

MIGRATIONS = [
    (
        "CREATE TABLE IF NOT EXISTS matches (id TEXT PRIMARY KEY, game, serial, finished, blank, entry)",
        "CREATE INDEX IF NOT EXISTS newest ON matches (serial, game, id)",
        "CREATE INDEX IF NOT EXISTS unfinished ON matches (serial) WHERE NOT finished",
        "CREATE INDEX IF NOT EXISTS blanks ON matches (blank) WHERE blank",
        # COUNT(*) takes longer with every match, so the counts are kept.
        "CREATE TABLE IF NOT EXISTS counts (game TEXT PRIMARY KEY, count) WITHOUT ROWID",
        """CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON matches BEGIN
            INSERT INTO counts VALUES (new.game, 1) ON CONFLICT (game) DO UPDATE SET count = count + 1; END""",
        """CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON matches BEGIN
            UPDATE counts SET count = count - 1 WHERE game = old.game; END""",
        "CREATE TABLE IF NOT EXISTS results (id TEXT PRIMARY KEY, game, level, verdict, entry)",
        "CREATE TABLE IF NOT EXISTS marks (id TEXT PRIMARY KEY, entry)",
    ),
    # Format 2 keeps the tables. Its matches have new fields, which older entries get as they are read: see `format_1`.
    (),
    (
        "CREATE TABLE IF NOT EXISTS people (id TEXT PRIMARY KEY, serial, entry)",
        "CREATE TABLE IF NOT EXISTS keepsakes (id TEXT PRIMARY KEY, serial, entry)",
        # An older result leaves these empty, and is the first person's.
        "ALTER TABLE results ADD COLUMN person",
        "ALTER TABLE results ADD COLUMN rival",
        "ALTER TABLE results ADD COLUMN date",
        "ALTER TABLE results ADD COLUMN score",
        "ALTER TABLE results ADD COLUMN opponent",
        "ALTER TABLE results ADD COLUMN deviation",
        "CREATE TABLE IF NOT EXISTS studies (id TEXT PRIMARY KEY, game, serial, match_id, digest, entry)",
        "CREATE INDEX IF NOT EXISTS newest_studies ON studies (serial, game, id)",
        "CREATE INDEX IF NOT EXISTS studied_matches ON studies (match_id)",
        "CREATE INDEX IF NOT EXISTS study_digests ON studies (digest)",
        f"CREATE INDEX IF NOT EXISTS unfinished_rated ON matches (serial) WHERE {UNFINISHED_RATED}",
        "CREATE TABLE IF NOT EXISTS notes (id TEXT PRIMARY KEY, entry)",
        "CREATE TABLE IF NOT EXISTS parties (id TEXT PRIMARY KEY, finished, serial, entry)",
    ),
]
"""The statements that lead from each format to the next. Add to the list; never change what has been released."""

COLUMNS = {
    "matches": ("id", "game", "serial", "finished", "blank"),
    "results": ("id", "game", "level", "verdict", "person", "rival", "date", "score", "opponent", "deviation"),
    "marks": ("id",),
    "people": ("id", "serial"),
    "keepsakes": ("id", "serial"),
    "studies": ("id", "game", "serial", "match_id", "digest"),
    "notes": ("id",),
    "parties": ("id", "finished", "serial"),
}

SHOWN = "+game IN (SELECT value FROM json_each(?)) AND +id NOT IN (SELECT value FROM json_each(?))"
"""Takes the games to show and the ids to hide, as JSON lists.

Each + stops SQLite from using that column's index. It then scans by serial, and stops when the page is full.
"""

PAGE_SIZE = 16384
"""The longest match fits one page, so its entry lies in one piece in the file."""


class Newer(Exception):
    """The database has a format that this version does not know."""


def check_format(version: int) -> None:
    if version > len(MIGRATIONS):
        raise Newer


def format_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def tables_of(connection: Connection) -> list[str]:
    """The tables of entries that the database has. An older format lacks some."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return [table for table in COLUMNS if table in present or format_of(connection) == len(MIGRATIONS)]


def has_its_tables(connection: Connection) -> bool:
    """Whether every table, index and trigger of the database's format is defined as it should be."""
    query = "SELECT sql FROM sqlite_master"
    with closing(sqlite3.connect(":memory:")) as model:
        for statements in MIGRATIONS[: format_of(connection)]:
            for statement in statements:
                model.execute(statement)
        return set(model.execute(query)) <= set(connection.execute(query))


def check_rows(connection: Connection, table: str) -> None:
    """Raises `Damaged` if an entry is. Columns have no checksum, so each is compared with its entry."""
    rows = connection.execute(f"SELECT * FROM {table}")
    columns = [description[0] for description in rows.description]
    for row in rows.fetchall():
        fields = dict(zip(columns, row, strict=True))
        entry = decode_entry(fields["entry"])
        if any(fields[column] != entry.get(column) for column in COLUMNS[table] if column in fields):
            raise Damaged


def migrate(connection: Connection) -> None:
    """Call it inside a transaction, which makes the migration all or nothing."""
    version = format_of(connection)
    check_format(version)
    for number, statements in enumerate(MIGRATIONS, 1):
        if number > version:
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")


def fill(connection: Connection, entries: Iterable[Entry]) -> None:
    """Make a new database. Of two entries with one id, the later one is kept."""
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    with connection:
        connection.execute("BEGIN")
        migrate(connection)
        for entry in sorted(entries, key=lambda entry: entry.get("serial", 0)):
            if entry["table"] in COLUMNS:
                put(connection, entry)


def put(connection: Connection, entry: Entry) -> None:
    table = entry["table"]
    row = {column: entry.get(column) for column in COLUMNS[table]} | {"entry": encode_entry(entry)}
    remove(connection, table, entry["id"])
    connection.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()])


def remove(connection: Connection, table: str, id: str) -> None:
    connection.execute(f"DELETE FROM {table} WHERE id = ?", (id,))


def select(connection: Connection, table: str, clauses: str = "", values: Sequence[object] = ()) -> list[Entry]:
    rows = connection.execute(f"SELECT entry FROM {table} {clauses}", values).fetchall()
    return [decode_entry(line) for (line,) in rows]


def get(connection: Connection, table: str, id: str) -> Entry | None:
    return next(iter(select(connection, table, "WHERE id = ?", (id,))), None)


def next_serial(connection: Connection, table: str = "matches") -> int:
    """Serials put the entries in order of saving. They follow the clock, but grow even if it is set back."""
    (serial,) = connection.execute(f"SELECT IFNULL(MAX(serial), 0) + 1 FROM {table}").fetchone()
    return max(int(serial), time.time_ns() // 1000)
