"""The Elo scale of a game's bots: which rating each strength has, and which strength has a given rating."""

import json
import logging
import math
from bisect import bisect_right
from dataclasses import asdict, dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from game.core.json_text import read_json
from game.core.language import _
from game.core.match import BOT_LEVELS
from game.core.registry import Title

LOWEST_RATING = 400
"""Level 1's rating in every game. It fixes the scale, since games measure only differences."""
TENFOLD = 400
"""The difference in rating at which the odds are ten to one."""


class NoSuchBot(ValueError):
    """A game has no bot of the rating that was asked for. The message is for the player."""


@dataclass(frozen=True)
class Scale:
    """A *strength* is a level that may have a fraction. `game.bots.levels.choose_move` plays at any strength."""

    ratings: tuple[int, ...]
    """Of the eight levels, rising."""
    bend: float = 1
    """How the rating rises from one level to the next: evenly at 1, late below 1, and early above it."""

    def __post_init__(self) -> None:
        if len(self.ratings) != len(BOT_LEVELS) or any(type(rating) is not int for rating in self.ratings):
            raise ValueError("A scale needs a whole rating for each level")
        if any(lower >= higher for lower, higher in pairwise(self.ratings)):
            raise ValueError("The ratings must rise from level to level")
        if not 0 < self.bend < math.inf:
            raise ValueError("The bend must be above 0")

    @property
    def lowest(self) -> int:
        return self.ratings[0]

    @property
    def highest(self) -> int:
        return self.ratings[-1]

    def rating_of(self, strength: float) -> int:
        level = min(int(strength), BOT_LEVELS[-2])
        lower, higher = self._ratings_from(level)
        return round(lower + (higher - lower) * bent(strength - level, self.bend))

    def strength_at(self, rating: float) -> float:
        """A rating that is off the scale gets the nearest end. A level's own rating gives exactly that level."""
        rating = max(self.lowest, min(rating, self.highest))
        level = min(bisect_right(self.ratings, rating), BOT_LEVELS[-2])
        lower, higher = self._ratings_from(level)
        return level + bent((rating - lower) / (higher - lower), 1 / self.bend)

    def text(self) -> str:
        return json.dumps(asdict(self)) + "\n"

    def _ratings_from(self, level: int) -> tuple[int, int]:
        """The ratings of a level and of the next."""
        return self.ratings[level - 1], self.ratings[level]


def bent(fraction: float, bend: float) -> float:
    """A fraction with its odds multiplied by `bend`. So 0 and 1 stay, order is kept, and `1 / bend` undoes it."""
    return bend * fraction / (bend * fraction + (1 - fraction))


def expected_score(rating: float, opponent: float) -> float:
    """From 0 to 1, with a shared result as a half."""
    return 1 / (1 + math.pow(10, (opponent - rating) / TENFOLD))


def scale_file(title: Title) -> Path:
    return title.levels / "ratings.json"


@cache
def scale_of(title: Title) -> Scale | None:
    """None for a game whose bots were never rated. A damaged file is logged, and counts as none."""
    try:
        stored = read_json(scale_file(title).read_text(encoding="utf-8-sig"))
        return Scale(tuple(stored["ratings"]), stored["bend"])
    except FileNotFoundError:
        return None
    except (OSError, ValueError, TypeError, KeyError) as error:
        logging.warning("%s: %r", scale_file(title), error)
        return None


def rated_strength(title: Title, rating: int) -> float:
    """The strength of the game's bot of that rating. Raises `NoSuchBot`."""
    scale, game = scale_of(title), _(title.rules.name)
    if scale is None:
        raise NoSuchBot(_("The bots of {game} have no ratings, so give a level").format(game=game))
    if not scale.lowest <= rating <= scale.highest:
        message = _("{game} has no bot rated {rating}: its ratings run from {lowest} to {highest}")
        raise NoSuchBot(message.format(game=game, rating=rating, lowest=scale.lowest, highest=scale.highest))
    return scale.strength_at(rating)


def nearest_strength(title: Title, level: int, rating: int) -> float:
    """How a match's bot plays. Its rating may come from a file or an older scale, so none is refused."""
    scale = scale_of(title)
    return level if scale is None else scale.strength_at(rating)
