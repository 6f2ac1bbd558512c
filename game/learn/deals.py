"""Fair starts: set-ups for a game that is dealt, and openings for one whose empty board favours a seat."""

import datetime
from functools import cache
from random import Random

from game.core.language import _
from game.core.record import read_record
from game.core.registry import Title
from game.core.round import AnyRound, Round
from game.core.rules import Unreadable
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

    def parse(line: str) -> AnyRound:
        played = read_record(line)
        if played.rules.id != title.id:
            raise Unreadable(_("The record must start with “{game}”").format(game=title.id))
        if played.outcome:
            raise Unreadable(_("The round is already over"))
        return played

    return read_entries(title.levels / "starts.txt", parse, problems)


@cache
def listed_starts(title: Title) -> tuple[AnyRound, ...]:
    """`load_starts`, read only once."""
    return tuple(load_starts(title))


def fair_start(title: Title, random: Random) -> AnyRound:
    """A listed opening, or else a round that begins on a fair deal."""
    if starts := listed_starts(title):
        return starts[int(random.random() * len(starts))]
    return Round.begin(title.rules, fair_deal(title, random))
