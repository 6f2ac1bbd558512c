"""A person's puzzle rating, and the choice of their next puzzle.

The next puzzle is a new one, rated a little below the person, and more often on the ideas that they miss. A mix of
games keeps to those that they have met.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from game.club.rating import SETTLED, Rating, updated
from game.core.language import N_
from game.learn.puzzles import EASIEST, Puzzle
from game.storage.progress import Kind, Progress

NEWCOMER = Rating(750, 300)
"""What is assumed of someone who has tried no puzzle. It is never shown."""
EASE = 80
"""The next puzzle is rated this far below the person, who then solves about three in five."""
CAUTION = 0.8
"""And further below, by this share of the deviation above `SETTLED`."""
TOLERANCE = 50
"""A puzzle that is this much further from the rating wanted is e times less likely to be chosen."""
DIFFICULTIES = {-300: N_("Easier"), 0: N_("Normal"), 300: N_("Harder"), 600: N_("Hardest")}
"""What a person may add to the rating of their next puzzles, and its name."""
HARDEST_SHARES = {300: 0.5, 600: 0.04}
"""These difficulties draw only from that share of the puzzles, so that a strong newcomer need not climb to them."""
STREAK_STEP = 40
"""How much harder each puzzle of a streak run is than the last."""
RECENT = 60
"""How many puzzles are remembered in the order of their tries."""

_RATING, _RECENT, _BEST_RUN, _DIFFICULTY = "puzzle-rating", "puzzles-recent", "best-run", "puzzle-difficulty"


class Training:
    """One person's puzzles. Only a first try moves the rating, and a hint or a wrong move makes that try a miss."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    @property
    def rating(self) -> Rating | None:
        """None until a first try has moved it."""
        match self._progress.value(_RATING):
            case [int() | float() as value, int() | float() as deviation]:
                return Rating(value, deviation)
        return None

    @property
    def best_run(self) -> int:
        best = self._progress.value(_BEST_RUN)
        return best if isinstance(best, int) else 0

    @property
    def difficulty(self) -> int:
        """The key of `DIFFICULTIES` that the person last chose."""
        chosen = self._progress.value(_DIFFICULTY)
        return chosen if isinstance(chosen, int) and chosen in DIFFICULTIES else 0

    def choose_difficulty(self, difficulty: int) -> None:
        self._progress.keep(_DIFFICULTY, difficulty)

    def is_solved(self, puzzle: Puzzle) -> bool:
        return self._progress.has(Kind.PUZZLE, puzzle.id)

    def was_missed(self, puzzle: Puzzle) -> bool:
        """Whether its first try took a wrong move or a hint."""
        return self._progress.has(Kind.PUZZLE_MISSED, puzzle.id) or self._progress.has(Kind.PUZZLE_HELPED, puzzle.id)

    def is_new(self, puzzle: Puzzle) -> bool:
        return not (self.is_solved(puzzle) or self.was_missed(puzzle))

    def note_try(self, puzzle: Puzzle, clean: bool) -> None:
        """Call it at the first wrong move or hint, or else when the puzzle is solved, and before any other mark."""
        recent = [id for id in self._recent() if id != puzzle.id]
        self._progress.keep(_RECENT, [puzzle.id, *recent][:RECENT])
        if self.is_new(puzzle):
            self._progress.keep(_RATING, updated(self.rating or NEWCOMER, Rating(puzzle.rating), clean))
            self._progress.mark(Kind.PUZZLE_CLEAN if clean else Kind.PUZZLE_MISSED, puzzle.id)
        if clean:
            self._progress.mark(Kind.PUZZLE, puzzle.id)

    def note_run(self, length: int) -> None:
        if length > self.best_run:
            self._progress.keep(_BEST_RUN, length)

    def latest_first(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        places = {id: place for place, id in enumerate(self._recent())}
        return sorted(puzzles, key=lambda puzzle: places.get(puzzle.id, RECENT))

    def next_puzzle(
        self, puzzles: Sequence[Puzzle], need: Callable[[str, str], float], random: Random, difficulty: int = 0
    ) -> Puzzle:
        """One that suits the rating and the chosen difficulty: a new one, or else an unsolved one, or else any.

        `need` says how much more often than usual an idea should come up, given its game and its id.
        """
        rating = self.rating or NEWCOMER
        wanted = rating.value + difficulty - EASE - CAUTION * max(0, rating.deviation - SETTLED)
        left = [each for each in puzzles if self.is_new(each)] or [each for each in puzzles if not self.is_solved(each)]
        return _draw(_hardest(left or puzzles, HARDEST_SHARES.get(difficulty, 1)), wanted, need, random)

    def next_in_run(self, puzzles: Sequence[Puzzle], done: Collection[str], random: Random) -> Puzzle | None:
        """The puzzle of a streak run that follows those with these ids. None if it has used them all."""
        left = [puzzle for puzzle in puzzles if puzzle.id not in done]
        wanted = EASIEST + STREAK_STEP * len(done)
        # A run must start easy even for someone who has seen every easy puzzle.
        fresh = [puzzle for puzzle in left if abs(puzzle.rating - wanted) <= 3 * TOLERANCE and self.is_new(puzzle)]
        return _draw(fresh or left, wanted, lambda game, idea: 1, random) if left else None

    def _recent(self) -> list[Any]:
        recent = self._progress.value(_RECENT)
        return [id for id in recent if isinstance(id, str)] if isinstance(recent, list) else []


def _hardest(puzzles: Sequence[Puzzle], share: float) -> list[Puzzle]:
    ratings = sorted(puzzle.rating for puzzle in puzzles)
    least = ratings[-math.ceil(share * len(ratings))]
    return [puzzle for puzzle in puzzles if puzzle.rating >= least]


def _draw(puzzles: Sequence[Puzzle], wanted: float, need: Callable[[str, str], float], random: Random) -> Puzzle:
    topics = [(puzzle.title.id, puzzle.idea) for puzzle in puzzles]
    # Without the root, an idea that has hundreds of puzzles would crowd out the others.
    shares = {topic: need(*topic) / math.sqrt(count) for topic, count in Counter(topics).items()}
    distances = [abs(puzzle.rating - wanted) for puzzle in puzzles]
    nearest = min(distances)
    fits = (math.exp((nearest - distance) / TOLERANCE) for distance in distances)
    weights = [shares[topic] * fit for topic, fit in zip(topics, fits, strict=True)]
    return random.choices(puzzles, weights)[0]
