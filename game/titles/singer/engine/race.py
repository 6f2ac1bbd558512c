"""What each score is worth to `first` in the match, taking the round as a race of even chances to five points."""

from functools import cache
from itertools import pairwise

from game.search.scored import POINT
from game.titles.singer.rules import WINNING_SCORE

MATCH_WORTH = 3
"""In points, in the last round. The margin then counts for a quarter, so that a decided match is still played out."""


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _payoff(margin: int, lead: int | None) -> int:
    # The extra point for the round makes a sure win worth more than a gamble on a wider one.
    points = POINT * (margin + _sign(margin))
    return points if lead is None else points // 4 + MATCH_WORTH * POINT * _sign(lead + margin)


@cache
def _expected(first: int, second: int, lead: int | None) -> int:
    if WINNING_SCORE in (first, second):
        return _payoff(first - second, lead)
    return (_expected(first + 1, second, lead) + _expected(first, second + 1, lead)) // 2


def margin_worth(value: float, lead: int | None) -> float:
    """The final margin for `first` that a search's value for `first` stands for: the inverse of the payoff.

    A round is seldom drawn, so a value between a loss and a win by one point is taken as a mixture of those two.
    """
    scale = [(_payoff(margin, lead), margin) for margin in range(-WINNING_SCORE, WINNING_SCORE + 1) if margin]
    for (low_value, low_margin), (high_value, high_margin) in pairwise(scale):
        if value < high_value:
            share = max(0.0, value - low_value) / (high_value - low_value)
            return low_margin + share * (high_margin - low_margin)
    return scale[-1][1]


@cache
def payoffs(lead: int | None) -> list[int]:
    """By the margin at the end of the round, from -5 up."""
    return [_payoff(margin, lead) for margin in range(-WINNING_SCORE, WINNING_SCORE + 1)]


@cache
def race(lead: int | None) -> list[int]:
    """By `6 * first + second` of the score."""
    scores = range(WINNING_SCORE + 1)
    return [_expected(first, second, lead) for first in scores for second in scores]
