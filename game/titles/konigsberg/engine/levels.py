"""How the eight bots choose. They differ in how far they see, and in which walks catch their eye."""

import math
from dataclasses import dataclass, replace
from random import Random

from game.analysis.verdict import Verdict
from game.titles.konigsberg.engine.solver import UNKNOWN
from game.titles.konigsberg.engine.survey import EVER, Survey
from game.titles.konigsberg.rules import DEEP_BRIDGES, RULES, Walk

PLAIN_SHOT = 2
"""A route of this many bridges or fewer is one that nobody overlooks."""
TIRED_AFTER = 6
"""The moves into a round from which a level may overlook a shot."""
OPENING_LAZINESS = 0.1
"""With more, nearly every round would begin with one of the three single steps."""


@dataclass(frozen=True)
class Level:
    nodes: int
    foresight: int
    """It sees its own wins of up to this many moves."""
    caution: int
    """It sees the opponent's wins of up to this many moves."""
    laziness: float
    """What each step takes from its liking for a walk."""
    pressure: float
    """What it adds to that liking to leave the opponent half as many safe walks."""
    oversight: float = 0.0
    """The chance that, once it is tired, it does not check a walk for long shots."""
    finishes: bool = False
    """Whether it sees every win once the deep bridges are down, so that it never drifts from one into endless play."""

    def sees(self, verdict: Verdict[Walk]) -> Verdict[Walk]:
        """A verdict of the book, or no opinion where the win is further off than this level looks."""
        sight = self.foresight if verdict.standing > 0 else self.caution
        return verdict if (verdict.moves_to_win or 0) <= sight else Verdict(verdict.move, 0.0)


LEVELS = {
    1: Level(5_000, 1, 0, laziness=0.25, pressure=0.3, oversight=0.7),
    2: Level(5_000, 1, 1, laziness=0.25, pressure=0.3, oversight=0.4),
    3: Level(10_000, 1, 1, laziness=0.2, pressure=0.3),
    4: Level(30_000, 2, 1, laziness=0.15, pressure=0.3),
    5: Level(200_000, 4, 1, laziness=0.03, pressure=0.3, finishes=True),
    6: Level(200_000, 4, 3, laziness=0.1, pressure=0.5, finishes=True),
    7: Level(300_000, 4, 4, laziness=0.05, pressure=0.5, finishes=True),
    8: Level(600_000, EVER, EVER, laziness=0.0, pressure=2.0, finishes=True),
}
TOP = LEVELS[8]


def favourite(walks: list[Walk], level: Level, random: Random) -> Walk:
    """Of the book's walks."""
    level = replace(level, laziness=min(level.laziness, OPENING_LAZINESS))
    return max(walks, key=lambda walk: _appeal(walk, level, random))


def choose(survey: Survey, level: Level, random: Random, ply: int) -> Walk | None:
    """The walk that it likes best among those that, as far as it sees, win fastest or else hold out longest.

    None if the search was cut short with nothing proved.
    """
    mover, budget = survey.mover, survey.budget
    if walk := survey.stranding():
        return walk
    foresight = EVER if level.finishes and len(survey.position.bridges) >= DEEP_BRIDGES else level.foresight
    found = survey.fastest(mover, foresight, until=level.nodes * 2 // 3)
    wins, moves = found.won, found.moves
    if not wins:
        if ply >= TIRED_AFTER and random.random() < level.oversight:
            return _careless(survey, level, random) or found.walk
        found = survey.fastest(mover.other, level.caution)
        moves = found.moves - 1 if found.won else level.caution
    if found.moves == UNKNOWN:
        return None
    if budget.spent:
        return found.walk

    def liking(walk: Walk) -> float:
        return _appeal(walk, level, random) - level.pressure * math.log2(1 + survey.replies[walk])

    liked = sorted(survey.replies, key=liking, reverse=True)
    return survey.first_that(wins, moves, liked, until=budget.nodes + level.nodes // 4) or found.walk


def _appeal(walk: Walk, level: Level, random: Random) -> float:
    return random.random() - level.laziness * len(walk)


def _careless(survey: Survey, level: Level, random: Random) -> Walk | None:
    for walk in sorted(survey.legal, key=lambda walk: _appeal(walk, level, random), reverse=True):
        shot = RULES.play(survey.position, walk).position.shot()
        if not shot or len(shot) - 1 > PLAIN_SHOT:
            return walk
    return None
