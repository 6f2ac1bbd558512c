"""A person's rating in one game, on the scale of that game's bots, and the bot that is an even opponent for them.

As in Glicko, a rating is a normal distribution. Glicko's formula for an update holds only for a narrow one, and a
newcomer's spans most of the scale, so Bayes' rule is applied here at a row of points instead.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.ratings import TENFOLD, Scale, expected_score
from game.core.language import _
from game.core.match import Player

FLOOR = 100
"""No rating falls below this."""
DRIFT = 12
"""How much a person's strength may change from one match to the next. It keeps a rating from ever setting hard."""
SETTLED = 110
"""A rating whose deviation is above this is provisional."""
FIRST_MATCHES = 5
"""No rating is shown before this many results. Until then it says more about `newcomer` than about the person."""
USUAL_TOP_LEVEL = 6
"""A newcomer is expected to be somewhere from level 1 to this one."""
PRIOR_MIDDLE, PRIOR_DEVIATION = 0.4, 0.45
"""As shares of that range."""
CAUTION = 0.25
"""The next opponent is weaker than the rating by this share of the deviation above `SETTLED`."""
LONGEST_STEP = 1.5
"""The next opponent is at most this many levels stronger than the strongest that was met."""

_POINTS = [(step / 4, math.exp(-((step / 4) ** 2) / 2)) for step in range(-16, 17)]
"""Distances from the mean, in deviations, with the normal density at each."""


class Rating(NamedTuple):
    value: float
    deviation: float = 0
    """The standard deviation of the estimate. A bot's is 0."""

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED

    def __str__(self) -> str:
        number = f"{self.value:.0f}"
        return _("about {rating}").format(rating=number) if self.provisional else number


def newcomer(scale: Scale) -> Rating:
    """What is assumed of someone with no rated result. It is never shown."""
    span = scale.rating_of(USUAL_TOP_LEVEL) - scale.lowest
    return Rating(scale.lowest + PRIOR_MIDDLE * span, PRIOR_DEVIATION * span)


def updated(rating: Rating, opponent: Rating, score: float) -> Rating:
    """The rating after a match. `score` is 1 for a win, 0 for a loss, and a half for a result that both share."""
    spread = math.hypot(rating.deviation, DRIFT)
    # Glicko's g: the less is known of the opponent, the less a difference in rating predicts.
    trust = 1 / math.sqrt(1 + 3 * (math.log(10) / TENFOLD * opponent.deviation / math.pi) ** 2)
    total = first_moment = second_moment = 0.0
    for distance, density in _POINTS:
        lead = trust * (rating.value + distance * spread - opponent.value)
        weight = density * expected_score(lead, 0) ** score * expected_score(0, lead) ** (1 - score)
        total += weight
        first_moment += weight * distance
        second_moment += weight * distance**2
    shift = first_moment / total
    return Rating(max(FLOOR, rating.value + shift * spread), spread * math.sqrt(second_moment / total - shift**2))


def even_opponent(scale: Scale, rating: Rating, met: Sequence[float]) -> int:
    """The rating of the bot to play next, given those of the opponents so far. The first is the gentlest."""
    if not met:
        return scale.lowest
    strongest = min(scale.strength_at(max(met)) + LONGEST_STEP, len(scale.ratings))
    wanted = rating.value - CAUTION * max(0, rating.deviation - SETTLED)
    return max(scale.lowest, min(round(wanted / 10) * 10, scale.rating_of(strongest)))


def higher_start(scale: Scale, rating: Rating, offered: Player, level: int) -> Player | None:
    """The animal of that level, if it may be met in place of the offered bot.

    It may while the rating is provisional, if it is more than one step up. So a strong newcomer need not climb.
    """
    is_far = level > scale.strength_at(bot_rating(scale, offered).value) + LONGEST_STEP
    return rated_bot(scale, scale.rating_of(level)) if rating.provisional and is_far else None


def rated_bot(scale: Scale, rating: int) -> Player:
    """The bot of that rating, in the shape of the nearest animal."""
    return Player(level=round(scale.strength_at(rating)), rating=rating)


def bot_rating(scale: Scale, bot: Player) -> Rating:
    return Rating(bot.rating or scale.rating_of(bot.level or 1))
