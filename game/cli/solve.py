"""`solve`: each record's result with best play, if it can be proved."""

import argparse

from game.cli.answers import add_source, answer_each
from game.cli.thinking import read_ms, search_seconds, shared_engine
from game.core.language import _
from game.core.round import AnyRound
from game.search.limits import Limits

DEFAULT_MS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    purpose = _("the most milliseconds for each record; without it, {count}").format(count=DEFAULT_MS)
    parser.add_argument("--ms", type=read_ms, default=DEFAULT_MS, metavar="M", help=purpose)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    def answer(played: AnyRound) -> dict[str, object]:
        if played.outcome:
            return {"value": played.outcome.result, "best": None}
        engine = shared_engine(played.rules)
        verdict = engine.solve(played.position, Limits(seconds=search_seconds(options.ms)))
        if verdict is None:
            return {"value": "unknown", "best": None}
        return {"value": verdict.proved, "best": played.rules.write(verdict.move)}

    return answer_each(options.file, answer)
