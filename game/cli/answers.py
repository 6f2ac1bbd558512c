"""The loop of the commands that answer each record with one line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from game.cli.interrupts import interruptibly
from game.cli.output import complain
from game.core.continuation import continues
from game.core.language import _
from game.core.lines import Line, read_lines
from game.core.record import is_record, read_record
from game.core.round import AnyRound
from game.core.rules import RecordError, Unreadable


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help=_("a file of records; without it, standard input"))


def answer_each(file: Path | None, answer: Callable[[AnyRound], Mapping[str, object]]) -> int:
    """Print the answer to each record in the file, or on standard input. Returns the exit status."""
    if file is None and sys.stdin is None:
        return complain(_("There is no standard input, so name a file of records"))
    status = 0
    above: Line | None = None
    try:
        for line in read_lines(file or sys.stdin.buffer, endless=True):
            try:
                if not is_record(line.read()):
                    continue
                reply = interruptibly(answer, read_record(line.read()))
                above = line
            except RecordError as error:
                status = 1
                if above and above.text and line.text and continues(above.text, line.text):
                    reply = {"error": line.problem(_line_break(above))}
                else:
                    reply = {"error": line.problem(error)}
                    above = line
            print(json.dumps(reply), flush=True)
    except Unreadable as error:
        return complain(str(error))
    return status


def _line_break(above: Line) -> str:
    message = _(
        "This seems to continue line {number}, so a line break is the likely cause: put each record on one line"
    )
    return message.format(number=above.number)
