"""Measure what handicaps are worth, into levels/GAME/handicaps.json: `python -m tools.levels.fit_handicaps GAME`.

Each level plays the one two above it. Run it again after any change to the bots, their ratings or `wins.txt`.
"""

import argparse
import math
from itertools import accumulate, cycle, islice
from random import Random
from statistics import fmean, median, median_grouped
from typing import Any

from game.analysis.factory import engine_for
from game.bots.ratings import TENFOLD, Scale, scale_of
from game.bots.scored import ScoredBotEngine
from game.club.handicaps import Worth, worth_file
from game.core.handicap import Edge
from game.core.match import Match, Side
from game.core.registry import TITLES, Title
from game.learn.deals import listed_wins
from tools.levels.bot_matches import amber_score, bots
from tools.levels.rating_games import packed_match

EDGE_LEVELS = (1, 2, 3, 4)
EDGE_MATCHES = 120
POINT_LEVELS = (1, 2, 3, 4, 5)
GUESSING_PAIRS, POINT_PAIRS = 8, 60


def edge_worth(title: Title, scale: Scale, edge: Edge, level: int, random: Random) -> int:
    """The gap in rating, and as much more as the weaker bot then outplays the stronger by."""
    wins = islice(cycle(win for win in listed_wins(title) if win.edge is edge), EDGE_MATCHES)
    total = sum(amber_score(Match((win.start,), bots(level, level + 2), Side(win.seat)), random) for win in wins)
    odds = (total + 0.5) / (EDGE_MATCHES - total + 0.5)
    return round(scale.rating_of(level + 2) - scale.rating_of(level) + TENFOLD * math.log10(odds))


def margins(engine: ScoredBotEngine[Any, Any], level: int, head_start: int, pairs: int, random: Random) -> list[int]:
    """Of that level, with the head start, from each seat."""
    as_first = [packed_match(engine, (level, level + 2), random, head_start) for _ in range(pairs)]
    return as_first + [-packed_match(engine, (level + 2, level), random, -head_start) for _ in range(pairs)]


def even_head_start(engine: ScoredBotEngine[Any, Any], level: int, random: Random) -> float:
    """Bots play the last round for the match and not for points, so a first guess is corrected by playing with it."""
    guess = -round(median(margins(engine, level, 0, GUESSING_PAIRS, random)))
    return guess - median_grouped(margins(engine, level, guess, POINT_PAIRS, random))


def points_by_level(scale: Scale, steps: list[float]) -> list[float]:
    """The steps join the odd levels, and the even ones. The ratings place the even among the odd, and level 8."""
    odd, even = (list(accumulate(steps[start::2], initial=0.0)) for start in (0, 1))

    def between_odd(index: int) -> float:
        low, middle, high = scale.ratings[2 * index : 2 * index + 3]
        return odd[index] + (odd[index + 1] - odd[index]) * (middle - low) / (high - low)

    shift = fmean(between_odd(index) - points for index, points in enumerate(even))
    points = [(even[index // 2] + shift if index % 2 else odd[index // 2]) for index in range(len(steps) + 2)]
    fifth, _sixth, seventh, eighth = scale.ratings[4:]
    points.append(points[-1] + steps[-1] * (eighth - seventh) / (seventh - fifth))
    return [round(each, 2) for each in accumulate(points, max)]


def fit(title: Title, scale: Scale) -> Worth:
    engine, random = engine_for(title.rules), Random("fit")
    if isinstance(engine, ScoredBotEngine):
        return Worth(points=points_by_level(scale, [even_head_start(engine, level, random) for level in POINT_LEVELS]))
    by_level = [[edge_worth(title, scale, edge, level, random) for edge in Edge if edge] for level in EDGE_LEVELS]
    # Where nearly every match is won, chance alone would order the edges.
    return Worth(edges=list(zip(*(accumulate(worths, max) for worths in by_level), strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TITLES)
    chosen = TITLES[parser.parse_args().game]
    worth = fit(chosen, scale_of(chosen) or parser.error("fit the game's ratings first"))
    worth_file(chosen).write_text(worth.text(), encoding="utf-8", newline="\n")
    print(worth.text(), end="")
