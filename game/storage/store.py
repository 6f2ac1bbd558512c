"""All that is kept in the player's data folder."""

import json
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple, TypeVar, overload
from uuid import uuid4

from game.core.language import N_
from game.core.match import Match, Origin
from game.core.registry import TITLES
from game.core.rules import RecordError
from game.storage import schema
from game.storage.database import Database
from game.storage.database_file import FILE_NAME
from game.storage.disk_thread import DiskThread
from game.storage.duplicates import Duplicates
from game.storage.entries import Entry
from game.storage.files import data_folder
from game.storage.format_1 import upgraded
from game.storage.listing import Category, newest
from game.storage.match_entry import extends, from_entry, to_entry
from game.storage.notices import Notices
from game.storage.people import People
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.unfinished_rated import UnfinishedRated

if TYPE_CHECKING:
    from game.storage.parties import Parties
    from game.storage.results import Results
    from game.storage.studies import Studies
    from game.storage.study_entry import StudySummary

T = TypeVar("T")

NO_REPLAY = N_("A saved match cannot be replayed by this version. It is kept, but not shown.")
MOST_RATED = 1000
"""More unfinished rated matches than there can be, at one for each person and game."""

# A name cannot look like these, since JSON escapes its quotation marks.
_IN_CUP = """entry GLOB '*"cup":{*'"""
_IN_PARTY = """entry GLOB '*"party":"[^"]*'"""


class Added(NamedTuple):
    match: Match
    """The imported match, or the equal one that was already saved."""
    new: bool


