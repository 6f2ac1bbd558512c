"""Matches for tests, and a way to compare them."""

from dataclasses import replace
from functools import cache
from random import Random

from game.core.match import Match
from game.core.record import read_record, write_record
from tools.measure.random_matches import random_match

DEAL = "8,6,1,11,9,10,12,7,4,2,3,5"
ODD_NAMES = [
    "Robert'); DROP TABLE matches;--",
    "{name} %s",
    "../../x",
    "a\nclock 1",
    " 小明 ",
    "ＡＢ：C",
    "\0\ud800",
    "😀",
]


def match_of(*records, **fields):
    return Match(tuple(map(read_record, records)), **fields)


@cache
def whole_match(game):
    return random_match(game, Random(1))


def plain(match):
    """The match with its rounds as records, since a round is equal only to itself."""
    records = {name: tuple(map(write_record, getattr(match, name))) for name in ("rounds", "furthest")}
    return replace(match, **records)


def records_in(store):
    """Every saved round, newest first."""
    return [write_record(played) for match in store.page(None, 0, store.count()) for played in reversed(match.rounds)]
