"""Positions from games between bots of mixed levels, each with the engine's verdicts. They are kept in build/ideas."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.grades import Note, note_on
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.record import read_record, write_record
from game.core.registry import Title
from game.core.round import AnyRound
from game.learn.deals import fair_start
from game.search.limits import Limits

FOLDER = Path(__file__).parents[2] / "build" / "ideas"
TUNING_SEED = 0
"""The ideas were chosen and weighted on the positions and matches of this seed."""
LEVELS = range(1, 6)
"""Of the bots that stand in for learners."""
NODES = {"clock": 200_000}
USUAL_NODES = 100_000
EACH_ROUND = 8
"""The most positions taken from one round."""
LATE_FAIR_STARTS = {"konigsberg"}
"""Games whose fair starts skip the opening, so that every other round is played from the empty board."""


@dataclass(frozen=True)
class Case:
    record: str
    move: Any
    """The one that the bot made."""
    verdicts: list[Verdict[Any]]
    from_empty_board: bool = False

    @cached_property
    def played(self) -> AnyRound:
        return read_record(self.record)

    def note(self, verdict: Verdict[Any]) -> Note:
        stake = Stake.of(self.played.rules, None)
        return note_on(verdict, [self.verdicts[0], verdict], self.played.position.seat, stake)

    @property
    def made(self) -> Verdict[Any]:
        return next(verdict for verdict in self.verdicts if verdict.move == self.move)


def cases(title: Title, seed: int, wanted: int) -> list[Case]:
    """The same for the same seed. Those that an earlier run made are read back."""
    engine, found = engine_for(title.rules), list[Case]()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for number in count():
        if len(found) >= wanted:
            break
        empty = title.id in LATE_FAIR_STARTS and number % 2 == 1
        path = FOLDER / f"{title.id}-{seed}-{number}{'-empty' if empty else ''}.pickle"
        if not path.exists():
            path.write_bytes(pickle.dumps(list(_round_of_cases(title, engine, Random(f"{seed} {number}"), empty))))
        found += pickle.loads(path.read_bytes())
    return found[:wanted]


def _round_of_cases(title: Title, engine: AnyEngine, random: Random, empty: bool) -> Iterator[Case]:
    played = start = read_record(title.id) if empty else fair_start(title, random)
    levels = random.choice(LEVELS), random.choice(LEVELS)
    while not played.outcome:
        played = played.play(engine.choose(played, levels[played.position.seat], random, Limits()))
    turns = played.history()[start.ply + 1 :]
    nodes = NODES.get(title.id, USUAL_NODES)
    for after in random.sample(turns, min(len(turns), EACH_ROUND)):
        if (before := after.previous) and len(before.legal_moves) > 1:
            yield Case(write_record(before), after.last_move, engine.analyse(before, Limits(nodes=nodes)), empty)
