"""Counts each finished match for the people who played it."""

import datetime
from collections.abc import Callable, Hashable
from functools import partial
from sqlite3 import Connection

from game.bots.ratings import scale_of
from game.club.handicaps import opposition
from game.club.person import FIRST
from game.club.rating import FIRST_MATCHES, Rating, bot_rating, newcomer
from game.club.results import PersonResult, animal_at_stake, moves_ratings, score_of, verdict_of
from game.core.match import SIDES, Match, Origin, Player, Side
from game.core.registry import TITLES
from game.core.rules import RecordError
from game.storage import schema
from game.storage.database import Change, Database
from game.storage.entries import Entry
from game.storage.match_entry import from_entry
from game.storage.progress import Progress

SOLID = ("wins", "edge_wins")
"""The verdicts that no later ending of a match against a bot takes away."""
OLD_DRAWS_AT_ONCE = 50


class Results:
    def __init__(self, database: Database, progress_of: Callable[[str], Progress]) -> None:
        self._database = database
        self._progress_of = progress_of

    def rating(self, player: Player, game: str) -> Rating | None:
        """A bot's or a person's. A guest, and someone with no rating yet, is taken for a newcomer.

        None in a game whose bots have no ratings.
        """
        if player.level is None:
            return self._progress_of(player.person).estimate(game)
        scale = scale_of(TITLES[game])
        return bot_rating(scale, player) if scale else None

    def known_rating(self, player: Player, game: str) -> Rating | None:
        """As `rating`, but a person is taken for a newcomer until their rating is shown."""
        scale = scale_of(TITLES[game])
        if scale and player.level is None and len(self._progress_of(player.person).history(game)) < FIRST_MATCHES:
            return newcomer(scale)
        return self.rating(player, game)

    def count(self, match: Match) -> dict[Hashable, Change]:
        """A match counts once, by its latest ending, and only if it was dealt here. Returns what to save with it."""
        changes: dict[Hashable, Change] = {}
        if match.origin is not Origin.DEALT or not match.outcome:
            return changes
        # Both are made before either is counted, so that each meets the rating that the other had before the match.
        results = [(match.players[side].person, self._result(match, side)) for side in SIDES if _counts(match, side)]
        for person, result in results:
            # Formats 1 and 2 counted it for the first person, whatever name it was played under.
            owner = FIRST if self._progress_of(FIRST).result(result.id) else person
            earlier = self._progress_of(owner).result(result.id)
            if not earlier or _replaces(result, earlier):
                self._progress_of(owner).note_result(result)
                changes["result", result.id] = partial(_put, _entry(owner, result))
        return changes

    def sort_old_draws(self) -> list[PersonResult]:
        """Formats 1 and 2 counted a shared win as a draw. Replay a few of those whose matches are still there.

        Returns them with their true verdicts, for the first person's `note_result`: none when all are done.
        It waits for the disk.
        """
        clauses = "WHERE person IS NULL AND verdict = 'draws' AND id IN (SELECT id FROM matches) LIMIT ?"

        def read(connection: Connection) -> list[tuple[Entry, Entry | None]]:
            draws = schema.select(connection, "results", clauses, (OLD_DRAWS_AT_ONCE,))
            return [(draw, schema.get(connection, "matches", draw["id"])) for draw in draws]

        results = []
        for draw, match in self._database.read(read):
            result = PersonResult(draw["id"], draw["game"], draw["level"], _verdict(match))
            self._database.write(("old draw", result.id), partial(_put_if_old, _entry(FIRST, result)))
            results.append(result)
        return results

    def _result(self, match: Match, side: Side) -> PersonResult:
        game, other = match.rules.id, match.players[side.other]
        result = PersonResult(
            id=match.id if other.level else f"{match.id} {side}",
            game=game,
            level=animal_at_stake(match),
            verdict=verdict_of(match, side),
            rival=other.person or None,
            date=datetime.date.today().isoformat(),
        )
        own, theirs = self.rating(match.players[side], game), self.rating(other, game)
        if not (own and theirs and moves_ratings(match)):
            return result
        opponent = opposition(match, side, own, theirs)
        return result._replace(score=score_of(match, side), opponent=opponent.value, deviation=opponent.deviation)


def _counts(match: Match, side: Side) -> bool:
    return side in match.people and bool(match.players[side].person)


def _replaces(result: PersonResult, earlier: PersonResult) -> bool:
    return result.verdict != earlier.verdict and not (earlier.level and earlier.verdict in SOLID)


def _verdict(saved: Entry | None) -> str:
    """Of a match that was counted as a draw."""
    try:
        shared = saved is not None and verdict_of(from_entry(saved), Side.AMBER) == "shared_wins"
    except RecordError:
        shared = False
    return "shared_wins" if shared else "draws"


def _entry(person: str, result: PersonResult) -> Entry:
    return {"table": "results", "person": person, **result._asdict()}


def _put(entry: Entry, connection: Connection) -> None:
    """The latest ending counts, but a solid star is never taken away, even by another instance."""
    match = schema.get(connection, "matches", entry["id"]) or {}
    counted = schema.get(connection, "results", entry["id"]) or {}
    if entry["verdict"] in SOLID and match.get("assisted"):  # The help was taken in another instance.
        entry = entry | {"verdict": "assisted_wins"}
    if not (counted.get("level") and counted["verdict"] in SOLID):
        schema.put(connection, entry | {"serial": schema.next_serial(connection)})


def _put_if_old(entry: Entry, connection: Connection) -> None:
    if "person" not in (schema.get(connection, "results", entry["id"]) or {}):
        schema.put(connection, entry | {"serial": schema.next_serial(connection)})
