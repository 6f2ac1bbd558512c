"""How well a person knows each idea, by their own games and their first tries at puzzles."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.learn.habits import habits
from game.learn.puzzles import Puzzle
from game.storage.progress import Kind, Progress

ENOUGH = 6
"""An idea is called neither strong nor weak on fewer chances than this."""
STRONG, WEAK = 0.8, 0.5
"""The least share of its chances that a strong idea has taken, and the share that a weak one is under."""
USUAL_MISSES = 0.35
"""The share of chances that is taken to be missed, until there is evidence."""
PRIOR_CHANCES = 4
"""How many chances that assumption is worth."""


class Mastery(NamedTuple):
    found: int = 0
    missed: int = 0

    @property
    def chances(self) -> int:
        return self.found + self.missed

    @property
    def strong(self) -> bool:
        return self.chances >= ENOUGH and self.found >= STRONG * self.chances

    @property
    def weak(self) -> bool:
        return self.chances >= ENOUGH and self.found < WEAK * self.chances

    @property
    def need(self) -> float:
        """How much more often than usual the idea should be practised."""
        missing = (self.missed + USUAL_MISSES * PRIOR_CHANCES) / (self.chances + PRIOR_CHANCES)
        return (missing / USUAL_MISSES) ** 2


def mastery_of(progress: Progress, game: str, puzzles: Iterable[Puzzle]) -> dict[str, Mastery]:
    """By the idea's id, for the ideas that have come up. `puzzles` are all of that game's."""
    in_matches = habits(progress, game)
    found = Counter({idea: habit.followed for idea, habit in in_matches.items()})
    missed = Counter({idea: habit.missed for idea, habit in in_matches.items()})
    clean, failed = progress.keys(Kind.PUZZLE_CLEAN), progress.keys(Kind.PUZZLE_MISSED)
    for puzzle in puzzles:
        if puzzle.id in failed:
            missed[puzzle.idea] += 1
        elif puzzle.id in clean:
            found[puzzle.idea] += 1
    return {idea: Mastery(found[idea], missed[idea]) for idea in found + missed if idea}
