"""Measures an engine, always on the same few positions of its game."""

import sys
import threading
import time
import zlib
from dataclasses import dataclass
from random import Random
from statistics import median_low

from game.bots.engine import AnyEngine, Limits
from game.bots.factory import engine_for
from game.bots.levels import LEVELS, MOVE_SECONDS
from game.core.registry import TITLES
from game.core.round import AnyRound, Round
from game.core.rules import AnyRules

STAGES = (0.1, 0.25, 0.4, 0.55)
"""How far through a random round each position is."""
ROUNDS_TO_PICK_FROM = 5
SIGNATURE_NODES = 5000
CANCEL_AFTER = 0.03


@dataclass(frozen=True)
class Speed:
    signature: str
    """Changes whenever the search does, and is the same compiled and uncompiled."""
    nodes_a_second: float
    depth: int
    """The median, in moves."""
    slowest_move: float
    """In seconds of processor time."""


def positions(rules: AnyRules) -> list[AnyRound]:
    """Each from the longest of a few random rounds, as a short one is decided from the start."""
    random = Random(0)
    longest = (
        max((random_round(rules, random) for _try in range(ROUNDS_TO_PICK_FROM)), key=lambda played: played.ply)
        for _stage in STAGES
    )
    return [played.history()[int(stage * played.ply)] for stage, played in zip(STAGES, longest, strict=True)]


def random_round(rules: AnyRules, random: Random) -> AnyRound:
    played = Round.begin(rules, rules.deal(random))
    while not played.outcome:
        played = played.play(random.choice(played.legal_moves))
    return played


def measure_speed(game: str) -> Speed:
    """Of the top level, with the time that it has at the table."""
    engine = engine_for(TITLES[game].rules)
    trace, nodes, depths, seconds = [], 0, [], []
    for played in positions(engine.rules):
        move = engine.choose(played, LEVELS[-1], Random(0), Limits(nodes=SIGNATURE_NODES))
        trace.append(f"{engine.rules.write(move)} {engine.nodes} {engine.depth}")
        limits = Limits(seconds=MOVE_SECONDS, clock=time.thread_time)
        engine.choose(played, LEVELS[-1], Random(0), limits)
        seconds.append(limits.clock() - limits.started)
        nodes += engine.nodes
        depths.append(engine.depth)
    # Some platforms count processor time in ticks too coarse to see a quick search.
    rate = nodes / max(sum(seconds), time.get_clock_info("thread_time").resolution)
    return Speed(f"{zlib.crc32(' '.join(trace).encode()):08x}", rate, median_low(depths), max(seconds))


def measure_cancel(game: str) -> float | None:
    """The most seconds from cancelling the top level to its return. None if it always finished first."""
    engine = engine_for(TITLES[game].rules)
    delays = [_cancel_delay(engine, played) for played in positions(engine.rules)]
    return max((delay for delay in delays if delay is not None), default=None)


def _cancel_delay(engine: AnyEngine, played: AnyRound) -> float | None:
    limits = Limits()
    thinking = threading.Thread(target=engine.choose, args=(played, LEVELS[-1], Random(0), limits))
    thinking.start()
    thinking.join(CANCEL_AFTER)
    if not thinking.is_alive():
        return None
    cancelled = time.perf_counter()
    limits.cancel()
    thinking.join()
    return time.perf_counter() - cancelled


def peak_megabytes() -> float | None:
    """Of this process so far. None where the platform does not say."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
