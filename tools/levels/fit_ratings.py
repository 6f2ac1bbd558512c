"""Fit levels/GAME/ratings.json to matches between bots: `python -m tools.levels.fit_ratings GAME`.

Each pair of matches sets a random strength against one that is about 200 stronger by the fit so far. The pairs are
kept in build/ratings/GAME-fit.jsonl, so a run can be stopped and resumed. Delete that file after changing the bots.

It fits the seven steps between the levels, and one number for how the rating bends within a step. The shipped files
used `--pairs` and `--costly-every` of 500 and 25 (clock), 1000 and 20 (rhombus), 500 and 20 (singer), and 800 and 8
(konigsberg). The clock's was fitted on all the fair deals, and then checked on the forgiving ones.
"""

import argparse
import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from tqdm import trange

from game.analysis.factory import engine_for
from game.bots.ratings import LOWEST_RATING, TENFOLD, Scale, bent, scale_file
from game.bots.scored import ScoredBotEngine
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES, Title
from tools.levels.rating_games import FOLDER, Pair, RatingGames

STEPS = len(BOT_LEVELS) - 1
"""A step is the difference in rating from one level to the next."""
DIFFERENCE = 200
"""Between the bots of a pair. Nearer bots say little about a step, and further ones little about an even match."""
REFIT_EVERY = 25
USUAL_STEP = 200
STEP_DOUBT, BEND_DOUBT = 1.5, 0.5
"""The priors: standard deviations of the logarithms of a step over `USUAL_STEP`, and of the bend."""
ROUNDING = 10
LAST_CHEAP_LEVEL = 6


def fit(pairs: Sequence[Pair]) -> Scale:
    """The most probable scale. The steps are fitted as logarithms, so the ratings can only rise."""
    strengths = np.array([(pair.weaker, pair.stronger) for pair in pairs]).reshape(-1, 2)
    # For each bot, the fraction of each step that it has climbed.
    climbed = np.clip(strengths[:, :, None] - np.array(BOT_LEVELS[:-1]), 0, 1)
    points = np.array([sum(pair.scores) for pair in pairs])
    games = np.array([len(pair.scores) for pair in pairs])
    doubts = np.array([STEP_DOUBT] * STEPS + [BEND_DOUBT])

    def surprise(logs: NDArray[np.float64]) -> float:
        """Minus the logarithm of the posterior."""
        ratings = bent(climbed, math.exp(logs[-1])) @ (USUAL_STEP * np.exp(logs[:-1]))
        log_odds = (ratings[:, 0] - ratings[:, 1]) * math.log(10) / TENFOLD
        return float(np.sum(games * np.logaddexp(0, log_odds) - points * log_odds) + np.sum((logs / doubts) ** 2) / 2)

    *steps, bend = np.exp(minimize(surprise, np.zeros(STEPS + 1)).x)
    return _scale([USUAL_STEP * step for step in steps], bend)


def extrapolated(scale: Scale) -> Scale:
    """With the step to the top level taken to be the mean of the other steps."""
    steps = [higher - lower for lower, higher in pairwise(scale.ratings[:-1])]
    return _scale([*steps, fmean(steps)], scale.bend)


def _scale(steps: Sequence[float], bend: float) -> Scale:
    rounded = [ROUNDING * max(round(step / ROUNDING), 1) for step in steps]
    return Scale(tuple(accumulate(rounded, initial=LOWEST_RATING)), round(float(bend), 2))


def opponents(number: int, scale: Scale, top: int, costly_every: int) -> tuple[float, float]:
    """The strengths that meet in a pair. Every step up to level `top` gets its share, whatever its size."""
    lowest, highest = (LAST_CHEAP_LEVEL, top) if number % costly_every == 0 else (BOT_LEVELS[0], LAST_CHEAP_LEVEL)
    middle = scale.rating_of(Random(f"opponents {number}").uniform(lowest, highest))
    weaker = scale.strength_at(middle - DIFFERENCE / 2)
    stronger = min(scale.strength_at(middle + DIFFERENCE / 2), top)
    return round(weaker, 3), round(stronger, 3)


def fit_title(title: Title, games: RatingGames, pairs: int, costly_every: int) -> Scale:
    """Play until there are that many pairs, and fit them all."""
    engine = engine_for(title.rules)
    # In a game played for points, one match of the top level takes as long as hundreds of the others.
    top = BOT_LEVELS[-2] if isinstance(engine, ScoredBotEngine) else BOT_LEVELS[-1]
    scale = None
    for number in trange(len(games.pairs), pairs, unit="pair", disable=None):
        if scale is None or number % REFIT_EVERY == 0:
            scale = fit(games.pairs[: number - number % REFIT_EVERY])
        games.pair(f"fit {number}", *opponents(number, scale, top, costly_every))
    scale = fit(games.pairs)
    return scale if top == BOT_LEVELS[-1] else extrapolated(scale)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.levels.fit_ratings", description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--pairs", type=int, default=1000, help="how many in all, with those already played")
    costly = f"one pair in N is played above level {LAST_CHEAP_LEVEL}, where matches take long"
    parser.add_argument("--costly-every", type=int, default=8, metavar="N", help=costly)
    options = parser.parse_args()
    if min(options.pairs, options.costly_every) < 1:
        parser.error("--pairs and --costly-every must be above 0")
    title = TITLES[options.game]
    games = RatingGames(title, FOLDER / f"{title.id}-fit.jsonl")
    scale = fit_title(title, games, options.pairs, options.costly_every)
    scale_file(title).write_text(scale.text(), encoding="utf-8", newline="\n")
    print(f"{len(games.pairs)} pairs: {scale.text()}", end="")


if __name__ == "__main__":
    main()
