"""What one thread needs to analyse a position of a game that is played for points."""

from functools import cached_property

from game.search.alphabeta import Search
from game.search.kernel import Budget
from game.search.scored import ScoredState


class ScoredSearcher:
    """Its searches all work on its one state. Those of a helper use the transposition tables of its `leader`."""

    def __init__(self, state: ScoredState, budget: Budget, leader: "ScoredSearcher | None" = None) -> None:
        self.state = state
        self.budget = budget
        self.estimator = Search(state, budget)
        self.prover = Search(state, budget, True)
        if leader:
            self.estimator.share_table(leader.estimator)
            self.prover.share_table(leader.prover)

    @cached_property
    def player(self) -> Search:
        """Chooses the moves of a line that no proof decides. Unlike the others, it moves its root along the line."""
        return Search(self.state, self.budget)
