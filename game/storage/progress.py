"""What the player has done. It only grows, so two copies of the program never undo each other's."""

import datetime
from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum
from sqlite3 import Connection

from game.core.match import Match, Origin, Side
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
    """A puzzle was solved without a hint. Format 1 gave it with hints too."""
    PUZZLE_HELPED = "puzzle-helped"
    DAILY = "daily"
    """The daily puzzle was solved, with or without hints. The key is the ISO date."""


@dataclass(frozen=True)
class Rung:
    """The results against one bot. Each match is in one count: a shared win is a draw, and a shared loss a loss."""

    wins: int = 0
    assisted_wins: int = 0
    draws: int = 0
    losses: int = 0


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._marks: defaultdict[str, set[str]] = defaultdict(set)
        self._ladders: dict[str, dict[int, Rung]] = {}
        for entry in database.read(lambda connection: schema.select(connection, "marks")):
            self._marks[entry["kind"]].add(entry["key"])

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
        """Days in a row with the daily puzzle solved. Today does not break the run until it is over."""
        one_day = datetime.timedelta(days=1)
        last = today if self.has(Kind.DAILY, today.isoformat()) else today - one_day
        days = 0
        while self.has(Kind.DAILY, (last - days * one_day).isoformat()):
            days += 1
        return days

    def ladder(self, game_id: str) -> dict[int, Rung]:
        """By level, for the levels that have been played. Only the first call after a result asks the database."""
        if game_id not in self._ladders:
            self._ladders[game_id] = self._database.read(lambda connection: _ladder(connection, game_id))
        return dict(self._ladders[game_id])

    def count_result(self, match: Match) -> None:
        """Put the match on the ladder, if it was dealt here and a person has finished it against a bot."""
        if match.origin is not Origin.DEALT or len(match.people) != 1 or not match.outcome:
            return
        (person,) = match.people
        level, verdict = match.players[1 - person].level, _verdict(match, person)
        entry = {"table": "results", "id": match.id, "game": match.rules.id, "level": level, "verdict": verdict}
        self._ladders.pop(match.rules.id, None)
        self._database.write((verdict, match.id), lambda connection: _put_result(connection, entry))


def _verdict(match: Match, person: Side) -> str:
    """The field of `Rung` that the match counts in."""
    if match.winner == person:
        return "assisted_wins" if match.assisted else "wins"
    return "draws" if match.outcome and match.outcome.result in (Result.DRAW, Result.BOTH_WIN) else "losses"


def _put_result(connection: Connection, entry: Entry) -> None:
    """The latest ending counts, but a win without help is never taken away."""
    counted = schema.get(connection, "results", entry["id"]) or {}
    if counted.get("verdict") != "wins":
        schema.put(connection, entry | {"serial": schema.next_serial(connection)})


def _ladder(connection: Connection, game_id: str) -> dict[int, Rung]:
    ladder: dict[int, Rung] = {}
    for entry in schema.select(connection, "results", "WHERE game = ? ORDER BY level", (game_id,)):
        rung = ladder.get(entry["level"], Rung())
        ladder[entry["level"]] = replace(rung, **{entry["verdict"]: getattr(rung, entry["verdict"]) + 1})
    return ladder
