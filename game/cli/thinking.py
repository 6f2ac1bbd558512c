"""What the commands that search have in common: their flags, and one engine a game."""

import argparse
from collections.abc import Callable
from functools import cache

from game.analysis.factory import engine_for
from game.bots.ratings import LOWEST_RATING, scale_of
from game.core.handicap import MOST_HEAD_START
from game.core.language import _
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.core.round import AnyRound, quoted
from game.core.rules import RecordError

LONGEST_MS = 24 * 60 * 60 * 1000
WIDEST_LEAD = 99
SEARCH_SHARE = 0.95
"""The part of `--ms` that the search is given. The rest covers stopping and answering."""

shared_engine = cache(engine_for)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type that takes a whole number in that range."""

    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        message = _("“{text}” is not a whole number from {least} to {most}")
        raise argparse.ArgumentTypeError(message.format(text=quoted(text), least=least, most=most))

    return read


read_level = whole_number(BOT_LEVELS[0], BOT_LEVELS[-1])
read_ms = whole_number(1, LONGEST_MS)
read_seed = whole_number(-(2**63), 2**64 - 1)


def add_ms(parser: argparse.ArgumentParser, default: int) -> None:
    purpose = _("the most milliseconds for each record; without it, {count}").format(count=default)
    parser.add_argument("--ms", type=read_ms, default=default, metavar="M", help=purpose)


def read_rating(text: str) -> int:
    """An argparse type that takes a rating that some game has a bot for."""
    highest = max((scale.highest for scale in map(scale_of, TITLES.values()) if scale), default=LOWEST_RATING)
    return whole_number(LOWEST_RATING, highest)(text)


def add_lead(parser: argparse._ActionsContainer) -> None:
    purpose = _("each record is the last round of its match, and its first player leads by N (negative if behind)")
    parser.add_argument("--lead", type=whole_number(-WIDEST_LEAD, WIDEST_LEAD), metavar="N", help=purpose)


def add_lead_or_head_start(parser: argparse.ArgumentParser) -> None:
    """In the last round, a head start is part of the lead."""
    either = parser.add_mutually_exclusive_group()
    add_lead(either)
    purpose = _(
        "each record is round 1 of its match, and its first player has a head start of N (negative if the second has)"
    )
    points = whole_number(-MOST_HEAD_START, MOST_HEAD_START)
    either.add_argument("--head-start", type=points, default=0, metavar="N", help=purpose)


def check_head_start(played: AnyRound, head_start: int) -> None:
    if head_start and played.rules.rounds == 1:
        message = _("{game} is not won on points, so it has no head start")
        raise RecordError(message.format(game=_(played.rules.name)))


def check_lead(played: AnyRound, lead: int | None) -> None:
    """Raises `RecordError` if the record's game has no earlier round for a lead to come from."""
    if lead and played.rules.rounds == 1:
        message = _("{game} has only one round, so nobody can lead. Leave out --lead")
        raise RecordError(message.format(game=_(played.rules.name)))


def search_seconds(ms: int) -> float:
    return ms / 1000 * SEARCH_SHARE


def rounded(number: float, digits: int) -> float:
    """For JSON: never -0.0."""
    return round(number, digits) or 0.0
