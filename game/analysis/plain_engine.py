"""An engine that needs nothing but a game's rules: alpha-beta in plain Python, which judges by the score."""

import math
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from game.analysis.engine import Engine
from game.analysis.stakes import Stake, lead_of
from game.analysis.verdict import Verdict
from game.core.match import BOT_LEVELS
from game.core.round import Round
from game.core.rules import M, P, Result, Seat, Step
from game.search.limits import Limits

WON = 1_000_000
"""A win's value, less one for each move that the winner needs. Any lead in the score is worth far less."""
CLEAR_LEAD = 4
"""The lead in the score that gives a standing of tanh(1), or about 0.76."""
LEVEL_NODES = (0, 100, 300, 1000, 2000, 4000, 8000, 16000)
"""The nodes that each level may search, besides one for each legal move."""
LEVEL_NOISE = (0.6, 0.45, 0.3, 0.2, 0.1, 0.05, 0.02, 0.0)
"""The most by which each level overrates a move whose result it has not proved."""


class _CutShort(Exception):
    pass


class PlainEngine(Engine[P, M]):
    def choose(self, played: Round[P, M], level: int, random: Random, limits: Limits, lead: int | None = None) -> M:
        index = BOT_LEVELS.index(level)
        stake = Stake.of(self.rules, lead)
        nodes = len(played.legal_moves) + LEVEL_NODES[index]
        verdicts = self._deepen(played, limits, stake, lead, nodes)
        if stake.result(verdicts[0]) is Result.won_by(self._seat):
            return verdicts[0].move
        lost = Result.won_by(self._seat.other)
        playable = [verdict for verdict in verdicts if stake.result(verdict) is not lost] or verdicts[:1]
        random.shuffle(playable)
        return max(playable, key=lambda verdict: verdict.standing + random.uniform(0, LEVEL_NOISE[index])).move

    def rank(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        return self._deepen(played, limits, Stake.of(self.rules, lead), lead, past_a_win=True)

    def analyse(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        return self.rank(played, limits, lead)

    def solve(self, position: P, limits: Limits) -> Verdict[M] | None:
        verdicts = self._deepen(Round(self.rules, Step(position)), limits, Stake.ROUND, None)
        return verdicts[0] if verdicts and Stake.ROUND.best_is_proved(verdicts, self._seat) else None

    def wins_within(self, position: P, seat: Seat, moves: int, limits: Limits) -> bool | None:
        self._begin(limits)
        self.depth = moves
        try:
            return self._forces(Round(self.rules, Step(position)), seat, moves)
        except _CutShort:
            return None

    def _begin(self, limits: Limits, nodes: float = math.inf) -> None:
        self.nodes = self.depth = 0
        self._limits = limits
        self._most_nodes = nodes if limits.nodes is None else min(nodes, limits.nodes)

    def _visit(self, played: Round[P, M], move: M) -> Round[P, M]:
        if self.nodes >= self._most_nodes or self._limits.expired:
            raise _CutShort
        self.nodes += 1
        return played.play(move)

    def _forces(self, played: Round[P, M], seat: Seat, moves: int) -> bool:
        if played.outcome:
            return played.outcome.result.winner is seat
        following = (self._visit(played, move) for move in played.legal_moves)
        if played.to_move is seat:
            return moves > 0 and any(self._forces(after, seat, moves - 1) for after in following)
        return all(self._forces(after, seat, moves) for after in following)

    def _deepen(
        self,
        played: Round[P, M],
        limits: Limits,
        stake: Stake,
        lead: int | None,
        nodes: float = math.inf,
        past_a_win: bool = False,
    ) -> list[Verdict[M]]:
        """Rank the moves by iterative deepening. Unless `past_a_win`, stop once the best move is proved."""
        self._begin(limits, nodes)
        self._seat = played.position.seat
        self._stake = stake
        self._lead = lead_of(self._seat, lead) or 0
        verdicts = [Verdict(move, 0.0, line=(move,)) for move in played.legal_moves]
        with suppress(_CutShort):
            for depth in count(1):
                self._looked_to_the_end = True
                # Standings from different depths cannot be compared, so an unfinished pass is thrown away.
                # The first pass is kept even then, since there is nothing older to fall back on.
                deeper = verdicts if depth == 1 else verdicts.copy()
                for index, verdict in enumerate(verdicts):
                    if not verdict.proved:
                        after = self._visit(played, verdict.move)
                        deeper[index] = self._judge(after, verdict.move, depth - 1)
                verdicts = sorted(deeper, key=_merit, reverse=True)
                self.depth = depth
                if self._looked_to_the_end or depth == limits.depth:
                    break
                if not past_a_win and stake.best_is_proved(verdicts, self._seat):
                    break
        return sorted(verdicts, key=_merit, reverse=True)

    def _judge(self, after: Round[P, M], move: M, depth: int) -> Verdict[M]:
        self._only_draws = self._exact = True
        value, replies = self._search(after, depth, -WON, WON, (1, 0))
        verdict = (
            self._judge_result(after, move, value) if self._stake is Stake.ROUND else self._judge_margin(move, value)
        )
        return replace(verdict, line=(move, *replies), line_proved=verdict.proves_something)

    def _judge_result(self, after: Round[P, M], move: M, value: int) -> Verdict[M]:
        """For a game of one round."""
        if abs(value) > WON // 2:
            winner = self._seat if value > 0 else self._seat.other
            return Verdict(move, math.copysign(1, value), Result.won_by(winner), WON - abs(value))
        if after.outcome:
            return Verdict(move, 0.0, after.outcome.result)
        return Verdict(move, math.tanh(value / CLEAR_LEAD), Result.DRAW if self._only_draws else None)

    def _judge_margin(self, move: M, margin: int) -> Verdict[M]:
        """For a game whose rounds are added up."""
        total = self._lead + margin
        standing = math.tanh(total / CLEAR_LEAD)
        if not self._exact:
            return Verdict(move, standing, margin=margin)
        match = None
        if self._stake is Stake.MATCH:
            match = self._result(total)
            standing = (total > 0) - (total < 0)
        return Verdict(move, standing, self._result(margin), match=match, margin=margin, margin_proved=True)

    def _result(self, margin: int) -> Result:
        return Result.by_score((0, margin) if self._seat else (margin, 0))

    def _search(
        self, played: Round[P, M], depth: int, alpha: int, beta: int, made: tuple[int, int]
    ) -> tuple[int, tuple[M, ...]]:
        """The value for the seat at the root, and the principal variation if the value is inside the window.

        `made` counts that seat's moves and its opponent's since the root.
        """
        if played.outcome:
            return self._final_value(played, played.outcome.result, made), ()
        if depth == 0:
            self._only_draws = self._exact = self._looked_to_the_end = False
            return self._margin(played), ()
        own = played.to_move is self._seat
        made = (made[0] + own, made[1] + (not own))
        line: tuple[M, ...] = ()
        for move in played.legal_moves:
            value, replies = self._search(self._visit(played, move), depth - 1, alpha, beta, made)
            if own and value > alpha:
                alpha, line = value, (move, *replies)
            elif not own and value < beta:
                beta, line = value, (move, *replies)
            if alpha >= beta:
                break
        return alpha if own else beta, line

    def _final_value(self, played: Round[P, M], result: Result, made: tuple[int, int]) -> int:
        if self._stake is not Stake.ROUND:
            return self._margin(played)
        if result.winner is not None:
            return WON - made[0] if result.winner is self._seat else made[1] - WON
        # A shared result is not zero-sum, so alpha-beta proves nothing about it.
        self._only_draws &= result is Result.DRAW
        return 0

    def _margin(self, played: Round[P, M]) -> int:
        return played.score[self._seat] - played.score[self._seat.other]


def _merit(verdict: Verdict[M]) -> tuple[float, bool, float, float]:
    """The sort key: standing first. Among equals, avoid a shared loss, widen the margin, win soon and lose late."""
    haste = -verdict.standing * (verdict.moves_to_win or 0)
    return (verdict.standing, verdict.proved is not Result.BOTH_LOSE, verdict.margin or 0, haste)
