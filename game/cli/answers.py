"""The loop of the commands that answer each record with one line of JSON."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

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
                reply = answer(read_record(line.read()))
            except RecordError as error:
                reply, status = {"error": line.problem(error)}, 1
            if not say(json.dumps(reply)):
                return 1
    except Unreadable as error:
        return complain(str(error))
    return status


def say(line: str) -> bool:
    """Print the line at once. If it cannot be printed, as when the reader has gone, tell why and return False."""
    try:
        print(line, flush=True)
    except OSError as error:
        # Python flushes once more as it exits, which would fail again, aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        complain(_("The output cannot be written: {cause}").format(cause=error.strerror))
        return False
    return True


def complain(message: str) -> int:
    """Returns the exit status."""
    print(f"oddboard: {message}", file=sys.stderr)
    return 1
