"""`bot`: a bot's move for each record."""

import argparse
import sys

from game.bots.levels import MOVE_SECONDS, random_for
from game.cli.answers import add_source, answer_each
from game.cli.thinking import add_lead, check_lead, read_level, read_ms, read_seed, search_seconds, shared_engine
from game.core.language import _
from game.core.round import AnyRound
from game.search.kernel import COMPILED
from game.search.limits import Limits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=read_level, required=True, metavar="N", help=_("the bot's level, 1 to 8"))
    parser.add_argument("--ms", type=read_ms, metavar="M", help=_("the most milliseconds for each record"))
    parser.add_argument("--seed", type=read_seed, metavar="S", help=_("without --ms, a seed repeats exactly"))
    add_lead(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    def answer(played: AnyRound) -> dict[str, object]:
        check_lead(played, options.lead)
        if played.outcome:
            return {"move": None}
        engine = shared_engine(played.rules)
        limits = Limits(seconds=_seconds(options.ms, options.seed))
        move = engine.choose(played, options.level, random_for(played, options.seed), limits, options.lead)
        return {"move": played.rules.write(move)}

    if not COMPILED:
        print(_("The search is not compiled, so the bots are weaker."), file=sys.stderr)
    return answer_each(options.file, answer)


def _seconds(ms: int | None, seed: int | None) -> float | None:
    if ms is not None:
        return search_seconds(ms)
    # A seeded move must repeat, so it has no time limit. Uncompiled it needs one, or a high level would take minutes.
    return None if seed is not None and COMPILED else MOVE_SECONDS
