"""The saved studies."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple
from uuid import uuid4

from game.analysis.study import Study
from game.core.language import N_
from game.core.match import Match
from game.core.record import write_record
from game.core.rules import RecordError
from game.storage import schema
from game.storage.database import Database
from game.storage.entries import Entry
from game.storage.notices import Notices
from game.storage.study_entry import StoredStudy, StudySummary, from_stored, summary_of, to_stored

NO_REPLAY = N_("A saved study cannot be replayed by this version. It is kept, but not shown.")
NOTES_LOST = N_("Some of this study's notes were lost when the saved games were damaged.")

# "0" follows "/" in ASCII, so this finds every id that begins with a study's and a slash.
_PARTS = "WHERE id > ?1 || '/' AND id < ?1 || '0'"


class _Edition(NamedTuple):
    """One run of changes to a study, each of which builds on the last."""

    writer: str
    base: int | None = None
    """The serial of the entry that it began from."""


class Studies:
    """Changes return at once. Reads wait for the disk, so a scene makes them through `Store.ask`."""

    def __init__(self, database: Database, notices: Notices, named: Callable[[Entry], Entry]) -> None:
        """`named` gives a match's entry the names that its people have now."""
        self._named = named
        self._database = database
        self._notices = notices
        self._editions: dict[str, _Edition] = {}
        self._deleted: dict[str, StoredStudy] = {}
        self.unplayable: set[str] = set()
        """The ids of the studies whose match no longer replays."""

    def save(self, study: Study) -> Future[None]:
        """Of several states that wait for the disk, only the last is written out. The future never raises."""
        return self._database.write(("study", study.id), partial(self._put, study))

    def add_imported(self, study: Study) -> tuple[Study, bool]:
        """Save it, unless an equal one is saved already. Returns the one that is kept, and whether it is new."""
        for entry in self._find("digest", to_stored(study).entry["digest"]):
            if saved := self.load(entry["id"]):
                return saved, False
        self.save(study)
        return study, True

    def load(self, id: str) -> Study | None:
        stored = self._database.read(partial(_get, id))
        if stored is None:
            return None
        if id not in self._editions or self._editions[id].writer != stored.entry["writer"]:
            self._editions[id] = _Edition(uuid4().hex[:8], stored.entry["serial"])
        if None in stored.parts:
            self._notices.add(NOTES_LOST, file=id)
        try:
            return from_stored(stored._replace(entry=self._renamed(stored.entry)))
        except RecordError:
            self._hide(id)
            return None

    def of(self, match: Match) -> Study | None:
        """The latest study of the match as it now stands."""
        records = [write_record(played) for played in match.rounds]
        ids = (entry["id"] for entry in self._find("match_id", match.id) if entry["played"]["records"] == records)
        return next(filter(None, map(self.load, ids)), None)

    def summary(self, entry: Entry) -> StudySummary | None:
        try:
            return summary_of(self._renamed(entry))
        except RecordError:
            self._hide(entry["id"])
            return None

    def count(self, games: Sequence[str]) -> int:
        query = f"SELECT COUNT(*) FROM studies WHERE {schema.SHOWN}"
        values = (json.dumps(games), json.dumps(list(self.unplayable)))
        return int(self._database.read(lambda connection: connection.execute(query, values).fetchone()[0]))

    def delete(self, id: str) -> None:
        self._database.write(("delete study", id), partial(self._delete, id))

    def restore(self, id: str) -> None:
        """Put a study that was deleted here back in its old place."""
        self._database.write(("restore study", id), partial(self._put_back, id))

    def _find(self, column: str, value: str) -> list[Entry]:
        clauses = f"WHERE {column} = ? ORDER BY +serial DESC"
        return self._database.read(lambda connection: schema.select(connection, "studies", clauses, [value]))

    def _renamed(self, entry: Entry) -> Entry:
        return entry | {"played": self._named(entry["played"])}

    def _hide(self, id: str) -> None:
        self.unplayable.add(id)
        self._notices.add(NO_REPLAY)

    def _put(self, study: Study, connection: Connection) -> None:
        entry, parts = to_stored(study)
        edition = self._editions.setdefault(study.id, _Edition(uuid4().hex[:8]))
        saved = schema.get(connection, "studies", study.id)
        if saved and saved["digest"] == entry["digest"]:
            # Only the cursor has moved, so the study keeps its place in the list.
            schema.put(connection, saved | {"round": entry["round"], "cursor": entry["cursor"]})
            return
        if saved and saved["writer"] != edition.writer and saved["serial"] != edition.base:
            _keep_both(connection, study.id, edition.writer)
        serial = schema.next_serial(connection, "studies")
        _write(connection, StoredStudy(entry | {"serial": serial, "writer": edition.writer}, parts))

    def _delete(self, id: str, connection: Connection) -> None:
        if stored := _get(id, connection):
            self._deleted[id] = stored
            _remove(connection, id)

    def _put_back(self, id: str, connection: Connection) -> None:
        if (stored := self._deleted.get(id)) and not schema.get(connection, "studies", id):
            _write(connection, stored)


def _keep_both(connection: Connection, id: str, our_writer: str) -> None:
    """Another instance has changed the study too, so theirs is saved under a new id.

    If they did the same to ours earlier, that copy is removed, since we have built on it.
    """
    ours = schema.get(connection, "studies", f"{id}-{our_writer}")
    if ours and ours["writer"] == our_writer:
        _remove(connection, ours["id"])
    if theirs := _get(id, connection):
        copy = f"{id}-{theirs.entry['writer']}"
        if schema.get(connection, "studies", copy):  # Someone has gone on from their earlier copy.
            copy += f"-{theirs.entry['serial']}"
        _write(connection, theirs._replace(entry=theirs.entry | {"id": copy}))


def _get(id: str, connection: Connection) -> StoredStudy | None:
    entry = schema.get(connection, "studies", id)
    if entry is None:
        return None
    parts = schema.select(connection, "notes", _PARTS, [id])
    # A repair may find a part of an earlier state.
    texts = {part["id"]: part["text"] for part in parts if part["serial"] == entry["serial"]}
    return StoredStudy(entry, [texts.get(f"{id}/{index}") for index in range(entry["parts"])])


def _write(connection: Connection, stored: StoredStudy) -> None:
    id, serial = stored.entry["id"], stored.entry["serial"]
    _remove(connection, id)
    schema.put(connection, stored.entry)
    for index, text in enumerate(stored.parts):
        schema.put(connection, {"table": "notes", "id": f"{id}/{index}", "serial": serial, "text": text})


def _remove(connection: Connection, id: str) -> None:
    schema.remove(connection, "studies", id)
    connection.execute(f"DELETE FROM notes {_PARTS}", [id])
