"""Fit the weights by which the Chaos Clock solver orders moves: `python -m tools.levels.fit_clock_order`.

It seeks the fewest nodes by SPSA: each step moves every weight up or down at random, solves new seeded positions with
that change and with its opposite, and leans towards the better. It prints the weights for move_order.py, and compares
them with the shipped ones on other deals.
"""

import argparse
import math
from collections.abc import Sequence
from random import Random
from statistics import geometric_mean

import numpy as np
from tqdm import trange

from game.core.round import Round
from game.search.kernel import BOTH_WON, Budget
from game.search.limits import Limits
from game.titles.clock.engine import ENGINE
from game.titles.clock.engine.kernel import pack
from game.titles.clock.engine.move_order import WEIGHTS, move_order
from game.titles.clock.engine.solver import NO_COUNT, Solver, question
from game.titles.clock.rules import RULES

MOST_NODES = 30_000
"""In fitting, a position that takes more is counted as this many."""
OPENING_LEVEL, OPENING_MOVES = 2, 4
"""Positions a few moves in are much quicker to solve than deals."""
POSITIONS_A_STEP = 6
PERTURBATION = 12
RATE = 7
"""How far a weight moves at first, when one side takes e times the nodes of the other."""


def positions(count: int, moves: int, random: Random) -> list[int]:
    """Packed positions, each that many moves of a weak bot after a deal."""
    engine, found = ENGINE(RULES), []
    for _ in range(count):
        played = Round.begin(RULES, RULES.deal(random))
        while played.ply < moves and not played.outcome:
            played = played.play(engine.choose(played, OPENING_LEVEL, random, Limits()))
        found.append(pack(played.position))
    return found


def mean_nodes(weights: Sequence[float], sample: Sequence[int], most: int = MOST_NODES) -> float:
    """The geometric mean of the nodes that a value takes. A floor keeps trivial positions from counting for much."""
    order = move_order([round(weight) for weight in weights])
    counts = []
    for position in sample:
        budget = Budget(Limits(most))
        # To reach a shared win, the solver first asks about both seats' wins.
        Solver(budget, [], order).decide(question(position, BOTH_WON, NO_COUNT, False), most)
        counts.append(500 + budget.nodes)
    return geometric_mean(counts)


def fit(start: Sequence[int], steps: int, random: Random) -> list[int]:
    weights = np.array(start, float)
    for step in trange(steps, disable=None):
        sample = positions(POSITIONS_A_STEP, OPENING_MOVES, random)
        signs = np.array(random.choices((-1, 1), k=len(weights)))
        plus, minus = (mean_nodes(list(weights + side * PERTURBATION * signs), sample) for side in (1, -1))
        weights += RATE * (1 - step / steps) * math.log(minus / plus) * signs
    return [round(weight) for weight in weights]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--deals", type=int, default=20, help="how many deals to compare the weights on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from-zeros", action="store_true", help="start from zeros, not from the shipped weights")
    options = parser.parse_args()
    random = Random(f"fitting {options.seed}")
    start = [0] * len(WEIGHTS) if options.from_zeros else WEIGHTS
    fitted = fit(start, options.steps, random)
    print("WEIGHTS =", fitted)
    deals = positions(options.deals, 0, random)
    before, after = (mean_nodes(weights, deals, 20 * MOST_NODES) for weights in (WEIGHTS, fitted))
    print(f"nodes on other deals: shipped {before:,.0f}, fitted {after:,.0f}")


if __name__ == "__main__":
    main()
