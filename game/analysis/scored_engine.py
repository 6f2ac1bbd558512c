"""The engine of a game that is played for points: levels, rankings and proofs, all by one alpha-beta search."""

import json
import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

from game.analysis.kernel_engine import KernelEngine
from game.analysis.margins import Bounds, MarginProver
from game.analysis.verdict import Verdict
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import M, P, Result, Rules, Seat, Step
from game.search.alphabeta import MAX_DEPTH, Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import POINT, ScoredState

SUREST_GUESS = 0.99
CLEAR_MARGIN = 3.4
"""The margin that gives a standing of tanh(1) with a round to come, since a round's margin varies by about 2.7."""
PROOF_SHARE = 0.3
"""Of the nodes of a ranking. Above it, no deeper proof is begun."""


class Skill(NamedTuple):
    nodes: int
    noise: float
    """In points: how much worse than the best a move may look and still be chosen."""
    insight: float = 1
    """How much it heeds the evaluation. At 0 it sees only the score, as a beginner does."""


class Proof(NamedTuple):
    sign: int
    """For the seat that moves: 1 wins, 0 draws, -1 loses."""
    plies: int


class ScoredEngine(KernelEngine[P, M]):
    state_type: ClassVar[type[ScoredState]]
    skills: ClassVar[Sequence[Skill]]
    """By level. Those without noise never miss a win that they see."""
    opening: ClassVar[int]
    """For this many moves every level has at least `opening_noise`, so that its games differ."""
    opening_noise: ClassVar[float]

    def __init__(self, rules: Rules[P, M]) -> None:
        super().__init__(rules)
        self.weights: list[list[int]] = json.loads(self.weights_file.read_text(encoding="utf-8"))
        """By stage and feature."""

    @property
    def weights_file(self) -> Path:
        return TITLES[self.rules.id].levels / "weights.json"

    @abstractmethod
    def margin(self, position: P, points: float, lead: int | None) -> float:
        """The mover's expected margin at the round's end, after a move that the search values at `points`."""

    @abstractmethod
    def standing(self, position: P, points: float, lead: int) -> float:
        """The expected result of the match, from -1 to 1, after such a move in its last round."""

    def board(self, played: Round[P, M], lead: int | None = None, insight: float = 1) -> ScoredState:
        board = self.state_type(list(played.repeatable())[::-1])
        board.aim([int(weight * insight) for row in self.weights for weight in row], lead)
        return board

    def skill(self, position: P, level: int) -> Skill:
        return self.skills[level - 1]

    def choose(self, played: Round[P, M], level: int, random: Random, limits: Limits, lead: int | None = None) -> M:
        nodes, noise, insight = self.skill(played.position, level)
        if played.ply < self.opening:
            noise = max(noise, self.opening_noise)
        board = self.board(played, lead, insight)
        move, _value = self.best_move(board, Budget(limits, nodes), noise, random, lead)
        return self.decode(played.position, move)

    def best_move(
        self, board: ScoredState, budget: Budget, noise: float, random: Random, lead: int | None = None
    ) -> tuple[int, int]:
        """The packed move that is best once each has drawn its noise, and its value without that."""
        search = Search(board, budget)
        moves = board.legal_moves()
        # A move that wins the round at once also has the widest margin left, so it is never bad for the match.
        if wins := _immediate_wins(board, lead) or _immediate_wins(board, None):
            moves, noise = wins, 0
        random.shuffle(moves)
        bonuses = {move: int(random.random() * noise * POINT) for move in moves}
        values = {move: search.glance(move) + bonuses[move] for move in moves}
        moves.sort(key=lambda move: -values[move])
        self.depth = 1
        for depth in range(2, MAX_DEPTH if len(moves) > 1 else 0):
            found = search.sweep(moves, [bonuses[move] for move in moves], depth, False)
            # A sweep that was cut short still counts: it began with the best move so far.
            values.update(zip(moves, (value for value, _settled in found), strict=False))
            moves[: len(found)] = sorted(moves[: len(found)], key=lambda move: -values[move])
            if budget.spent:
                break
            self.depth = depth
            if all(settled for _value, settled in found):
                break
        self.nodes = budget.nodes
        return moves[0], values[moves[0]] - bonuses[moves[0]]

    def rank(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        position = played.position
        board, budget = self.board(played, lead), Budget(limits)
        search = Search(board, budget)
        prover = MarginProver(board, budget, _lead_of(position.seat, lead))
        values = {move: search.glance(move) for move in board.legal_moves()}
        unsettled = list(values)
        self.depth = proof_nodes = 0
        proof_depth = max(board.length_left(), 1)
        while self.depth < MAX_DEPTH and not prover.finished and not budget.spent:
            depth = self.depth + 1
            # A proof skips nothing, so at the search's own depth it would leave the search no time.
            if proof_depth <= depth and (not unsettled or proof_nodes <= PROOF_SHARE * budget.nodes):
                before = budget.nodes
                guesses = {move: self.margin(position, value / POINT, lead) for move, value in values.items()}
                prover.deepen(proof_depth, guesses)
                proof_nodes += budget.nodes - before
                proof_depth += 1
            unsettled = [move for move in unsettled if not prover.bounds[move].exact]
            found = search.sweep(unsettled, [0] * len(unsettled), depth, True)
            # Values from different depths do not compare, so only a whole sweep counts.
            if len(found) == len(unsettled):
                values |= {move: value for move, (value, _settled) in zip(unsettled, found, strict=True)}
                unsettled = [move for move, (_value, settled) in zip(unsettled, found, strict=True) if not settled]
                self.depth = depth
        self.nodes = budget.nodes
        verdicts = {move: self._verdict(position, move, values[move], prover.bounds[move], lead) for move in values}

        def merit(move: int) -> tuple[float, ...]:
            """In a lost match, keep the round going. Beyond that, take the widest margin, win soon and lose late."""
            verdict, bounds = verdicts[move], prover.bounds[move]
            gives_up = verdict.standing == -1 and bounds.plies == 1
            haste = -(bounds.compare(0) or 0) * (bounds.plies or 0)
            return (verdict.standing, not gives_up, verdict.margin or 0, verdict.margin_proved, haste, values[move])

        moves = sorted(values, key=merit, reverse=True)
        return [replace(verdicts[move], optimal=prover.is_optimal(move)) for move in moves]

    def solve(self, position: P, limits: Limits) -> Verdict[M] | None:
        found = self._solve(position, limits, MAX_DEPTH)
        if found is None:
            return None
        packed, proof = found
        move = self.decode(position, packed)
        return Verdict(move, proof.sign, _result(proof.sign, position.seat), _moves_to_win(proof.sign, proof.plies))

    def wins_within(self, position: P, seat: Seat, moves: int, limits: Limits) -> bool | None:
        if outcome := self.rules.outcome(position):
            return outcome.result.winner is seat
        # The other seat's reply to the last of those moves may be what ends the round.
        plies = 2 * moves + (position.seat is not seat)
        if found := self._solve(position, limits, min(plies, MAX_DEPTH)):
            return found[1].sign == (1 if position.seat is seat else -1)
        return False if self.depth >= plies else None

    def _solve(self, position: P, limits: Limits, most_plies: int) -> tuple[int, Proof] | None:
        """A quickest win, a draw or a slowest loss. Without one, `depth` says how far there is none."""
        board, budget = self.board(Round(self.rules, Step(position))), Budget(limits)
        prover = Search(board, budget, True)
        moves = sorted(board.legal_moves(), key=lambda move: -prover.glance(move))
        proofs: dict[int, Proof] = {}
        self.nodes, self.depth = 0, max(board.length_left() - 1, 0)
        while moves and self.depth < most_plies:
            proofs |= _prove(prover, [move for move in moves if move not in proofs], self.depth + 1)
            self.nodes = budget.nodes
            if budget.spent:
                break
            self.depth += 1
            if len(proofs) == len(moves) or any(proof.sign > 0 for proof in proofs.values()):
                return max(proofs.items(), key=lambda item: (item[1].sign, -item[1].sign * item[1].plies))
        return None

    def _verdict(self, position: P, packed: int, value: int, bounds: Bounds, lead: int | None) -> Verdict[M]:
        seat = position.seat
        margin = bounds.clamp(self.margin(position, value / POINT, lead))
        match_sign = None
        if lead is None:
            standing = math.tanh(margin / CLEAR_MARGIN)
        else:
            level_margin = lead if seat else -lead
            match_sign = bounds.compare(level_margin)
            # Where a loss or a win is ruled out, the estimate keeps to its side of a draw.
            worst = 0 if bounds.least >= level_margin else -SUREST_GUESS
            best = 0 if bounds.most <= level_margin else SUREST_GUESS
            guess = max(worst, min(self.standing(position, value / POINT, lead), best))
            standing = guess if match_sign is None else match_sign
        return Verdict(
            self.decode(position, packed),
            float(standing),
            proved=_result(bounds.compare(0), seat),
            moves_to_win=_moves_to_win(bounds.compare(0), bounds.plies),
            match=_result(match_sign, seat),
            margin=margin,
            margin_proved=bounds.exact,
        )


def _lead_of(seat: Seat, lead: int | None) -> int | None:
    """A seat's lead, from that of `first`."""
    return -lead if lead and seat else lead


def _result(sign: int | None, mover: Seat) -> Result | None:
    if sign is None:
        return None
    return {1: Result.won_by(mover), 0: Result.DRAW, -1: Result.won_by(mover.other)}[sign]


def _moves_to_win(sign: int | None, plies: int | None) -> int | None:
    return (plies + (sign > 0)) // 2 if sign and plies else None


def _immediate_wins(board: ScoredState, lead: int | None) -> list[int]:
    """The moves that end the round, not by endless play, and win the match. Without a lead, that win the round."""
    seat = board.status().seat
    ahead = _lead_of(seat, lead) or 0
    wins = []
    for move in board.legal_moves():
        board.push(move)
        least, most = board.margin_bounds(seat)
        if least == most and ahead + least > 0 and not board.perft(1):
            wins.append(move)
        board.pop()
    return wins


def _prove(prover: Search, moves: list[int], depth: int) -> dict[int, Proof]:
    """The moves whose result lies within that depth. Only the best of them is exact."""
    found = prover.sweep(moves, [0] * len(moves), depth, False)
    # A 0 that is only a bound may hide a loss. That does not matter once every move is settled.
    exact = len(found) == len(moves) and all(sign or settled for sign, settled in found)
    return {
        move: Proof(sign, depth)
        for move, (sign, settled) in zip(moves, found, strict=False)
        if sign or (settled and exact)
    }
