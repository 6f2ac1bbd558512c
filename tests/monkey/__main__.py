"""Sends random input through the real scenes, and says what it has reached, and what it has not.

    uv run python -m tests.monkey --events 1000000 --log build/monkey.jsonl

Each batch has its own seed and data folder, and adds a line to the log. The same command goes on where it was stopped.
"""

import argparse
import json
import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import pytest

from tests.kept_images import keep_images
from tests.monkey.monkey import Monkey
from tests.monkey.reach import not_reached

BATCH = 10_000


def run_batch(seed):
    reached, fault = Counter(), ""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ODDBOARD_HOME"] = str(Path(folder, "home"))
        try:
            Monkey(seed, reached).run(BATCH)
        except Exception:
            fault = traceback.format_exc()
    return {"seed": seed, "fault": fault, "reached": reached}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, default=BATCH, help="in all, with those in the log")
    parser.add_argument("--seed", type=int, default=0, help="of the first batch")
    parser.add_argument("--log", type=Path, default=Path(os.devnull))
    options = parser.parse_args()
    # SDL would turn SIGTERM into an event, which nothing here reads.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    keep_images(pytest.MonkeyPatch())
    batches = list(map(json.loads, options.log.read_text().splitlines())) if options.log.exists() else []
    while (done := sum(batch["reached"].get("events", 0) for batch in batches)) < options.events:
        seed = max((batch["seed"] + 1 for batch in batches), default=options.seed)
        print(f"seed {seed}, after {done:,} events", flush=True)
        batches.append(run_batch(seed))
        print(batches[-1]["fault"], end="", flush=True)
        with options.log.open("a") as log:
            print(json.dumps(batches[-1]), file=log)
        if not batches[-1]["reached"]:
            break
    reached = sum((Counter(batch["reached"]) for batch in batches), Counter())
    for name, count in sorted(reached.items()):
        print(f"{count:9,} {name}")
    failed = [batch["seed"] for batch in batches if batch["fault"]]
    print("Not reached:", ", ".join(not_reached(reached)) or "nothing")
    print("Seeds with a fault:", ", ".join(map(str, failed)) or "none")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
