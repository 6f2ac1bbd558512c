"""`bot`: a bot's move for each record."""

import argparse
import sys

from game.bots.levels import MOVE_SECONDS, choose_move, random_for
from game.bots.ratings import NoSuchBot, rated_strength
from game.cli.answers import add_source, answer_each
from game.cli.thinking import (
    add_lead,
    check_lead,
    read_level,
    read_ms,
    read_rating,
    read_seed,
    search_seconds,
    shared_engine,
)
from game.core.language import _
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.core.rules import RecordError
from game.search.kernel import COMPILED
from game.search.limits import Limits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    strength = parser.add_mutually_exclusive_group(required=True)
    strength.add_argument("--level", type=read_level, metavar="N", help=_("the bot's level, 1 to 8"))
    strength.add_argument("--rating", type=read_rating, metavar="R", help=_("the bot's rating, in place of a level"))
    parser.add_argument("--ms", type=read_ms, metavar="M", help=_("the most milliseconds for each record"))
    parser.add_argument("--seed", type=read_seed, metavar="S", help=_("without --ms, a seed repeats exactly"))
    add_lead(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    def answer(played: AnyRound) -> dict[str, object]:
        check_lead(played, options.lead)
        strength = options.level or _strength(played, options.rating)
        if played.outcome:
            return {"move": None}
        engine = shared_engine(played.rules)
        limits = Limits(seconds=_seconds(options.ms, options.seed))
        move = choose_move(engine, played, strength, random_for(played, options.seed), limits, options.lead)
        return {"move": played.rules.write(move)}

    if not COMPILED:
        print(_("The search is not compiled, so the bots are weaker."), file=sys.stderr)
    return answer_each(options.file, answer)


def _strength(played: AnyRound, rating: int) -> float:
    """Each game has its own range, so a rating may suit one record and not the next."""
    try:
        return rated_strength(TITLES[played.rules.id], rating)
    except NoSuchBot as error:
        raise RecordError(str(error)) from None


def _seconds(ms: int | None, seed: int | None) -> float | None:
    if ms is not None:
        return search_seconds(ms)
    # A seeded move must repeat, so it has no time limit. Uncompiled it needs one, or a high level would take minutes.
    return None if seed is not None and COMPILED else MOVE_SECONDS
