"""How the eight levels choose a move in Chaos Clock: by the look of the race, overruled by what they can prove."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.core.rules import Result
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.rules import ALL_HOME, PASS, Move


@dataclass(frozen=True)
class Skill:
    nodes: int | None
    """For the estimates and the proofs together."""
    depth: int
    """How many moves its estimates look ahead. At 0 it minds only its own pieces, as a beginner does."""
    noise: int
    """The most by which it overrates a move, in tenths of an action."""
    sets_traps: bool = False


SKILLS = {
    1: Skill(0, 0, 30),
    2: Skill(20, 1, 28),
    3: Skill(400, 2, 10),
    4: Skill(1_800, 2, 7),
    5: Skill(7_000, 3, 6),
    6: Skill(35_000, 3, 4),
    7: Skill(150_000, 4, 3),
    8: Skill(None, 4, 2, sets_traps=True),
}

FASTEST_WIN_NODES = 400_000
TRAP_NODES = 1_000_000
"""It stops comparing traps once the move has taken that many nodes in all."""
PATIENCE = 4
"""After that many moves without progress, a bot that cannot win heads straight for the shared win."""
LONGEST_DETOUR = 30
"""After that many moves without progress, a bot that is winning looks for progress rather than for speed."""


class Bot:
    def __init__(self, analysis: Analysis, skill: Skill, random: Random) -> None:
        self.analysis = analysis
        self.played = analysis.played
        self.skill = skill
        leads = analysis.estimates(skill.depth) if skill.depth else analysis.own_estimates()
        liking = {move: lead + random.uniform(0, skill.noise) for move, lead in leads.items()}
        self.moves = sorted(liking, key=lambda move: (self._decency(move), liking[move]), reverse=True)
        """From the best liked down."""
        self.repeating = max(analysis.stood.values()) > 1

    def choose(self) -> Move:
        choice = self.moves[0]
        with self.analysis.trying():
            for choice in self._better_moves():  # noqa: B007 (the last one stands)
                pass
        return choice

    def _decency(self, move: Move) -> int:
        """What needs no search: take a win, and neither end the round badly nor invite that with a pass."""
        analysis, after = self.analysis, self.analysis.after[move]
        if after.outcome:
            return {analysis.won: 2, Result.BOTH_WIN: 1, Result.BOTH_LOSE: -2, analysis.lost: -3}[after.outcome.result]
        finished = after.score[analysis.seat] == ALL_HOME
        if finished and all(after.play(reply).score != (ALL_HOME, ALL_HOME) for reply in after.legal_moves):
            return 2
        return -1 if move == PASS else 0

    def _better_moves(self) -> Iterator[Move]:
        """Each is better than the last, so the search can stop anywhere."""
        analysis = self.analysis
        winning = losing = None
        unrefuted = self.moves.copy()
        for nodes in analysis.slices():
            with analysis.trying(nodes):
                winning = analysis.reaches(self.played, analysis.won)
            if winning:
                yield from self._win()
                return
            with analysis.trying(nodes):
                while unrefuted and analysis.reaches(analysis.after[unrefuted[0]], analysis.lost):
                    del unrefuted[0]
                losing = not unrefuted
            yield (unrefuted or self.moves)[0]
            if winning is not None and losing is not None:
                yield from self._resist() if losing else self._hold(unrefuted)
                return

    def _win(self) -> Iterator[Move]:
        analysis = self.analysis
        yield analysis.keeping(analysis.won)
        # Either measure alone leads to the end. Switching between them need not, so a repetition settles the matter.
        if not self.repeating and self.played.quiet < LONGEST_DETOUR:
            with analysis.trying(min(FASTEST_WIN_NODES, (self.skill.nodes or FASTEST_WIN_NODES * 2) // 2)):
                yield analysis.fastest_win()[0]
                return
        yield analysis.soonest_progress(analysis.won)

    def _hold(self, moves: list[Move]) -> Iterator[Move]:
        """Neither seat can force a win. The first of the moves is safe."""
        analysis = self.analysis
        impatient = self.repeating or self.played.quiet >= PATIENCE
        value = Result.BOTH_WIN if analysis.reaches(self.played, Result.BOTH_WIN) else Result.BOTH_LOSE
        if value is Result.BOTH_WIN:
            yield analysis.keeping(value)
            if impatient:
                yield analysis.soonest_progress(value)
                return
        elif impatient and analysis.is_doomed(self.played, analysis.seat):
            # There is nothing left to play for, so let the round end.
            moves = [PASS, *moves]
            yield next(move for move in moves if analysis.value(analysis.after[move]) is value)
            return
        yield from self._hardest((move for move in moves if analysis.value(analysis.after[move]) is value), value)

    def _resist(self) -> Iterator[Move]:
        return self._hardest((move for move in self.moves if not self.analysis.after[move].outcome), self.analysis.lost)

    def _hardest(self, moves: Iterator[Move], value: Result) -> Iterator[Move]:
        """Moves of equal value, each harder to answer than the last."""
        first = next(moves, None)
        if first is None:
            return
        yield first
        if self.skill.sets_traps:
            with self.analysis.trying(TRAP_NODES - self.analysis.budget.nodes):
                hardest = self._hardness(self.analysis.after[first], value)
                for move in moves:
                    if move != PASS and (hardness := self._hardness(self.analysis.after[move], value)) > hardest:
                        hardest = hardness
                        yield move

    def _hardness(self, played: ClockRound, value: Result) -> float:
        """The share of the opponent's answers that give something away to the bot."""
        analysis = self.analysis
        following = [played.play(move) for move in played.legal_moves if move != PASS]
        if played.to_move is analysis.seat:
            equal = (after for after in following if analysis.value(after) is value)
            return max((self._hardness(after, value) for after in equal), default=0.0)
        if value is analysis.lost:
            slips = sum(not analysis.reaches(after, analysis.lost) for after in following)
        else:
            slips = sum(analysis.reaches(after, analysis.won) for after in following)
        return slips / max(len(following), 1)
