"""`oddboard referee`: each record's legal moves, score, result and position."""

import argparse

from game.cli.answers import add_source, answer_each
from game.core.record import position_record
from game.core.round import AnyRound


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    return answer_each(options.file, _ruling)


def _ruling(played: AnyRound) -> dict[str, object]:
    return {
        "to_move": None if played.to_move is None else str(played.to_move),
        "legal": sorted(map(played.rules.write, played.legal_moves)),
        "score": played.score,
        "result": played.outcome.result if played.outcome else None,
        "position": position_record(played),
    }
