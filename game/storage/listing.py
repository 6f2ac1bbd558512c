"""Lists of what is saved: a page of My games, and every round for the `games` command."""

import json
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from sqlite3 import Connection

from game.core.language import _
from game.core.registry import TITLES
from game.storage import schema
from game.storage.database import BUSY_TIMEOUT
from game.storage.database_file import FAILURES, FILE_NAME, DatabaseFile
from game.storage.entries import Damaged, Entry
from game.storage.files import cause_of
from game.storage.match_entry import records_of
from game.storage.notices import Notices
from game.storage.schema import Newer


class Category(Enum):
    """What a list shows. The value names its tables."""

    ALL = ("matches", "studies")
    MATCHES = ("matches",)
    STUDIES = ("studies",)


def newest(
    connection: Connection, category: Category, games: Sequence[str], hidden: Sequence[str], offset: int, limit: int
) -> list[Entry]:
    """A page of entries. Only the indexes are read on the way to it."""
    selects = (f"SELECT '{table}', id, serial FROM {table} WHERE {schema.SHOWN}" for table in category.value)
    query = f"{' UNION ALL '.join(selects)} ORDER BY serial DESC LIMIT ? OFFSET ?"
    values = (json.dumps(games), json.dumps(hidden)) * len(category.value)
    rows = connection.execute(query, (*values, limit, offset)).fetchall()
    return [entry for table, id, _serial in rows if (entry := schema.get(connection, table, id))]


def saved_records(folder: Path) -> tuple[list[str], str | None]:
    """The records that can be read, newest first, and why some may be missing. The folder is not changed."""
    file = DatabaseFile(folder / FILE_NAME, Notices())
    problem = None
    try:
        entries = file.entries(BUSY_TIMEOUT)
    except FileNotFoundError:
        entries = []
    except FAILURES as error:
        entries = file.recovered_entries()
        problem = _explain(error, file.path)
    matches = [entry for entry in entries if entry["table"] == "matches" and entry["game"] in TITLES]
    matches.sort(key=lambda entry: entry["serial"])
    latest = {entry["id"]: entry for entry in matches}
    newest_first = (entry for entry in reversed(matches) if latest[entry["id"]] is entry)
    return [record for entry in newest_first for record in reversed(records_of(entry))], problem


def _explain(error: Exception, path: Path) -> str:
    if isinstance(error, Newer):
        return _("{file} is from a newer Oddboard, and this one cannot read it").format(file=path)
    if isinstance(error, Damaged):
        return _("{file} is damaged, so some games may be missing. Open Oddboard to repair it").format(file=path)
    return _("{file} cannot be read: {cause}").format(file=path, cause=cause_of(error))
