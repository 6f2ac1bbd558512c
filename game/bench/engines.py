"""Measures an engine, always on the same few positions of its game.

The signature is a hash of level 8's moves, nodes and depths at 5,000 nodes: it changes with the search, and not with
the build. Speed and depth are measured with the 1.8 s of a move at the table, in processor time. Cancelling is timed by
the wall clock, from the request to the search's return.
"""

import sys
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import median_low

from game.analysis.background import Resources
from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.review import Review
from game.bots.levels import MOVE_SECONDS
from game.core.match import BOT_LEVELS
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import AnyRound, Round
from game.core.rules import AnyRules
from game.search.limits import Limits

STAGES = (0.1, 0.2, 0.3, 0.5)
"""How far through its round each position is."""
SIGNATURE_NODES = 5000
CANCEL_AFTER = 0.1
REVIEWED_LEVEL = 3
REVIEWED_FILE = "reviewed.txt"
"""Among a game's levels: a round that 1.0.0's bots of that level played, kept so that counts of proofs compare."""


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
    """The positions to measure. Bots play up to them, since random moves decide some games at once."""
    engine = engine_for(rules)
    rounds = (bots_round(engine, BOT_LEVELS[0], seed) for seed in range(len(STAGES)))
    return [played.history()[int(stage * played.ply)] for stage, played in zip(STAGES, rounds, strict=True)]


def bots_round(engine: AnyEngine, level: int, seed: int) -> AnyRound:
    random = Random(seed)
    played = Round.begin(engine.rules, engine.rules.deal(random))
    while not played.outcome:
        played = played.play(engine.choose(played, level, random, Limits()))
    return played


def random_round(rules: AnyRules, random: Random) -> AnyRound:
    """A round of random moves. It avoids moves that lose at once, or some games would last only a few moves."""
    played = Round.begin(rules, rules.deal(random))
    while (seat := played.to_move) is not None:
        for move in random.sample(played.legal_moves, len(played.legal_moves)):
            after = played.play(move)
            if not after.outcome or after.outcome.result.winner is not seat.other:
                break
        played = after
    return played


def measure_speed(game: str) -> Speed:
    """Measure the top level, given as long for a move as it has in the window."""
    engine = engine_for(TITLES[game].rules)
    trace, nodes, depths, seconds = [], 0, [], []
    for played in positions(engine.rules):
        move = engine.choose(played, BOT_LEVELS[-1], Random(0), Limits(nodes=SIGNATURE_NODES))
        trace.append(f"{engine.rules.write(move)} {engine.nodes} {engine.depth}")
        limits = Limits(seconds=MOVE_SECONDS, clock=time.thread_time)
        engine.choose(played, BOT_LEVELS[-1], Random(0), limits)
        seconds.append(limits.elapsed)
        nodes += engine.nodes
        depths.append(engine.depth)
    # Some platforms count processor time in ticks too coarse to see a quick search.
    rate = nodes / max(sum(seconds), time.get_clock_info("thread_time").resolution)
    checksum = zlib.crc32(" ".join(trace).encode())
    return Speed(f"{checksum:08x}", rate, median_low(depths), max(seconds))


def measure_cancel(game: str) -> float | None:
    """The most seconds from cancelling the top level, or a ranking, to its return. None if all finished first."""
    engine = engine_for(TITLES[game].rules)
    delays = [
        _cancel_delay(think)
        for played in positions(engine.rules)
        for think in (partial(engine.choose, played, BOT_LEVELS[-1], Random(0)), partial(engine.rank, played))
    ]
    return max((delay for delay in delays if delay is not None), default=None)


def _cancel_delay(think: Callable[[Limits], object]) -> float | None:
    limits = Limits()
    thinking = threading.Thread(target=think, args=(limits,))
    thinking.start()
    thinking.join(CANCEL_AFTER)
    if not thinking.is_alive():
        return None
    cancelled = time.perf_counter()
    limits.cancel()
    thinking.join()
    return time.perf_counter() - cancelled


def measure_review(game: str) -> tuple[Review, float]:
    """The review of a round between two middling bots, and the seconds of processor time that it took."""
    engine = engine_for(TITLES[game].rules)
    kept = TITLES[game].levels / REVIEWED_FILE
    played = read_record(kept.read_text(encoding="utf-8")) if kept.exists() else bots_round(engine, REVIEWED_LEVEL, 0)
    started = time.thread_time()
    review = Review(played, resources=Resources(clock=time.thread_time))
    while not review.done():
        review.advance(engine)
    return review, time.thread_time() - started


def peak_megabytes() -> float | None:
    """The most memory that this process has used so far. None where the platform does not say."""
    if sys.platform == "win32":
        return None
    import resource

    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6
