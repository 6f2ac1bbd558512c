"""Runs a scenario in another process, kills it, and has the scenario check what is left."""

import multiprocessing
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any, Protocol, TypeAlias

Tell: TypeAlias = Callable[[Any], None]

MOST_STEPS = 12
LONGEST_WAIT = 0.02
"""A kill comes after some steps, or none, and then up to this many seconds. By time alone, a busy machine would kill
most programs before their first step."""


class Scenario(Protocol):
    def play(self, folder: Path, random: Random, tell: Tell) -> None:
        """Go on until killed, and `tell` of each step that must survive."""

    def check(self, folder: Path, told: list[Any]) -> list[str]:
        """What was lost."""


@dataclass
class Report:
    steps: int = 0
    faults: list[str] = field(default_factory=list)


def kill_repeatedly(scenario: Scenario, folder: Path, kills: int, random: Random) -> Report:
    report = Report()
    for _kill in range(kills):
        told = _told_until_killed(scenario, folder, random)
        report.steps += len(told)
        report.faults += scenario.check(folder, told)
    return report


def _context() -> Any:
    """Where it can, each program is forked from one that has done the importing, which takes most of a short life."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([name for name in sys.modules if name.startswith("tools.measure.kills.")])
    return multiprocessing.get_context("forkserver")


def _told_until_killed(scenario: Scenario, folder: Path, random: Random) -> list[Any]:
    context = _context()
    ours, theirs = context.Pipe(duplex=False)
    player = context.Process(target=_run, args=(scenario.play, folder, random.random(), theirs), daemon=True)
    with ours:
        with theirs:
            player.start()
        ours.recv()
        told = [ours.recv() for _step in range(random.randint(0, MOST_STEPS))]
        time.sleep(random.uniform(0, LONGEST_WAIT))
        if not player.is_alive():
            raise RuntimeError("The player ended before it was killed")
        player.kill()
        player.join()
        with suppress(EOFError, OSError):
            while True:
                told.append(ours.recv())
    return told


def _run(play: Callable[[Path, Random, Tell], None], folder: Path, seed: float, pipe: Connection) -> None:
    pipe.send(None)
    play(folder, Random(seed), pipe.send)
