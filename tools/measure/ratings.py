"""Check a game's ratings on matches that their fit did not use: `python -m tools.measure.ratings GAME`.

At five ratings, spread evenly from level 1 to level 6, a bot meets one that is rated 100 higher. The pairs are kept
in build/ratings/GAME-check.jsonl, so a run can be stopped and resumed. Delete that file after changing the bots.
"""

import argparse

from tqdm import trange

from game.bots.arena import Tally
from game.bots.ratings import Scale, expected_score
from game.core.registry import TITLES
from tools.levels.rating_games import FOLDER, RatingGames
from tools.measure.command_line import fitted_scale, positive, score_text

POINTS = 5
TOP_LEVEL = 6
DIFFERENCE = 100
LEAST_SCORE, MOST_SCORE = 0.30, 0.42


def checked_ratings(scale: Scale) -> list[int]:
    """The weaker bot's at each point. At the first it is level 1, and at the last its opponent is `TOP_LEVEL`."""
    span = scale.rating_of(TOP_LEVEL) - DIFFERENCE - scale.lowest
    return [scale.lowest + 10 * round(span * point / (POINTS - 1) / 10) for point in range(POINTS)]


def tally_at(games: RatingGames, scale: Scale, rating: int, pairs: int) -> Tally:
    strengths = scale.strength_at(rating), scale.strength_at(rating + DIFFERENCE)
    numbers = trange(pairs, unit="pair", leave=False, disable=None)
    return Tally.of(
        [score for number in numbers for score in games.pair(f"check {rating} {number}", *strengths).scores]
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.ratings", description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--pairs", type=positive, default=200, help="at each point")
    options = parser.parse_args()
    title = TITLES[options.game]
    scale = fitted_scale(parser, title)
    games = RatingGames(title, FOLDER / f"{title.id}-check.jsonl")
    print(f"expected {expected_score(0, DIFFERENCE):.0%}, target {LEAST_SCORE:.0%} to {MOST_SCORE:.0%}")
    for rating in checked_ratings(scale):
        tally = tally_at(games, scale, rating, options.pairs)
        verdict = "met" if LEAST_SCORE <= tally.score <= MOST_SCORE else "MISSED"
        print(f"{rating} against {rating + DIFFERENCE}: {score_text(tally)}; {verdict}", flush=True)


if __name__ == "__main__":
    main()
