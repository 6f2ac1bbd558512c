"""Measure, on Linux, how opening saved games and reading records scale: python -m tools.measure.storage"""

import argparse
import os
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

from game.core.match import Match, Origin, Player
from game.core.match_file import each_match, read_matches
from game.core.record import write_record
from game.core.registry import TITLES
from game.storage.listing import Category
from game.storage.store import Store
from tools.measure.random_matches import random_match
from tools.measure.random_studies import random_study

PAGE = 9
PEOPLE = 20
MATCHES_A_STUDY = 10
SIZES = (10, 1_000, 10_000)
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
    """Matches of 20 people, with a study of every tenth. Both ends of the list are alike at any count."""
    study = random_study(matches[1], Random(0), 50)
    with closing(Store(folder)) as store:
        people = [store.people.add(f"Person {number}") for number in range(PEOPLE)]
        for number in reversed(range(count)):
            match, players = matches[number % len(matches)], (people[number % PEOPLE].player, Player(level=3))
            # A person can have only one unfinished rated match in a game, so the unfinished ones are friendly.
            store.save(replace(match, id=f"{number:032x}", players=players, origin=Origin.DEALT, rated=match.finished))
            if number % MATCHES_A_STUDY == 0:
                store.studies.save(replace(study, id=f"{number:032x}"))
    return folder


def start_up(folder: Path) -> None:
    with closing(Store(folder)) as store:
        store.latest_side_game()


def read_ahead(folder: Path) -> None:
    with closing(Store(folder)) as store:
        store.people.read_ahead()


def home_screen(folder: Path) -> float:
    """Call it in a new process. Its processor time until the home screen is drawn with all that it reads."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.app.root import App
    from game.ui.audio import Audio
    from game.ui.window import Window

    with closing(App(Window((1280, 720)), Store(folder), Audio())) as app:
        app.push(app.first_screen())
        for _tick in range(3):
            app.update()
            app.draw()
            app.store.ask(bool).result()
        return time.process_time()


def measure_home_screen(folders: list[Path]) -> None:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as processes:
        runs = [processes.map(home_screen, folders, chunksize=1) for _each in range(5)]
    report("the program, up to its full home screen", runs)


def report(name: str, runs: list[list[float]]) -> None:
    medians = [statistics.median(times) * 1000 for times in zip(*runs, strict=True)]
    figures = ", ".join(f"{ms:.1f} ms with {count:,}" for ms, count in zip(medians, SIZES, strict=True))
    print(f"{name}: {figures} matches; greatest ratio {medians[-1] / min(medians[:-1]):.2f}", flush=True)


def page(store: Store, last: bool) -> None:
    count = store.count(None, Category.ALL)
    store.page(None, count - PAGE if last else 0, PAGE, Category.ALL)


def ten_matches(random: Random) -> list[Match]:
    """The first is unfinished."""
    players = (Player("Ann"), Player(level=3))
    matches = [replace(random_match(game, random), players=players) for game in islice(cycle(TITLES), 10)]
    matches[0] = replace(matches[0], rounds=(matches[0].round.history()[-2],))
    return matches


def measure_store(folder: Path, random: Random) -> None:
    matches = ten_matches(random)
    stores = [Store(filled(folder / str(count), count, matches)) for count in SIZES]
    jobs: dict[str, Callable[[Store], object]] = {
        "start-up": lambda store: start_up(store.folder),
        "start-up, and all progress in the background": lambda store: read_ahead(store.folder),
        "first page": partial(page, last=False),
        "last page": partial(page, last=True),
        "a save": lambda store: store.save(replace(matches[1], id=random.randbytes(16).hex())).result(),
    }
    for name, job in jobs.items():
        # The sizes take turns, so a change in the machine's load falls on all.
        report(name, [[cpu_seconds(partial(job, store)) for store in stores] for _each in range(REPEATS)])
    measure_home_screen([store.folder for store in stores])
    start = time.thread_time()
    for match in matches * 10:
        stores[-1].save(match)
    print(f"a save, on the caller's thread: {(time.thread_time() - start) * 10:.3f} ms")
    stores[-1].close()


def measure_study(folder: Path, random: Random) -> None:
    study = random_study(random_match("clock", random), random, 2_000)
    edits = [study.with_tree(study.tree.with_comment(study.cursor, str(number))) for number in range(REPEATS)]
    with closing(Store(folder)) as store:
        start, start_of_thread = time.process_time(), time.thread_time()
        for edited in edits:
            store.studies.save(edited).result()
        ours, whole = time.thread_time() - start_of_thread, time.process_time() - start
        loading = cpu_seconds(partial(store.studies.load, study.id))
    saving = f"{whole / REPEATS * 1000:.1f} ms, {ours / REPEATS * 1000:.2f} ms of it on the caller's thread"
    print(f"a study of 2,000 moves: a save {saving}; loading {loading * 1000:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store-only", action="store_true", help="leave out the files of records, which take a minute")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure_study(Path(folder, "study"), Random(0))
        measure_store(Path(folder), Random(0))
        if not options.store_only:
            measure_records(Path(folder), Random(0))


if __name__ == "__main__":
    main()
