"""A party goes on, and people come and go. Its standings must hold each ended match once, and nothing else."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.club.party import Format, Member, Party
from game.club.schedule import join, leave, next_fixture
from game.core.match import SIDES, Cause, Forfeit, Match, Player
from game.core.registry import TITLES
from game.storage.store import Store
from tools.measure.kills.killing import Tell
from tools.measure.random_matches import random_match


def play(folder: Path, random: Random, tell: Tell) -> None:
    store = Store(folder)
    while True:
        party = store.parties.unfinished()
        if party is None:
            members = tuple(Member(Player(name), id=name) for name in "ABCDE")
            store.parties.add(Party(members, tuple(TITLES), 4, random.choice(list(Format))))
        elif random.random() < 0.2:
            member = random.choice(party.members)
            step = partial(leave, id=member.id) if member.present else partial(join, member=member)
            store.parties.change(party.id, step)
        else:
            match = _next_match(store, party, random)
            store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, random.choice(SIDES)))).result()
            tell(match.id)


def check(folder: Path, told: list[str]) -> list[str]:
    with closing(Store(folder)) as store:
        counted = [(result.match, result.points) for party in store.parties.latest() for result in party.results]
        ended = {match.id: match.points for match in store.page(None, 0, store.count()) if match.outcome}
        faults = [f"A party's result was shown, but not saved: {id}" for id in told if id not in ended]
        if sorted(counted) != sorted(ended.items()):
            faults.append(f"The standings hold {len(counted)} results, and differ from the {len(ended)} ended matches")
        return faults + store.take_notices()


def _next_match(store: Store, party: Party, random: Random) -> Match:
    fixture = next_fixture(party)
    assert fixture
    if saved := store.load(fixture.match):
        return saved
    match = replace(random_match(fixture.game, random, 0), party=party.id)
    store.parties.change(party.id, partial(Party.begun, fixture=fixture._replace(match=match.id)))
    store.save(match).result()
    return match
