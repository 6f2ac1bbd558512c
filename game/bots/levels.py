"""The eight bots. How strongly each plays is up to a game's engine; its face is assets/art/bots/<level>.svg."""

from random import Random

from game.core.language import N_, _
from game.core.match import BOT_LEVELS
from game.core.record import write_record
from game.core.round import AnyRound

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


def random_for(played: AnyRound, seed: int | None) -> Random:
    """The random generator for a bot's next move.

    The record is part of its seed. Otherwise every move would draw the same numbers, and a slip would recur each turn.
    """
    return Random(None if seed is None else f"{seed} {write_record(played)}")
