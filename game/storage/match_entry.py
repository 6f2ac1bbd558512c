"""A match as an entry of the database."""

import datetime
from dataclasses import asdict

from game.core.handicap import Edge, Handicap
from game.core.match import Cause, Cup, Forfeit, Match, Origin, Player, Timer
from game.core.record import read_record, write_record
from game.storage.entries import Entry
from game.storage.format_1 import upgraded


def to_entry(match: Match) -> Entry:
    """`records` goes as far as redo reaches. `round` and `undone` say where in it the match stands."""
    furthest = match.furthest or match.rounds
    has_moves = len(furthest) > 1 or furthest[0].ply > match.opening
    begun = has_moves or match.ended_early or match.rated or bool(match.cup and match.cup.earned)
    return {
        "table": "matches",
        "id": match.id,
        "game": match.rules.id,
        "records": [write_record(played) for played in furthest],
        "round": len(match.rounds),
        "undone": furthest[len(match.rounds) - 1].ply - match.round.ply,
        "players": [asdict(player) for player in match.players],
        "starter": match.starter,
        "forfeit": match.forfeit and asdict(match.forfeit),
        "assisted": match.assisted,
        "timer": match.timer and {"minutes": match.timer.minutes, "left": list(match.timer.left)},
        "cup": match.cup and {"games": list(match.cup.games), "earned": [list(each) for each in match.cup.earned]},
        "date": match.date.isoformat(),
        "origin": match.origin.value,
        "agreed": match.agreed,
        "rated": match.rated,
        "party": match.party,
        "handicap": _handicap_entry(match.handicap) if match.handicap else None,
        "opening": match.opening,
        "first_leg": match.first_leg and list(match.first_leg),
        "finished": match.finished,
        "blank": not begun and match.origin is not Origin.IMPORTED,
    }


def from_entry(entry: Entry) -> Match:
    """Raises `RecordError` if the moves no longer replay."""
    entry = upgraded(entry)
    furthest = tuple(map(read_record, entry["records"]))
    *earlier, current = furthest[: entry["round"]]
    rounds = (*earlier, current.history()[current.ply - entry["undone"]])
    one, other = (Player(**player) for player in entry["players"])
    forfeit, timer, cup = entry["forfeit"], entry["timer"], entry["cup"]
    # Formats 1 and 2 have none of the keys that are read with `get`.
    handicap, first_leg = entry.get("handicap"), entry.get("first_leg")
    return Match(
        rounds=rounds,
        players=(one, other),
        starter=entry["starter"],
        forfeit=forfeit and Forfeit(Cause(forfeit["cause"]), forfeit["loser"]),
        furthest=() if rounds == furthest else furthest,
        assisted=entry["assisted"],
        timer=timer and Timer(timer["minutes"], tuple(timer["left"])),
        cup=cup and Cup(tuple(cup["games"]), tuple(map(tuple, cup["earned"]))),
        date=datetime.date.fromisoformat(entry["date"]),
        id=entry["id"],
        origin=Origin(entry["origin"]),
        agreed=entry["agreed"],
        rated=entry.get("rated", False),
        party=entry.get("party", ""),
        handicap=_handicap_of(handicap) if handicap else Handicap(),
        opening=entry.get("opening", 0),
        first_leg=first_leg and tuple(first_leg),
    )


def _handicap_entry(handicap: Handicap) -> Entry:
    return {key: pair and list(pair) for key, pair in asdict(handicap).items()}


def _handicap_of(entry: Entry) -> Handicap:
    amber, blue = map(Edge, entry["edge"])
    return Handicap(
        head_start=tuple(entry["head_start"]),
        next_head_start=tuple(points) if (points := entry.get("next_head_start")) else None,
        edge=(amber, blue),
        minutes=entry["minutes"] and tuple(entry["minutes"]),
        may_take_help=tuple(entry["may_take_help"]),
    )


def records_of(entry: Entry) -> list[str]:
    """The rounds as they stand, without what was undone."""
    *earlier, current = entry["records"][: entry["round"]]
    return [*earlier, current.rsplit(" ", entry["undone"])[0]]


def extends(entry: Entry, earlier: Entry) -> bool:
    """Whether the entry holds all that was played in the earlier one."""
    moves = " ".join(entry["records"]) + " "
    earlier_moves = " ".join(records_of(earlier)) + " "
    keeps_ending = all(earlier.get(ending) in (None, False, entry.get(ending)) for ending in ("forfeit", "agreed"))
    return moves.startswith(earlier_moves) and keeps_ending
