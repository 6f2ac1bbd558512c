"""What one person has done. It is in memory, so nothing here waits for the disk."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future
from enum import StrEnum
from functools import cached_property, partial
from itertools import count, takewhile
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.bots.ratings import scale_of
from game.club.person import FIRST
from game.club.rating import Rating, even_opponent, newcomer, rated_bot, updated
from game.club.results import PersonResult, Rung, rung_of
from game.core.match import Player
from game.core.registry import TITLES
from game.storage import schema
from game.storage.database import Database
from game.storage.entries import Entry

# SQLite gathers the results by person, without holding the GIL. Its JSON would round a float; `quote` does not.
_RESULTS = f"""SELECT IFNULL(person, '{FIRST}'), json_group_array(json_array(
    rowid, id, game, level, verdict, rival, date, score,
    json(NULLIF(quote(opponent), 'NULL')), json(NULLIF(quote(deviation), 'NULL')))) FROM results GROUP BY 1"""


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
    PUZZLE_CLEAN = "puzzle-clean"
    """A puzzle was solved at its first try, without a hint."""
    PUZZLE_MISSED = "puzzle-missed"
    """A puzzle's first try took a wrong move or a hint."""
    DAILY = "daily"
    """The daily puzzle was solved, with or without hints. The key is the ISO date."""
    DAILY_HELPED = "daily-helped"
    """A hint was taken before that day's puzzle was solved."""
    STAR = "star"
    """A goal of the Journey was met. The key is the stop's id, a slash and the goal's index."""


class Saved(NamedTuple):
    """One person's rows, as they were read. They are sorted out only when needed."""

    achievements: list[str]
    """Each is a `Kind`, a space and a key."""
    results: str
    """A JSON list. Each item is a row's place in the table, and then the fields of a `PersonResult`."""
    values: dict[str, Any]


class RatedStep(NamedTuple):
    result: PersonResult
    rating: Rating
    """After that result."""


