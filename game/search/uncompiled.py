"""Runs the kernels from their source even where they are compiled, to compare the two."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PACKAGE = Path(__file__).resolve().parents[1]


def call_uncompiled(function: Callable[..., T], *arguments: object) -> T:
    """Call a module's function in a new process. The arguments and the answer must pickle."""
    finished = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((function, arguments)),
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        check=True,
    )
    answer: T = pickle.loads(finished.stdout)
    return answer


def _source_finder(folder: str) -> FileFinder:
    """A path hook that finds only .py files in this package, and leaves other folders to the usual hooks."""
    if not Path(folder).resolve().is_relative_to(PACKAGE):
        raise ImportError(folder)
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))


def _answer() -> None:
    # Ctrl+C reaches this process too, and must end it without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.path_hooks.insert(0, _source_finder)
    sys.path_importer_cache.clear()
    function, arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(function(*arguments), sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
