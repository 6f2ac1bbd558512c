"""What the player has done. It only grows, so two instances of the program never undo each other's progress."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from enum import StrEnum
from itertools import count, takewhile
from sqlite3 import Connection
from typing import NamedTuple

from game.core.match import BOT_LEVELS, Match, Origin, Side
from game.core.rules import Result
from game.storage import schema
from game.storage.database import Database
from game.storage.entries import Entry


class Kind(StrEnum):
    LESSON = "lesson"
    """A step of a lesson was done."""
    LESSON_OFFERED = "lesson-offered"
    TOPIC = "topic"
    """A special rule came up, and was explained."""
    PUZZLE = "puzzle"
    """A puzzle was solved, with or without hints."""
    PUZZLE_HELPED = "puzzle-helped"
    """A hint was taken in a puzzle that was not yet solved."""
    DAILY = "daily"
    """The daily puzzle was solved, with or without hints. The key is the ISO date."""
    DAILY_HELPED = "daily-helped"
    """A hint was taken before that day's puzzle was solved."""


@dataclass(frozen=True)
class Rung:
    """The results against one level of the ladder. A shared win counts as a draw, and a shared loss as a loss."""

    wins: int = 0
    assisted_wins: int = 0
    draws: int = 0
    losses: int = 0


class _LadderResult(NamedTuple):
    game: str
    level: int | None
    verdict: str
    """The name of a field of `Rung`. The database's column has this name."""


class Progress:
    """Marks and ladder results. They are read once, at the start, so nothing here waits for the disk."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._marks: defaultdict[str, set[str]] = defaultdict(set)
        for entry in database.read(lambda connection: schema.select(connection, "marks")):
            self._marks[entry["kind"]].add(entry["key"])
        self._results = database.read(_results)
        """By the id of the match."""
        self._counts = Counter(self._results.values())

    def has(self, kind: Kind, key: str) -> bool:
        return key in self._marks[kind]

    def keys(self, kind: Kind) -> frozenset[str]:
        return frozenset(self._marks[kind])

    def mark(self, kind: Kind, key: str) -> None:
        if not self.has(kind, key):
            self._marks[kind].add(key)
            entry = {"table": "marks", "id": f"{kind} {key}", "kind": kind, "key": key}
            self._database.write((kind, key), lambda connection: schema.put(connection, entry))

    def streak(self, today: datetime.date) -> int:
        """Days in a row with the daily puzzle solved. Today does not break the run until it is over.

        The run may reach past today, or lie up to two days ahead: time zones are as much as 26 hours apart.
        """
        day = today.toordinal()
        solved_day = next(filter(self._solved_on, (day, day - 1, day + 1, day + 2)), None)
        if solved_day is None:
            return 0
        backwards = takewhile(self._solved_on, count(solved_day, -1))
        forwards = takewhile(self._solved_on, count(solved_day + 1))
        return len([*backwards, *forwards])

    def ladder(self, game_id: str) -> dict[int, Rung]:
        """By level, for the levels that have been played."""
        rungs = {level: self._rung(game_id, level) for level in BOT_LEVELS}
        return {level: rung for level, rung in rungs.items() if rung != Rung()}

    def count_result(self, match: Match) -> None:
        """Put the match on the ladder, if it was dealt here and a person has finished it against a bot."""
        if match.origin is not Origin.DEALT or len(match.people) != 1 or not match.outcome:
            return
        (person,) = match.people
        result = _LadderResult(match.rules.id, match.players[person.other].level, _rung_field(match, person))
        if earlier := self._results.get(match.id):
            if earlier.verdict in ("wins", result.verdict):
                return
            self._counts[earlier] -= 1
        self._results[match.id] = result
        self._counts[result] += 1
        entry = {"table": "results", "id": match.id, **result._asdict()}
        self._database.write(("result", match.id), lambda connection: _put_result(connection, entry))

    def _rung(self, game_id: str, level: int) -> Rung:
        counts = (self._counts[_LadderResult(game_id, level, field.name)] for field in fields(Rung))
        return Rung(*counts)

    def _solved_on(self, ordinal: int) -> bool:
        return self.has(Kind.DAILY, datetime.date.fromordinal(ordinal).isoformat())


def _rung_field(match: Match, person: Side) -> str:
    """The field of `Rung` that the match counts in."""
    if match.winner == person:
        return "assisted_wins" if match.assisted else "wins"
    return "draws" if match.outcome and match.outcome.result in (Result.DRAW, Result.BOTH_WIN) else "losses"


def _put_result(connection: Connection, entry: Entry) -> None:
    """The latest ending counts, but a win without help is never taken away, even by another instance."""
    match = schema.get(connection, "matches", entry["id"]) or {}
    counted = schema.get(connection, "results", entry["id"]) or {}
    if entry["verdict"] == "wins" and match.get("assisted"):  # The help was taken in another instance.
        entry = entry | {"verdict": "assisted_wins"}
    if counted.get("verdict") != "wins":
        schema.put(connection, entry | {"serial": schema.next_serial(connection)})


def _results(connection: Connection) -> dict[str, _LadderResult]:
    """By the id of the match. Read from the columns, since decoding thousands of entries would slow the start."""
    return {id: _LadderResult(*row) for id, *row in connection.execute("SELECT id, game, level, verdict FROM results")}
