"""Measure start-up and My games in the window, with ten matches and with 10,000: python -m tools.measure.my_games"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from game.bench.rig import FULL_HD, Rig
from game.core.controller import TICK
from game.scenes.library.my_games import CARDS
from tools.measure.storage import filled, ten_matches

REPEATS = 7
FIGURES = ("start-up, to the menu's first frame", "My games, to its last picture", "its longest frame")


def open_list(folder: Path) -> tuple[float, float, float]:
    """In seconds of processor time."""
    start = time.process_time()
    with closing(Rig(folder, FULL_HD, on_gpu=False)) as rig:
        rig.load(lambda: rig.push(rig.routes.menu()))
        started = time.process_time()
        scene = rig.routes.my_games()
        frames = rig.load(lambda: rig.push(scene)).frames
        while not scene.cards:
            time.sleep(TICK)
            frames.append(rig.frame())
        frames += rig.frames(len(CARDS) * TICK)
        return started - start, time.process_time() - started, max(frames)


def main() -> None:
    matches = ten_matches(Random(0))
    with tempfile.TemporaryDirectory() as root:
        folders = [filled(Path(root, str(count)), count, matches) for count in (10, 10_000)]
        # The two sizes take turns, so a change in the machine's load falls on both.
        runs = [[open_list(folder) for folder in folders] for _each in range(REPEATS)]
    for index, name in enumerate(FIGURES):
        few, many = (statistics.median(run[index] for run in size) for size in zip(*runs, strict=True))
        print(f"{name}: {few * 1000:.0f} ms with 10 matches, {many * 1000:.0f} ms with 10,000, ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
