"""The order in which a search tries moves: the sooner it tries the best, the more of the others it can skip."""

import cython

from game.search.scored import ScoredState

if not cython.compiled:
    from game.search.scored import PATTERN_SHIFT, TAGS

STACK_SIZE = 16384

# Moves are ordered by the policy's weights, and these are in the same units.
KILLER_BONUS = 400
MOST_HISTORY = 512


def tag_of(move: int) -> int:
    return move & (TAGS - 1)


class MoveStack:
    """The moves of each position on the line that is being searched, and what earlier cutoffs say of them.

    A position's moves lie from `start` to `end`. Its `height` is how many plies it is from the root.
    """

    def __init__(self, state: ScoredState) -> None:
        self.state = state
        if not cython.compiled:
            self.moves = [0] * STACK_SIZE
            self.priorities = [0] * STACK_SIZE
            self.history = [0] * (2 * TAGS)
            self.killers = [0] * 64

    def bring_forward(self, tag: int, start: int, end: int) -> bool:
        """Put the move with that tag first, if there is one."""
        for index in range(start, end):
            if tag_of(self.moves[index]) == tag:
                self.moves[start], self.moves[index] = self.moves[index], self.moves[start]
                return True
        return False

    def prioritise(self, start: int, end: int, height: int) -> None:
        """Give each move a priority, from the policy, its history and the killer move."""
        killer = self.killers[height]
        history = self.state.seat() * TAGS
        for index in range(start, end):
            tag = tag_of(self.moves[index])
            policy = self.state.weights[self.state.policy_start + (self.moves[index] >> PATTERN_SHIFT)]
            self.priorities[index] = policy + self.history[history + tag] + (KILLER_BONUS if tag == killer else 0)

    def raise_priority(self, index: int, bonus: int) -> None:
        self.priorities[index] += bonus

    def bring_best_forward(self, start: int, end: int) -> None:
        """Put the move of the highest priority first. Most nodes stop early, so a full sort would be wasted."""
        best = start
        highest = self.priorities[start]
        for index in range(start + 1, end):
            if self.priorities[index] > highest:
                best = index
                highest = self.priorities[index]
        self.moves[start], self.moves[best] = self.moves[best], self.moves[start]
        self.priorities[best] = self.priorities[start]

    def record_cutoff(self, start: int, cutoff: int, depth: int, height: int) -> None:
        """Make the move at `cutoff` the killer and raise its history. Lower that of the moves tried before it."""
        self.killers[height] = tag_of(self.moves[cutoff])
        history = self.state.seat() * TAGS
        # In 256ths of the way to the limit.
        step = min(depth * depth + 3, 64)
        for index in range(start, cutoff + 1):
            slot = history + tag_of(self.moves[index])
            limit = MOST_HISTORY if index == cutoff else -MOST_HISTORY
            self.history[slot] += (limit - self.history[slot]) * step >> 8
