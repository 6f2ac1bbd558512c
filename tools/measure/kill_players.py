"""Kill programs in mid-save, and check that no shown move is lost: python -m tools.measure.kill_players"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from game.core.controller import Controller
from game.core.match import Match
from game.core.record import write_record
from game.core.registry import TITLES
from game.storage.store import Store
from tools.measure.random_matches import random_match, random_step

MOST_MOVES = 12
LONGEST_WAIT = 0.02
"""A kill comes after some shown moves, or none, and then up to this many seconds. By time alone, a busy machine would
kill most programs before their first move."""


@dataclass
class Report:
    shown: int = 0
    """How many moves were shown as made."""
    faults: list[str] = field(default_factory=list)


class Witness:
    """An audience that passes on all that it is shown."""

    busy = False

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def show(self, before: Match, after: Match) -> None:
        self._pipe.send((after.id, _moves(after)))


def play(folder: Path, seed: float, pipe: Connection) -> None:
    """Continue the unfinished match, then play new ones until killed."""
    random = Random(seed)
    pipe.send(None)
    store = Store(folder)
    while True:
        match = store.latest_unfinished() or random_match(random.choice(list(TITLES)), random, 0)
        controller = Controller(match, _no_bot, Witness(pipe), store.save)
        while not controller.match.outcome:
            controller.commit(random_step(controller.match, random))
            while not controller.settled:
                time.sleep(0.001)
                controller.tick()


def kill_players(folder: Path, kills: int, random: Random) -> Report:
    report = Report()
    for _kill in range(kills):
        shown = _shown_until_killed(folder, random)
        report.shown += len(shown)
        with closing(Store(folder)) as store:
            for id, moves in dict(shown).items():
                saved = store.load(id)
                if not saved or not _moves(saved).startswith(moves):
                    report.faults.append(f"Shown, but not saved: {moves}")
            report.faults += store.take_notices()
    return report


def _shown_until_killed(folder: Path, random: Random) -> list[tuple[str, str]]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    player = context.Process(target=play, args=(folder, random.random(), theirs), daemon=True)
    with ours:
        with theirs:
            player.start()
        ours.recv()
        shown = [ours.recv() for _move in range(random.randint(0, MOST_MOVES))]
        time.sleep(random.uniform(0, LONGEST_WAIT))
        if not player.is_alive():
            raise RuntimeError("The player ended before it was killed")
        player.kill()
        player.join()
        with suppress(EOFError, OSError):
            while True:
                shown.append(ours.recv())
    return shown


def _moves(match: Match) -> str:
    return "".join(f"{write_record(played)} " for played in match.rounds)


def _no_bot(match: Match) -> Future[Any]:
    raise AssertionError("Both players are people")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = kill_players(Path(folder), options.kills, Random(options.seed))
    print(f"{options.kills} kills, {report.shown} moves shown")
    print("\n".join(report.faults) or "Nothing was lost")
    return bool(report.faults)


if __name__ == "__main__":
    sys.exit(main())
