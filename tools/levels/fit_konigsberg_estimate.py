"""Fit the estimate of an unproved Königsberg walk: `python -m tools.levels.fit_konigsberg_estimate`.

It stops the opponent's attack on a walk early, notes the proof numbers, and then lets the attack finish. A logistic
regression predicts the result from those numbers. It prints the constants of game/titles/konigsberg/engine/ranking.py.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import trange

from game.core.round import Round
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.ranking import BIAS, DISPROOF_WEIGHT, FIRST_PASS_NODES, PROOF_WEIGHT
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN
from game.titles.konigsberg.rules import RULES, Position, Walk

SAMPLING_LEVEL = 2
OPENING_MOVES = range(1, 7)
WALKS_A_POSITION = 6
PASSES = 8
"""A walk gives a sample after each of this many passes of a ranking, while it is unproved."""
MOST_NODES = 150_000
"""A walk that takes more to prove is left out."""
RIDGE = 0.01
NEWTON_STEPS = 25


class Sample(NamedTuple):
    proof: int
    disproof: int
    holds: bool
    """Whether the walk turned out not to lose."""


def probe(engine: KonigsbergEngine, played: Round[Position, Walk], walk: Walk) -> list[Sample]:
    with engine.analysing(played, Limits(MOST_NODES)) as search:
        numbers = []
        for doublings in range(PASSES):
            until = search.budget.nodes + (FIRST_PASS_NODES << doublings)
            if search.attack(search.mover.other, until=until, after=walk) != UNKNOWN:
                break
            numbers.append(search.solver.numbers())
        loss = search.attack(search.mover.other, after=walk)
    return [] if loss == UNKNOWN else [Sample(proof, disproof, loss == NO_WIN) for proof, disproof in numbers]


def samples(rounds: int, random: Random) -> Iterator[Sample]:
    """From some safe walks of one position in each of a weak bot's openings."""
    engine = KonigsbergEngine(RULES)
    for _ in trange(rounds, disable=None):
        played = Round.begin(RULES)
        moves = random.choice(OPENING_MOVES)
        while played.ply < moves and not played.outcome:
            played = played.play(engine.choose(played, SAMPLING_LEVEL, random, Limits()))
        if played.outcome:
            continue
        with engine.analysing(played, Limits()) as search:
            walks = list(search.replies)
        for walk in random.sample(walks, min(len(walks), WALKS_A_POSITION)):
            yield from probe(engine, played, walk)


def features(sample: Sample) -> list[float]:
    return [1.0, math.log(sample.proof), math.log(sample.disproof)]


def fit(data: Sequence[Sample]) -> list[float]:
    """The bias and the two weights, by Newton's method."""
    inputs = np.array([features(sample) for sample in data])
    holds = np.array([sample.holds for sample in data])
    weights = np.zeros(3)
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh(inputs @ weights / 2)) / 2
        gradient = inputs.T @ (chances - holds) + RIDGE * weights
        hessian = (inputs.T * (chances * (1 - chances))) @ inputs + RIDGE * np.eye(3)
        weights -= np.linalg.solve(hessian, gradient)
    return [round(float(weight), 2) for weight in weights]


def log_loss(weights: Sequence[float], data: Sequence[Sample]) -> float:
    log_odds = np.array([features(sample) for sample in data]) @ weights
    signs = np.array([1 if sample.holds else -1 for sample in data])
    return float(np.logaddexp(0, -signs * log_odds).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="openings to fit on; half as many more test the fit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random = Random(options.seed)
    fitted = fit(list(samples(options.rounds, random)))
    print("BIAS, PROOF_WEIGHT, DISPROOF_WEIGHT = {}, {}, {}".format(*fitted))
    held_out = list(samples(options.rounds // 2, random))
    shipped = log_loss([BIAS, PROOF_WEIGHT, DISPROOF_WEIGHT], held_out)
    print(f"log loss on {len(held_out)} other samples: shipped {shipped:.3f}, fitted {log_loss(fitted, held_out):.3f}")


if __name__ == "__main__":
    main()
