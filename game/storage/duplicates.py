"""Finds the saved match that an imported one repeats."""

import json
from collections import defaultdict
from sqlite3 import Connection

from game.storage import schema
from game.storage.entries import Entry
from game.storage.match_entry import records_of


class Duplicates:
    """Two matches are equal if their moves, players, head start and ending are. A record often has no date."""

    def __init__(self) -> None:
        self._ids: defaultdict[int, set[str]] = defaultdict(set)
        """The saved matches' ids, by the hash of their content. A match may have changed since, so `find` checks it."""
        self._last_serial = 0

    def find(self, connection: Connection, entry: Entry) -> Entry | None:
        for saved in schema.select(connection, "matches", "WHERE serial > ? ORDER BY serial", (self._last_serial,)):
            self.note(saved)
            self._last_serial = saved["serial"]
        content = content_of(entry)
        candidates = (schema.get(connection, "matches", id) for id in self._ids.get(hash(content), ()))
        return next((saved for saved in candidates if saved and content_of(saved) == content), None)

    def note(self, saved: Entry) -> None:
        """Index a saved match. `find` does so for new saves; a restored match keeps its old serial, so needs this."""
        self._ids[hash(content_of(saved))].add(saved["id"])


def content_of(entry: Entry) -> str:
    """What two equal matches have in common."""
    ending = (entry["forfeit"], entry.get("agreed", False))
    players = [(player["name"], player["level"]) for player in entry["players"]]
    head_start = entry["handicap"]["head_start"] if entry.get("handicap") else (0, 0)
    return json.dumps((records_of(entry), players, entry["starter"], ending, head_start))
