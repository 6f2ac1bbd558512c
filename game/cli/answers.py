"""The loop of the commands that answer each record with one line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from game.core.language import _
from game.core.record import read_record
from game.core.round import AnyRound
from game.core.rules import RecordError


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help=_("a file of records; without it, standard input"))


def answer_each(file: Path | None, answer: Callable[[AnyRound], Mapping[str, object]]) -> int:
    """Returns the exit status."""
    status = 0
    for line in file.open(encoding="utf-8") if file else sys.stdin:
        if line.strip() and not line.startswith("#"):
            try:
                reply = answer(read_record(line))
            except RecordError as error:
                reply, status = {"error": str(error)}, 1
            print(json.dumps(reply), flush=True)
    return status
