"""The engine of a game that is played for points: rankings and proofs, by one alpha-beta search.

The search orders moves by its table, the learned policy, history and a killer move. For an estimate it reduces late
moves, and near the horizon it leaves out the last moves, and positions whose evaluation is far outside the window.

A proof uses the evaluation only to order moves, and always tries every defence. It asks whether the final margin is
above, at or below a target: 0 for the round, and the lead negated for the match. A value that met the endless-play
ruling depends on the way there, so the table keeps only its move.
"""

import json
import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.analysis.kernel_engine import KernelEngine
from game.analysis.margins import THOROUGH_DEPTH, Bounds
from game.analysis.scored_lines import ProvedLines
from game.analysis.scored_ranking import ScoredRanking
from game.analysis.scored_searcher import ScoredSearcher
from game.analysis.stakes import Stake, lead_of
from game.analysis.verdict import Verdict
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import M, P, Result, Seat, Step
from game.search.alphabeta import MAX_DEPTH, Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import POINT, ScoredState
from game.search.team import Team, team_size
from game.search.weights import Architecture, Calibration, Weights

SUREST_GUESS = 0.99
"""The most that an estimated standing may be. 1 is kept for what is proved."""
PROVING_SHARES = (0.6, 0.8)
"""At these shares of its limits, an analysis stops to find the lines of what it has proved. Then it only estimates."""
GUESSING_DEPTH = 8
"""Of the search that tells a proof which moves and margins to try first."""


class Proof(NamedTuple):
    sign: int
    """For the seat that moves: 1 wins, 0 draws, -1 loses."""
    plies: int


