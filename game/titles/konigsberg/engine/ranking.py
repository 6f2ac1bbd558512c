"""A verdict on every walk. The work is shared out in passes that double, so that no hard walk starves the rest."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.analysis.verdict import Verdict
from game.core.rules import Result, Seat
from game.search.kernel import NO_LIMIT
from game.search.team import Team
from game.titles.konigsberg.engine.analysis import Analysis, preference, proved
from game.titles.konigsberg.engine.kernel import unpack
from game.titles.konigsberg.engine.lines import LineFinder
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN
from game.titles.konigsberg.rules import Walk

FIRST_PASS_NODES = 50
"""For each walk."""
FIRST_COUNTING_NODES = 1000
"""For each line. One that needs more is counted after every walk is proved."""
SOLVING_SHARE = 0.8
"""Of an analysis's limits, for finding a best walk. The rest is kept for its line."""
WHOLE_POSITION = ""
"""Stands among the walks for the task of finding a best one."""
BIAS, PROOF_WEIGHT, DISPROOF_WEIGHT = 4.57, 0.9, -2.13
"""The log-odds that a walk does not lose, from the logarithms of the numbers of the opponent's unfinished attack.

`python -m tools.levels.fit_konigsberg_estimate` fits them.
"""
HIGHEST_ESTIMATE = 0.98


def estimate(proof: int, disproof: int) -> float:
    odds = BIAS + PROOF_WEIGHT * math.log(proof) + DISPROOF_WEIGHT * math.log(disproof)
    return HIGHEST_ESTIMATE * math.tanh(odds / 2)


class Ranking:
    def __init__(
        self, team: Team[Analysis], known: dict[Walk, Verdict[Walk]], best: Verdict[Walk] | None, with_lines: bool
    ) -> None:
        """`known` and `best` are what the book has."""
        self._team = team
        self._known = known
        self._best = best
        self._with_lines = with_lines
        self._verdicts = dict(known)
        self._uncounted: set[Walk] = set()
        """The walks whose line is not yet proved to be the fastest win against the longest defence."""
        leader = team.leader
        self._replies = leader.replies
        for walk in leader.legal:
            if walk not in known:
                self._verdicts[walk] = _first_guess(walk, leader.mover, self._replies.get(walk))

    def rank(self) -> list[Verdict[Walk]]:
        self._prove_all()
        if self._with_lines:
            self._team.run(self._count_line, self._best_first(self._uncounted))
        else:
            counted = {*self._known, self._best and self._best.move}
            wins = [walk for walk, verdict in self._verdicts.items() if verdict.standing == 1]
            self._team.run(self._quicken, [walk for walk in wins if walk not in counted])
        self._cap_by_best()
        ranked = [self._verdicts[walk] for walk in self._best_first(self._verdicts)]
        if self._best and ranked[0].proved is self._best.proved:
            ranked[0] = replace(ranked[0], optimal=True)
        return ranked

    def _best_first(self, walks: Iterable[Walk]) -> list[Walk]:
        best_walk = self._best and self._best.move

        def key(walk: Walk) -> tuple[tuple[float, float], bool, int]:
            return preference(self._verdicts[walk]), walk == best_walk, -len(walk)

        return sorted(sorted(walks), key=key, reverse=True)

    def _cap_by_best(self) -> None:
        if self._best:
            for walk, verdict in self._verdicts.items():
                self._verdicts[walk] = _capped(verdict, self._best)

    def _prove_all(self) -> None:
        # One best walk is much cheaper to find than a verdict on each, and it is what a hint needs.
        walks = sorted(self._replies, key=self._replies.__getitem__)
        unfinished = [WHOLE_POSITION, *(walk for walk in walks if not self._verdicts[walk].line_proved)]
        nodes = FIRST_PASS_NODES
        while unfinished:
            self._team.run(partial(self._prove, nodes=nodes), unfinished)
            if self._best:
                # Another thread may have been probing that walk meanwhile.
                self._verdicts[self._best.move] = self._best
            unfinished = [walk for walk in walks if not self._verdicts[walk].proved and not self._team.spent]
            nodes *= 2

    def _prove(self, analysis: Analysis, walk: Walk, nodes: int) -> None:
        if walk == WHOLE_POSITION:
            self._prove_position(analysis)
            return
        verdict = self._verdicts[walk]
        if not verdict.proved:
            verdict = _probe(analysis, verdict, analysis.budget.nodes + nodes)
        # The line is cheapest now, while the table still holds the proof.
        self._verdicts[walk] = self._with_line(analysis, verdict, FIRST_COUNTING_NODES)

    def _prove_position(self, analysis: Analysis) -> None:
        analysis.budget.allow(SOLVING_SHARE if self._with_lines else 1)
        best = self._best or analysis.solve()
        analysis.budget.allow(1)
        if best:
            for counting_nodes in (FIRST_COUNTING_NODES, NO_LIMIT):
                best = self._with_line(analysis, best, counting_nodes)
            self._best = self._verdicts[best.move] = best
            self._cap_by_best()

    def _count_line(self, analysis: Analysis, walk: Walk) -> None:
        self._verdicts[walk] = self._with_line(analysis, self._verdicts[walk], NO_LIMIT)

    def _with_line(self, analysis: Analysis, verdict: Verdict[Walk], counting_nodes: int) -> Verdict[Walk]:
        has_best_line = verdict.line_proved and verdict.move not in self._uncounted
        if not self._with_lines or not verdict.proved or has_best_line:
            return verdict
        finder = LineFinder(analysis, counting_nodes)
        found = finder.with_line(verdict)
        if found and finder.counted:
            self._uncounted.discard(verdict.move)
        elif found:
            self._uncounted.add(verdict.move)
        return found or verdict

    def _quicken(self, analysis: Analysis, walk: Walk) -> None:
        win = self._verdicts[walk]
        while win.moves_to_win and win.moves_to_win > 1 and not analysis.budget.spent:
            moves = analysis.attack(analysis.mover, win.moves_to_win - 1, after=walk)
            if moves < 0:
                break
            win = replace(win, moves_to_win=moves)
        self._verdicts[walk] = win


