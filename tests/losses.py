"""Matches that a careless person loses to a bot, and a quick review of them."""

from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

from game.analysis.background import BackgroundWork
from game.analysis.factory import engine_for
from game.core.match import Cause, Forfeit, Match, Player
from game.core.registry import TITLES
from game.search.limits import Limits
from tests.matches import whole_match

NODES = 1500


def counted_searches():
    """Reviews and analyses stop at a count of nodes, so that they are quick and repeat."""
    return patch.object(BackgroundWork, "_limits", lambda work, seconds: Limits(nodes=NODES))


@cache
def lost_round(game, seed):
    """`first` moves at random, and `second` is the bot of level 3."""
    played, random = whole_match(game).rounds[0].history()[0], Random(seed)
    engine = engine_for(TITLES[game].rules)
    while not played.outcome:
        careless = played.to_move == 0
        move = random.choice(played.legal_moves) if careless else engine.choose(played, 3, random, Limits(nodes=NODES))
        played = played.play(move)
    return played


def lost_match(game, person, seed=9):
    """If it has a second round, the person has resigned before it."""
    match = Match((lost_round(game, seed),), (person, Player(level=3)))
    return match if match.outcome else replace(match, forfeit=Forfeit(Cause.RESIGN, 0))
