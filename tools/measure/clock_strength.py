"""Measure the Chaos Clock bots against the exact value of each position: `python -m tools.measure.clock_strength PART`.

Deal k is unfiltered and played from seed k. The totals so far are printed after each deal, so a run can be stopped.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from game.bots.arena import Mover, bot_mover, uct_mover
from game.bots.levels import MOVE_SECONDS
from game.core.match import BOT_LEVELS
from game.core.round import Round
from game.core.rules import Result, Seat
from game.search.limits import Limits
from game.titles.clock.engine import ENGINE
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.rules import PASS, PIECES, RULES, Move, owner

SAMPLING_LEVEL = 4


def beginner(played: ClockRound, random: Random, lead: int | None) -> Move:
    """Looks at no reply. It brings a piece home if it can, or else takes one into its hand, or else moves anything."""
    seat = played.position.seat

    def gain(move: Move) -> tuple[int, int, bool, float]:
        after = played.play(move).position
        own = sum(after.slot_of(piece) is None for piece in PIECES if owner(piece) is seat)
        return after.home_count(seat) - after.home_count(seat.other), own, move != PASS, random.random()

    return max(played.legal_moves, key=gain)


def play_out(played: ClockRound, movers: Sequence[Mover], random: Random) -> ClockRound:
    """`movers` is by seat."""
    while (seat := played.to_move) is not None:
        played = played.play(movers[seat](played, random, 0))
    return played


def value_of(played: ClockRound) -> Result:
    return Analysis(played, Limits()).value(played)


def worth(result: Result, seat: Seat) -> int:
    return [Result.won_by(seat.other), Result.BOTH_LOSE, Result.BOTH_WIN, Result.won_by(seat)].index(result)


def deals(count: int) -> Iterator[tuple[ClockRound, Random]]:
    for random in map(Random, range(count)):
        yield Round.begin(RULES, RULES.deal(random)), random


def slips(count: int, moves: int | None = None) -> Iterator[str]:
    """How often each level gives away value, in the same positions: those not yet lost in rounds of a middle level."""
    movers = {level: bot_mover(RULES, level, MOVE_SECONDS) for level in BOT_LEVELS}
    slipped = dict.fromkeys(BOT_LEVELS, 0)
    positions, slowest = 0, 0.0
    for start, random in deals(count):
        for played in play_out(start, [movers[SAMPLING_LEVEL]] * 2, random).history()[:-1][:moves]:
            exact = Analysis(played, Limits())
            value = exact.value(played)
            if value is exact.lost:
                continue
            positions += 1
            for level, mover in movers.items():
                began = time.thread_time()
                move = mover(played, random, 0)
                slowest = max(slowest, time.thread_time() - began)
                slipped[level] += exact.value(exact.after[move]) is not value
        yield f"slips by level in {positions} positions: {slipped}; slowest move {slowest:.2f} s"


def against_uct(count: int, seconds: float = 0.05) -> Iterator[str]:
    """Level 8 with those seconds against UCT with 500 ms, from both seats: each deal's value, then the result.

    UCT can throw away a shared win by itself, so it also counts the rounds in which level 8 gave anything away.
    """
    bot, uct = bot_mover(RULES, BOT_LEVELS[-1], seconds), uct_mover(ENGINE(RULES), 0.5)
    names = ("loss", "both-lose", "both-win", "win")
    tally: Counter[str] = Counter()
    worse = slipped = 0
    for start, random in deals(count):
        for seat, movers in zip(Seat, ((bot, uct), (uct, bot)), strict=True):
            history = play_out(start, movers, random).history()
            worths = [worth(value_of(played), seat) for played in history]
            tally[f"{names[worths[0]]} → {names[worths[-1]]}"] += 1
            worse += worths[-1] < worths[0]
            slipped += any(
                played.to_move is seat and after < before
                for played, (before, after) in zip(history, pairwise(worths), strict=False)
            )
        yield (
            f"{tally.total()} rounds, {worse} worse than the value, {slipped} with a slip by level 8: "
            f"{dict(sorted(tally.items()))}"
        )


def against_beginner(count: int) -> Iterator[str]:
    """A beginner against level 1, from both seats."""
    bot = bot_mover(RULES, BOT_LEVELS[0])
    tally = [0] * 4
    for start, random in deals(count):
        for seat, movers in zip(Seat, ((beginner, bot), (bot, beginner)), strict=True):
            tally[worth(value_of(play_out(start, movers, random)), seat)] += 1
        yield "the beginner: {3} won, {2} both-win, {1} both-lose, {0} lost".format(*tally)


PARTS: dict[str, Callable[[int], Iterator[str]]] = {
    "slips": slips,
    "first-slips": partial(slips, moves=1),
    "uct": against_uct,
    "uct-at-table": partial(against_uct, seconds=MOVE_SECONDS),
    "beginner": against_beginner,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--deals", type=int, default=50, help="how many deals to play")
    options = parser.parse_args()
    for line in PARTS[options.part](options.deals):
        print(line, flush=True)
