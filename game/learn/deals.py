"""The listed starts: fair deals, fair openings, and starts from which one seat is proved to win."""

import datetime
import re
from functools import cache, partial
from random import Random
from typing import NamedTuple

from game.core.handicap import Edge
from game.core.language import _
from game.core.record import read_record, write_record
from game.core.registry import Title
from game.core.round import AnyRound, Round, quoted
from game.core.rules import Seat, Unreadable
from game.learn.files import read_entries


def load_deals(title: Title, problems: list[str] | None = None) -> list[str]:
    """The set-ups of `deals.txt`. A `#` starts a comment anywhere on a line."""
    rules = title.rules

    def parse(line: str) -> str:
        return rules.write_setup(rules.start(line.partition("#")[0].strip()))

    return read_entries(title.levels / "deals.txt", parse, problems) if rules.dealt else []


@cache
def listed_deals(title: Title) -> tuple[str, ...]:
    """`load_deals`, read only once."""
    return tuple(load_deals(title))


def fair_deal(title: Title, random: Random) -> str:
    """A listed set-up, or any if none is listed. Empty for a game that is not dealt."""
    deals = listed_deals(title)
    # Of a seeded generator's methods, Python promises only that `random` stays the same between versions.
    return deals[int(random.random() * len(deals))] if deals else title.rules.deal(random)


def daily_deal(title: Title, date: datetime.date) -> str:
    """The day's set-up, which is the same for everyone who has the same list."""
    return fair_deal(title, Random(date.toordinal()))


def load_starts(title: Title, problems: list[str] | None = None) -> list[AnyRound]:
    """The openings of `starts.txt`, one record a line."""
    return read_entries(title.levels / "starts.txt", partial(_read_start, title), problems)


@cache
def listed_starts(title: Title) -> tuple[AnyRound, ...]:
    """`load_starts`, read only once."""
    return tuple(load_starts(title))


def fair_start(title: Title, random: Random) -> AnyRound:
    """A listed opening, or else a round that begins on a fair deal."""
    if starts := listed_starts(title):
        return starts[int(random.random() * len(starts))]
    return Round.begin(title.rules, fair_deal(title, random))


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
    return wins[int(random.random() * len(wins))] if wins else None


def _read_start(title: Title, record: str) -> AnyRound:
    played = read_record(record)
    if played.rules.id != title.id:
        raise Unreadable(_("The record must start with “{game}”").format(game=title.id))
    if played.outcome:
        raise Unreadable(_("The round is already over"))
    return played
