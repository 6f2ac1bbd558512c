"""Plain UCT, the yardstick for the bots: UCB1, one random playout a leaf, and the most visited move.

The settings are those of OpenSpiel's baseline. A win is worth 1, a loss −1, and anything else 0.
"""

from array import array

import cython

from game.search.kernel import Budget, SearchState

if not cython.compiled:
    from math import log, sqrt

    from game.search.kernel import DRAWN, MAX_MOVES, MAX_PLY, PLAYING, mix

EXPLORATION = 2.0
CAPACITY = 1 << 22


class Tree:
    """Node 0 is the root, and a node's children lie side by side. A full tree adds no nodes, but counts playouts."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self.capacity = capacity
        self.move = array("q", [0]) * capacity
        self.first_child = array("i", [0]) * capacity
        self.children = array("i", [0]) * capacity
        self.visits = array("i", [0]) * capacity
        self.gain = array("i", [0]) * capacity
        if not cython.compiled:
            self.scratch = [0] * MAX_MOVES
            self.path = [0] * MAX_PLY
            self.movers = [0] * MAX_PLY

    def best_move(self, board: SearchState, budget: Budget, seed: int) -> int:
        """Each node of the budget is one playout. The seed has at most 63 bits."""
        self.draws = seed
        self.size = 1
        self.visits[0] = 0
        self.expand(0, board)
        with cython.nogil:
            while budget.spend():
                self.simulate(board)
        best = 1
        for child in range(2, 1 + self.children[0]):
            if (self.visits[child], self.gain[child]) > (self.visits[best], self.gain[best]):
                best = child
        return self.move[best]

    def simulate(self, board: SearchState) -> None:
        start = board.ply
        node = 0
        depth = 0
        while self.children[node] or (self.visits[node] and self.expand(node, board)):
            node = self.select(node)
            self.path[depth] = node
            self.movers[depth] = board.seat()
            depth += 1
            board.play(self.move[node])
        result = self.play_out(board)
        while board.ply > start:
            board.undo()
        self.visits[0] += 1
        for step in range(depth):
            self.visits[self.path[step]] += 1
            if result < DRAWN:
                self.gain[self.path[step]] += 1 if result == self.movers[step] else -1

    def expand(self, node: int, board: SearchState) -> bool:
        """Give a node its children, in random order. False at the end of the round, or if there is no room."""
        if board.outcome() != PLAYING:
            return False
        count = board.generate(self.scratch, 0)
        if self.size + count > self.capacity:
            return False
        for index in range(count):
            child = self.size + index
            swapped = self.size + self.below(index + 1)
            self.move[child] = self.move[swapped]
            self.move[swapped] = self.scratch[index]
            self.children[child] = 0
            self.visits[child] = 0
            self.gain[child] = 0
        self.first_child[node] = self.size
        self.children[node] = count
        self.size += count
        return True

    def select(self, node: int) -> int:
        best = self.first_child[node]
        highest = -1.0
        log_visits = log(self.visits[node] or 1)
        for child in range(self.first_child[node], self.first_child[node] + self.children[node]):
            if not self.visits[child]:
                return child
            mean = 1.0 * self.gain[child] / self.visits[child]
            bound = mean + EXPLORATION * sqrt(log_visits / self.visits[child])
            if bound > highest:
                best = child
                highest = bound
        return best

    def play_out(self, board: SearchState) -> int:
        result = board.outcome()
        while result == PLAYING and board.ply < MAX_PLY - 1:
            count = board.generate(self.scratch, 0)
            board.play(self.scratch[self.below(count)])
            result = board.outcome()
        return result

    def below(self, count: int) -> int:
        """A random whole number from 0 to `count` - 1."""
        self.draws += 1
        random_bits = mix(self.draws) >> 32
        return random_bits * count >> 32
