"""The engine of a game that is played for points: levels, rankings and proofs, all by one alpha-beta search."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

from game.bots.alphabeta import MAX_DEPTH, Search
from game.bots.engine import Limits, Verdict
from game.bots.kernel import Budget, KernelEngine
from game.bots.scored import POINT, ScoredBoard
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import M, P, Result, Rules, Seat, Step

SUREST_GUESS = 0.99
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
    board_type: ClassVar[type[ScoredBoard]]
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
    def standing(self, position: P, points: float, lead: int | None) -> float:
        """The expected result, from -1 to 1, of a move in this position that the search values at `points`."""

    def board(self, played: Round[P, M], lead: int | None = None, insight: float = 1) -> ScoredBoard:
        board = self.board_type(list(played.repeatable())[::-1])
        board.aim([int(weight * insight) for row in self.weights for weight in row], lead)
        return board

    def skill(self, position: P, level: int) -> Skill:
        return self.skills[level - 1]

    def choose(self, played: Round[P, M], level: int, random: Random, limits: Limits, lead: int | None = None) -> M:
        nodes, noise, insight = self.skill(played.position, level)
        if played.ply < self.opening:
            noise = max(noise, self.opening_noise)
        move, _value = self.best_move(self.board(played, lead, insight), Budget(limits, nodes), noise, random)
        return self.decode(played.position, move)

    def best_move(self, board: ScoredBoard, budget: Budget, noise: float, random: Random) -> tuple[int, int]:
        """The packed move that is best once each has drawn its noise, and its value without that."""
        search = Search(board, budget)
        moves = board.legal_moves()
        if wins := [move for move in moves if _wins_at_once(board, move)]:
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
        board, budget = self.board(played, lead), Budget(limits)
        search, prover = Search(board, budget), Search(board, budget, True)
        values = {move: search.glance(move) for move in board.legal_moves()}
        proofs: dict[int, Proof] = {}
        unsettled = list(values)
        self.depth = proof_nodes = 0
        proof_depth = max(board.length_left(), 1)
        while self.depth < MAX_DEPTH and (unsettled or len(proofs) < len(values)) and not budget.spent:
            depth = self.depth + 1
            # A proof skips nothing, so at the search's own depth it would leave the search no time.
            if proof_depth <= depth and (not unsettled or proof_nodes <= PROOF_SHARE * budget.nodes):
                before = budget.nodes
                proofs |= _prove(prover, [move for move in values if move not in proofs], proof_depth, each=True)
                proof_nodes += budget.nodes - before
                proof_depth += 1
            found = search.sweep(unsettled, [0] * len(unsettled), depth, True)
            # Values from different depths do not compare, so only a whole sweep counts.
            if len(found) == len(unsettled):
                values |= {move: value for move, (value, _settled) in zip(unsettled, found, strict=True)}
                unsettled = [move for move, (_value, settled) in zip(unsettled, found, strict=True) if not settled]
                self.depth = depth
        self.nodes = budget.nodes
        verdicts = [
            self._verdict(played.position, move, values[move], proofs.get(move), lead)
            for move in sorted(values, key=lambda move: -values[move])
        ]
        return sorted(verdicts, key=lambda verdict: -verdict.standing)

    def solve(self, position: P, limits: Limits) -> Verdict[M] | None:
        found = self._solve(position, limits, MAX_DEPTH)
        return found and self._verdict(position, found[0], 0, found[1], None)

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
            proofs |= _prove(prover, [move for move in moves if move not in proofs], self.depth + 1, each=False)
            self.nodes = budget.nodes
            if budget.spent:
                break
            self.depth += 1
            if len(proofs) == len(moves) or any(proof.sign > 0 for proof in proofs.values()):
                return max(proofs.items(), key=lambda item: (item[1].sign, -item[1].sign * item[1].plies))
        return None

    def _verdict(self, position: P, packed: int, value: int, proof: Proof | None, lead: int | None) -> Verdict[M]:
        move = self.decode(position, packed)
        guess = max(-SUREST_GUESS, min(self.standing(position, value / POINT, lead), SUREST_GUESS))
        if proof is None:
            return Verdict(move, guess)
        # With a lead, to win the round is not yet to win the match.
        standing = guess if lead else proof.sign
        if not proof.sign:
            return Verdict(move, standing, Result.DRAW)
        winner = position.seat if proof.sign > 0 else position.seat.other
        return Verdict(move, standing, Result.won_by(winner), (proof.plies + (proof.sign > 0)) // 2)


def _wins_at_once(board: ScoredBoard, move: int) -> bool:
    """By the position, and not by endless play."""
    seat = board.standing()[0]
    board.push(move)
    won = board.standing()[1] is Result.won_by(seat) and not board.perft(1)
    board.pop()
    return won


def _prove(prover: Search, moves: list[int], depth: int, each: bool) -> dict[int, Proof]:
    """The moves whose result lies within that depth. Unless `each` is wanted, only the best of them is exact."""
    found = prover.sweep(moves, [0] * len(moves), depth, each)
    # A 0 that is only a bound may hide a loss. That does not matter once every move is settled.
    exact = each or (len(found) == len(moves) and all(sign or settled for sign, settled in found))
    return {
        move: Proof(sign, depth)
        for move, (sign, settled) in zip(moves, found, strict=False)
        if sign or (settled and exact)
    }
