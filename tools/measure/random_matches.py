"""Matches of random moves, for tests and measurements."""

from random import Random

from game.core.match import Match
from game.core.registry import TITLES
from game.core.round import Round


def random_step(match: Match, random: Random) -> Match:
    """One move on, or into the next round."""
    if match.between_rounds:
        return match.next_round(random.random() < 0.5, match.rules.deal(random))
    return match.advanced(match.round.play(random.choice(match.round.legal_moves)))


def random_match(game: str, random: Random, steps: int | None = None) -> Match:
    """Played to its end, or for that many steps if they come first."""
    rules = TITLES[game].rules
    match, taken = Match((Round.begin(rules, rules.deal(random)),)), 0
    while not match.outcome and taken != steps:
        match, taken = random_step(match, random), taken + 1
    return match
