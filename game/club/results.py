"""What a finished match means for each person who played it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.bots.ratings import scale_of
from game.club.rating import rated_bot
from game.core.match import Match, Origin, Side
from game.core.registry import TITLES
from game.core.rules import Result


class Rung(NamedTuple):
    """The results against one opponent. A shared loss counts as a loss."""

    wins: int = 0
    assisted_wins: int = 0
    draws: int = 0
    losses: int = 0
    shared_wins: int = 0
    edge_wins: int = 0
    """Wins without help, from a start where a win was there."""

    @property
    def all_wins(self) -> int:
        """The matches that were won outright, in any way."""
        return self.wins + self.edge_wins + self.assisted_wins


class PersonResult(NamedTuple):
    """One person's side of one match. The fields are the columns of the database's `results`."""

    id: str
    game: str
    level: int | None
    """The animal whose star was at stake, if any was."""
    verdict: str
    """The name of a field of `Rung`."""
    rival: str | None = None
    """The other player's id, if they are in the roster."""
    date: str | None = None
    """The day on which it ended, in ISO form. Formats 1 and 2 kept none."""
    score: float | None = None
    """None if the match does not move the rating."""
    opponent: float | None = None
    """The rating that it was played against."""
    deviation: float | None = None
    """The deviation of that rating."""


def rung_of(results: Iterable[PersonResult]) -> Rung:
    counts = Counter(result.verdict for result in results)
    return Rung._make(counts[verdict] for verdict in Rung._fields)


def verdict_of(match: Match, side: Side) -> str:
    """The field of `Rung` in which a finished match counts."""
    if match.winner == side:
        return "assisted_wins" if match.assisted else "edge_wins" if match.handicap.edge[side] else "wins"
    level = {Result.BOTH_WIN: "shared_wins", Result.DRAW: "draws"}
    return level.get(match.outcome.result, "losses") if match.outcome else "losses"


def animal_at_stake(match: Match) -> int | None:
    """The level whose star a win earns. A rated bot may be weaker than the animal that it looks like: it has none."""
    if len(match.people) != 1:
        return None
    bot, scale = match.players[match.people[0].other], scale_of(TITLES[match.rules.id])
    if match.rated and scale and bot.level and bot.rating:
        return bot.level if bot.rating >= scale.rating_of(bot.level) else None
    return bot.level if match.for_star else None


def animal_met(result: PersonResult) -> int | None:
    """The level of the animal that it was against. None against a person, or an unrated bot with no star at stake."""
    if result.level or result.rival or result.opponent is None or result.game not in TITLES:
        return result.level
    scale = scale_of(TITLES[result.game])
    return rated_bot(scale, round(result.opponent)).level if scale else None


def score_of(match: Match, side: Side) -> float:
    """For the rating. Any result that both share is a half, as it was when the bots' scale was fitted."""
    return 0.5 if match.winner is None else float(match.winner == side)


def moves_ratings(match: Match) -> bool:
    """A rated match does. So does one between two people of the roster, if it was dealt here and nobody had help."""
    if match.rated:
        return True
    between_people = all(player.person for player in match.players)
    return between_people and match.origin is Origin.DEALT and not match.assisted
