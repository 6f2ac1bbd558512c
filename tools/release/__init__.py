"""The parts of `tools/release_check.py`. They see the program only as a player does, from outside."""

import time
from collections.abc import Callable

TIMEOUT = 900
"""Seconds. Only a failure waits so long."""


class Failure(Exception):
    """A check has failed. The message says how."""


def expect(condition: object, message: str) -> None:
    if not condition:
        raise Failure(message)


def wait_until(condition: Callable[[], object], what: str, every: float = 0.5) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        expect(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(every)
