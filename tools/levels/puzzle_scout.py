"""Finds positions that may make puzzles."""

from collections.abc import Collection, Iterator
from random import Random

from game.core.round import AnyRound, Round
from game.search.limits import Limits
from tools.levels.puzzle_proofs import Prover

CHOICES = range(4, 121)
"""How many moves the player may have to choose from at the start."""
SLIPS_TRIED = 6
"""How many other moves of one position are tried as the start of a puzzle."""


class Scout(Prover):
    """A prover with a small budget, which also plays the rounds that puzzles come from."""

    def starts(self, random: Random, level: int, lengths: Collection[int]) -> Iterator[AnyRound]:
        """The late positions of a round, and some that other moves would have made."""
        for played in self._played_out(random, level).history()[-2 * max(lengths) - 4 : -1]:
            if len(played.legal_moves) <= 2 * CHOICES.stop:
                moves = random.sample(played.legal_moves, min(len(played.legal_moves), SLIPS_TRIED))
                yield from (start for start in map(played.play, moves) if len(start.legal_moves) in CHOICES)

    def _played_out(self, random: Random, level: int) -> AnyRound:
        rules = self._engine.rules
        end = Round.begin(rules, rules.deal(random))
        while not end.outcome:
            end = end.play(self._engine.choose(end, level, random, Limits(nodes=self._nodes), 0))
        return end
