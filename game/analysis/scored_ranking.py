"""Estimates and proves every move of a position in a game that is played for points, by iterative deepening."""

from collections.abc import Callable

from game.analysis.margins import MarginProver
from game.analysis.scored_searcher import ScoredSearcher
from game.search.alphabeta import MAX_DEPTH
from game.search.team import Team

PROOF_SHARE = 0.3
"""The share of a ranking's nodes that proofs may have used, for a deeper proof to begin."""
PROOF_GROWTH = 2.5
"""Where the round's length is fixed, a ranking begins its proof after this many nodes, to the power of the moves left.

A proof there cannot be shortened, and grows faster than that. One begun sooner would only take the search's time.
"""


class ScoredRanking:
    """Its moves are packed. It can be stopped by the team's budget, and taken up again."""

    def __init__(self, team: Team[ScoredSearcher], lead: int | None, expected_margin: Callable[[int], float]) -> None:
        """`lead` is the mover's. `expected_margin` turns a value of the search into the margin at the round's end."""
        state = team.leader.state
        self.team = team
        self.prover = MarginProver(team, lead)
        self.values = {move: team.leader.estimator.static_value(move) for move in state.legal_moves()}
        self.variations = {move: [move] for move in self.values}
        """Each move's principal variation."""
        self.depth = 0
        """Of the last whole iteration."""
        self._expected_margin = expected_margin
        self._unsettled = list(self.values)
        self._costs = dict.fromkeys(self.values, 0)
        """The nodes that each move's estimates have taken."""
        self._proof_depth = max(state.length_left(), 1)
        self._proof_nodes = 0
        self._nodes_before_proof = PROOF_GROWTH ** state.length_left() - 1

    def guesses(self) -> dict[int, float]:
        return {move: self._expected_margin(value) for move, value in self.values.items()}

    def deepen(self, most_depth: int | None, proving: bool = True) -> None:
        """Go on until that depth, or until every margin is proved. Unless `proving`, proofs wait for the estimates."""
        last_depth = MAX_DEPTH if most_depth is None else min(most_depth, MAX_DEPTH)
        while self.depth < last_depth and not self.prover.finished and not self.team.spent:
            proof_is_due = (proving and self._can_afford_proof()) or not self._unsettled
            if proof_is_due and self._proof_depth <= self.depth + 1:
                self._prove_deeper()
            self.estimate_deeper()

    def estimate_deeper(self) -> None:
        """One iteration. Values from different depths cannot be compared, so one that is cut short is thrown away."""
        depth = self.depth + 1
        moves = [move for move in self._unsettled if not self.prover.bounds[move].exact]
        found: dict[int, tuple[int, bool, list[int]]] = {}

        def estimate(searcher: ScoredSearcher, move: int) -> None:
            nodes_before = searcher.budget.nodes
            for value, settled in searcher.estimator.search_root([move], [0], depth, True):
                found[move] = (value, settled, searcher.estimator.principal_variation(move))
            self._costs[move] += searcher.budget.nodes - nodes_before

        if len(self.team.searchers) > 1:
            # With the costliest moves first, the threads finish at nearly the same time.
            moves.sort(key=lambda move: -self._costs[move])
        self.team.run(estimate, moves)
        if len(found) < len(moves):
            return
        self.depth = depth
        self._unsettled = []
        for move in moves:
            self.values[move], settled, self.variations[move] = found[move]
            if not settled:
                self._unsettled.append(move)

    def _can_afford_proof(self) -> bool:
        """A proof tries every defence, so at the search's own depth it would leave the search no time."""
        nodes = self.team.nodes
        return self._proof_nodes <= PROOF_SHARE * nodes and nodes >= self._nodes_before_proof

    def _prove_deeper(self) -> None:
        nodes_before = self.team.nodes
        self.prover.deepen(self._proof_depth, self.guesses())
        # A proof that was cut short is taken up again first, however much it has cost so far.
        if not self.team.spent:
            self._proof_nodes += self.team.nodes - nodes_before
            self._proof_depth += 1
