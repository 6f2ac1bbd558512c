"""The listed starts: fair deals, fair openings, and starts from which one seat is proved to win."""

import datetime
import re
from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple, TypeVar

from game.core.handicap import Edge
from game.core.language import _
from game.core.record import read_record, write_record
from game.core.registry import Title
from game.core.round import AnyRound, Round, quoted
from game.core.rules import Seat, Unreadable
from game.learn.files import read_entries

T = TypeVar("T")

FAIR_DEALS, FORGIVING_DEALS = "deals.txt", "forgiving.txt"
"""The second lists those of the first in which several first moves do not lose."""
FAIR_STARTS, LASTING_STARTS = "starts.txt", "lasting.txt"
"""The second lists those of the first from which bots play a longer round."""
FIRST_FORGIVING_DAY = datetime.date(2027, 1, 1)
"""The deals of earlier days were drawn from all the fair ones."""


class Deals(NamedTuple):
    fair: tuple[str, ...]
    forgiving: tuple[str, ...]
    """All the fair ones, if none is listed."""


def load_deals(title: Title, problems: list[str] | None = None, name: str = FAIR_DEALS) -> list[str]:
    """The set-ups of a file. A `#` starts a comment anywhere on a line."""
    rules = title.rules

    def parse(line: str) -> str:
        return rules.write_setup(rules.start(line.partition("#")[0].strip()))

    return read_entries(title.levels / name, parse, problems) if rules.dealt else []


@cache
def listed_deals(title: Title) -> Deals:
    """Read only once."""
    fair = tuple(load_deals(title))
    return Deals(fair, tuple(load_deals(title, name=FORGIVING_DEALS)) or fair)


def fair_deal(title: Title, random: Random, *, forgiving: bool = False) -> str:
    """A listed set-up, or any if none is listed. Empty for a game that is not dealt.

    People get `forgiving` deals.
    """
    listed = listed_deals(title)
    deals = listed.forgiving if forgiving else listed.fair
    return _drawn(deals, random) if deals else title.rules.deal(random)


def daily_deal(title: Title, date: datetime.date) -> str:
    """The day's set-up, which is the same for everyone who has the same lists."""
    return fair_deal(title, Random(date.toordinal()), forgiving=date >= FIRST_FORGIVING_DAY)


def load_starts(title: Title, problems: list[str] | None = None, name: str = FAIR_STARTS) -> list[AnyRound]:
    """The openings of a file, one record a line."""
    return read_entries(title.levels / name, partial(_read_start, title), problems)


@cache
def listed_starts(title: Title) -> tuple[AnyRound, ...]:
    """`load_starts`, read only once."""
    return tuple(load_starts(title))


@cache
def lasting_starts(title: Title) -> tuple[AnyRound, ...]:
    """All the fair ones, if none is listed. Read only once."""
    return tuple(load_starts(title, name=LASTING_STARTS)) or listed_starts(title)


def fair_start(title: Title, random: Random, *, forgiving: bool = False) -> AnyRound:
    """A listed opening, or else a round that begins on a fair deal. People get `forgiving` ones."""
    if starts := lasting_starts(title) if forgiving else listed_starts(title):
        return _drawn(starts, random)
    return Round.begin(title.rules, fair_deal(title, random, forgiving=forgiving))


class WinningStart(NamedTuple):
    """A start from which one seat is proved to win with the best play."""

    edge: Edge
    seat: Seat
    start: AnyRound

    def line(self) -> str:
        return f"{self.edge.name.lower()} {self.seat} {write_record(self.start)}"


def load_wins(title: Title, problems: list[str] | None = None) -> list[WinningStart]:
    """The starts of `wins.txt`. A line is a difficulty, the seat that wins, and a record."""

    def parse(line: str) -> WinningStart:
        found = re.fullmatch(r"(easy|medium|hard)\s+(first|second)\s+(.+)", line)
        if not found:
            message = _("“{value}” cannot be read: write it like {example}")
            raise Unreadable(message.format(value=quoted(line), example=f"easy first {title.id} …"))
        return WinningStart(Edge[found[1].upper()], Seat[found[2].upper()], _read_start(title, found[3]))

    return read_entries(title.levels / "wins.txt", parse, problems)


@cache
def listed_wins(title: Title) -> tuple[WinningStart, ...]:
    """`load_wins`, read only once."""
    return tuple(load_wins(title))


def winning_start(title: Title, edge: Edge, random: Random) -> WinningStart | None:
    wins = [win for win in listed_wins(title) if win.edge is edge]
    return _drawn(wins, random) if wins else None


def _drawn(choices: Sequence[T], random: Random) -> T:
    # Of a seeded generator's methods, Python promises only that `random` stays the same between versions.
    return choices[int(random.random() * len(choices))]


def _read_start(title: Title, record: str) -> AnyRound:
    played = read_record(record)
    if played.rules.id != title.id:
        raise Unreadable(_("The record must start with “{game}”").format(game=title.id))
    if played.outcome:
        raise Unreadable(_("The round is already over"))
    return played
