"""Measures what `arena` and `bench` do not: Königsberg's known wins, its openings, and level 1 against a beginner.

python -m tools.measure.konigsberg
"""

import json
import time
from pathlib import Path
from random import Random
from statistics import median

from game.bots.arena import Tally, bot_mover, play_pair
from game.core.match import BOT_LEVELS
from game.core.record import read_record
from game.core.round import AnyRound, Round
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.book import Book
from game.titles.konigsberg.rules import RULES, Walk
from tools.measure.command_line import score_text

WINS_FILE = Path(__file__).parents[2] / "tests" / "vectors" / "konigsberg-wins.jsonl"
SEEDS = range(100)
WANDER = 4
"""The most steps by which a beginner's whim outweighs a liking for short walks."""


def beginner(played: AnyRound, random: Random, lead: int | None) -> Walk:
    """Takes a short walk that does not give the shot, and looks no further."""
    walks: list[Walk] = sorted(played.legal_moves, key=lambda walk: len(walk) + WANDER * random.random())
    return next((walk for walk in walks if not RULES.play(played.position, walk).position.shot()), walks[0])


def measure_wins() -> None:
    engine = KonigsbergEngine(RULES)
    # Many of these positions are in the book, and it is the search that is measured.
    engine.book = Book()
    rows = [json.loads(line) for line in WINS_FILE.read_text(encoding="utf-8").splitlines()]
    seconds, proved, fastest = [], 0, 0
    for row in rows:
        played = read_record(row["record"])
        started = time.process_time()
        verdict = engine.solve(played.position, Limits())
        seconds.append(time.process_time() - started)
        proved += verdict is not None and verdict.proved == row["value"]
        fastest += engine.choose(played, BOT_LEVELS[-1], Random(0), Limits()) in row["fastest"]
    print(f"{proved} of {len(rows)} wins proved: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    print(f"level 8 plays a fastest win in {fastest}")


def measure_openings() -> None:
    engine = KonigsbergEngine(RULES)
    for level in BOT_LEVELS:
        walks = {engine.choose(Round.begin(RULES), level, Random(seed), Limits()) for seed in SEEDS}
        print(f"level {level}: {len(walks)} first walks in {len(SEEDS)} seeds")


def measure_beginner() -> None:
    movers = [beginner, bot_mover(RULES, BOT_LEVELS[0])]
    tally = Tally.of([score for seed in SEEDS for score in play_pair(RULES, movers, Random(seed), whole=True)])
    print(f"a beginner against level 1: {score_text(tally)}")


if __name__ == "__main__":
    measure_wins()
    measure_openings()
    measure_beginner()
