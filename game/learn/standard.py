"""How much the coach expects of a person."""

from game.analysis.sight import BEGINNER, EXPERT
from game.bots.ratings import scale_of
from game.core.match import Match, Side
from game.core.registry import TITLES
from game.storage.people import People
from game.storage.progress import Progress


def expected_levels(people: People, match: Match) -> dict[Side, int]:
    """For each person in the match."""
    return {side: expected_level(people.progress(match.players[side].person), match.rules.id) for side in match.people}


def expected_level(progress: Progress, game: str) -> int:
    """The level just above their rating or, with no rating, above the strongest animal that they beat unaided."""
    rating, scale = progress.rating(game), scale_of(TITLES[game])
    if rating and scale:
        reached = int(scale.strength_at(rating.value))
    else:
        reached = max((level for level, rung in progress.ladder(game).items() if rung.wins), default=0)
    return min(max(reached + 1, BEGINNER), EXPERT)
