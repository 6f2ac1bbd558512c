"""The roster, and the progress of each person in it. They are read once, and then kept in memory."""

from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from sqlite3 import Connection
from typing import Any
from uuid import uuid4

from game.club.person import FIRST, Boost, Person, checked_name, same_name
from game.core.language import _
from game.storage import schema
from game.storage.database import Database
from game.storage.entries import Entry
from game.storage.format_2 import founders, player_id
from game.storage.progress import Progress, Saved, read_progress
from game.storage.settings import Settings


class People:
    """A person's entry is never deleted. Removal is a flag, so that it can be undone and their matches keep a name."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        entries = database.read(lambda connection: schema.select(connection, "people"))
        if not any(entry["id"] == FIRST for entry in entries):
            entries += self._adopt(settings, {entry["id"] for entry in entries})
        self._entries = {entry["id"]: entry for entry in sorted(entries, key=lambda entry: entry["joined"])}
        self.by_id = {id: _person(entry) for id, entry in self._entries.items()}
        """Removed people too, in the order of joining."""
        self._reading: Future[dict[str, Saved]] | None = None
        if not self.everyone:  # Two instances have each removed the other's last person.
            self.restore(FIRST)

    @property
    def everyone(self) -> list[Person]:
        """Those who are not removed, in the order of joining. There is always someone."""
        return [person for person in self.by_id.values() if not person.removed]

    def read_ahead(self) -> None:
        """Begin to read everyone's progress. Without this, its first use waits for the disk."""
        self._reading = self._database.read_later(read_progress)

    def progress(self, id: str) -> Progress:
        """An empty id gives a guest's, which is not saved."""
        if id not in self._progress:
            self._progress[id] = Progress(self._database, id)
        return self._progress[id]

    def add(self, name: str, avatar: str = Person.avatar) -> Person:
        """Raises `RecordError` for a name that is empty or taken."""
        person = Person(uuid4().hex[:12], checked_name(name, self.everyone), avatar)
        self._join(person)
        return person

    def rename(self, id: str, name: str) -> None:
        """Raises `RecordError` for a name that is empty or taken."""
        self.change(id, name=checked_name(name, (other for other in self.everyone if other.id != id)))

    def remove(self, id: str) -> None:
        """The last person stays."""
        if any(other.id != id for other in self.everyone):
            self.change(id, removed=True)

    def restore(self, id: str) -> None:
        self.change(id, removed=False)

    def removed_as(self, name: str) -> Person | None:
        """The latest to join of the removed people who had this name."""
        removed = (person for person in reversed(self.by_id.values()) if person.removed)
        return next((person for person in removed if same_name(person.label, name)), None)

    def change(self, id: str, **changes: Any) -> None:
        """Set fields of a `Person`. Only they are written, so what another instance changed stays."""
        self.by_id[id] = person = replace(self.by_id[id], **changes)
        changed = {name: value for name, value in _fields(person).items() if name in changes}
        self._database.write(("person", id, *changed), partial(_update, self._entries[id], changed))

    def named(self, match: Entry) -> Entry:
        """A match's entry, with its people under the names that they have now."""
        players = []
        for side, player in enumerate(match["players"]):
            id = player["person"] if "person" in player else player_id(match, side, self._entries.copy().values())
            name = self.by_id[id].name if id in self.by_id else player["name"]
            if match.get("party"):  # A party gives a name to someone who has none.
                name = name or player["name"]
            players.append({"rating": None} | player | {"name": name, "person": id})
        return match | {"players": players}

    @cached_property
    def _progress(self) -> dict[str, Progress]:
        saved = self._reading.result() if self._reading else self._database.read(read_progress)
        for id in sorted(saved.keys() - self.by_id.keys()):  # Damage has taken their entry, but not their progress.
            self._join(Person(id, self._spare_name()))
        return {id: Progress(self._database, id, rows) for id, rows in saved.items()} | {"": Progress()}

    def _adopt(self, settings: Settings, present: set[str]) -> list[Entry]:
        """Begin the roster with the names in the settings, which stay as they are.

        It is one write, and the ids are fixed, so neither a kill nor a second instance loses or doubles anyone.
        """
        entries = [
            _new_entry(person, joined) | {"former_name": person.name}
            for joined, person in enumerate(founders(settings))
            if person.id not in present
        ]

        def write(connection: Connection) -> None:
            for entry in entries:
                _update(entry, {}, connection)

        self._database.write("founders", write)
        return entries

    def _join(self, person: Person) -> None:
        entry = _new_entry(person, max(entry["joined"] for entry in self._entries.values()) + 1)
        self._entries[person.id], self.by_id[person.id] = entry, person
        self._database.write(("person", person.id), partial(_update, entry, {}))

    def _spare_name(self) -> str:
        names = (_("Player {number}").format(number=number) for number in count(2))
        return next(name for name in names if not any(same_name(name, other.label) for other in self.everyone))


def _fields(person: Person) -> Entry:
    sets = {"assists_off": sorted(person.assists_off), "outfit": sorted(person.outfit)}
    return {"name": person.name, "avatar": person.avatar, "removed": person.removed, "boost": person.boost} | sets


def _new_entry(person: Person, joined: int) -> Entry:
    return {"table": "people", "id": person.id, **_fields(person), "joined": joined}


def _person(entry: Entry) -> Person:
    assists_off, outfit = frozenset(entry["assists_off"]), frozenset(entry.get("outfit", ()))
    boost = Boost(entry.get("boost", Boost.NONE))
    return Person(entry["id"], entry["name"], entry["avatar"], assists_off, entry["removed"], outfit, boost)


def _update(new: Entry, changes: Entry, connection: Connection) -> None:
    """Change the saved entry, or if there is none, the `new` one."""
    entry = (schema.get(connection, "people", new["id"]) or new) | changes
    schema.put(connection, entry | {"serial": schema.next_serial(connection, "people")})
