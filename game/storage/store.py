"""All that is kept in the player's data folder."""

import json
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from uuid import uuid4

from game.core.language import N_
from game.core.match import Match, Origin
from game.core.registry import TITLES
from game.core.rules import RecordError
from game.storage import schema
from game.storage.database import Database
from game.storage.entries import Entry
from game.storage.files import data_folder
from game.storage.format_1 import upgraded
from game.storage.match_entry import carries_on, from_entry, records_of, to_entry
from game.storage.notices import Notices
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile

NO_REPLAY = N_("A saved match cannot be replayed by this version. It is kept, but not shown.")

# The + keeps SQLite on the index by serial, which it can leave as soon as the page is full.
_SHOWN = "+game IN (SELECT value FROM json_each(?)) AND +id NOT IN (SELECT value FROM json_each(?))"


class Store:
    """Nothing here raises because of the disk: what goes wrong becomes a notice.

    It is for one thread's use, except `page`, which is slow and may be called from another.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices = Notices()
        self._settings_file = SettingsFile(folder / "settings.json", self._notices)
        self.settings = self._settings_file.load()
        self._database = Database(folder / "oddboard.db", self._notices)
        self.progress = Progress(self._database)
        self._writer = uuid4().hex[:8]
        """Tells this copy's saves from those of another copy of the program."""
        self._first_seen: dict[str, int] = {}
        """The serial that each match had when this copy first read it."""
        self._deleted: dict[str, Entry] = {}
        self._unplayable: dict[str, str] = {}
        """The game of each match that was found not to replay."""

    @staticmethod
    def open() -> "Store":
        return Store(data_folder())

    def flush(self) -> None:
        """Wait for every write, and try once more any that failed."""
        self.save_settings(self.settings)
        self._database.flush()

    def close(self) -> None:
        self.flush()
        self._database.close()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        # The job takes the latest, so dragging a slider does not queue a write for every step.
        self._database.in_background(lambda: self._settings_file.save(self.settings))

    def save(self, match: Match, imported: bool = False) -> Future[None]:
        """Returns at once. The future is done when the match is on disk, or cannot be put there; it never raises."""
        if imported:
            match = replace(match, origin=Origin.IMPORTED)
        self.progress.count_result(match)
        return self._database.write(match.id, partial(self._put, match))

    def load(self, id: str) -> Match | None:
        return next(iter(self._matches(None, 0, 1, "id = ?", id)), None)

    def latest_unfinished(self) -> Match | None:
        return next(iter(self._matches(None, 0, 1, "NOT finished")), None)

    def page(self, game: str | None, offset: int, limit: int) -> list[Match]:
        """The last saved first, of one game or of all."""
        return self._matches(game, offset, limit)

    def count(self, game: str | None = None) -> int:
        games = _games(game)
        query = "SELECT TOTAL(count) FROM counts WHERE game IN (SELECT value FROM json_each(?))"
        (saved,) = self._database.read(lambda connection: connection.execute(query, [json.dumps(games)]).fetchone())
        return int(saved) - sum(each in games for each in list(self._unplayable.values()))

    def records(self) -> list[str]:
        """Every saved round, newest first. They are not replayed, so this is quick however many there are."""
        return [record for entry in self._entries(None, 0, -1) for record in reversed(records_of(entry))]

    def delete(self, id: str) -> None:
        if entry := self._database.read(lambda connection: schema.get(connection, "matches", id)):
            self._deleted[id] = entry
            self._database.write(id, lambda connection: schema.remove(connection, "matches", id))

    def restore(self, id: str) -> None:
        """Put a match that this store deleted back in its old place."""
        if entry := self._deleted.pop(id, None):
            self._database.write(id, partial(_put_back, entry))

    def _entries(self, game: str | None, offset: int, limit: int, condition: str = "1", *values: str) -> list[Entry]:
        clauses = f"WHERE {_SHOWN} AND {condition} ORDER BY serial DESC LIMIT ? OFFSET ?"
        arguments = (json.dumps(_games(game)), json.dumps(list(self._unplayable)), *values, limit, offset)
        return self._database.read(lambda connection: schema.select(connection, "matches", clauses, arguments))

    def _matches(self, game: str | None, offset: int, limit: int, condition: str = "1", *values: str) -> list[Match]:
        matches: list[Match] = []
        while len(matches) < limit:
            entries = self._entries(game, offset + len(matches), limit - len(matches), condition, *values)
            replayed = [match for entry in entries if (match := self._replay(entry))]
            matches += replayed
            if len(replayed) == len(entries):
                break
        return matches

    def _replay(self, entry: Entry) -> Match | None:
        self._first_seen.setdefault(entry["id"], entry["serial"])
        try:
            return from_entry(entry)
        except RecordError:
            self._unplayable[entry["id"]] = entry["game"]
            self._notices.add(NO_REPLAY)
            return None

    def _put(self, match: Match, connection: Connection) -> None:
        entry = to_entry(match)
        saved = schema.get(connection, "matches", match.id)
        if saved is None:
            connection.execute("DELETE FROM matches WHERE blank")
        elif entry.items() <= upgraded(saved).items():
            return
        elif self._is_rival(saved) and not carries_on(entry, saved):
            _branch(connection, saved, entry)
        schema.put(connection, entry | {"serial": schema.next_serial(connection), "writer": self._writer})

    def _is_rival(self, saved: Entry) -> bool:
        """Whether another copy has saved the match since this one read it."""
        return bool(saved["writer"] != self._writer and saved["serial"] != self._first_seen.get(saved["id"]))


def _games(game: str | None) -> list[str]:
    return [each for each in TITLES if game in (None, each)]


def _put_back(entry: Entry, connection: Connection) -> None:
    if not schema.get(connection, "matches", entry["id"]):
        schema.put(connection, entry)


def _branch(connection: Connection, theirs: Entry, ours: Entry) -> None:
    """Two copies have played one match apart. Theirs gets an id of its own; ours leaves the one it may have got so."""
    id = ours["id"]
    for branch in schema.select(connection, "matches", "WHERE id > ? AND id < ?", (f"{id}-", f"{id}.")):
        if carries_on(ours, branch):
            schema.remove(connection, "matches", branch["id"])
    schema.put(connection, theirs | {"id": f"{id}-{theirs['serial']}"})
