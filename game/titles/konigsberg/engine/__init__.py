"""Königsberg's engine: the opening book, and then proof-number search.

A new position starts with its count of safe walks, so those that leave the fewest replies are tried first. The solver
finds any win first, and then ever shorter ones. The limit of 100 quiet moves makes the game finite, so a draw is a
position where both seats' attacks fail. A bot's search also counts the positions that have stood before. A walk that a
ranking has no time to prove is estimated from the proof numbers.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from game.analysis.kernel_engine import KernelEngine
from game.analysis.verdict import Verdict
from game.bots.styles import STYLES
from game.core.round import Round
from game.core.rules import Rules, Seat, Step
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.team import Team, team_size
from game.titles.konigsberg.engine import levels, symmetry
from game.titles.konigsberg.engine.analysis import Analysis
from game.titles.konigsberg.engine.book import best_of, shipped_book
from game.titles.konigsberg.engine.kernel import Bridges, unpack
from game.titles.konigsberg.engine.ranking import Ranking
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN, Solver
from game.titles.konigsberg.rules import Position, Walk

RESERVE = 0.2
"""The share of its limits that a bot keeps back, to find a sound walk if its search proves nothing."""


class KonigsbergEngine(KernelEngine[Position, Walk]):
    state_type = Bridges

    def __init__(self, rules: Rules[Position, Walk]) -> None:
        super().__init__(rules)
        self.book = shipped_book()
        self._solvers = [Solver()]
        """One for each thread that a ranking has used."""

    def choose(
        self, played: Round[Position, Walk], level: int, random: Random, limits: Limits, lead: int | None = None
    ) -> Walk:
        skill = levels.SKILLS[level]
        with self.analysing(played, _without_reserve(limits), skill.nodes) as analysis:
            bot = levels.Bot(analysis, skill, STYLES.get(level), random)
            if best := self._book_best(analysis, skill):
                return bot.choose_from_book([verdict.move for verdict in best])
            if walk := bot.choose(played.ply):
                return walk
        spent = self.nodes
        reserve = int(skill.nodes * RESERVE)
        with self.analysing(
            played, limits, reserve if limits.nodes is None else min(reserve, limits.nodes - spent)
        ) as rest:
            walk = rest.longest_defence(skill.loss_depth)
        self.nodes += spent
        return walk

    def rank(self, played: Round[Position, Walk], limits: Limits, lead: int | None = None) -> list[Verdict[Walk]]:
        return self._rank(played, limits, with_lines=False)

    def analyse(self, played: Round[Position, Walk], limits: Limits, lead: int | None = None) -> list[Verdict[Walk]]:
        return self._rank(played, limits, with_lines=True)

    def solve(self, position: Position, limits: Limits) -> Verdict[Walk] | None:
        if self.rules.outcome(position):
            return None
        with self.analysing(Round(self.rules, Step(position)), limits) as analysis:
            return next(iter(self._book_best(analysis)), None) or analysis.solve()

    def wins_within(self, position: Position, seat: Seat, moves: int, limits: Limits) -> bool | None:
        with self.analysing(Round(self.rules, Step(position)), limits) as analysis:
            found = analysis.attack(seat, moves)
        return None if found == UNKNOWN else found != NO_WIN

    def hides_solution(self, played: Round[Position, Walk]) -> bool:
        return not played.position.bridges

    def canonical(self, position: Position) -> Position:
        return symmetry.canonical(position)

    def decode(self, position: Position, packed: int) -> Walk:
        return unpack(position.walkers[position.seat], packed)

    @contextmanager
    def analysing(self, played: Round[Position, Walk], limits: Limits, nodes: int | None = None) -> Iterator[Analysis]:
        analysis = self._new_analysis(self._solvers[0], played, Budget(limits, nodes))
        yield analysis
        self.nodes, self.depth = analysis.budget.nodes, analysis.depth

    def _new_analysis(self, solver: Solver, played: Round[Position, Walk], budget: Budget) -> Analysis:
        board = self.board(played)
        assert isinstance(board, Bridges)
        return Analysis(solver, board, played.position, budget)

    def _rank(self, played: Round[Position, Walk], limits: Limits, with_lines: bool) -> list[Verdict[Walk]]:
        if played.outcome:
            return []
        threads = team_size(limits)
        while len(self._solvers) < threads:
            self._solvers.append(Solver())
        team = Team(self._new_analysis(solver, played, Budget(limits)) for solver in self._solvers[:threads])
        book_best = next(iter(self._book_best(team.leader)), None)
        verdicts = Ranking(team, self.book.verdicts(played.position), book_best, with_lines).rank()
        self.nodes = team.nodes
        self.depth = max(analysis.depth for analysis in team.searchers)
        return verdicts

    def _book_best(self, analysis: Analysis, skill: levels.Skill = levels.TOP) -> list[Verdict[Walk]]:
        verdicts = {walk: skill.sees(verdict) for walk, verdict in self.book.verdicts(analysis.position).items()}
        best = best_of(verdicts, len(analysis.board.safe_moves())) if verdicts else []
        if best:
            analysis.depth = 2 * (best[0].moves_to_win or 0)
        return best


def _without_reserve(limits: Limits) -> Limits:
    nodes = limits.nodes and int(limits.nodes * (1 - RESERVE))
    shorter = replace(limits, nodes=nodes, seconds=limits.seconds and limits.seconds * (1 - RESERVE))
    shorter.started = limits.started
    return shorter


ENGINE = KonigsbergEngine