class ScoredEngine(KernelEngine[P, M]):
    state_type: ClassVar[type[ScoredState]]
    architecture: ClassVar[Architecture]

    @cached_property
    def weights(self) -> Weights:
        return Weights.read(self.weights_file, self.architecture)

    @property
    def weights_file(self) -> Path:
        return TITLES[self.rules.id].levels / "weights.bin"

    @cached_property
    def calibration(self) -> Calibration:
        return Calibration(**json.loads(self.calibration_file.read_text(encoding="utf-8")))

    @property
    def calibration_file(self) -> Path:
        return self.weights_file.with_name("calibration.json")

    @abstractmethod
    def is_setting_up(self, position: P) -> bool:
        """Whether `decode` may yet change. If not, this position decodes the moves of all later ones too."""

    @abstractmethod
    def margin(self, position: P, points: float, lead: int | None) -> float:
        """The mover's expected margin at the round's end, after a move that the search values at `points`."""

    @abstractmethod
    def standing(self, position: P, points: float, lead: int) -> float:
        """The expected result of the match, from -1 to 1, after such a move in its last round."""

    def early_standing(self, seat: Seat, margin: float) -> float:
        """The expected result of the match, from -1 to 1, for a seat that expects this margin with a round to come."""
        usual = -self.calibration.first_margin if seat else self.calibration.first_margin
        return math.tanh((margin - usual) / self.calibration.first_round)

    def board(self, played: Round[P, M], lead: int | None = None, insight: float = 1) -> ScoredState:
        state = self.state_type(list(played.repeatable())[::-1])
        state.prepare(self.weights, lead, insight)
        return state

    def rank(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        ranking = self._new_ranking(played, limits, lead)
        ranking.deepen(limits.depth)
        return list(self._verdicts(played.position, ranking, lead).values())

    def analyse(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]]:
        ranking = self._new_ranking(played, limits, lead)
        lines = ProvedLines(ranking.team, ranking.prover)
        for share in (*PROVING_SHARES, 1):
            ranking.team.allow(share)
            ranking.deepen(limits.depth, proving=share < 1)
            ranking.team.allow(1)
            moves = sorted(ranking.values, key=lambda move: -ranking.values[move])
            lines.find_missing(moves)
            lines.count(moves, min(ranking.prover.depth, THOROUGH_DEPTH))
        if ranking.prover.depth > THOROUGH_DEPTH:
            lines.count(moves, ranking.prover.depth)
        verdicts = []
        for move, verdict in self._verdicts(played.position, ranking, lead).items():
            proved_line = lines.get(move)
            line = self._decode_line(played.position, proved_line or ranking.variations[move])
            verdicts.append(replace(verdict, line=line, line_proved=proved_line is not None))
        return verdicts

    def prove(self, played: Round[P, M], limits: Limits, lead: int | None = None) -> list[Verdict[M]] | None:
        ranking = self._new_ranking(played, limits, lead)
        for _depth in range(GUESSING_DEPTH):
            ranking.estimate_deeper()
        guesses = ranking.guesses()
        moves_left = ranking.team.leader.state.length_left()
        for depth in [moves_left] if moves_left else range(1, MAX_DEPTH):
            ranking.prover.prove_stake(depth, guesses)
            verdicts = list(self._verdicts(played.position, ranking, lead).values())
            self.depth = depth
            if Stake.of(self.rules, lead).best_is_proved(verdicts, played.position.seat):
                return verdicts
            if ranking.team.spent:
                break
        return None

    def _new_ranking(self, played: Round[P, M], limits: Limits, lead: int | None) -> ScoredRanking:
        position = played.position
        leader = ScoredSearcher(self.board(played, lead), Budget(limits))
        helpers = [
            ScoredSearcher(self.board(played, lead), Budget(limits), leader) for _ in range(1, team_size(limits))
        ]

        def expected_margin(value: int) -> float:
            return self.margin(position, value / POINT, lead)

        return ScoredRanking(Team([leader, *helpers]), lead_of(position.seat, lead), expected_margin)

    def _verdicts(self, position: P, ranking: ScoredRanking, lead: int | None) -> dict[int, Verdict[M]]:
        """By packed move, best first."""
        self.nodes, self.depth = ranking.team.nodes, ranking.depth
        values, prover = ranking.values, ranking.prover
        verdicts = {move: self._verdict(position, move, values[move], prover.bounds[move], lead) for move in values}

        def merit(move: int) -> tuple[float, ...]:
            """In a lost match, keep the round going. Beyond that, take the widest margin, win soon and lose late."""
            verdict, bounds = verdicts[move], prover.bounds[move]
            gives_up = verdict.standing == -1 and bounds.plies == 1
            haste = -(bounds.compare(0) or 0) * (bounds.plies or 0)
            return (verdict.standing, not gives_up, verdict.margin or 0, verdict.margin_proved, haste, values[move])

        moves = sorted(values, key=merit, reverse=True)
        return {move: replace(verdicts[move], optimal=prover.is_optimal(move)) for move in moves}

    def _decode_line(self, position: P, packed_line: Sequence[int]) -> tuple[M, ...]:
        line = []
        for packed in packed_line:
            line.append(self.decode(position, packed))
            # The readable rules are too slow to play every line through.
            if self.is_setting_up(position):
                position = self.rules.play(position, line[-1]).position
        return tuple(line)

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
        state, budget = self.board(Round(self.rules, Step(position))), Budget(limits)
        prover = Search(state, budget, True)
        moves = sorted(state.legal_moves(), key=lambda move: -prover.static_value(move))
        proofs: dict[int, Proof] = {}
        self.nodes, self.depth = 0, max(state.length_left() - 1, 0)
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
            standing = self.early_standing(seat, margin)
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


def _result(sign: int | None, mover: Seat) -> Result | None:
    if sign is None:
        return None
    return {1: Result.won_by(mover), 0: Result.DRAW, -1: Result.won_by(mover.other)}[sign]


def _moves_to_win(sign: int | None, plies: int | None) -> int | None:
    return (plies + (sign > 0)) // 2 if sign and plies else None


def _prove(prover: Search, moves: list[int], depth: int) -> dict[int, Proof]:
    """The moves whose result lies within that depth. Only the best of them is exact."""
    found = prover.search_root(moves, [0] * len(moves), depth, False)
    # A 0 that is only a bound may hide a loss. That does not matter once every move is settled.
    exact = len(found) == len(moves) and all(sign or settled for sign, settled in found)
    return {
        move: Proof(sign, depth)
        for move, (sign, settled) in zip(moves, found, strict=False)
        if sign or (settled and exact)
    }
