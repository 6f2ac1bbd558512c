"""Compare the Chaos Clock engine with another checkout's: `python -m tools.measure.clock_speed PART OTHER`.

OTHER is a folder with its kernels compiled. Each checkout runs in a process of its own, and the two take turns on the
same seeded deals, which nothing was fitted on. Times are processor time, without start-up.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from game.bots.arena import bot_mover
from game.core.record import write_record
from game.core.round import Round
from game.core.rules import Seat
from game.search.limits import Limits
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.rules import RULES
from tools.measure.checkouts import HERE, Ask, checkout_folder, running_in
from tools.measure.clock_strength import worth
from tools.measure.command_line import positive

WORKER = Path(__file__).with_name("clock_worker.py")
TASKS = ("value", "every-move", "solve", "rank")
OPPONENT_LEVEL = 4
OPENING_MOVES = 8
"""Slips are counted in this many moves of a round. Later positions are solved in a few milliseconds."""


def perform(engine: Ask, task: str, played: ClockRound, **options: float) -> Any:
    return engine({"task": task, "record": write_record(played), **options})


def deals(count: int) -> list[ClockRound]:
    return [Round.begin(RULES, RULES.deal(Random(f"benchmark {number}"))) for number in range(count)]


def compare_speed(task: str, count: int, this: Ask, other: Ask) -> Iterator[str]:
    ours, theirs = [], []
    for played in deals(count):
        ours.append(perform(this, task, played))
        theirs.append(perform(other, task, played))
        if ours[-1]["answer"] != theirs[-1]["answer"]:
            sys.exit(f"The answers differ for {write_record(played)}: {ours[-1]} and {theirs[-1]}")
    for measure in ("seconds", "nodes"):
        for summary in (sum, median):
            new, old = (summary([reply[measure] for reply in replies]) for replies in (ours, theirs))
            yield f"{task}, {summary.__name__} {measure}: {new:,.3f} here and {old:,.3f} there, ratio {old / new:.2f}"


def slips(player: Ask, start: ClockRound, seat: Seat, judge: Analysis, seconds: float) -> bool:
    """Whether level 8 worsens the exact value in the opening of a round against a middling bot."""
    opponent, random, played = bot_mover(RULES, OPPONENT_LEVEL), Random(0), start
    while played.ply < OPENING_MOVES and not played.outcome:
        if played.to_move is not seat:
            played = played.play(opponent(played, random, 0))
            continue
        before, played = played, played.play(perform(player, "move", played, seconds=seconds)["answer"])
        if worth(judge.value(played), seat) < worth(judge.value(before), seat):
            return True
    return False


def compare_slips(count: int, seconds: float, this: Ask, other: Ask) -> Iterator[str]:
    ours = theirs = 0
    for number, start in enumerate(deals(count), start=1):
        judge = Analysis(start, Limits())
        ours += sum(slips(this, start, seat, judge, seconds) for seat in Seat)
        theirs += sum(slips(other, start, seat, judge, seconds) for seat in Seat)
        yield f"of {2 * number} rounds, {ours} here and {theirs} there have a slip by level 8"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=[*TASKS, "slips"])
    parser.add_argument("other", type=checkout_folder, help="the other checkout")
    parser.add_argument("--deals", type=positive, default=40)
    parser.add_argument("--ms", type=positive, default=50, help="level 8's time for a move, in `slips`")
    options = parser.parse_args()
    with running_in(HERE, WORKER) as this, running_in(options.other, WORKER) as other:
        if options.part == "slips":
            lines = compare_slips(options.deals, options.ms / 1000, this, other)
        else:
            lines = compare_speed(options.part, options.deals, this, other)
        for line in lines:
            print(line, flush=True)


if __name__ == "__main__":
    main()
