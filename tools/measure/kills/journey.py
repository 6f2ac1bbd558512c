"""A person travels the Journey. Every star that was shown must be saved, and no try may be left over and unrewarded."""

from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from game.learn.journey import Stop
from game.scenes.journey.logbook import Logbook
from game.scenes.journey.traveller import Traveller, shipped_journey
from game.scenes.journey.visit import Visit
from game.storage.store import Store
from tools.measure.kills.killing import Tell

NO_SCREEN: Any = None


def play(folder: Path, random: Random, tell: Tell) -> None:
    store = Store(folder)
    while True:
        if random.random() < 0.1:
            store.people.add(f"{random.getrandbits(48):x}")
        person, stop = store.people.everyone[-1].id, random.choice(_stops())
        progress = store.people.progress(person)
        visit = Visit(NO_SCREEN, NO_SCREEN, progress, stop, bool)
        while visit.won is None:
            _step(visit)
            assert progress.saving
            progress.saving.result()
        tell((person, stop.id, visit.won))


def check(folder: Path, told: list[tuple[str, str, frozenset[int]]]) -> list[str]:
    stops = {stop.id: stop for stop in _stops()}
    with closing(Store(folder)) as store:
        faults = [
            f"The stars of {id} were shown, but not saved"
            for person, id, stars in told
            if not stars <= Traveller(store.people.progress(person)).stars(stops[id])
        ]
        latest = store.people.progress(store.people.everyone[-1].id)
        faults += [
            f"A try at {id} cannot go on" for id, stop in stops.items() if stop.is_over(Logbook(latest, stop).go)
        ]
        return faults + store.take_notices()


def _stops() -> list[Stop]:
    return [stop for chapter in shipped_journey() for stop in chapter.stops]


def _step(visit: Visit) -> None:
    """Solve an exercise, or follow the witness. Without one, give up."""
    played = visit.go.played
    if played is None:
        visit.note(done=visit.go.done + 1)
    elif (move := visit.stop.witness_move(played)) is None:
        visit.end()
    else:
        visit.note(played=played.play(move))
