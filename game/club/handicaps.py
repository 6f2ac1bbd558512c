"""The handicap that two ratings suggest, from what `tools.levels.fit_handicaps` measured with the bots."""

import json
import logging
import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from game.bots.ratings import Scale, scale_of
from game.club.person import Boost
from game.club.rating import Rating
from game.core.handicap import MOST_HEAD_START, Edge, Handicap
from game.core.json_text import read_json
from game.core.match import Match, Side
from game.core.registry import TITLES, Title
from game.core.rules import with_seat

EVEN_GAP = 50
"""Up to this gap in rating, a fair start is suggested, however little the hardest winning one may help."""
GENEROSITY = 0.1
"""Where a gap lies halfway between two handicaps, the weaker player gets the larger. This is the share of a step."""
HALF_POINTS = (1, 4)
"""Between these head starts a whole point is too coarse a step, so two neighbours may take turns to make a half."""
BOOST_LEVEL = 3
"""Each step of a boost is the head start that one more level below this one needs against it."""


@dataclass(frozen=True)
class Worth:
    """What a game's handicaps make up for. Each list is by level, from 1, and its last number serves higher levels."""

    points: Sequence[float] = ()
    """The head start that level 1 needs against that level. Empty in a game that is not won on points."""
    edges: Sequence[Sequence[float]] = ()
    """For each `Edge` from `HARD` up, the rating that it adds to a player of that level."""

    def text(self) -> str:
        return json.dumps(asdict(self)) + "\n"


def worth_file(title: Title) -> Path:
    return title.levels / "handicaps.json"


@cache
def worth_of(title: Title) -> Worth:
    """Empty for a game that was never measured. A damaged file is logged, and counts as none."""
    try:
        stored = read_json(worth_file(title).read_text(encoding="utf-8-sig"))
        edges = [[float(each) for each in row] for row in stored["edges"]]
        if edges and (len(edges) != len(Edge) - 1 or not all(edges)):
            raise ValueError("Each edge needs a row of numbers")
        return Worth([float(each) for each in stored["points"]], edges)
    except FileNotFoundError:
        return Worth()
    except (OSError, ValueError, TypeError, KeyError) as error:
        logging.warning("%s: %r", worth_file(title), error)
        return Worth()


def suggest(title: Title, ratings: Sequence[float], minutes: int = 0) -> Handicap:
    """For ratings by side. Whoever gives points or a start also gives up hints, undo and half of any timer."""
    scale, worth = scale_of(title), worth_of(title)
    if scale is None:
        return Handicap()
    weaker = Side(ratings[Side.BLUE] < ratings[Side.AMBER])
    low, high = sorted(ratings)
    points = _head_start(worth, scale, low, high)
    return _in_favour_of(weaker, points, _edge(worth, scale, low, high), minutes)


def boosted(title: Title, suggested: Handicap, boosts: Sequence[Boost], minutes: int = 0) -> Handicap:
    """The suggestion, raised to at least what the boosts ask for. They are by side, and equal ones cancel.

    A boost says nothing of the opponent's strength, so it does not take their hints away.
    """
    steps, worth = max(boosts) - min(boosts), worth_of(title)
    if not steps:
        return suggested
    side = Side(boosts[Side.BLUE] > boosts[Side.AMBER])
    points = round(_at(worth.points, BOOST_LEVEL) - _at(worth.points, BOOST_LEVEL - steps)) if worth.points else 0
    # The hardest winning start is worth next to nothing to a beginner.
    edge = Edge(Edge.HARD + steps) if worth.edges else Edge.NONE
    raised = _in_favour_of(side, max(points, suggested.head_start[side]), max(edge, suggested.edge[side]), minutes)
    return replace(raised, may_take_help=with_seat(suggested.may_take_help, side, True))


def _in_favour_of(weaker: Side, points: float, edge: Edge, minutes: int) -> Handicap:
    handicap = Handicap(
        head_start=with_seat((0, 0), weaker, math.ceil(points)),
        next_head_start=with_seat((0, 0), weaker, math.floor(points)) if points % 1 else None,
        edge=with_seat(Handicap().edge, weaker, edge),
    )
    if not handicap:
        return handicap
    timers = with_seat((minutes, minutes), weaker.other, (minutes + 1) // 2) if minutes > 1 else None
    return replace(handicap, minutes=timers, may_take_help=with_seat((True, True), weaker.other, False))


def opposition(match: Match, side: Side, own: Rating, theirs: Rating) -> Rating:
    """The rating that this side was up against: the other's, moved by what the handicap is worth to each."""
    worth = partial(handicap_worth, TITLES[match.rules.id], match.handicap)
    return theirs._replace(value=theirs.value + worth(side.other, theirs.value) - worth(side, own.value))


def handicap_worth(title: Title, handicap: Handicap, side: Side, rating: float) -> float:
    """What that side's head start or favourable start adds to its player's rating. 0 if it has neither."""
    scale, worth = scale_of(title), worth_of(title)
    points = handicap.head_start[side] - handicap.head_start[side.other]
    if scale and handicap.edge[side] and worth.edges:
        return _gains(worth, scale, rating)[handicap.edge[side]]
    if not scale or points <= 0 or not worth.points:
        return 0
    own = max(scale.lowest, min(round(rating), scale.highest))
    wanted = _at(worth.points, scale.strength_at(own)) + points
    stronger = range(own, scale.highest)
    return bisect_left(stronger, wanted, key=lambda other: _at(worth.points, scale.strength_at(other)))


def _head_start(worth: Worth, scale: Scale, low: float, high: float) -> float:
    if not worth.points:
        return 0
    points = _at(worth.points, scale.strength_at(high)) - _at(worth.points, scale.strength_at(low))
    step = 0.5 if HALF_POINTS[0] < points < HALF_POINTS[1] else 1
    return max(0, min(step * round(points / step + GENEROSITY), MOST_HEAD_START))


def _edge(worth: Worth, scale: Scale, low: float, high: float) -> Edge:
    steps = pairwise(_gains(worth, scale, low))
    return Edge(sum(high - low > max(EVEN_GAP, less + (more - less) * (0.5 - GENEROSITY)) for less, more in steps))


def _gains(worth: Worth, scale: Scale, rating: float) -> list[float]:
    """By edge."""
    return [0, *(_at(row, scale.strength_at(rating)) for row in worth.edges)]


def _at(by_level: Sequence[float], strength: float) -> float:
    """On the straight line between the two nearest levels."""
    level, fraction = divmod(strength, 1)
    lower, higher = (by_level[min(int(level) + step, len(by_level)) - 1] for step in (0, 1))
    return lower + (higher - lower) * fraction
