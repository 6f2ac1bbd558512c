"""The engine of Chaos Clock. It solves the game from any position, and estimates only when it is cut short.

A value takes up to three questions to the solver: can Even force a win, can Odd, and can the shared win be reached past
no forced one. A question is closed without search when the seeker has a piece that can never get home, or when one seat
has a sure lead. A bot's search also bars the positions that have stood twice, and checks that the next progress comes
before the hundredth quiet move.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from game.analysis.kernel_engine import KernelEngine
from game.analysis.verdict import Verdict
from game.bots.styles import STYLES
from game.core.round import Round
from game.core.rules import Result, Seat, Step
from game.search.limits import Limits
from game.search.team import Team, team_size
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.engine.kernel import Dial
from game.titles.clock.engine.levels import SKILLS, Bot
from game.titles.clock.engine.ranking import COUNTING_NODES, Ranking, standing_of
from game.titles.clock.engine.solver import NO_COUNT
from game.titles.clock.rules import Move, Position

SHORT_WIN = 8
"""Before `wins_within` looks for a longer win than this, it asks whether there is any win, which costs less."""
MOST_THREADS = 2
"""Each has a table of its own, which can grow large, and they repeat some of each other's work."""


class ClockEngine(KernelEngine[Position, Move]):
    state_type = Dial

    def decode(self, position: Position, packed: int) -> Move:
        return packed

    def choose(self, played: ClockRound, level: int, random: Random, limits: Limits, lead: int | None = None) -> Move:
        with self._analysing(played, limits, SKILLS[level].nodes) as analysis:
            return Bot(analysis, SKILLS[level], STYLES.get(level), random).choose()

    def rank(self, played: ClockRound, limits: Limits, lead: int | None = None) -> list[Verdict[Move]]:
        return self._rank(played, limits, with_lines=False)

    def analyse(self, played: ClockRound, limits: Limits, lead: int | None = None) -> list[Verdict[Move]]:
        return self._rank(played, limits, with_lines=True)

    def solve(self, position: Position, limits: Limits) -> Verdict[Move] | None:
        verdict = None
        with self._analysing(Round(self.rules, Step(position)), limits) as analysis, analysis.trying():
            value = analysis.value(analysis.played)
            verdict = Verdict(analysis.keeping(value), standing_of(value, position.seat), value)
            if value is analysis.won:
                with analysis.trying(COUNTING_NODES):
                    move, moves = analysis.fastest_win()
                    verdict = replace(verdict, move=move, moves_to_win=moves)
        return verdict

    def wins_within(self, position: Position, seat: Seat, moves: int, limits: Limits) -> bool | None:
        with self._analysing(Round(self.rules, Step(position)), limits) as analysis, analysis.trying():
            if moves > SHORT_WIN and not analysis.reaches(analysis.played, Result.won_by(seat)):
                return False
            return any(analysis.wins_within(analysis.played, seat, most) for most in range(min(moves, NO_COUNT) + 1))
        return None

    @contextmanager
    def _analysing(self, played: ClockRound, limits: Limits, nodes: int | None = None) -> Iterator[Analysis]:
        analysis = Analysis(played, limits, nodes)
        yield analysis
        self.nodes, self.depth = analysis.budget.nodes, analysis.depth

    def _rank(self, played: ClockRound, limits: Limits, with_lines: bool) -> list[Verdict[Move]]:
        team = Team(Analysis(played, limits) for _thread in range(team_size(limits, MOST_THREADS)))
        verdicts = Ranking(team, with_lines).rank()
        self.nodes = team.nodes
        self.depth = max(analysis.depth for analysis in team.searchers)
        return verdicts


ENGINE = ClockEngine
