"""Proofs in a game that is played for points: bounds on the margin at which each move ends the round."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from game.analysis.scored_searcher import ScoredSearcher
from game.search.scored import ScoredState
from game.search.team import Team

THOROUGH_DEPTH = 7
"""Up to this many plies every proof is found, so a win's count of moves is the least. Beyond it, it may not be."""


@dataclass
class Bounds:
    """The mover's margin at the round's end, with best play after a move, is proved to lie within these."""

    least: int
    most: int
    plies: int | None = None
    """The depth at which the round's result was proved."""

    @property
    def exact(self) -> bool:
        return self.least == self.most

    def compare(self, target: int) -> int | None:
        """1 if the margin is proved to be above the target, -1 if below, 0 if equal, and otherwise None."""
        if self.least > target:
            return 1
        if self.most < target:
            return -1
        return 0 if self.exact else None

    def clamp(self, margin: float) -> float:
        return float(max(self.least, min(margin, self.most)))


class MarginProver:
    """Narrows the bounds of a position's moves, by asking whether a margin is above, at or below a target."""

    def __init__(self, team: Team[ScoredSearcher], lead: int | None) -> None:
        state = team.leader.state
        self.lead = lead
        """The mover's."""
        self.bounds = {move: _bounds_after(state, move) for move in state.legal_moves()}
        self.depth = 0
        """Of the latest questions."""
        self._team = team
        self._fixed_length = state.length_left() > 0

    @property
    def finished(self) -> bool:
        return all(bounds.exact for bounds in self.bounds.values())

    def prove_stake(self, depth: int, guesses: Mapping[int, float]) -> None:
        """Prove what is at stake, as far as it lies within that depth. `guesses` are the moves' margins."""
        self.depth = depth
        if self.lead is None:
            self._find_widest(guesses)
        else:
            self._team.run(partial(self._ask, target=-self.lead), _best_first(guesses))

    def deepen(self, depth: int, guesses: Mapping[int, float]) -> None:
        """Prove all that lies within that depth: what is at stake, then the round's result, then the margins."""
        self.prove_stake(depth, guesses)
        moves = _best_first(guesses)
        if self.lead != 0:
            self._team.run(partial(self._ask, target=0), moves)
        self._team.run(lambda searcher, move: self._find_exact(searcher, move, guesses[move]), moves)

    def is_optimal(self, move: int) -> bool:
        """Whether no other move can end with a wider margin."""
        least = self.bounds[move].least
        return all(bounds.most <= least for other, bounds in self.bounds.items() if other != move)

    def _find_widest(self, guesses: Mapping[int, float]) -> None:
        """It is cheaper to show that a move is no better than the best so far than to find its margin."""
        exact_margins: list[int] = []
        too_deep = False

        def compare_with_widest(searcher: ScoredSearcher, move: int) -> None:
            nonlocal too_deep
            if too_deep:
                return
            bounds = self.bounds[move]
            widest = max(exact_margins, default=None)
            if widest is not None:
                # To show that a move only equals the best would take a proof for each seat. This takes one.
                self._ask(searcher, move, widest + 1)
                if bounds.most > widest:
                    self._ask(searcher, move, widest)
            if widest is None or bounds.least > widest:
                self._ask(searcher, move, 0)
                self._find_exact(searcher, move, guesses[move])
                if bounds.exact:
                    exact_margins.append(bounds.least)
                else:
                    too_deep = True

        self._team.run(compare_with_widest, _best_first(guesses))

    def _find_exact(self, searcher: ScoredSearcher, move: int, guess: float) -> None:
        bounds = self.bounds[move]
        # A depth that does not show who wins the round cannot show by how much.
        if bounds.compare(0) is None:
            return
        asked: set[int] = set()
        while not bounds.exact and not searcher.budget.spent:
            nearest = round(bounds.clamp(guess))
            targets = [target for target in (nearest, nearest - 1, nearest + 1) if target not in asked]
            if not targets:
                return
            asked.add(targets[0])
            self._ask(searcher, move, targets[0])

    def _ask(self, searcher: ScoredSearcher, move: int, target: int) -> None:
        bounds = self.bounds[move]
        if bounds.compare(target) is not None or searcher.budget.spent:
            return
        searcher.prover.target = target
        searcher.prover.prunes_attacks = self.depth > THOROUGH_DEPTH and not self._fixed_length
        for sign, settled in searcher.prover.search_root([move], [0], self.depth, True):
            if sign > 0:
                bounds.least = target + 1
            elif sign < 0:
                bounds.most = target - 1
            elif settled:
                bounds.least = bounds.most = target
        if bounds.plies is None and bounds.compare(0) is not None:
            bounds.plies = self.depth


def _best_first(guesses: Mapping[int, float]) -> list[int]:
    return sorted(guesses, key=lambda move: -guesses[move])


def _bounds_after(state: ScoredState, move: int) -> Bounds:
    """What the score alone shows."""
    seat = state.status().seat
    state.push(move)
    least, most = state.margin_bounds(seat)
    state.pop()
    return Bounds(least, most, 1 if least == most else None)
