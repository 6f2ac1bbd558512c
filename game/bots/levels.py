"""The eight bots, and the strengths between them. A game's engine plays each level; figures/cast.py draws it."""

from random import Random

from game.analysis.engine import Engine
from game.core.language import N_, _
from game.core.match import BOT_LEVELS
from game.core.record import write_record
from game.core.round import AnyRound, Round
from game.core.rules import M, P
from game.search.limits import Limits

MOVE_SECONDS = 1.8
"""The longest that any bot thinks, so that its answer is there within two seconds."""

_NAMES = (
    N_("Dizzy Duckling"),
    N_("Hasty Hare"),
    N_("Plucky Panda"),
    N_("Curious Cat"),
    N_("Sly Fox"),
    N_("Wise Owl"),
    N_("Fierce Tiger"),
    N_("Ancient Dragon"),
)


def bot_name(level: int) -> str:
    return _(_NAMES[BOT_LEVELS.index(level)])


def choose_move(
    engine: Engine[P, M], played: Round[P, M], strength: float, random: Random, limits: Limits, lead: int | None = None
) -> M:
    """A bot's move at any strength from 1 to 8."""
    return engine.choose(played, level_for_move(strength, random), random, limits, lead)


def level_for_move(strength: float, random: Random) -> int:
    """At a strength of 3.25, level 4 makes a quarter of the moves and level 3 the rest.

    A whole strength draws no random number, so it plays exactly as that level does.
    """
    level, fraction = divmod(strength, 1)
    return int(level) + (fraction > 0 and random.random() < fraction)


def random_for(played: AnyRound, seed: int | None) -> Random:
    """The random generator for a bot's next move.

    The record is part of its seed. Otherwise every move would draw the same numbers, and a slip would recur each turn.
    """
    return Random(None if seed is None else f"{seed} {write_record(played)}")
