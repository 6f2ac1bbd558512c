"""The standard streams: making them fit to print on, and telling the player what went wrong."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from game.core.language import _


def prepare_streams() -> None:
    """Make sure that both output streams exist, and can take any character.

    An executable with no console has no streams, and a pipe on Windows has a code page that may lack Chinese.
    """
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def complain(message: str) -> int:
    """Print one line on standard error, if that can be written. Returns the exit status."""
    try:
        print(f"oddboard: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return 1


def complain_of_system(error: OSError) -> int:
    """For an error that no command caught, such as a closed pipe or a full disk. Returns the exit status."""
    cause = error.strerror or str(error)
    if error.filename:
        return complain(_("{file} cannot be used: {cause}").format(file=error.filename, cause=cause))
    _discard(sys.stdout)
    return complain(_("The output cannot be written: {cause}").format(cause=cause))


def _discard(stream: TextIO) -> None:
    """Point a failed stream at the null device. Python flushes it on exit, which would fail with a traceback."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
