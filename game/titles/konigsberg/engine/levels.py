"""How the eight bots choose. They differ in how far they search, and in how they score walks of equal value."""

import math
from dataclasses import dataclass, replace
from random import Random

from game.analysis.verdict import Verdict
from game.titles.konigsberg.engine.analysis import ANY_LENGTH, Analysis
from game.titles.konigsberg.engine.solver import UNKNOWN
from game.titles.konigsberg.rules import DEEP_BRIDGES, RULES, Walk

OBVIOUS_SHOT = 2
"""A route of this many bridges or fewer is one that nobody overlooks."""
FIRST_MISS_PLY = 6
"""The moves into a round from which a level may overlook a shot."""
OPENING_STEP_PENALTY = 0.1
"""With more, nearly every round would begin with one of the three single steps."""


@dataclass(frozen=True)
class Level:
    nodes: int
    win_depth: int
    """It sees its own wins of up to this many moves."""
    loss_depth: int
    """It sees the opponent's wins of up to this many moves."""
    step_penalty: float
    """What each step takes from a walk's score."""
    reply_penalty: float
    """What a walk's score loses each time that the opponent's safe walks double."""
    miss_chance: float = 0.0
    """The chance that, from `FIRST_MISS_PLY` on, it does not check a walk for long shots."""
    solves_endgames: bool = False
    """Whether it sees every win once the deep bridges are down, so that it never drifts from one into endless play."""

    def sees(self, verdict: Verdict[Walk]) -> Verdict[Walk]:
        """A verdict of the book, or no opinion where the win is further off than this level looks."""
        depth = self.win_depth if verdict.standing > 0 else self.loss_depth
        return verdict if (verdict.moves_to_win or 0) <= depth else Verdict(verdict.move, 0.0)


LEVELS = {
    1: Level(5_000, 1, 0, step_penalty=0.25, reply_penalty=0.3, miss_chance=0.7),
    2: Level(5_000, 1, 1, step_penalty=0.25, reply_penalty=0.3, miss_chance=0.4),
    3: Level(10_000, 1, 1, step_penalty=0.2, reply_penalty=0.3),
    4: Level(30_000, 2, 1, step_penalty=0.15, reply_penalty=0.3),
    5: Level(200_000, 4, 1, step_penalty=0.03, reply_penalty=0.3, solves_endgames=True),
    6: Level(200_000, 4, 3, step_penalty=0.1, reply_penalty=0.5, solves_endgames=True),
    7: Level(300_000, 4, 4, step_penalty=0.05, reply_penalty=0.5, solves_endgames=True),
    8: Level(600_000, ANY_LENGTH, ANY_LENGTH, step_penalty=0.0, reply_penalty=2.0, solves_endgames=True),
}
TOP = LEVELS[8]


def choose_from_book(walks: list[Walk], level: Level, random: Random) -> Walk:
    """The best scoring of walks that the book values alike."""
    level = replace(level, step_penalty=min(level.step_penalty, OPENING_STEP_PENALTY))
    return max(walks, key=lambda walk: _score(walk, level, random))


def choose(analysis: Analysis, level: Level, random: Random, ply: int) -> Walk | None:
    """The walk that scores best among those that, as far as it sees, win fastest or else hold out longest.

    None if the search was cut short with nothing proved.
    """
    mover, budget = analysis.mover, analysis.budget
    if walk := analysis.immediate_win():
        return walk
    is_endgame = len(analysis.position.bridges) >= DEEP_BRIDGES
    win_depth = ANY_LENGTH if level.solves_endgames and is_endgame else level.win_depth
    found = analysis.fastest(mover, win_depth, until=level.nodes * 2 // 3)
    wins, moves = found.won, found.moves
    if not wins:
        if ply >= FIRST_MISS_PLY and random.random() < level.miss_chance:
            return _unchecked_walk(analysis, level, random) or found.walk
        found = analysis.fastest(mover.other, level.loss_depth)
        moves = found.moves - 1 if found.won else level.loss_depth
    if found.moves == UNKNOWN:
        return None
    if budget.spent:
        return found.walk

    def score(walk: Walk) -> float:
        return _score(walk, level, random) - level.reply_penalty * math.log2(1 + analysis.replies[walk])

    ordered = sorted(analysis.replies, key=score, reverse=True)
    return analysis.first_proved(wins, moves, ordered, until=budget.nodes + level.nodes // 4) or found.walk


def _score(walk: Walk, level: Level, random: Random) -> float:
    return random.random() - level.step_penalty * len(walk)


def _unchecked_walk(analysis: Analysis, level: Level, random: Random) -> Walk | None:
    for walk in sorted(analysis.legal, key=lambda walk: _score(walk, level, random), reverse=True):
        shot = RULES.play(analysis.position, walk).position.shot()
        if not shot or len(shot) - 1 > OBVIOUS_SHOT:
            return walk
    return None
