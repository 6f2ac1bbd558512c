"""Runs a script with the `game` package of another checkout, and talks to it in lines of JSON.

The script first prints where its `game` package lies. Then it answers each line with one line.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

HERE = Path(__file__).resolve().parents[2]

Ask: TypeAlias = Callable[[object], Any]


def checkout_folder(text: str) -> Path:
    """An argument's type."""
    if not Path(text, "game").is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of this project")
    return Path(text).resolve()


@contextmanager
def running_in(checkout: Path, script: Path, *arguments: object) -> Iterator[Ask]:
    """Gives a function that sends the script a request, and returns its answer."""
    command = [sys.executable, "-B", "-P", str(script), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=checkout, env=environment, text=True) as process:

        def answer() -> Any:
            line = process.stdout.readline() if process.stdout else ""
            return json.loads(line or sys.exit(f"{script.name} stopped in {checkout}."))

        def ask(request: object) -> Any:
            print(json.dumps(request), file=process.stdin, flush=True)
            return answer()

        if not Path(answer()).is_relative_to(checkout):
            sys.exit(f"{checkout} is not a checkout of this project.")
        yield ask