class Store:
    """Nothing here raises because of the disk: what goes wrong becomes a notice.

    Changes return at once. Reads of matches wait for the disk, so a scene makes them through `ask`.
    The parts that the first picture does not need are made, and imported, at their first use.
    """

    def __init__(self, folder: Path, thread: DiskThread | None = None) -> None:
        self.folder = folder
        self._thread = thread or DiskThread()
        self._notices = Notices()
        self._settings_file = SettingsFile(folder / "settings.json", self._notices)
        settings = self._settings_file.load()
        self._database = Database(folder / FILE_NAME, self._notices, self._thread)
        self.people = People(self._database, settings)
        self.settings = replace(settings, roster=self.people.by_id)
        self._saved_parties = self._database.read(partial(schema.select, table="parties", clauses="ORDER BY serial"))
        self._writer = uuid4().hex[:8]
        """Tells this instance's saves from those of another instance of the program."""
        self._first_seen: dict[str, int] = {}
        """The serial that each match had when this instance first read it."""
        self._assisted: set[str] = set()
        """The ids of the matches that had help. Saving an earlier state of such a match does not clear the flag."""
        self._duplicates = Duplicates()
        self._deleted: dict[str, Entry] = {}
        self._unplayable: dict[str, str] = {}
        """The game of each match whose moves no longer replay, by the match's id."""
        self.unfinished_rated = UnfinishedRated(reversed(self._matches(MOST_RATED, schema.UNFINISHED_RATED)))

    @staticmethod
    def open() -> "Store":
        return Store(data_folder())

    @cached_property
    def parties(self) -> "Parties":
        from game.storage.parties import Parties

        return Parties(self._database, self._saved_parties, self.people.by_id)

    @cached_property
    def results(self) -> "Results":
        from game.storage.results import Results

        return Results(self._database, self.people.progress)

    @cached_property
    def studies(self) -> "Studies":
        from game.storage.studies import Studies

        return Studies(self._database, self._notices, self.people.named)

    @property
    def progress(self) -> Progress:
        """That of the person who is learning and solving now."""
        return self.people.progress(self.settings.current_person.id)

    def ask(self, job: Callable[[], T]) -> Future[T]:
        """Run a job that needs the disk in the background, after the writes that came before."""
        return self._thread.submit(job)

    def flush(self) -> bool:
        """Wait for every write, and retry any that failed. Returns whether all matches and progress are saved."""
        self.save_settings(self.settings)
        return self._database.flush()

    def close(self) -> None:
        self._thread.stop_retrying()
        self.flush()
        self._database.close()

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def save_settings(self, settings: Settings) -> None:
        self.settings = replace(settings, roster=self.people.by_id)
        # The job takes the latest, so dragging a slider does not queue a write for every step.
        self._database.in_background(self._write_settings)

    def save(self, match: Match) -> Future[None]:
        """Returns at once. The future is done when the match is on disk, or cannot be put there; it never raises."""
        if match.assisted:
            self._assisted.add(match.id)
        elif match.id in self._assisted:
            match = replace(match, assisted=True)
        self.unfinished_rated.note(match)
        counted = self.results.count(match) | self.parties.count(match)
        return self._database.write_together(counted | {match.id: partial(self._put, match)})

    def add_imported(self, match: Match) -> Future[Added]:
        """Save the match as imported, unless an equal one is saved already. Returns at once."""
        match = replace(match, origin=Origin.IMPORTED)
        equal: list[Entry] = []

        def add(connection: Connection) -> None:
            saved = self._duplicates.find(connection, to_entry(match))
            if saved and saved["id"] != match.id:
                equal.append(saved)
            else:
                self._put(match, connection)

        def outcome() -> Added:
            if not equal:
                return Added(match, new=True)
            return Added(self._replay(equal[0]) or match, new=False)

        self._database.write(("import", match.id), add)
        return self.ask(outcome)

    def load(self, id: str) -> Match | None:
        return next(iter(self._matches(1, "id = ?", id)), None)

    def latest_side_game(self) -> Match | None:
        """The latest unfinished match that belongs to no party or Cup."""
        return next(iter(self._matches(1, f"NOT finished AND NOT {_IN_CUP} AND NOT {_IN_PARTY}")), None)

    def unfinished_cups(self) -> list[Match]:
        """The matches in which earlier versions kept them, newest first."""
        return self._matches(sys.maxsize, f"NOT finished AND {_IN_CUP}")

    @overload
    def page(self, game: str | None, offset: int, limit: int) -> list[Match]: ...

    @overload
    def page(self, game: str | None, offset: int, limit: int, category: Category) -> "list[Match | StudySummary]": ...

    def page(
        self, game: str | None, offset: int, limit: int, category: Category = Category.MATCHES
    ) -> Sequence[object]:
        """Newest first: of one game, or of all if `game` is None."""

        def find(connection: Connection) -> list[Entry]:
            hidden = [*self._unplayable, *self.studies.unplayable]
            return newest(connection, category, _games(game), hidden, offset, limit)

        return self._all_replayed(find, self._listed)

    def count(self, game: str | None = None, category: Category = Category.MATCHES) -> int:
        matches = 0 if category is Category.STUDIES else self._count_matches(_games(game))
        return matches + (0 if category is Category.MATCHES else self.studies.count(_games(game)))

    def delete(self, id: str) -> None:
        self._database.write(("delete", id), partial(self._remove, id))

    def restore(self, id: str) -> None:
        """Put a match that this store deleted back in its old place."""
        self._database.write(("restore", id), partial(self._put_back, id))

    def _count_matches(self, games: list[str]) -> int:
        query = "SELECT TOTAL(count) FROM counts WHERE game IN (SELECT value FROM json_each(?))"
        (saved,) = self._database.read(lambda connection: connection.execute(query, [json.dumps(games)]).fetchone())
        unplayable = sum(each in games for each in list(self._unplayable.values()))
        return int(saved) - unplayable

    def _write_settings(self) -> None:
        if not self._settings_file.save(self.settings):
            self._thread.retry(self._write_settings)

    def _remove(self, id: str, connection: Connection) -> None:
        if entry := schema.get(connection, "matches", id):
            self._deleted[id] = entry
            schema.remove(connection, "matches", id)

    def _put_back(self, id: str, connection: Connection) -> None:
        if (entry := self._deleted.get(id)) and not schema.get(connection, "matches", id):
            schema.put(connection, entry)
            self._duplicates.note(entry)

    def _matches(self, limit: int, condition: str, *values: str) -> list[Match]:
        """The newest that meet the condition."""
        clauses = f"WHERE {schema.SHOWN} AND {condition} ORDER BY serial DESC LIMIT ?"

        def find(connection: Connection) -> list[Entry]:
            shown = (json.dumps(_games(None)), json.dumps(list(self._unplayable)))
            return schema.select(connection, "matches", clauses, (*shown, *values, limit))

        return self._all_replayed(find, self._replay)

    def _all_replayed(self, find: Callable[[Connection], list[Entry]], replay: Callable[[Entry], T | None]) -> list[T]:
        """An entry that fails to replay is hidden from then on, so the search is repeated to fill its place."""
        while True:
            entries = self._database.read(find)
            replayed = [each for each in map(replay, entries) if each]
            if len(replayed) == len(entries):
                return replayed

    def _listed(self, entry: Entry) -> "Match | StudySummary | None":
        return self._replay(entry) if entry["table"] == "matches" else self.studies.summary(entry)

    def _replay(self, entry: Entry) -> Match | None:
        self._first_seen.setdefault(entry["id"], entry["serial"])
        try:
            return from_entry(self.people.named(entry))
        except RecordError:
            self._unplayable[entry["id"]] = entry["game"]
            self._notices.add(NO_REPLAY)
            return None

    def _put(self, match: Match, connection: Connection) -> None:
        entry = to_entry(match)
        saved = schema.get(connection, "matches", match.id)
        entry["assisted"] |= bool(saved and saved["assisted"])
        if saved is None:
            connection.execute("DELETE FROM matches WHERE blank")
        elif self._says_the_same(entry, saved):
            return
        elif self._saved_elsewhere(saved) and not extends(entry, saved):
            _keep_both(connection, saved, entry)
        schema.put(connection, entry | {"serial": schema.next_serial(connection), "writer": self._writer})

    def _says_the_same(self, entry: Entry, saved: Entry) -> bool:
        """Whether they differ at most by a person's new name, or by fields that an older format lacked."""
        ours, theirs = self.people.named(entry), self.people.named(upgraded(saved))
        return all(theirs[key] == value if key in theirs else not value for key, value in ours.items())

    def _saved_elsewhere(self, saved: Entry) -> bool:
        """Whether another instance has saved the match since this one read it."""
        return bool(saved["writer"] != self._writer and saved["serial"] != self._first_seen.get(saved["id"]))


def _games(game: str | None) -> list[str]:
    return [each for each in TITLES if game in (None, each)]


def _keep_both(connection: Connection, theirs: Entry, ours: Entry) -> None:
    """Two instances have played one match differently, so theirs is saved under a new id.

    If they did the same to ours earlier, that copy is removed, since ours now extends it.
    """
    id = ours["id"]
    # "." follows "-" in ASCII, so this finds every id that begins with ours and a hyphen.
    for branch in schema.select(connection, "matches", "WHERE id > ? AND id < ?", (f"{id}-", f"{id}.")):
        if extends(ours, branch):
            schema.remove(connection, "matches", branch["id"])
    schema.put(connection, theirs | {"id": f"{id}-{theirs['serial']}"})
