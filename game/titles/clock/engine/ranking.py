"""A verdict on every move of a Chaos Clock position."""

import math
from dataclasses import replace
from functools import partial

from game.analysis.verdict import Verdict
from game.core.rules import Result, Seat
from game.search.team import Team
from game.titles.clock.engine.analysis import FIRST_SLICE, Analysis
from game.titles.clock.engine.lines import estimated_line, proved_line
from game.titles.clock.engine.solver import NO_COUNT
from game.titles.clock.rules import Move

SHARED = 0.2
"""The standing of a shared win. A shared loss is as far below level."""
CLEAR_ADVANTAGE = 60
"""The advantage in the race, in tenths of an action, that gives a standing of tanh(1), or about 0.76."""
PROOF_GAP = 0.05
"""How far an estimate keeps from the standing of what is proved."""
ESTIMATE_DEPTH = 3
COUNTING_NODES = 200_000
"""What a call may spend on how long its wins take, once it knows who wins."""
LINE_COUNTING_NODES = 4_000_000
"""The same where it gives lines, since only a counted win has its fastest line."""
TEAM_SLICE = 1 << 18
"""The first slice with several threads. Most moves need no more, so few change threads and lose their table."""
WHOLE_POSITION = -1
"""Stands among the moves for the task of proving the position's own value."""


def standing_of(result: Result, seat: Seat) -> float:
    return {Result.won_by(seat): 1.0, Result.BOTH_WIN: SHARED, Result.BOTH_LOSE: -SHARED}.get(result, -1.0)


class Ranking:
    def __init__(self, team: Team[Analysis], with_lines: bool) -> None:
        self._team = team
        self._with_lines = with_lines
        self._seat = team.leader.seat
        self._after = team.leader.after
        self._advantages = team.leader.estimates(ESTIMATE_DEPTH)
        self._value: Result | None = None
        """The position's own."""
        self._proved: dict[Move, Result] = {}
        self._moves_to_win: dict[Move, int] = {}
        self._proved_lines: dict[Move, tuple[Move, ...]] = {}
        self._estimated_lines: dict[Move, tuple[Move, ...]] = {}
        if with_lines:
            self._estimated_lines = {move: estimated_line(team.leader, move, ESTIMATE_DEPTH) for move in self._after}

    def rank(self) -> list[Verdict[Move]]:
        self._prove_all()
        self._count_wins()
        return sorted(map(self._verdict, self._after), key=self._preference, reverse=True)

    def _prove_all(self) -> None:
        """The moves get slices of nodes that double, so that a hard one does not starve the easy ones behind it."""
        unfinished, nodes = list(self._after), FIRST_SLICE
        if len(self._team.searchers) > 1:
            nodes = TEAM_SLICE
            unfinished = self._prove_slice(unfinished, nodes)
        if unfinished:
            # The position comes first, since a hint needs only a best move, and no estimate may rank above that.
            unfinished.insert(0, WHOLE_POSITION)
        while unfinished and not self._team.spent:
            unfinished = self._prove_slice(unfinished, nodes)
            nodes *= 2

    def _prove_slice(self, moves: list[Move], nodes: int) -> list[Move]:
        """Returns the moves that need more nodes."""
        wanting_more: set[Move] = set()
        self._team.run(partial(self._prove, nodes=nodes, wanting_more=wanting_more), moves)
        return [move for move in moves if move in wanting_more]

    def _prove(self, analysis: Analysis, move: Move, nodes: int, wanting_more: set[Move]) -> None:
        if move == WHOLE_POSITION:
            self._prove_position(analysis)
            return
        last_node = analysis.budget.nodes + nodes
        with analysis.trying(nodes):
            if move not in self._proved:
                self._proved[move] = analysis.value(self._after[move])
            if self._with_lines and (line := proved_line(analysis, move, self._proved[move])):
                self._proved_lines[move] = line
            return
        # A question that stops short of its slice has met the limits or filled the table.
        if analysis.budget.nodes >= last_node:
            wanting_more.add(move)

    def _prove_position(self, analysis: Analysis) -> None:
        with analysis.trying():
            self._value = value = analysis.value(analysis.played)
            keeping = self._after if value is analysis.lost else [analysis.keeping(value)]
            self._proved.update(dict.fromkeys(keeping, value))

    def _count_wins(self) -> None:
        """Find how long each win takes. All are tried at one length before the next, so an uncounted one is longer."""
        last_node = self._team.nodes + (LINE_COUNTING_NODES if self._with_lines else COUNTING_NODES)
        waiting = [move for move in self._after if move in self._proved and self._proved[move].winner is not None]
        for moves in range(NO_COUNT):
            longer: set[Move] = set()
            self._team.run(partial(self._count, moves=moves, last_node=last_node, longer=longer), waiting)
            waiting = [move for move in waiting if move not in self._moves_to_win]
            if not waiting or len(longer) < len(waiting):
                return

    def _count(self, analysis: Analysis, move: Move, moves: int, last_node: int, longer: set[Move]) -> None:
        after, winner = self._after[move], self._proved[move].winner
        assert winner is not None
        moves_left = moves - (winner is self._seat)
        with analysis.trying(last_node - self._team.nodes):
            if not analysis.wins_within(after, winner, moves_left):
                longer.add(move)
                return
            self._moves_to_win[move] = moves
            if self._with_lines and (line := analysis.winning_line(after, winner, moves_left)):
                self._proved_lines[move] = (move, *line)

    def _verdict(self, move: Move) -> Verdict[Move]:
        verdict = Verdict(move, self._estimate(move), line=self._estimated_lines.get(move, ()))
        if result := self._proved.get(move):
            verdict = replace(
                verdict,
                standing=standing_of(result, self._seat),
                proved=result,
                moves_to_win=self._moves_to_win.get(move),
                optimal=result is self._value,
            )
        if line := self._proved_lines.get(move):
            verdict = replace(verdict, line=line, line_proved=True)
        return verdict

    def _estimate(self, move: Move) -> float:
        ceiling = standing_of(self._value, self._seat) if self._value else 1.0
        estimate = min(math.tanh(self._advantages[move] / CLEAR_ADVANTAGE), ceiling - PROOF_GAP)
        return max(estimate, PROOF_GAP - 1)

    def _preference(self, verdict: Verdict[Move]) -> tuple[float, ...]:
        """Win soon and lose late. Then prefer progress and new positions, so that hints never lead round in circles."""
        after = self._after[verdict.move]
        length = NO_COUNT if verdict.moves_to_win is None else verdict.moves_to_win
        novelty = -self._team.leader.stood[after.position]
        return (
            verdict.standing,
            -verdict.standing * length,
            after.step.progress,
            novelty,
            self._advantages[verdict.move],
        )
