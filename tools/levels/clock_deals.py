"""Fill levels/clock/deals.txt with set-ups that are proved `both-win`: `python -m tools.levels.clock_deals`.

Each deal is written as soon as it is proved, and seeds the search for the next, so a run can be stopped and resumed.

It then counts each deal's safe first moves, prints the counts, and lists the deals that have several in forgiving.txt.

The daily deal is drawn from these lists, so a longer list changes it.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from tqdm import tqdm

from game.core.lines import read_lines
from game.core.registry import TITLES, Title
from game.core.round import Round
from game.core.rules import Result
from game.learn.deals import FAIR_DEALS, FORGIVING_DEALS, load_deals
from game.search.limits import Limits
from game.titles.clock.engine import ENGINE
from game.titles.clock.engine.analysis import Analysis
from game.titles.clock.rules import RULES

HEADING = "# Fair deals: best play from each ends in a shared win. Made by `python -m tools.levels.clock_deals`."
SEVERAL = 4
FORGIVING_HEADING = f"# The deals of deals.txt in which at least {SEVERAL} first moves do not lose."


def extend(path: Path, count: int) -> None:
    """Add deals until the file holds `count`."""
    lines = [line.read() for line in read_lines(path)] if path.exists() else []
    listed = {line.partition("#")[0].strip(): None for line in lines if not line.startswith("#") and line.strip()}
    engine = ENGINE(RULES)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file, tqdm(total=count, initial=len(listed), disable=None) as bar:
        if not lines:
            print(HEADING, file=file)
        random = Random(next(reversed(listed), ""))
        while len(listed) < count:
            deal = RULES.deal(random)
            verdict = engine.solve(RULES.start(deal), Limits())
            if verdict and verdict.proved is Result.BOTH_WIN and deal not in listed:
                listed[deal] = None
                print(deal, file=file, flush=True)
                bar.update()
                random.seed(deal)


def safe_first_moves(deal: str) -> int:
    """How many leave the second player without a forced win."""
    analysis = Analysis(Round.begin(RULES, deal), Limits())
    return sum(not analysis.reaches(after, analysis.lost) for after in analysis.after.values())


def list_forgiving(title: Title) -> None:
    counts = {deal: safe_first_moves(deal) for deal in tqdm(load_deals(title), disable=None)}
    lines = [FORGIVING_HEADING, *(deal for deal, safe in counts.items() if safe >= SEVERAL)]
    (title.levels / FORGIVING_DEALS).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    for safe, deals in sorted(Counter(counts.values()).items()):
        print(f"{safe} safe first moves: {deals} deals")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="how many deals the file should hold")
    extend(TITLES["clock"].levels / FAIR_DEALS, parser.parse_args().count)
    list_forgiving(TITLES["clock"])
