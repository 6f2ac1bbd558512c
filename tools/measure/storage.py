"""Measure, on Linux, how opening saved games and reading records scale: python -m tools.measure.storage"""

import re
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

from game.core.match import Match, Player
from game.core.match_file import each_match, read_matches
from game.core.record import write_record
from game.core.registry import TITLES
from game.storage.store import Store
from tools.measure.random_matches import random_match

PAGE = 8
REPEATS = 15


def cpu_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def read_file(file: Path, hold: bool) -> str:
    """Call it in a new process. It reads the process's peak memory, since tracing would triple the time."""
    start = time.process_time()
    count = len(read_matches(file).matches) if hold else sum(1 for _match in each_match(file, []))
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return f"{count:,} records: {time.process_time() - start:.1f} s, peak {int(peak) / 1024:.0f} MB"


def measure_records(folder: Path, random: Random) -> None:
    records = [write_record(random_match(game, random).round) for game in list(TITLES) * 10]
    file = folder / "records.txt"
    for count, hold in ((1_000, False), (10_000, False), (1_000, True)):
        file.write_text("\n".join(islice(cycle(records), count)), encoding="utf-8")
        with get_context("spawn").Pool(1) as process:
            print(process.apply(read_file, (file, hold)), "(all held)" if hold else "(one at a time)", flush=True)


def filled(folder: Path, count: int, matches: list[Match]) -> Path:
    """The newest ten are the same whatever the count, so that a page has as much to replay."""
    with closing(Store(folder)) as store:
        for number in reversed(range(count)):
            store.save(replace(matches[number % len(matches)], id=f"{number:032x}"))
    return folder


def start_up(folder: Path) -> None:
    with closing(Store(folder)) as store:
        store.latest_unfinished()


def page(store: Store, last: bool) -> None:
    count = store.count()
    store.page(None, count - 10 if last else 0, PAGE)


def ten_matches(random: Random) -> list[Match]:
    """The first is unfinished."""
    players = (Player("Ann"), Player(level=3))
    matches = [replace(random_match(game, random), players=players) for game in islice(cycle(TITLES), 10)]
    matches[0] = replace(matches[0], rounds=(matches[0].round.history()[-2],))
    return matches


def measure_store(folder: Path, random: Random) -> None:
    matches = ten_matches(random)
    stores = [Store(filled(folder / str(count), count, matches)) for count in (10, 10_000)]
    jobs: dict[str, Callable[[Store], object]] = {
        "start-up": lambda store: start_up(store.folder),
        "first page": partial(page, last=False),
        "last page": partial(page, last=True),
        "a save": lambda store: store.save(replace(matches[1], id=random.randbytes(16).hex())).result(),
    }
    for name, job in jobs.items():
        # The two sizes take turns, so a change in the machine's load falls on both.
        runs = [[cpu_seconds(partial(job, store)) for store in stores] for _each in range(REPEATS)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        print(f"{name}: {few * 1000:.1f} ms with 10 matches, {many * 1000:.1f} ms with 10,000, ratio {many / few:.2f}")
    start = time.thread_time()
    for match in matches * 10:
        stores[1].save(match)
    print(f"a save, on the caller's thread: {(time.thread_time() - start) * 10:.3f} ms")
    stores[1].close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure_store(Path(folder), Random(0))
        measure_records(Path(folder), Random(0))


if __name__ == "__main__":
    main()
