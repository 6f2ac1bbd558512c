"""How the eight bots choose a walk. They differ in how far they see, and in which walks catch their eye.

A bot takes the fastest win that it sees, or else holds out longest, and reads the book only as far ahead as it sees. It
keeps back a fifth of its time, and a fifth as many nodes again: if its search proves nothing, it spends them on the
walk that provably lasts longest.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from game.analysis.verdict import Verdict
from game.bots.styles import Style
from game.titles.konigsberg.engine.analysis import ANY_LENGTH, Analysis
from game.titles.konigsberg.engine.kernel import pack
from game.titles.konigsberg.engine.solver import UNKNOWN
from game.titles.konigsberg.engine.traits import SHORT_ROUTE, WalkTraits
from game.titles.konigsberg.rules import DEEP_BRIDGES, RULES, Walk

FIRST_MISS_PLY = 6
"""The moves into a round from which a level may overlook a shot."""
OPENING_STEP_PENALTY = 0.1
"""With more, nearly every round would begin with one of the three single steps."""


@dataclass(frozen=True)
class Skill:
    """A bot's liking for a walk starts as a random number from 0 to 1."""

    nodes: int
    win_depth: int
    """It sees its own wins of up to this many moves."""
    loss_depth: int
    """It sees the opponent's wins of up to this many moves."""
    step_penalty: float
    """What each step takes from the liking."""
    reply_penalty: float
    """What the liking loses each time that the opponent's safe walks double."""
    taste: float = 0
    """The most that its style adds to it."""
    attention: float = 1
    """See `Traits.noticed`."""
    miss_chance: float = 0
    """The chance that, from `FIRST_MISS_PLY` on, it does not check a walk for long shots."""
    solves_endgames: bool = False
    """Whether it sees every win once the deep bridges are down, so that it never drifts from one into endless play."""

    def sees(self, verdict: Verdict[Walk]) -> Verdict[Walk]:
        """A verdict of the book, or no opinion where the win is further off than this level looks."""
        depth = self.win_depth if verdict.standing > 0 else self.loss_depth
        return verdict if (verdict.moves_to_win or 0) <= depth else Verdict(verdict.move, 0.0)


SKILLS = {
    1: Skill(5_000, 1, 0, step_penalty=0.2, reply_penalty=0.3, taste=0.5, attention=0.6, miss_chance=0.5),
    2: Skill(5_000, 1, 1, step_penalty=0.25, reply_penalty=0.3, taste=1, attention=0.7, miss_chance=0.3),
    3: Skill(10_000, 2, 1, step_penalty=0.1, reply_penalty=0, taste=0.5, attention=0.85),
    4: Skill(30_000, 2, 1, step_penalty=0, reply_penalty=0.2, taste=1),
    5: Skill(200_000, 4, 1, step_penalty=0.03, reply_penalty=0.3, taste=2.5, solves_endgames=True),
    6: Skill(200_000, 4, 3, step_penalty=0.05, reply_penalty=0.2, taste=2, solves_endgames=True),
    7: Skill(300_000, 4, 4, step_penalty=0.05, reply_penalty=0.2, taste=3, solves_endgames=True),
    8: Skill(600_000, ANY_LENGTH, ANY_LENGTH, step_penalty=0, reply_penalty=2, solves_endgames=True),
}
TOP = SKILLS[8]


class Bot:
    def __init__(self, analysis: Analysis, skill: Skill, style: Style | None, random: Random) -> None:
        self._analysis = analysis
        self._skill = skill
        self._style = style
        self._random = random
        self._traits = WalkTraits(analysis)

    def choose_from_book(self, walks: list[Walk]) -> Walk:
        """Of the book's walks. It takes no style into account, so that the openings vary."""
        step_penalty = min(self._skill.step_penalty, OPENING_STEP_PENALTY)
        return max(walks, key=lambda walk: self._base_liking(walk, step_penalty))

    def choose(self, ply: int) -> Walk | None:
        """The walk that it likes best among those that, as far as it sees, win fastest or else hold out longest.

        None if the search was cut short with nothing proved.
        """
        if walk := self._analysis.immediate_win() or self._win():
            return walk
        is_careless = ply >= FIRST_MISS_PLY and self._random.random() < self._skill.miss_chance
        if is_careless and (walk := self._unchecked_walk()):
            return walk
        return self._defend()

    def _win(self) -> Walk | None:
        analysis, skill = self._analysis, self._skill
        is_endgame = len(analysis.position.bridges) >= DEEP_BRIDGES
        win_depth = ANY_LENGTH if skill.solves_endgames and is_endgame else skill.win_depth
        found = analysis.fastest(analysis.mover, win_depth, until=skill.nodes * 2 // 3)
        if not found.won:
            return None
        if analysis.budget.spent:
            return found.walk
        return self._first_proved(True, found.moves) or (found.walk if skill.attention == 1 else None)

    def _defend(self) -> Walk | None:
        analysis, skill = self._analysis, self._skill
        found = analysis.fastest(analysis.mover.other, skill.loss_depth)
        if found.moves == UNKNOWN:
            return None
        if analysis.budget.spent or not analysis.replies:
            return found.walk
        moves = found.moves - 1 if found.won else skill.loss_depth
        return self._first_proved(False, moves) or (found.walk if skill.attention == 1 else self._liked[0])

    def _first_proved(self, wins: bool, moves: int) -> Walk | None:
        analysis = self._analysis
        return analysis.first_proved(wins, moves, self._liked, until=analysis.budget.nodes + self._skill.nodes // 4)

    def _unchecked_walk(self) -> Walk | None:
        """The walk that it likes best among those that give no short shot."""
        for walk in self._by_liking(self._analysis.legal, reply_penalty=0):
            shot = RULES.play(self._analysis.position, walk).position.shot()
            if not shot or len(shot) - 1 > SHORT_ROUTE:
                return walk
        return None

    @cached_property
    def _liked(self) -> list[Walk]:
        """The safe walks that it notices, from the best liked down."""
        walks = {pack(walk): walk for walk in self._analysis.replies}
        noticed = self._traits.noticed(list(walks), self._skill.attention, self._random)
        return self._by_liking([walks[move] for move in noticed], self._skill.reply_penalty)

    def _by_liking(self, walks: Iterable[Walk], reply_penalty: float) -> list[Walk]:
        moves = {walk: pack(walk) for walk in walks}
        suits = self._traits.likings(list(moves.values()), self._style)

        def liking(walk: Walk) -> float:
            freedom = math.log2(1 + self._analysis.replies.get(walk, 0))
            base = self._base_liking(walk, self._skill.step_penalty)
            return base + self._skill.taste * suits[moves[walk]] - reply_penalty * freedom

        return sorted(moves, key=liking, reverse=True)

    def _base_liking(self, walk: Walk, step_penalty: float) -> float:
        return self._random.random() - step_penalty * len(walk)
