"""Whole matches between the bots that a match names. Only nodes limit them, so a seed repeats on any machine."""

from functools import cache
from random import Random

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.bots.arena import Mover, play_out
from game.core.match import Match, Player, Side
from game.core.rules import AnyRules
from game.search.limits import Limits


def bots(amber: int, blue: int) -> tuple[Player, Player]:
    return Player(level=amber), Player(level=blue)


def amber_score(match: Match, random: Random) -> float:
    """1 for a win, and a half for a result that is shared."""
    movers = [_mover(match.rules, player.level or 1) for player in match.players]
    seat = play_out(match, movers, random, whole=True).winner
    return 0.5 if seat is None else float(match.side_in(seat, 0) is Side.AMBER)


def _mover(rules: AnyRules, level: int) -> Mover:
    return lambda played, random, lead: _engine(rules).choose(played, level, random, Limits(), lead)


@cache
def _engine(rules: AnyRules) -> AnyEngine:
    return engine_for(rules)