def _first_guess(walk: Walk, mover: Seat, safe_replies: int | None) -> Verdict[Walk]:
    """`safe_replies` is None for a walk that gives the opponent the shot, and so ends the round."""
    if safe_replies is None:
        return Verdict(walk, -1.0, Result.won_by(mover.other), 0, line=(walk,), line_proved=True)
    return Verdict(walk, estimate(1, max(safe_replies, 1)), line=(walk,))


def _probe(analysis: Analysis, verdict: Verdict[Walk], until: int) -> Verdict[Walk]:
    walk, mover = verdict.move, analysis.mover
    loss = analysis.attack(mover.other, until=until, after=walk)
    if loss == UNKNOWN:
        if analysis.budget.spent:
            return verdict
        reply = unpack(analysis.position.walkers[mover.other], analysis.solver.best)
        return Verdict(walk, estimate(*analysis.solver.numbers()), line=(walk, reply))
    if loss != NO_WIN:
        return proved(walk, mover, mover.other, loss)
    win = analysis.attack(mover, until=until, after=walk)
    if win == UNKNOWN:
        # It does not lose, and draws are rare.
        return replace(verdict, standing=HIGHEST_ESTIMATE)
    return proved(walk, mover, None) if win == NO_WIN else proved(walk, mover, mover, win)


def _capped(verdict: Verdict[Walk], best: Verdict[Walk]) -> Verdict[Walk]:
    """What is proved of the position holds for each of its walks: in a lost one, they all lose as soon or sooner."""
    if best.standing == -1 and preference(verdict) > preference(best):
        return replace(best, move=verdict.move, line=(verdict.move,), line_proved=False)
    if verdict.proved or verdict.standing <= best.standing:
        return verdict
    return replace(verdict, standing=best.standing)
