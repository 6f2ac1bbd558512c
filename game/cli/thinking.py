"""What the commands that search have in common: their flags, and one engine a game."""

import argparse
from collections.abc import Callable
from functools import cache

from game.bots.factory import engine_for
from game.core.language import _
from game.core.match import BOT_LEVELS
from game.core.round import quoted

LONGEST_MS = 24 * 60 * 60 * 1000
SEARCH_SHARE = 0.95
"""Of `--ms`. The rest is for noticing that time is up, and answering."""

shared_engine = cache(engine_for)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument's type."""

    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        message = _("“{text}” is not a whole number from {least} to {most}")
        raise argparse.ArgumentTypeError(message.format(text=quoted(text), least=least, most=most))

    return read


read_level = whole_number(BOT_LEVELS[0], BOT_LEVELS[-1])
read_ms = whole_number(1, LONGEST_MS)
read_seed = whole_number(-(2**63), 2**64 - 1)


def search_seconds(ms: int) -> float:
    return ms / 1000 * SEARCH_SHARE
