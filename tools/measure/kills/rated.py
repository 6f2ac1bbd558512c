"""People join the roster and play rated matches. Each ended match must move its person's rating once."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from game.core.match import SIDES, Cause, Forfeit, Origin
from game.core.registry import TITLES
from game.storage.store import Store
from tools.measure.kills.killing import Tell
from tools.measure.random_matches import random_match


def play(folder: Path, random: Random, tell: Tell) -> None:
    store = Store(folder)
    while True:
        if random.random() < 0.1:
            store.people.add(f"{random.getrandbits(48):x}")
        person, game = random.choice(store.people.everyone), random.choice(list(TITLES))
        bot = store.people.progress(person.id).even_opponent(game)
        assert bot
        match = replace(random_match(game, random, 0), players=(person.player, bot), rated=True, origin=Origin.DEALT)
        match = store.latest_side_game() or match
        store.save(match).result()
        store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, random.choice(SIDES)))).result()
        tell((match.id, match.players[0].person, match.players[0].name))


def check(folder: Path, told: list[tuple[str, str, str]]) -> list[str]:
    with closing(Store(folder)) as store:
        people = store.people
        ended = [(match.id, match.players[0].person) for match in store.page(None, 0, store.count()) if match.outcome]
        histories = {(id, game): people.progress(id).history(game) for id in people.by_id for game in TITLES}
        rated = [(step.result.id, id) for (id, _game), history in histories.items() for step in history]
        faults = [
            f"A rated match was shown, but it or its person was not saved: {id}"
            for id, person, name in told
            if (id, person) not in ended or people.by_id[person].name != name
        ]
        if sorted(rated) != sorted(ended):
            faults.append(f"{len(rated)} results moved a rating, and differ from the {len(ended)} ended matches")
        return faults + store.take_notices()
