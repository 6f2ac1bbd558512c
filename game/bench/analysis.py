"""Measures the analysis of every move: how much a second core speeds it up, and how soon its first verdicts come."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.live import LiveAnalysis
from game.analysis.scored_engine import ScoredEngine
from game.bench.engines import bots_round, positions
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.search.limits import Limits

THREADS = 2
TRIAL_SECONDS = 0.8
"""For each position. The work to time is what one thread finishes within this."""
TOTAL_SECONDS = 3.0
"""Of trials, for each game."""
LEAST_SECONDS = 0.1
"""A position that is finished sooner has no need of a second core, and is left out."""
ROUNDS = 20
BOT_LEVEL = 3

Work: TypeAlias = tuple[AnyRound, int | None]
"""A position, and the depth to search it to. A solver has no depth: it goes on to the end."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    processor_seconds: float
    """Of all threads together."""


@dataclass(frozen=True)
class Scaling:
    positions: int
    one_thread: Timing
    two_threads: Timing


def measure_scaling(game: str) -> Scaling | None:
    """Time the same work on one thread and on two. None if no position gave enough work."""
    engine = engine_for(TITLES[game].rules)
    work = list(_choose_work(engine))
    return Scaling(len(work), _time(engine, work, 1), _time(engine, work, THREADS)) if work else None


def measure_first_verdicts(game: str) -> float:
    """The most seconds that the first pass of a live analysis takes, at a round's start and in the usual positions."""
    engine = engine_for(TITLES[game].rules)
    later = positions(engine.rules)
    start = later[0].history()[0]
    seconds = []
    for played in [start, *later]:
        started = time.perf_counter()
        LiveAnalysis(played).advance(engine)
        seconds.append(time.perf_counter() - started)
    return max(seconds)


def _choose_work(engine: AnyEngine) -> Iterator[Work]:
    seconds_left = TOTAL_SECONDS
    for seed in range(ROUNDS):
        for played in _candidates(engine, seed):
            trial = Limits(seconds=TRIAL_SECONDS)
            engine.analyse(played, trial)
            seconds, finished = trial.elapsed, not trial.expired
            seconds_left -= seconds
            if not finished:
                if isinstance(engine, ScoredEngine):
                    yield played, engine.depth
                break
            if seconds >= LEAST_SECONDS:
                yield played, None
        if seconds_left <= 0:
            return


def _candidates(engine: AnyEngine, seed: int) -> list[AnyRound]:
    """Positions of one round, from the easiest to the hardest."""
    history = bots_round(engine, BOT_LEVEL, seed).history()[:-1]
    if isinstance(engine, ScoredEngine):
        return [history[len(history) // 2]]
    return history[:1] if engine.rules.dealt else history[::-1]


def _time(engine: AnyEngine, work: list[Work], threads: int) -> Timing:
    started, processor_started = time.perf_counter(), time.process_time()
    for played, depth in work:
        engine.analyse(played, Limits(depth=depth, threads=threads))
    return Timing(time.perf_counter() - started, time.process_time() - processor_started)
