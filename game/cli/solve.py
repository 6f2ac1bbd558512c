"""`solve`: each record's result with best play, if it can be proved."""

import argparse

from game.cli.answers import add_source, answer_each
from game.cli.thinking import add_ms, search_seconds, shared_engine
from game.core.round import AnyRound
from game.search.limits import Limits

DEFAULT_MS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_ms(parser, DEFAULT_MS)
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
