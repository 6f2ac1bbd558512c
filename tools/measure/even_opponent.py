"""Check people's ratings, with bots standing in for them: `python -m tools.measure.even_opponent GAME`.

Each stand-in is one of levels 1 to 6, and starts unrated. It plays 20 matches against the opponents that it is offered,
its rating is compared with its level's, and it plays 10 more. The matches are kept in build/ratings/GAME-even.jsonl,
so a run can be stopped and resumed. Delete that file after changing the bots.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.ratings import Scale, expected_score
from game.club.rating import Rating, even_opponent, newcomer, updated
from game.core.registry import TITLES
from tools.levels.rating_games import FOLDER, RatingGames
from tools.measure.command_line import fitted_scale, positive

LEVELS = range(1, 7)
SETTLING, AFTERWARDS = 20, 10
"""Matches."""
TOLERANCE = 150
LEAST_WITHIN = 0.8
LEAST_SCORE, MOST_SCORE = 0.4, 0.6


class Career(NamedTuple):
    error: float
    """Of the rating, once it should have settled."""
    score: float
    """The average of the matches after that."""


class RealMatches:
    """Matches are played in pairs, one from each seat. The other of a pair waits its turn, and none is used twice."""

    def __init__(self, games: RatingGames, scale: Scale, random: Random) -> None:
        self._games = games
        self._scale = scale
        self._random = random
        self._pairs_played: Counter[tuple[int, int]] = Counter()
        self._waiting: defaultdict[tuple[int, int], list[float]] = defaultdict(list)

    def score(self, level: int, opponent: int) -> float:
        key = level, opponent
        if not self._waiting[key]:
            self._pairs_played[key] += 1
            seed = f"even {level} {opponent} {self._pairs_played[key]}"
            scores = self._games.pair(seed, level, self._scale.strength_at(opponent)).scores
            self._waiting[key] = self._random.sample(scores, len(scores))
        return self._waiting[key].pop()


def simulated_score(scale: Scale, random: Random, level: int, opponent: int) -> float:
    """A win or a loss, with the odds that the scale gives."""
    return float(random.random() < expected_score(scale.rating_of(level), opponent))


def career(scale: Scale, level: int, score_of: Callable[[int, int], float]) -> Career:
    """`score_of` is given the stand-in's level and the opponent's rating."""
    ratings, scores = [newcomer(scale)], []
    met: list[int] = []
    for _match in range(SETTLING + AFTERWARDS):
        met.append(even_opponent(scale, ratings[-1], met))
        scores.append(score_of(level, met[-1]))
        ratings.append(updated(ratings[-1], Rating(met[-1]), scores[-1]))
    return Career(ratings[SETTLING].value - scale.rating_of(level), fmean(scores[SETTLING:]))


def share_within(careers: list[Career]) -> float:
    return fmean(abs(each.error) <= TOLERANCE for each in careers)


def summary(careers: list[Career]) -> str:
    error, score = fmean(each.error for each in careers), fmean(each.score for each in careers)
    return (
        f"{share_within(careers):.0%} of {len(careers)} within {TOLERANCE}, mean error {error:+.0f}, then {score:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.even_opponent", description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--people", type=positive, default=5, help="for each level")
    parser.add_argument("--simulated", action="store_true", help="draw results from the scale, and play no match")
    options = parser.parse_args()
    title, random = TITLES[options.game], Random(0)
    scale = fitted_scale(parser, title)
    real = RealMatches(RatingGames(title, FOLDER / f"{title.id}-even.jsonl"), scale, random)
    score_of = partial(simulated_score, scale, random) if options.simulated else real.score
    everyone = []
    for level in LEVELS:
        careers = [career(scale, level, score_of) for _person in range(options.people)]
        print(f"level {level}: {summary(careers)}", flush=True)
        everyone += careers
    even = LEAST_SCORE <= fmean(each.score for each in everyone) <= MOST_SCORE
    print(f"all: {summary(everyone)}, {'met' if even and share_within(everyone) >= LEAST_WITHIN else 'MISSED'}")


if __name__ == "__main__":
    main()
