"""The eight bots. How strongly each plays is up to a game's engine; its face is assets/art/bots/<level>.svg."""

from game.core.language import N_, _

LEVELS = range(1, 9)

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
    return _(_NAMES[LEVELS.index(level)])
