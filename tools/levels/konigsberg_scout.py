"""Finds Königsberg's puzzles with no bots, whose search of the opening would take nearly all the time."""

from collections.abc import Collection, Iterator
from random import Random

from game.core.round import AnyRound, Round
from game.titles.konigsberg.rules import GAPS, RULES
from game.titles.konigsberg.walks import safe_walks
from tools.levels.puzzle_scout import Scout

CHOICES = range(6, 41)
"""How many walks the player may have at the start."""
DRAWN = 3
"""Each walk is the shortest of this many random safe ones, so that the bridges last for some turns."""


class KonigsbergScout(Scout):
    def starts(self, random: Random, level: int, lengths: Collection[int]) -> Iterator[AnyRound]:
        played = Round.begin(RULES, "")
        while len(played.position.bridges) < len(GAPS) and (walks := safe_walks(played.position)):
            if len(walks) < CHOICES.stop and len(played.legal_moves) in CHOICES:
                yield played
            played = played.play(min(random.choices(walks, k=DRAWN), key=len))
