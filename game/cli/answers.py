"""The loop of the commands that answer each record with one line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from game.cli.interrupts import interruptibly
from game.cli.output import complain
from game.core.language import _
from game.core.lines import read_lines
from game.core.record import is_record, read_record
from game.core.round import AnyRound
from game.core.rules import RecordError, Unreadable


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help=_("a file of records; without it, standard input"))


def answer_each(file: Path | None, answer: Callable[[AnyRound], Mapping[str, object]]) -> int:
    """Returns the exit status."""
    if file is None and sys.stdin is None:
        return complain(_("There is no standard input, so name a file of records"))
    status = 0
    try:
        for line in read_lines(file or sys.stdin.buffer, endless=True):
            try:
                if not is_record(line.read()):
                    continue
                reply = interruptibly(answer, read_record(line.read()))
            except RecordError as error:
                reply, status = {"error": line.problem(error)}, 1
            print(json.dumps(reply), flush=True)
    except Unreadable as error:
        return complain(str(error))
    return status
