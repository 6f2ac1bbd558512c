"""Depth-first proof-number search: can the *attacker* force a win within so many moves?

Only safe walks are searched, since any other loses at once. A win's *length* counts the moves of both seats to the end
of the round, the walk that gives the shot included. A node's proof and disproof numbers estimate the work to show that
its mover succeeds (to win if it attacks, to hold out if it defends), and the work to show that it does not.
"""

from array import array

import cython

from game.core.round import QUIET_MOVES, REPETITIONS
from game.search.kernel import Budget
from game.titles.konigsberg.engine.kernel import Bridges

if not cython.compiled:
    from game.search.kernel import PLAYING, mix
    from game.titles.konigsberg.engine.kernel import ALL_WALKS

    UNLIMITED = 120
    """Longer than any round: 19 moves that place a bridge, and 100 that do not."""
    NO_WIN = -1
    UNKNOWN = -2
    INFINITE = 1 << 29
    STACK_SIZE = (UNLIMITED + 2) * ALL_WALKS

QUIET_LIMIT, STOOD_LIMIT = QUIET_MOVES, REPETITIONS
TABLE_SIZE = 1 << 18


class Solver:
    """A node is an index into the stack, which holds the children of each position on the way down. The root is 0."""

    def __init__(self) -> None:
        self.best = 0
        """The root's walk by which its mover succeeds, or else the most promising."""
        self.epoch = 0
        self.keys = array("Q", [0]) * TABLE_SIZE
        self.won_in = array("i", [0]) * TABLE_SIZE
        self.held_for = array("i", [0]) * TABLE_SIZE
        self.tried_for = array("i", [0]) * TABLE_SIZE
        self.kept_proof = array("i", [0]) * TABLE_SIZE
        self.kept_disproof = array("i", [0]) * TABLE_SIZE
        if not cython.compiled:
            self.moves = [0] * STACK_SIZE
            self.proof = [0] * STACK_SIZE
            self.disproof = [0] * STACK_SIZE
            self.length = [0] * STACK_SIZE

    def begin(self, board: Bridges, budget: Budget) -> None:
        """Take the way to the board's position as the round so far, and forget all else."""
        self.board = board
        self.budget = budget
        self.history = board.ply + 1
        # No old key matches in a new epoch, so the table is as good as empty.
        self.epoch += 1

    def attack(self, attacker: int, left: int, nodes: int) -> int:
        """The length of a win of at most `left` moves from where the board stands, `NO_WIN` or `UNKNOWN`.

        It pauses after about that many nodes. Asked again, it picks up its work from the table.
        """
        outcome = self.board.outcome()
        if outcome != PLAYING or left < 1:
            return 0 if outcome == attacker else NO_WIN
        self.attacker = attacker
        self.salt = mix(2 * self.epoch + attacker)
        self.pause_at = self.budget.nodes + nodes
        with cython.nogil:
            self.search(0, 1, self.horizon(left), INFINITE, INFINITE)
        return UNKNOWN if self.proof[0] and self.disproof[0] else self.length[0]

    def numbers(self) -> tuple[int, int]:
        """The root's proof and disproof numbers after the latest attack."""
        return self.proof[0], self.disproof[0]

    def count_replies(self) -> dict[int, int]:
        """For each safe walk, how many it leaves. Where the budget is spent, the mover's own number is the guess."""
        with cython.nogil:
            end = self.board.generate_safe(self.moves, 0, ALL_WALKS)
            for child in range(end):
                self.disproof[child] = end
                if self.budget.spend():
                    self.board.play(self.moves[child])
                    self.disproof[child] = self.board.generate_safe(self.moves, end, ALL_WALKS) - end
                    self.board.undo()
        return {self.moves[child]: self.disproof[child] for child in range(end)}

    def search(self, node: int, start: int, left: int, most_proof: int, most_disproof: int) -> None:
        """Work on the board's position until one of its numbers reaches its threshold."""
        end = self.expand(start, left)
        while True:
            chosen = start
            proof = runner_up = INFINITE
            disproof = longest = 0
            for child in range(start, end):
                disproof += self.proof[child]
                longest = max(longest, self.length[child])
                if self.disproof[child] < proof:
                    chosen, proof, runner_up = child, self.disproof[child], proof
                elif self.disproof[child] < runner_up:
                    runner_up = self.disproof[child]
            disproof = min(disproof, INFINITE - 1) if proof else INFINITE
            if proof >= most_proof or disproof >= most_disproof:
                break
            if self.budget.spent or self.budget.nodes >= self.pause_at:
                break
            # Letting a child run to twice the runner-up saves switching back and forth. With all the bridges down,
            # positions recur and would be counted over and over, so there each child is searched to its end.
            child_proof = child_disproof = INFINITE
            if not self.board.full():
                child_disproof = min(most_proof, 2 * runner_up)
                if most_disproof < INFINITE:
                    child_proof = most_disproof - disproof + self.proof[chosen]
            self.board.play(self.moves[chosen])
            self.search(chosen, end, self.horizon(left - (left < UNLIMITED)), child_proof, child_disproof)
            self.board.undo()

        self.proof[node] = proof
        self.disproof[node] = disproof
        self.length[node] = NO_WIN
        if self.attacking() and not proof:
            self.length[node] = self.length[chosen] + 1
        elif not self.attacking() and not disproof:
            self.length[node] = longest + 1
        self.best = self.moves[chosen]
        self.store(node, left)

    def expand(self, start: int, left: int) -> int:
        """Put the children on the stack with their first numbers, and return where they end."""
        end = self.board.generate_safe(self.moves, start, ALL_WALKS)
        for child in range(start, end):
            if not self.budget.spend():
                self.proof[child] = 1
                self.disproof[child] = ALL_WALKS
                continue
            self.board.play(self.moves[child])
            self.evaluate(child, end, self.horizon(left - (left < UNLIMITED)))
            self.board.undo()
            if not self.disproof[child]:
                return child + 1
        return end

    def evaluate(self, node: int, stack_top: int, left: int) -> None:
        """One good walk proves a node, while to disprove it every safe walk must be answered."""
        if self.repeats():
            self.set_proved(node, NO_WIN)
        elif not self.probe(node, left):
            # The attacker needs a move, and the defender's comes first.
            too_late = left < (1 if self.attacking() else 2)
            walks = self.board.generate_safe(self.moves, stack_top, 1 if too_late else ALL_WALKS) - stack_top
            if not walks and not self.attacking():
                length = self.board.can_walk()
                self.set_proved(node, length if length <= left else NO_WIN)
            elif not walks or too_late:
                self.set_proved(node, NO_WIN)
            else:
                self.proof[node] = 1
                self.disproof[node] = walks

    def set_proved(self, node: int, length: int) -> None:
        mover_succeeds = self.attacking() == (length != NO_WIN)
        self.proof[node] = 0 if mover_succeeds else INFINITE
        self.disproof[node] = INFINITE if mover_succeeds else 0
        self.length[node] = length

    def horizon(self, left: int) -> int:
        """The limit on quiet moves makes the game finite, so cycles need no other care."""
        return min(left, QUIET_LIMIT - self.board.quiet[self.board.ply]) if self.board.full() else left

    def repeats(self) -> bool:
        """Whether the position would stand for the third time.

        Only the round so far counts: a fastest win never repeats itself, and so no value depends on the way to it.
        """
        times = 1
        for ply in range(self.history):
            times += self.board.keys[ply] == self.board.keys[self.board.ply]
        return times >= STOOD_LIMIT

    def attacking(self) -> bool:
        return self.board.seat() == self.attacker

    def probe(self, node: int, left: int) -> bool:
        key = self.board.keys[self.board.ply]
        slot = (key ^ self.attacker) & (TABLE_SIZE - 1)
        if self.keys[slot] != key ^ self.salt:
            return False
        if self.won_in[slot] <= left:
            self.set_proved(node, self.won_in[slot])
        elif self.held_for[slot] >= left:
            self.set_proved(node, NO_WIN)
        elif self.tried_for[slot] == left:
            self.proof[node] = self.kept_proof[slot]
            self.disproof[node] = self.kept_disproof[slot]
        else:
            return False
        return True

    def store(self, node: int, left: int) -> None:
        key = self.board.keys[self.board.ply]
        slot = (key ^ self.attacker) & (TABLE_SIZE - 1)
        if self.keys[slot] != key ^ self.salt:
            self.keys[slot] = key ^ self.salt
            self.won_in[slot] = INFINITE
            self.held_for[slot] = self.tried_for[slot] = -1
        if self.proof[node] and self.disproof[node]:
            self.tried_for[slot] = left
            self.kept_proof[slot] = self.proof[node]
            self.kept_disproof[slot] = self.disproof[node]
        elif self.length[node] == NO_WIN:
            self.held_for[slot] = max(self.held_for[slot], left)
        else:
            self.won_in[slot] = min(self.won_in[slot], self.length[node])
