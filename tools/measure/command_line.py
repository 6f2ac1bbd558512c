"""The arguments and the wording that the measuring tools share."""

import argparse

from game.bots.arena import Tally
from game.bots.ratings import Scale, scale_of
from game.core.registry import Title


def positive(text: str) -> int:
    """An argument's type."""
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("it must be above 0")
    return number


def fitted_scale(parser: argparse.ArgumentParser, title: Title) -> Scale:
    return scale_of(title) or parser.error(f"{title.id} has no ratings: run tools.levels.fit_ratings first")


def score_text(tally: Tally) -> str:
    """The score with its 95% interval, and the results."""
    low, high = tally.interval
    results = f"{tally.won} won, {tally.shared} shared, {tally.lost} lost"
    return f"{tally.score:.1%} ({low:.0%} to {high:.0%}) in {tally.games} matches: {results}"
