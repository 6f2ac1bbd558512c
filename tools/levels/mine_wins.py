"""Write levels/GAME/wins.txt for a solved game: `python -m tools.levels.mine_wins GAME`.

Each start is proved a win for one seat, and graded by what weak bots score from that seat against stronger ones.
The graded starts are kept in build/wins/, so a run can be stopped and resumed.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.core.handicap import Edge
from game.core.match import Match, Side
from game.core.record import read_record, write_record
from game.core.registry import TITLES, Title
from game.core.round import AnyRound, Round
from game.core.rules import Seat
from game.learn.deals import WinningStart
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from tools.levels.bot_matches import amber_score, bots
from tools.levels.mine_konigsberg_starts import random_opening

FOLDER = Path(__file__).resolve().parents[2] / "build" / "wins"
HEADING = "# A difficulty, the seat that is proved to win, and the start. Made by `python -m tools.levels.mine_wins`."
GRADING = [(1, 3), (2, 4), (3, 5)] * 8
"""The levels of the two bots in each match that grades a start."""
PER_EDGE = 40
SCREENING = {3: 1, 8: 3}
"""After so many matches against level 3, level 1 must have scored so much from a screened start."""


class Search(NamedTuple):
    starts: int
    nodes: int
    """A start that takes more to prove is passed over."""
    screened: bool


SEARCHES = {
    "clock": [Search(180, 100_000, screened=False), Search(50, 10_000, screened=True)],
    "konigsberg": [Search(300, 100_000, screened=True)],
}
RANKS = {"clock": (0, 0.5, 1), "konigsberg": (0, 0.25, 0.88)}
"""Where the hard, medium and easy starts lie among those graded, from the least helpful at 0 to the most at 1."""


class Graded(NamedTuple):
    score: float
    seat: int
    record: str


def proved_win(engine: AnyEngine, search: Search, random: Random) -> tuple[Seat, AnyRound] | None:
    """One try. After an opening the winner is to move, and cannot win at once."""
    start: AnyRound | None = Round.begin(engine.rules, engine.rules.deal(random))
    if isinstance(engine, KonigsbergEngine):
        start = random_opening(engine, random.choice((3, 4)), random)
    verdict = start and engine.solve(start.position, Limits(search.nodes))
    if not (start and verdict and verdict.proved) or (seat := verdict.proved.winner) is None:
        return None
    if start.ply and (seat is not start.to_move or verdict.moves_to_win == 1):
        return None
    return None if search.screened and not helps_a_beginner(seat, start, random) else (seat, start)


def helps_a_beginner(seat: Seat, start: AnyRound, random: Random) -> bool:
    """Many winning starts are so sharp that they serve whoever sees further. This drops those cheaply."""
    match = Match((start,), bots(1, 3), Side(seat))
    totals = accumulate(amber_score(match, random) for _ in range(max(SCREENING)))
    return all(total >= SCREENING.get(count, 0) for count, total in enumerate(totals, start=1))


def grade(seat: Seat, start: AnyRound, random: Random) -> Graded:
    matches = (Match((start,), bots(*levels), Side(seat)) for levels in GRADING)
    return Graded(fmean(amber_score(match, random) for match in matches), seat, write_record(start))


def graded_starts(title: Title, file: Path, searches: list[Search]) -> list[Graded]:
    """No two are the same under the board's symmetry."""
    engine = engine_for(title.rules)
    graded = [Graded(*row) for row in json.loads(file.read_text(encoding="utf-8"))] if file.exists() else []
    seen = {engine.canonical(read_record(each.record).position) for each in graded}
    file.parent.mkdir(parents=True, exist_ok=True)
    plan = [search for search in searches for _ in range(search.starts)]
    for number in tqdm(range(len(graded), len(plan)), disable=None):
        random, search = Random(number), plan[number]
        while not (found := proved_win(engine, search, random)) or engine.canonical(found[1].position) in seen:
            pass
        seen.add(engine.canonical(found[1].position))
        graded.append(grade(*found, random))
        partial = file.with_suffix(".part")
        partial.write_text(json.dumps(graded), encoding="utf-8")
        partial.replace(file)
    return graded


def chosen(graded: list[Graded], ranks: tuple[float, ...]) -> Iterator[WinningStart]:
    ranked = sorted(graded)
    for edge, rank in zip((Edge.HARD, Edge.MEDIUM, Edge.EASY), ranks, strict=True):
        first = round(rank * (len(ranked) - PER_EDGE))
        for each in ranked[first : first + PER_EDGE]:
            yield WinningStart(edge, Seat(each.seat), read_record(each.record))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SEARCHES)
    game = parser.parse_args().game
    wins = chosen(graded_starts(TITLES[game], FOLDER / f"{game}.json", SEARCHES[game]), RANKS[game])
    text = "\n".join([HEADING, *(win.line() for win in wins), ""])
    (TITLES[game].levels / "wins.txt").write_text(text, encoding="utf-8", newline="\n")
