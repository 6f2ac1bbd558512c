"""How soon the puzzle rating finds a person's strength, and how many of the puzzles that it picks they then solve.

python -m tools.measure.puzzle_rating [--people 20] [--seed 0]

The stand-ins solve a shipped puzzle as often as the two ratings predict. So this tests the arithmetic and the choice of
puzzles, and not whether the bots' ratings of the puzzles hold for people.
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.ratings import expected_score
from game.core.registry import TITLES
from game.learn.puzzles import Puzzle, load_puzzles
from game.learn.training import Training
from game.storage.progress import Progress
from tools.measure.command_line import positive

STRENGTHS = (500, 800, 1100, 1400)
CHECKS = (10, 30, 60)
"""After how many puzzles the error is taken."""


class Try(NamedTuple):
    solved: bool
    error: float
    """The rating after it, less the true strength."""


def simulate(puzzles: Sequence[Puzzle], strength: float, count: int, random: Random) -> list[Try]:
    training, tries = Training(Progress()), []
    for _try in range(count):
        puzzle = training.next_puzzle(puzzles, lambda game, idea: 1, random)
        solved = random.random() < expected_score(strength, puzzle.rating)
        training.note_try(puzzle, solved)
        assert training.rating
        tries.append(Try(solved, training.rating.value - strength))
    return tries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=positive, default=20, help="of each strength")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    puzzles, random = [puzzle for title in TITLES.values() for puzzle in load_puzzles(title)], Random(options.seed)
    for strength in STRENGTHS:
        people = [simulate(puzzles, strength, CHECKS[-1], random) for _person in range(options.people)]
        errors = (f"{fmean(abs(tries[count - 1].error) for tries in people):.0f} after {count}" for count in CHECKS)
        solved = fmean(each.solved for tries in people for each in tries[CHECKS[0] :])
        print(f"strength {strength}: mean error {', '.join(errors)}; solves {solved:.0%} after the first {CHECKS[0]}")


if __name__ == "__main__":
    main()
