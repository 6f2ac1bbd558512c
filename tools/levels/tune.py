"""Tune the evaluation of a game that is played for points, by self-play: `python -m tools.levels.tune GAME`.

Each generation plays with the weights so far, then fits new ones by least squares to what the searches and the rest of
each round made of its positions: TD(λ). It writes levels/GAME/weights.json, so a run can be stopped and resumed.
"""

import argparse
import json
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from tqdm import trange

from game.analysis.factory import engine_for
from game.analysis.scored_engine import ScoredEngine
from game.core.registry import TITLES
from game.core.round import Round
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import FEATURES, POINT, STAGES

Tuned: TypeAlias = ScoredEngine[Any, Any]

TRACE = 0.7
"""λ: how much of a position's worth comes from the rest of the round, and not from its own search."""
SLIPS = 0.12
"""The share of random moves. Most positions that a search must judge come after a bad move."""
MEMORY = 0.7
"""How much the positions of a generation still count in the next."""
RIDGE = 10.0


class Sample(NamedTuple):
    stage: int
    features: list[float]
    """Scaled by the stake, as the evaluation does."""
    surplus: float
    """What the position turned out to be worth above par."""


def self_play(engine: Tuned, nodes: int, random: Random) -> Iterator[Sample]:
    """The positions of one round, from the last to the first."""
    board = engine.board(Round.begin(engine.rules, engine.rules.deal(random)))
    trail = []
    while moves := board.legal_moves():
        move, value = engine.best_move(board, Budget(Limits(nodes)), 0, random)
        slipped = board.ply < engine.opening or random.random() < SLIPS
        trail.append((board.measures(), value, slipped))
        board.push(random.choice(moves) if slipped else move)
    worth: float | None = None
    for (stage, par, stake, features), value, slipped in reversed(trail):
        # What followed a slip says nothing of the position before it.
        worth = value if worth is None or slipped else (1 - TRACE) * value - TRACE * worth
        yield Sample(stage, [feature * stake / POINT for feature in features], worth - par)


class Fit:
    """The normal equations of each stage."""

    def __init__(self) -> None:
        self.products = np.zeros((STAGES, FEATURES, FEATURES))
        self.targets = np.zeros((STAGES, FEATURES))

    def add(self, samples: list[Sample]) -> None:
        for stage in range(STAGES):
            chosen = [sample for sample in samples if sample.stage == stage]
            features = np.array([sample.features for sample in chosen]).reshape(-1, FEATURES)
            self.products[stage] = MEMORY * self.products[stage] + features.T @ features
            self.targets[stage] = MEMORY * self.targets[stage] + features.T @ [sample.surplus for sample in chosen]

    def weights(self) -> list[list[int]]:
        return [
            [round(weight) for weight in np.linalg.solve(products + RIDGE * np.eye(FEATURES), targets)]
            for products, targets in zip(self.products, self.targets, strict=True)
        ]


def tune(engine: Tuned, generations: int, rounds: int, nodes: int, random: Random) -> Iterator[list[list[int]]]:
    """The weights after each generation, by stage. The engine takes them up as it goes."""
    fit = Fit()
    for _generation in trange(generations, unit="generation", disable=None):
        fit.add([sample for _round in range(rounds) for sample in self_play(engine, nodes, random)])
        engine.weights = fit.weights()
        yield engine.weights


def main() -> None:
    engines = {game: engine_for(title.rules) for game, title in TITLES.items()}
    tunable = {game: engine for game, engine in engines.items() if isinstance(engine, ScoredEngine)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=tunable)
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=300, help="in each generation")
    parser.add_argument("--nodes", type=int, default=1500, help="for each move")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if min(options.generations, options.rounds, options.nodes) < 1:
        parser.error("--generations, --rounds and --nodes must be at least 1")
    engine = tunable[options.game]
    for weights in tune(engine, options.generations, options.rounds, options.nodes, Random(options.seed)):
        rows = ",\n".join(map(json.dumps, weights))
        draft = engine.weights_file.with_suffix(".new")
        draft.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
        draft.replace(engine.weights_file)


if __name__ == "__main__":
    main()
