"""Gives each of a game's puzzles its idea and its rating, and prints how they are spread.

python -m tools.levels.label_puzzles GAME [--rate-again]
"""

import argparse
import json
import math
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import quantiles

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.ideas import playbook_of
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES, Title
from game.learn.puzzle_ideas import is_typical, telling_ideas
from game.learn.puzzles import EASIEST, FILE_NAME, Puzzle, load_puzzles
from game.search.limits import Limits

EACH_IDEA = 20
TRIES = 6
"""Of each level at each puzzle."""
STEP = 200
"""What a strength that never solves a puzzle adds to its rating."""


def ideas_of(puzzle: Puzzle) -> list[str]:
    """The ids of the ideas that tell an only move from the others: the first move's come first, best fitting first."""
    return list(dict.fromkeys(idea.id for played, move in puzzle.only_moves for idea in telling_ideas(played, move)))


def tagged(title: Title, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Each gets its best fitting idea, except that an idea with too few takes some that it fits less well."""
    fitting = [ideas_of(puzzle) for puzzle in puzzles]
    tags = [next(iter(ideas), "") for ideas in fitting]
    for idea in playbook_of(title.rules).ideas:
        takers = [index for index, ideas in enumerate(fitting) if idea.id in ideas[1:]]
        for index in sorted(takers, key=lambda index: fitting[index].index(idea.id)):
            if tags.count(idea.id) < EACH_IDEA < tags.count(tags[index]):
                tags[index] = idea.id
    named = (replace(puzzle, idea=tag) for puzzle, tag in zip(puzzles, tags, strict=True))
    return [replace(puzzle, typical=is_typical(puzzle)) for puzzle in named]


def rating_of(engine: AnyEngine, puzzle: Puzzle) -> int:
    """Blind guessing and then levels 1 to 7 each add the share of their tries that fail, until a level never does."""
    choices = math.prod(len(played.legal_moves) for played, _move in puzzle.only_moves)
    # Nearly every guess fails, so guessing is counted by the number of choices instead.
    failed = min(math.log10(choices) / 2, 2)
    random = Random(puzzle.id)
    for level in BOT_LEVELS[:-1]:
        solved = sum(_bot_solves(engine, puzzle, level, random) for _try in range(TRIES))
        failed += 1 - solved / TRIES
        if solved == TRIES:
            break
    return EASIEST + round(STEP * failed / 10) * 10


def _bot_solves(engine: AnyEngine, puzzle: Puzzle, level: int, random: Random) -> bool:
    return all(engine.choose(played, level, random, Limits(), 0) == move for played, move in puzzle.only_moves)


def sound_puzzles(title: Title) -> list[Puzzle]:
    """Exits if a line is damaged, since saving would drop it."""
    problems: list[str] = []
    puzzles = load_puzzles(title, problems)
    if problems:
        sys.exit("\n".join(problems))
    return puzzles


def save_puzzles(title: Title, puzzles: Sequence[Puzzle]) -> None:
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id))
    text = "".join(json.dumps(puzzle.as_row()) + "\n" for puzzle in ordered)
    title.levels.mkdir(parents=True, exist_ok=True)
    (title.levels / FILE_NAME).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--rate-again", action="store_true", help="also the puzzles that have a rating")
    options = parser.parse_args()
    title = TITLES[options.game]
    engine, puzzles = engine_for(title.rules), tagged(title, sound_puzzles(title))
    for index, puzzle in enumerate(puzzles):
        if options.rate_again or not puzzle.measured_rating:
            puzzles[index] = replace(puzzle, measured_rating=rating_of(engine, puzzle))
    save_puzzles(title, puzzles)
    ratings = [puzzle.rating for puzzle in puzzles]
    print(f"{len(puzzles)} puzzles, {sum(puzzle.moves == 1 for puzzle in puzzles)} won in one move")
    print(f"ratings: {min(ratings)}, quartiles {quantiles(ratings)}, {max(ratings)}")
    print(f"ideas: {dict(Counter(puzzle.idea for puzzle in puzzles).most_common())}")


if __name__ == "__main__":
    main()