class Progress:
    """Achievements and results only grow, so two instances of the program never undo each other's."""

    def __init__(self, database: Database | None = None, person: str = "", saved: Saved | None = None) -> None:
        """With no database it is a guest's, and is kept only in memory."""
        self.saving: Future[None] | None = None
        """Of the last `mark` or `keep`. Once it is done, so are all that came before."""
        self._database = database
        self._person = person
        self._saved = saved or Saved([], "[]", {})
        self._histories: dict[str, list[RatedStep]] = {}
        self._ladders: dict[str, dict[int, Rung]] = {}

    def has(self, kind: Kind, key: str) -> bool:
        return key in self._achievements[kind]

    def keys(self, kind: Kind) -> frozenset[str]:
        return frozenset(self._achievements[kind])

    def mark(self, kind: Kind, key: str) -> None:
        if not self.has(kind, key):
            self._achievements[kind].add(key)
            # The first person's ids have no prefix, as in formats 1 and 2.
            prefix = "" if self._person == FIRST else f"{self._person}:"
            self._write({"table": "marks", "id": f"{prefix}{kind} {key}", "kind": kind, "key": key})

    def value(self, name: str, default: Any = None) -> Any:
        """What `keep` was last given under this name, as JSON gives it back."""
        return self._saved.values.get(name, default)

    def keep(self, name: str, value: Any) -> None:
        """Store any small JSON value for this person. Between two instances, the later write wins."""
        self._saved.values[name] = value = json.loads(json.dumps(value))
        self._write(
            {"table": "keepsakes", "id": f"{self._person}:{name}", "person": self._person, "name": name, "value": value}
        )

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

    def results(self, game: str | None = None) -> list[PersonResult]:
        """Of the matches that were dealt here, oldest first."""
        return [result for result in self._results.values() if game in (None, result.game)]

    def result(self, id: str) -> PersonResult | None:
        return self._results.get(id)

    def ladder(self, game_id: str) -> dict[int, Rung]:
        """By level, for the levels that have been played."""
        if game_id not in self._ladders:
            self._ladders[game_id] = _rungs((result.level, result) for result in self.results(game_id))
        return self._ladders[game_id]

    def rivals(self) -> dict[str, Rung]:
        """The record against each other person, in all games, by their id."""
        return _rungs((result.rival, result) for result in self.results())

    def history(self, game: str) -> list[RatedStep]:
        """The rating after each result that moved it. Empty in a game whose bots have no ratings."""
        if game not in self._histories:
            self._histories[game] = []
            for result in self.results(game):
                self._rate(result)
        return self._histories[game]

    def rating(self, game: str) -> Rating | None:
        """None until a result has moved it."""
        history = self.history(game)
        return history[-1].rating if history else None

    def estimate(self, game: str) -> Rating | None:
        """The rating, or else what is assumed of a newcomer. None in a game whose bots have no ratings."""
        scale = scale_of(TITLES[game])
        return (self.rating(game) or newcomer(scale)) if scale else None

    def even_opponent(self, game: str) -> Player | None:
        """The bot for the next rated match. None in a game whose bots have no ratings."""
        scale, rating = scale_of(TITLES[game]), self.estimate(game)
        if not scale or not rating:
            return None
        met = [step.result.opponent or 0 for step in self.history(game) if not step.result.rival]
        return rated_bot(scale, even_opponent(scale, rating, met))

    def note_result(self, result: PersonResult) -> None:
        """Count it in memory, in place of any with its id. `game.storage.results` writes it."""
        if self._results.pop(result.id, None):
            self._histories.pop(result.game, None)
        self._results[result.id] = result
        self._ladders.pop(result.game, None)
        if result.game in self._histories:
            self._rate(result)

    @cached_property
    def _achievements(self) -> defaultdict[str, set[str]]:
        """The keys, by their kind."""
        keys = defaultdict(set)
        for achievement in self._saved.achievements:
            kind, _space, key = achievement.partition(" ")
            keys[kind].add(key)
        return keys

    @cached_property
    def _results(self) -> dict[str, PersonResult]:
        results = (PersonResult._make(row[1:]) for row in sorted(json.loads(self._saved.results)))
        return {result.id: result for result in results}

    def _rate(self, result: PersonResult) -> None:
        if result.score is not None and (before := self.estimate(result.game)):
            opponent = Rating(result.opponent or 0, result.deviation or 0)
            self._histories[result.game].append(RatedStep(result, updated(before, opponent, result.score)))

    def _write(self, entry: Entry) -> None:
        if self._database:
            self.saving = self._database.write((entry["table"], entry["id"]), partial(_put, entry))

    def _solved_on(self, ordinal: int) -> bool:
        return self.has(Kind.DAILY, datetime.date.fromordinal(ordinal).isoformat())


def read_progress(connection: Connection) -> dict[str, Saved]:
    """By person. Read from the columns where it can be, since decoding thousands of entries is slow."""
    saved: defaultdict[str, Saved] = defaultdict(lambda: Saved([], "[]", {}))
    for person, results in connection.execute(_RESULTS):
        saved[person] = Saved([], results, {})
    (marks,) = connection.execute("SELECT json_group_array(id) FROM marks").fetchone()
    for id in json.loads(marks):
        person, colon, achievement = id.partition(":")
        if colon and " " not in person:
            saved[person].achievements.append(achievement)
        else:
            saved[FIRST].achievements.append(id)
    for entry in schema.select(connection, "keepsakes"):
        saved[entry["person"]].values[entry["name"]] = entry["value"]
    return dict(saved)


def _put(entry: Entry, connection: Connection) -> None:
    if entry["table"] == "keepsakes":
        entry = entry | {"serial": schema.next_serial(connection, "keepsakes")}
    schema.put(connection, entry)


def _rungs(results: Iterable[tuple[Any, PersonResult]]) -> dict[Any, Rung]:
    """Tally the results under their keys, leaving out those that have none."""
    groups = defaultdict(list)
    for key, result in results:
        if key:
            groups[key].append(result)
    return {key: rung_of(group) for key, group in groups.items()}
