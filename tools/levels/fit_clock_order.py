"""Fit the weights by which the Chaos Clock solver orders moves: `python -m tools.levels.fit_clock_order`.

It climbs towards the fewest nodes on seeded positions, and compares the result with the shipped weights on others.
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import geometric_mean

from tqdm import trange

from game.core.round import Round
from game.core.rules import Seat
from game.search.kernel import Budget
from game.search.limits import Limits
from game.titles.clock.engine.kernel import pack
from game.titles.clock.engine.solver import NO_COUNT, WEIGHTS, Solver, question
from game.titles.clock.rules import PASS, RULES

MOST_NODES = 200_000
"""A position that takes more is counted as this many."""
CHANGED_AT_ONCE = 4
STEP = 60
OPENING_MOVES = 5
"""Positions a few moves in are much quicker to solve than deals."""


def positions(count: int, moves: int, random: Random) -> list[int]:
    """Packed positions, each that many random moves after a deal."""
    found = []
    for _ in range(count):
        played = Round.begin(RULES, RULES.deal(random))
        while played.ply < moves and not played.outcome:
            played = played.play(random.choice([move for move in played.legal_moves if move != PASS] or [PASS]))
        found.append(pack(played.position))
    return found


def mean_nodes(weights: Sequence[int], sample: Sequence[int]) -> float:
    """The geometric mean of the nodes that it takes to decide whether either seat wins."""
    counts = []
    for position in sample:
        budget = Budget(Limits(MOST_NODES))
        solver = Solver(budget, [], weights)
        for seat in Seat:
            solver.decide(question(position, seat, NO_COUNT, False), MOST_NODES)
        counts.append(1 + budget.nodes)
    return geometric_mean(counts)


def fit(start: Sequence[int], sample: Sequence[int], steps: int, random: Random) -> list[int]:
    """Change a few weights at a time, and keep each change that saves nodes."""
    best, fewest = list(start), mean_nodes(start, sample)
    for _ in trange(steps, disable=None):
        trial = best.copy()
        for index in random.sample(range(len(trial)), CHANGED_AT_ONCE):
            trial[index] += round(random.gauss(0, STEP))
        nodes = mean_nodes(trial, sample)
        if nodes < fewest:
            best, fewest = trial, nodes
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=60)
    parser.add_argument("--steps", type=int, default=25)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from-zeros", action="store_true", help="start from zeros, not from the shipped weights")
    options = parser.parse_args()
    random = Random(options.seed)
    start = [0] * len(WEIGHTS) if options.from_zeros else WEIGHTS
    fitted = fit(start, positions(options.positions, OPENING_MOVES, random), options.steps, random)
    print("WEIGHTS =", fitted)
    deals = positions(options.positions // 2, 0, random)
    print(f"nodes on other deals: shipped {mean_nodes(WEIGHTS, deals):,.0f}, fitted {mean_nodes(fitted, deals):,.0f}")


if __name__ == "__main__":
    main()
