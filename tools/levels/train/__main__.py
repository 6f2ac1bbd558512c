"""Train a game's evaluation and move policy by self-play: `python -m tools.levels.train GAME --generations N`.

Each generation plays with the weights so far, fits new ones to the latest generations' positions, and writes
levels/GAME/weights.bin. The work is kept in a folder, so a run can be stopped, and resumed with other settings.

The network is fitted to TD(λ) returns, and the policy to the search's choices. The shipped weights took about five
minutes a game, from zero, in three runs each:

    rhombus --generations 3 --depth 1 --epochs 4 --positions 60000 --window 1 --rate 0.01
    rhombus --generations 7 --depth 2 --window 3 --epochs 3
    rhombus --generations 10 --depth 3 --positions 130000 --window 4 --rate 0.003
    singer --generations 3 --depth 1 --epochs 4 --positions 60000 --window 1 --rate 0.01
    singer --generations 6 --depth 3 --window 2 --epochs 3
    singer --generations 9 --depth 4 --epochs 3 --positions 130000 --window 4 --rate 0.003
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from game.search.weights import Weights
from tools.levels.train.model import Model, joined
from tools.levels.train.selfplay import Samples, Trained, self_play, trainable_engines


class Settings(NamedTuple):
    positions: int = 100_000
    """In each generation."""
    depth: int = 2
    window: int = 3
    """How many of the latest generations a fit learns from."""
    epochs: int = 2
    rate: float = 0.004


def train(engine: Trained, folder: Path, generations: int, settings: Settings) -> Iterator[str]:
    """Go on until the folder holds that many generations. The engine takes up the weights of each one."""
    folder.mkdir(parents=True, exist_ok=True)
    model = Model(engine.architecture, np.random.default_rng(0))
    done = 0
    engine.weights = Weights.zeros(engine.architecture)
    if (folder / "model.npz").exists():
        with np.load(folder / "model.npz") as saved:
            done = int(saved["generations"])
            model.inputs, model.outputs, model.policy = saved["inputs"], saved["outputs"], saved["policy"]
        engine.weights = model.weights()
    for generation in range(done + 1, generations + 1):
        started = time.process_time()
        fresh = self_play(engine, settings.positions, settings.depth, Random(generation))
        _save(folder / f"{generation}.npz", **fresh._asdict())
        unseen_error = model.error(fresh)
        played = time.process_time()
        earlier = [
            _load(folder / f"{each}.npz") for each in range(1, generation) if each > generation - settings.window
        ]
        samples = joined([*earlier, fresh])
        random = np.random.default_rng(generation)
        model.fit_network(samples, settings.epochs, settings.rate, random)
        agreement = model.fit_policy(samples, random)
        parameters = {"inputs": model.inputs, "outputs": model.outputs, "policy": model.policy}
        _save(folder / "model.npz", generations=generation, **parameters)
        engine.weights = model.weights()
        yield (
            f"generation {generation}: spread {fresh.targets.std():.3f}, error {unseen_error:.3f} before the fit and "
            f"{model.error(fresh):.3f} after, policy right in {agreement:.0%}; "
            f"{played - started:.0f} s to play, {time.process_time() - played:.0f} s to fit"
        )


def _save(path: Path, **arrays: Any) -> None:
    draft = path.with_name("draft.npz")
    np.savez(draft, **arrays)
    draft.replace(path)


def _load(path: Path) -> Samples:
    with np.load(path) as saved:
        return Samples(**saved)


def main() -> None:
    trainable = trainable_engines()
    defaults = Settings()
    parser = argparse.ArgumentParser(prog="python -m tools.levels.train", description=__doc__)
    parser.add_argument("game", choices=trainable)
    parser.add_argument("--generations", type=int, required=True, help="in all, counting those that the folder holds")
    parser.add_argument("--positions", type=int, default=defaults.positions, help="in each generation")
    parser.add_argument("--depth", type=int, default=defaults.depth, help="of each search")
    parser.add_argument("--window", type=int, default=defaults.window, help="generations that a fit learns from")
    parser.add_argument("--epochs", type=int, default=defaults.epochs, help="in each fit")
    parser.add_argument("--rate", type=float, default=defaults.rate, help="the learning rate at the start of a fit")
    parser.add_argument("--folder", type=Path, default=Path("build/train"), help="keeps the work, in a folder a game")
    options = parser.parse_args()
    settings = Settings(*(getattr(options, name) for name in Settings._fields))
    if min(options.generations, *settings) <= 0:
        parser.error("every number must be above 0")
    engine = trainable[options.game]
    for report in train(engine, options.folder / options.game, options.generations, settings):
        engine.weights.write(engine.weights_file)
        print(report, flush=True)


if __name__ == "__main__":
    main()
