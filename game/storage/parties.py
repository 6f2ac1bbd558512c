"""The party nights. The store reads them at the start, so nothing here waits for the disk."""

import datetime
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import asdict, replace
from functools import partial
from sqlite3 import Connection
from uuid import uuid4

from game.club.party import Fixture, Format, Member, Party
from game.club.person import Boost, Person
from game.club.standings import winners
from game.core.match import Match, Player, Side
from game.core.registry import TITLES
from game.storage import schema
from game.storage.database import Change, Database
from game.storage.entries import Entry

Step = Callable[[Party], Party]


class Parties:
    """A change is made to the party as it stands on the disk, so two instances of the program lose no result."""

    def __init__(self, database: Database, entries: Iterable[Entry], roster: Mapping[str, Person]) -> None:
        self._database = database
        self._roster = roster
        self._parties = {entry["id"]: _from_entry(entry) for entry in entries if set(entry["games"]) <= set(TITLES)}
        """By id, with the one that changed last at the end."""

    def __getitem__(self, id: str) -> Party:
        """Its people have the names and avatars that they have now."""
        party = self._parties[id]
        return replace(party, members=tuple(map(self._as_now, party.members)))

    def __contains__(self, id: str) -> bool:
        return id in self._parties

    @property
    def any(self) -> bool:
        return any(map(_worth_listing, self._parties.values()))

    def latest(self) -> list[Party]:
        """Newest first."""
        kept = [self[party.id] for party in reversed(self._parties.values()) if _worth_listing(party)]
        return sorted(kept, key=lambda party: party.date, reverse=True)

    def unfinished(self) -> Party | None:
        return next((self[party.id] for party in reversed(self._parties.values()) if not party.finished), None)

    def won_by(self, person: str) -> list[Party]:
        """The nights that this person of the roster won or shared, newest first."""
        return [party for party in self.latest() if any(each.player.person == person for each in winners(party))]

    def add(self, party: Party) -> None:
        """A party that is there already stays as it is."""
        self._parties.setdefault(party.id, party)
        self.change(party.id, lambda saved: saved)

    def change(self, id: str, step: Step) -> None:
        self._parties[id] = party = step(self._parties.pop(id))
        self._database.write(("party", uuid4()), partial(_put, party, step))

    def count(self, match: Match) -> dict[Hashable, Change]:
        """Returns what must be written along with the match, so that a crash leaves both or neither."""
        if match.party in self and match.outcome:
            self._parties[match.party] = party = self._parties[match.party].after(match)
            if result := party.result_of(match.id):
                return {("party result", match.id): partial(_put, party, lambda saved: saved.with_result(result))}
        return {}

    def _as_now(self, member: Member) -> Member:
        person = self._roster.get(member.player.person)
        if not person:
            return member
        member = replace(member, player=person.player, avatar=person.avatar, outfit=person.outfit)
        return replace(member, boost=person.boost, assists_off=person.assists_off)


def _worth_listing(party: Party) -> bool:
    return bool(party.results) or not party.finished


def _put(changed: Party, step: Step, connection: Connection) -> None:
    saved = schema.get(connection, "parties", changed.id)
    before = _from_entry(saved) if saved else None
    after = step(before) if before else changed
    if after != before:
        schema.put(connection, _to_entry(after) | {"serial": schema.next_serial(connection, "parties")})


def _to_entry(party: Party) -> Entry:
    return {
        "table": "parties",
        "id": party.id,
        "finished": party.finished,
        "date": party.date.isoformat(),
        "games": party.games,
        "length": party.length,
        "format": party.format,
        "handicaps": party.handicaps,
        "minutes": party.minutes,
        "called_off": party.called_off,
        "members": list(map(_member_entry, party.members)),
        "results": [result._asdict() for result in party.results],
        "under_way": party.under_way and party.under_way._asdict(),
        "announced": party.announced,
    }


def _from_entry(entry: Entry) -> Party:
    return Party(
        members=tuple(map(_member, entry["members"])),
        games=tuple(entry["games"]),
        length=entry["length"],
        format=Format(entry["format"]),
        handicaps=entry["handicaps"],
        minutes=entry["minutes"],
        results=tuple(map(_fixture, entry["results"])),
        under_way=entry["under_way"] and _fixture(entry["under_way"]),
        called_off=entry["called_off"],
        date=datetime.date.fromisoformat(entry["date"]),
        id=entry["id"],
        announced=tuple(map(tuple, entry.get("announced", ()))),
    )


def _member_entry(member: Member) -> Entry:
    entry = asdict(member) | {"offered": sorted(member.offered), "assists_off": sorted(member.assists_off)}
    del entry["outfit"]
    return entry


def _member(entry: Entry) -> Member:
    fields: Entry = {"player": Player(**entry["player"]), "offered": frozenset(entry["offered"])}
    fields |= {"boost": Boost(entry.get("boost", Boost.NONE)), "assists_off": frozenset(entry.get("assists_off", ()))}
    return Member(**entry | fields)


def _fixture(entry: Entry) -> Fixture:
    members, points = tuple(entry["members"]), tuple(entry["points"])
    return Fixture(entry["game"], members, Side(entry["starter"]), entry["match"], points)
