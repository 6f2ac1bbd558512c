"""Fill levels/konigsberg/starts.txt with proved draws: `python -m tools.levels.mine_konigsberg_starts`.

Each opening is written as soon as it is proved, and seeds the search for the next, so a run can be stopped and resumed.

An opening has four walks, at most 13 bridges down, and at least three walks that hold the draw. No two are mirror
images.

Bots then play from each, and those that are seldom over at once are listed in lasting.txt. People are dealt these.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeAlias

from tqdm import tqdm

from game.bots.levels import choose_move
from game.core.record import read_record, write_record
from game.core.resources import LEVELS
from game.core.round import Round
from game.core.rules import Seat
from game.learn.deals import FAIR_STARTS, LASTING_STARTS
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.kernel import Bridges
from game.titles.konigsberg.engine.solver import NO_WIN
from game.titles.konigsberg.engine.symmetry import canonical
from game.titles.konigsberg.rules import RULES, Position, Walk

Opening: TypeAlias = Round[Position, Walk]

STARTS_FILE = LEVELS / RULES.id / FAIR_STARTS
HEADING = "# Fair starts: best play from each is a draw. Made by `python -m tools.levels.mine_konigsberg_starts`.\n"
WALKS = 4
MOST_BRIDGES = 13
"""Of the 19. With more, little is left to play for."""
FEWEST_DRAWING_WALKS = 3
MOST_NODES = 30_000
"""An opening that takes more to prove is passed over."""
TRIAL_LEVELS, TRIALS = range(2, 6), 10
"""Each level plays itself so many times from an opening."""
LASTING_WALKS = 8
"""An opening lasts if the median of its trials has this many more walks."""
LASTING_HEADING = f"# The starts of starts.txt from which bots make at least {LASTING_WALKS} more walks, at the median."


def random_opening(engine: KonigsbergEngine, walks: int, random: Random) -> Opening | None:
    """Random safe walks. None if a seat runs out of them, or they leave no bridge for one more."""
    played = Round.begin(RULES)
    for _ in range(walks):
        safe = Bridges([played.position]).safe_moves()
        if not safe:
            return None
        played = played.play(engine.decode(played.position, random.choice(safe)))
        if played.outcome or len(played.position.bridges) >= MOST_BRIDGES:
            return None
    return played


def fair_start(engine: KonigsbergEngine, random: Random) -> Opening | None:
    """One try: a random opening, and a last walk that makes it a draw which several walks hold."""
    played = random_opening(engine, WALKS - 1, random)
    if not played:
        return None
    bridged = {frozenset((bridge.tail, bridge.head)) for bridge in played.position.bridges}
    with engine.analysing(played, Limits(MOST_NODES)) as search:
        safe = map(search.walk, search.board.safe_moves())
        short = [walk for walk in safe if len(bridged.union(map(frozenset, pairwise(walk)))) <= MOST_BRIDGES]
        drawn = [walk for walk in short if all(search.attack(seat, after=walk) == NO_WIN for seat in Seat)]
    openings = map(played.play, drawn)
    return next((each for each in openings if len(drawing_walks(engine, each)) >= FEWEST_DRAWING_WALKS), None)


def drawing_walks(engine: KonigsbergEngine, played: Opening) -> list[Walk]:
    """The walks that are proved to hold the draw. There are none unless the position is a proved draw."""
    with engine.analysing(played, Limits(MOST_NODES)) as search:
        opponent = search.mover.other
        if search.attack(search.mover) != NO_WIN or search.attack(opponent) != NO_WIN:
            return []
        return [walk for walk in search.replies if search.attack(opponent, after=walk) == NO_WIN]


def read_records(path: Path) -> list[str]:
    """The records so far. It starts a missing file, and drops the half line that a stopped run may have left."""
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    whole_lines = text[: text.rfind("\n") + 1] or HEADING
    if whole_lines != text:
        path.write_text(whole_lines, encoding="utf-8", newline="\n")
    return [line for line in whole_lines.splitlines() if line.strip() and not line.startswith("#")]


def extend(path: Path, count: int) -> None:
    """Add openings until the file holds `count`, no two of them the same under the board's symmetry."""
    records = read_records(path)
    listed = {canonical(read_record(record).position) for record in records}
    engine = KonigsbergEngine(RULES)
    random = Random(records[-1] if records else "")
    with (
        path.open("a", encoding="utf-8", newline="\n") as file,
        tqdm(total=count, initial=len(listed), disable=None) as bar,
    ):
        while len(listed) < count:
            opening = fair_start(engine, random)
            if opening and (position := canonical(opening.position)) not in listed:
                listed.add(position)
                record = write_record(opening)
                print(record, file=file, flush=True)
                bar.update()
                random.seed(record)


def lasts(engine: KonigsbergEngine, record: str) -> bool:
    start, random = read_record(record), Random(record)
    lengths = []
    for level in [*TRIAL_LEVELS] * TRIALS:
        played = start
        while not played.outcome and played.ply < start.ply + 2 * LASTING_WALKS:
            played = played.play(choose_move(engine, played, level, random, Limits(), None))
        lengths.append(played.ply - start.ply)
    return median(lengths) >= LASTING_WALKS


def list_lasting(path: Path) -> None:
    """Of the openings in that file, and beside it."""
    engine = KonigsbergEngine(RULES)
    lasting = [record for record in tqdm(read_records(path), disable=None) if lasts(engine, record)]
    text = "\n".join([LASTING_HEADING, *lasting]) + "\n"
    path.with_name(LASTING_STARTS).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="how many openings the file should hold")
    extend(STARTS_FILE, parser.parse_args().count)
    list_lasting(STARTS_FILE)
