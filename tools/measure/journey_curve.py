"""How hard the Journey is for bots that stand in for people: `python -m tools.measure.journey_curve --seed 4`.

Each figure is the chance of clearing a stop within three tries; at puzzles, within three tries for each. Lessons are
left out. The exit status is 1 if a chapter misses a target.
"""

import argparse
import math
import sys
from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.core.registry import TITLES
from game.learn.journey import Chapter, Stop, StopKind, load_journey
from game.learn.puzzles import Puzzle, load_puzzles
from tools.levels.stop_trials import Trials, chapter_strength, solving_chance, weaker_strength, within_tries

LEAST = 0.75
"""Of a chapter's stops, its own bot clears at least this share."""
WEAKER_MOST = 0.35
STEP = 0.25
"""No stop is cleared so much less often than its neighbours are on average."""


class Measured(NamedTuple):
    stop: Stop
    own: float
    weaker: float


def clearing_chance(stop: Stop, strength: float, random: Random, trials: int) -> float:
    if stop.start:
        return within_tries(Trials(stop).chance(strength, random, trials))
    puzzles = (_puzzles(stop.game)[id] for id in stop.puzzles)
    return math.prod(within_tries(solving_chance(puzzle, strength, random, trials)) for puzzle in puzzles)


def measure(chapter: Chapter, seed: int, trials: int) -> list[Measured]:
    strengths = chapter_strength(chapter.number), weaker_strength(chapter.number)
    return [
        Measured(stop, *(clearing_chance(stop, each, Random(f"{seed} {stop.id}"), trials) for each in strengths))
        for stop in chapter.stops
        if stop.kind is not StopKind.LESSON
    ]


def steepest_step(chances: Sequence[float]) -> float:
    """How far the stop that stands out most is below the mean of its neighbours."""
    neighbours = ([*chances[:index][-1:], *chances[index + 1 : index + 2]] for index in range(len(chances)))
    return max((fmean(near) - chance for chance, near in zip(chances, neighbours, strict=True) if near), default=0)


@cache
def _puzzles(game: str) -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in load_puzzles(TITLES[game])}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trials", type=int, default=60, help="tries at each stop, by each bot")
    parser.add_argument("--chapter", type=int, action="append", help="by default, all")
    given = parser.parse_args()
    missed = False
    for chapter in load_journey():
        if given.chapter and chapter.number not in given.chapter:
            continue
        stops = measure(chapter, given.seed, given.trials)
        own, weaker = fmean(each.own for each in stops), fmean(each.weaker for each in stops)
        step = steepest_step([each.own for each in stops])
        is_met = own >= LEAST and weaker <= WEAKER_MOST and step <= STEP
        missed |= not is_met
        print(f"Chapter {chapter.number}, strength {chapter_strength(chapter.number):.1f}: {own:.0%}, ", end="")
        print(f"weaker {weaker:.0%}, steepest step {step:.0%}{'' if is_met else ', MISSED'}")
        for each in stops:
            print(f"  {each.stop.id:16} {each.own:4.0%} {each.weaker:4.0%}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
