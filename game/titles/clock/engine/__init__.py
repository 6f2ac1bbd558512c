"""The engine of Chaos Clock. It solves the game from any position, and estimates only when it is cut short."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from game.analysis.kernel_engine import KernelEngine
from game.analysis.reasons import Reason
from game.analysis.verdict import Verdict
from game.core.language import N_
from game.core.round import Round
from game.core.rules import Result, Seat, Step
from game.search.limits import Limits
from game.titles.clock.engine.analysis import Analysis, ClockRound
from game.titles.clock.engine.kernel import Dial
from game.titles.clock.engine.levels import SKILLS, Bot
from game.titles.clock.engine.solver import NO_COUNT
from game.titles.clock.rules import PASS, ActsAgain, CameHome, Captured, Move, Position, owner

SHARED = 0.2
"""The standing of a shared win. A shared loss is as far below level."""
CLEAR_LEAD = 60
"""The lead, in tenths of an action, at which a seat stands three quarters of the way to a win."""
MARGIN = 0.05
"""How far an estimate keeps from the standing of what is proved."""
ESTIMATE_DEPTH = 3
SHORT_WIN = 8
"""It costs less to rule out any win at all than to rule out one of more moves than this."""
COUNTING_NODES = 200_000
"""What a call may spend on how long its wins take, once it knows who wins."""


class ClockEngine(KernelEngine[Position, Move]):
    state_type = Dial

    def decode(self, position: Position, packed: int) -> Move:
        return packed

    def choose(self, played: ClockRound, level: int, random: Random, limits: Limits, lead: int | None = None) -> Move:
        with self._analysing(played, limits, SKILLS[level].nodes) as analysis:
            return Bot(analysis, SKILLS[level], random).choose()

    def rank(self, played: ClockRound, limits: Limits, lead: int | None = None) -> list[Verdict[Move]]:
        with self._analysing(played, limits) as analysis:
            leads = analysis.estimates(ESTIMATE_DEPTH)
            verdicts = _verdicts(analysis, leads)
            with analysis.trying(COUNTING_NODES):
                for winner in (analysis.seat, analysis.seat.other):
                    _count_moves(analysis, verdicts, winner)

        def preference(verdict: Verdict[Move]) -> tuple[float, ...]:
            """Win soon and lose late. Beyond that, someone who takes every hint should come to the end."""
            after = analysis.after[verdict.move]
            length = NO_COUNT if verdict.moves_to_win is None else verdict.moves_to_win
            novelty = -analysis.stood[after.position]
            return (verdict.standing, -verdict.standing * length, after.step.progress, novelty, leads[verdict.move])

        return sorted(verdicts.values(), key=preference, reverse=True)

    def solve(self, position: Position, limits: Limits) -> Verdict[Move] | None:
        verdict = None
        with self._analysing(Round(self.rules, Step(position)), limits) as analysis, analysis.trying():
            value = analysis.value(analysis.played)
            verdict = Verdict(analysis.keeping(value), _standing(value, position.seat), value)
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

    def reason(self, played: ClockRound, verdict: Verdict[Move]) -> Reason | None:
        seat = played.position.seat
        after = played.play(verdict.move)
        if after.outcome and after.outcome.result is Result.BOTH_WIN:
            return Reason(N_("Brings the last piece home, and you both win"))
        if verdict.proved is Result.won_by(seat.other):
            return None
        if verdict.move == PASS:
            return Reason(N_("Ends the round before you can lose alone")) if after.outcome else None
        events = {type(event): event for event in after.step.events}
        if ActsAgain in events:
            return Reason(N_("Drops the {piece} with a capture, so you act again"), {"piece": verdict.move})
        if CameHome in events and owner(verdict.move) is seat:
            return Reason(N_("Brings the {piece} home"), {"piece": verdict.move})
        if isinstance(captured := events.get(Captured), Captured) and owner(captured.piece) is seat:
            return Reason(N_("Takes the {piece} into your hand, ready to drop"), {"piece": captured.piece})
        return None

    @contextmanager
    def _analysing(self, played: ClockRound, limits: Limits, nodes: int | None = None) -> Iterator[Analysis]:
        analysis = Analysis(played, limits, nodes)
        yield analysis
        self.nodes, self.depth = analysis.budget.nodes, analysis.depth


def _standing(result: Result, seat: Seat) -> float:
    return {Result.won_by(seat): 1.0, Result.BOTH_WIN: SHARED, Result.BOTH_LOSE: -SHARED}.get(result, -1.0)


def _verdicts(analysis: Analysis, leads: dict[Move, int]) -> dict[Move, Verdict[Move]]:
    proved: dict[Move, Result] = {}
    value = None
    ceiling = 1.0
    # A best move comes first, since a hint needs no more, and no estimate may rank above it.
    with analysis.trying():
        value = analysis.value(analysis.played)
        ceiling = _standing(value, analysis.seat)
        if value is analysis.lost:
            proved = dict.fromkeys(analysis.after, value)
        else:
            proved[analysis.keeping(value)] = value
    for nodes in analysis.slices():
        for move, after in analysis.after.items():
            with analysis.trying(nodes):
                proved[move] = proved.get(move) or analysis.value(after)
    verdicts = {
        move: Verdict(move, _standing(result, analysis.seat), result, optimal=result is value)
        for move, result in proved.items()
    }
    for move, lead in leads.items():
        estimate = max(min(math.tanh(lead / CLEAR_LEAD), ceiling - MARGIN), MARGIN - 1)
        verdicts.setdefault(move, Verdict(move, estimate))
    return verdicts


def _count_moves(analysis: Analysis, verdicts: dict[Move, Verdict[Move]], winner: Seat) -> None:
    """Fill in how long each of that seat's wins takes, the shortest first."""
    waiting = [move for move, verdict in verdicts.items() if verdict.proved is Result.won_by(winner)]
    for moves in range(NO_COUNT):
        for move in waiting.copy():
            if analysis.wins_within(analysis.after[move], winner, moves - (winner is analysis.seat)):
                verdicts[move] = replace(verdicts[move], moves_to_win=moves)
                waiting.remove(move)


ENGINE = ClockEngine
