"""Mines puzzles from games between bots, or checks the ones that a game has.

    python -m tools.levels.mine_puzzles GAME [--total 520] [--seconds 120] [--seed 0]
    python -m tools.levels.mine_puzzles GAME --prove

Mining adds to the game's file until it has that many, and enough for each idea, or until the processor time is up. Go
on with another seed. Then run `tools.levels.label_puzzles`.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from tqdm import tqdm

from game.analysis.factory import engine_for
from game.analysis.ideas import playbook_of
from game.core.record import write_record
from game.core.registry import TITLES, Title
from game.core.round import QUIET_MOVES, AnyRound
from game.core.rules import Result
from game.learn.puzzles import GRADES, Puzzle, load_puzzles
from game.search.limits import Limits
from tools.levels.clock_scout import ClockScout
from tools.levels.konigsberg_scout import KonigsbergScout
from tools.levels.label_puzzles import EACH_IDEA, ideas_of, save_puzzles, sound_puzzles
from tools.levels.puzzle_proofs import Prover, Unproved
from tools.levels.puzzle_scout import Scout
from tools.levels.rhombus_scout import RhombusScout


@dataclass(frozen=True)
class Recipe:
    """How a game's puzzles are mined."""

    lengths: tuple[range, range, range] = (range(1, 2), range(2, 3), range(3, 4))
    """The player's moves, by grade."""
    shares: tuple[float, float, float] = (0.18, 0.72, 0.12)
    """The most of the total that each grade may have."""
    level: int = 4
    """The level of both bots. Evenly matched games give wins that are hard to find."""
    nodes: int = 20_000
    """The budget of each search for a likely puzzle."""
    slower_wins: int = 0
    """How many other first moves may be seen to win too, but later."""
    scout: type[Scout] = Scout


RECIPES = {
    "clock": Recipe(
        (range(2, 4), range(4, 6), range(6, 10)), (0.48, 0.46, 0.1), level=3, slower_wins=1, scout=ClockScout
    ),
    "rhombus": Recipe(shares=(0.16, 0.64, 0.22), nodes=300_000, scout=RhombusScout),
    "konigsberg": Recipe(scout=KonigsbergScout),
}
PROOF_NODES = 2_000_000


class Miner:
    """Short searches find likely puzzles, and only those get the prover's time."""

    def __init__(self, title: Title, total: int) -> None:
        self.puzzles = load_puzzles(title)
        self._title = title
        self._total = total
        self._recipe = RECIPES.get(title.id, Recipe())
        self._engine = engine_for(title.rules)
        self._scout = self._recipe.scout(self._engine, self._recipe.nodes)
        self._prover = Prover(self._engine, PROOF_NODES)
        self._used = {key for puzzle in self.puzzles for key in self._keys(puzzle)}
        self._ideas = Counter(puzzle.idea for puzzle in self.puzzles)

    @property
    def scarce_ideas(self) -> set[str]:
        enough = EACH_IDEA * self._total // 500
        return {idea.id for idea in playbook_of(self._title.rules).ideas if self._ideas[idea.id] < enough}

    @property
    def done(self) -> bool:
        return len(self.puzzles) >= self._total and not self.scarce_ideas

    def mine(self, random: Random) -> bool:
        """Play one round, and keep at most one puzzle from it: two would be too alike."""
        grades = self._open_grades()
        for start in self._scout.starts(random, self._recipe.level, grades):
            try:
                puzzle = self._puzzle(start, grades)
                if puzzle and (tagged := self._wanted(puzzle)) and self._is_sound(puzzle):
                    self.puzzles.append(tagged)
                    self._used |= self._keys(puzzle)
                    self._ideas[tagged.idea] += 1
                    return True
            except Unproved:
                pass
        return False

    def _open_grades(self) -> dict[int, int]:
        """From a length to its grade. Once only scarce ideas are sought, only the wins in one keep to their share."""
        counts, total = Counter(puzzle.grade for puzzle in self.puzzles), max(self._total, len(self.puzzles))
        return {
            moves: grade
            for grade, lengths, share in zip(GRADES, self._recipe.lengths, self._recipe.shares, strict=True)
            for moves in lengths
            if counts[grade] < share * total or (moves > 1 and len(self.puzzles) >= self._total)
        }

    def _puzzle(self, start: AnyRound, grades: dict[int, int]) -> Puzzle | None:
        seat = start.position.seat
        if not self._scout.wins(start, seat, max(grades)):
            return None
        moves = next(moves for moves in count(1) if self._scout.wins(start, seat, moves))
        if moves not in grades or not (end := self._scout.only_line(start, seat, moves)):
            return None
        solution = tuple(map(start.rules.write, end.moves[start.ply :]))
        return Puzzle(self._title, write_record(start), solution, grades[moves])

    def _wanted(self, puzzle: Puzzle) -> Puzzle | None:
        """The puzzle with its idea, if there is room for it."""
        if not self._used.isdisjoint(self._keys(puzzle)):
            return None
        ideas = ideas_of(puzzle)
        if scarce := [idea for idea in ideas if idea in self.scarce_ideas]:
            return replace(puzzle, idea=scarce[0])
        has_room = len(self.puzzles) < self._total and (ideas or not self._title.has("ideas"))
        return replace(puzzle, idea=next(iter(ideas), "")) if has_room else None

    def _is_sound(self, puzzle: Puzzle) -> bool:
        if any(map(_near_endless_play, puzzle.line)):
            return False
        verdicts = self._engine.rank(puzzle.start, Limits(nodes=self._recipe.nodes), 0)
        wins = sum(verdict.proved is Result.won_by(puzzle.player) for verdict in verdicts)
        return wins <= 1 + self._recipe.slower_wins and self._prover.holds(puzzle)

    def _keys(self, puzzle: Puzzle) -> set[Hashable]:
        """The positions that tell puzzles apart. The last turn is left out, since many lines lead to the same one."""
        return {self._engine.canonical(played.position) for played, _move in puzzle.only_moves}


def _near_endless_play(played: AnyRound) -> bool:
    """Whether repetition or the move limit could matter. The proofs take no account of earlier positions."""
    earlier = list(played.repeatable())
    return len(set(earlier)) < len(earlier) or played.quiet > QUIET_MOVES // 2


def mine(title: Title, total: int, seconds: float, seed: int) -> None:
    miner = Miner(title, total)
    with tqdm(total=total, initial=len(miner.puzzles), unit="puzzle", disable=None) as bar:
        for number in count():
            if miner.done or time.process_time() > seconds:
                break
            if miner.mine(Random(f"{seed} {number}")):
                bar.update()
                save_puzzles(title, miner.puzzles)
    grades = Counter(puzzle.grade for puzzle in miner.puzzles)
    print(f"{number} rounds; puzzles by grade: {dict(grades)}; scarce ideas: {sorted(miner.scarce_ideas)}")


def prove(title: Title) -> list[str]:
    """The records of the puzzles that fail."""
    prover = Prover(engine_for(title.rules))
    puzzles = tqdm(load_puzzles(title), unit="puzzle", disable=None)
    return [puzzle.record for puzzle in puzzles if not prover.holds(puzzle)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--prove", action="store_true", help="prove the file's puzzles again")
    parser.add_argument("--total", type=int, default=520)
    parser.add_argument("--seconds", type=float, default=120, help="of processor time")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    title = TITLES[options.game]
    sound_puzzles(title)
    if not options.prove:
        mine(title, options.total, options.seconds, options.seed)
    elif failed := prove(title):
        sys.exit("\n".join(f"Not proved: {record}" for record in failed))


if __name__ == "__main__":
    main()
