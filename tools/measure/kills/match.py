"""Two people play. Every move that was shown must be saved."""

import time
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from game.core.controller import Controller
from game.core.match import Match
from game.core.record import write_record
from game.core.registry import TITLES
from game.storage.store import Store
from tools.measure.kills.killing import Tell
from tools.measure.random_matches import random_match, random_step


class Witness:
    """An audience that passes on all that it is shown."""

    busy = False

    def __init__(self, tell: Tell) -> None:
        self._tell = tell

    def show(self, before: Match, after: Match) -> None:
        self._tell((after.id, _moves(after)))


def play(folder: Path, random: Random, tell: Tell) -> None:
    """Continue the unfinished match, then play new ones."""
    store = Store(folder)
    while True:
        match = store.latest_side_game() or random_match(random.choice(list(TITLES)), random, 0)
        controller = Controller(match, _no_bot, Witness(tell), store.save)
        while not controller.match.outcome:
            controller.commit(random_step(controller.match, random))
            while not controller.settled:
                time.sleep(0.001)
                controller.tick()


def check(folder: Path, told: list[tuple[str, str]]) -> list[str]:
    faults = []
    with closing(Store(folder)) as store:
        for id, moves in dict(told).items():
            saved = store.load(id)
            if not saved or not _moves(saved).startswith(moves):
                faults.append(f"Shown, but not saved: {moves}")
        return faults + store.take_notices()


def _moves(match: Match) -> str:
    return "".join(f"{write_record(played)} " for played in match.rounds)


def _no_bot(match: Match) -> Future[Any]:
    raise AssertionError("Both players are people")
