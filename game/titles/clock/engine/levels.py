"""How the eight levels choose a move in Chaos Clock: by an estimate of the race, overruled by what they can prove.

With a proved win, a bot plays a fastest one or, if that is too costly to count, the shortest way to progress that keeps
it. It keeps a proved shared result, and after `PATIENCE` quiet moves or a repetition it heads for the end. With a
proved loss, it plays a move that does not end the round.

To refute a win takes far fewer nodes than to prove one. So with too little time for a proof, level 8 plays a move whose
win is still unrefuted, or else one that it has proved safe. Where a proof leaves a choice, it takes the move with the
largest share of replies that give something away.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.bots.styles import Style
from game.core.rules import Result, Seat
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.engine.traits import ClockTraits
from game.titles.clock.rules import ALL_HOME, PASS, Move


@dataclass(frozen=True)
class Skill:
    nodes: int | None
    """For the estimates and the proofs together."""
    depth: int
    """How many moves its estimates look ahead. At 0 it minds only its own pieces, as a beginner does."""
    noise: int
    """The most by which it overrates a move, in tenths of an action."""
    taste: int = 0
    """The most that its style adds to a move, in the same units."""
    attention: float = 1
    """See `Traits.noticed`. It plays a move that it overlooked only if a proof or the round's end points to it."""
    expert: bool = False
    """Whether it guesses well at what it cannot prove in time, and sets traps."""


SKILLS = {
    1: Skill(0, 0, noise=8, taste=8, attention=0.5),
    2: Skill(20, 1, noise=8, taste=10, attention=0.75),
    3: Skill(200, 2, noise=6, taste=11, attention=0.85),
    4: Skill(1_000, 2, noise=4, taste=14),
    5: Skill(4_000, 3, noise=3, taste=16),
    6: Skill(16_000, 3, noise=3, taste=8),
    7: Skill(70_000, 4, noise=2, taste=8),
    8: Skill(None, 4, noise=2, expert=True),
}

FASTEST_WIN_NODES = 400_000
TRAP_NODES = 1_000_000
"""It stops comparing traps once the move has taken that many nodes in all."""
WIN_SHARE = 4
"""How many times as many nodes it spends on its own win as on the safety of one move."""
PATIENCE = 4
"""After that many moves without progress, a bot that cannot win heads straight for the shared win."""
LONGEST_DETOUR = 30
"""After that many moves without progress, a bot that is winning looks for progress rather than for speed."""


class Bot:
    def __init__(self, analysis: Analysis, skill: Skill, style: Style | None, random: Random) -> None:
        self.analysis = analysis
        self.played = analysis.played
        self.skill = skill
        leads = analysis.estimates(skill.depth) if skill.depth else analysis.own_estimates()
        traits = ClockTraits(self.played.position, analysis.after)
        likings = traits.likings(list(leads), style)
        noticed = traits.noticed([move for move in leads if move != PASS] or [PASS], skill.attention, random)

        def merit(move: Move) -> tuple[int, bool, float]:
            score = leads[move] + random.uniform(0, skill.noise) + skill.taste * likings[move]
            return self._obvious_value(move), move in noticed, score

        self.moves = sorted(leads, key=merit, reverse=True)
        """From the most merit down."""
        self.repeating = max(analysis.stood.values()) > 1

    def choose(self) -> Move:
        """The last of the ever better moves that it finds within its limits."""
        choice = self.moves[0]
        # The solver sees sure leads without a node, which a beginner does not. It only helps to end a hopeless round.
        if self.skill.nodes == 0 and not self.analysis.is_doomed(self.played, self.analysis.seat):
            return choice
        with self.analysis.trying():
            for choice in self._expert_moves() if self.skill.expert else self._better_moves():  # noqa: B007
                pass
        return choice

    def _obvious_value(self, move: Move) -> int:
        """What needs no search: take a win, and neither end the round badly nor invite that with a pass."""
        analysis, after = self.analysis, self.analysis.after[move]
        if after.outcome:
            return {analysis.won: 2, Result.BOTH_WIN: 1, Result.BOTH_LOSE: -2, analysis.lost: -3}[after.outcome.result]
        finished = after.score[analysis.seat] == ALL_HOME
        if finished and all(after.play(reply).score != (ALL_HOME, ALL_HOME) for reply in after.legal_moves):
            return 2
        return -1 if move == PASS else 0

    def _better_moves(self) -> Iterator[Move]:
        """Each is better than the last, so the search can stop anywhere. It trusts a move until that is refuted."""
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

    def _expert_moves(self) -> Iterator[Move]:
        """The same, with better guesses for when the time is too short for a proof.

        To refute a win takes far fewer nodes than to prove one. So a move whose win is still unrefuted probably wins,
        and a move that is not soon proved safe probably loses.
        """
        analysis = self.analysis
        may_win = self.moves.copy()
        # A move that leaves a piece unable to get home is easily safe, but gives up the shared win.
        dooming = [move for move in self.moves if any(analysis.is_doomed(analysis.after[move], seat) for seat in Seat)]
        others = [move for move in self.moves if move not in dooming]
        loses: dict[Move, bool] = {}
        for nodes in analysis.slices():
            wins = False
            with analysis.trying(WIN_SHARE * nodes):
                while may_win and not analysis.reaches(analysis.after[may_win[0]], analysis.won):
                    del may_win[0]
                wins = bool(may_win)
            if wins:
                yield may_win[0]
                yield from self._win()
                return
            candidates = [*may_win[:1], *others, *dooming]
            safe = next((move for move in candidates if self._is_safe(move, loses, nodes)), None)
            yield next((move for move in candidates if not loses.get(move)), self.moves[0]) if safe is None else safe
            if all(map(loses.get, self.moves)):
                yield from self._resist()
                return
            if not may_win and safe is not None and (safe in others or all(map(loses.get, others))):
                yield from self._hold([move for move in self.moves if not loses.get(move)])
                return

    def _is_safe(self, move: Move, loses: dict[Move, bool], nodes: int) -> bool:
        """Whether that many nodes prove that the move does not lose. `loses` keeps what is proved."""
        with self.analysis.trying(nodes):
            if move not in loses:
                loses[move] = self.analysis.reaches(self.analysis.after[move], self.analysis.lost)
        return loses.get(move) is False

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
        """Neither seat can force a win. The moves are those that are not known to lose."""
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
        if self.skill.expert:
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
