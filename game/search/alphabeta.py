"""Principal-variation search for the games that are played for points."""

import math

import cython

from game.search.kernel import Budget
from game.search.ordering import MoveStack
from game.search.scored import ScoredState
from game.search.transposition import TranspositionTable

if not cython.compiled:
    from game.search.kernel import DRAWN, PLAYING, mix
    from game.search.scored import POINT, POINT_BITS, TAGS

MAX_DEPTH = 60
MOST_MOVES = 256
"""In one position."""
NODES_A_SECOND = 3_000_000
"""Roughly. It only sizes the tables."""
INFINITE = 1 << 20

# A table entry holds, from the lowest bit: the kind of bound (2 bits), the depth (8), the best move's tag (22), and
# the value plus INFINITE. An exact value is both kinds of bound.
LOWER_BOUND, UPPER_BOUND = 1, 2
SETTLED = 255
"""The depth of an entry that no deeper search could change."""

FUTILITY_DEPTH = 6
"""Up to this depth, a position is not searched if its evaluation lies outside the window by more than a margin."""
FUTILITY_MARGIN, FUTILITY_STEP = 100, 150
"""That margin is the first, plus the second for each ply of depth, in 1024ths of a point."""
LEAST_MOVES = 3
"""Late-move pruning tries this many moves, plus the square of the depth."""
REDUCTIONS = [
    int(0.5 + 0.55 * math.log(depth or 1) * math.log(tried + 1)) for depth in range(64) for tried in range(64)
]
"""By `64 * depth + moves tried`: how many plies less deeply a late move is searched at first."""

EVALUATION_WEIGHT = 2
"""In a move's priority."""
SORTING_DEPTH, PROOF_SORTING_DEPTH = 6, 8
"""From this depth up, a subtree is large enough to repay evaluating every move to order them."""


class Search:
    """Finds the values of a position's moves. A value is *settled* if no deeper search could change it.

    When `proving`, it asks only how the root seat's final margin compares with `target`. The value is 1 for above and
    -1 for below, and either is a proof. It is 0 for equal if it is settled, and otherwise for unknown. With a target
    of 0, that is who wins the round.

    It finds every proof within the depth, unless `prunes_attacks` is set. Then it tries only the likely moves of the
    seat that seeks the win, and so reaches much deeper. It always tries every defence.
    """

    def __init__(self, state: ScoredState, budget: Budget, proving: bool = False) -> None:
        self.state = state
        self.budget = budget
        self.proving = proving
        self.target = 0
        self.prunes_attacks = False
        self.horizon = 0
        """Set it to the ply at which a proof must end, to keep longer proofs in the table from answering."""
        # To touch and free more table than a short search can fill would take much of its time.
        seconds = self.budget.limits.seconds
        nodes = min(self.budget.allowed, int(seconds * NODES_A_SECOND)) if seconds else self.budget.allowed
        self.table = TranspositionTable(nodes)
        self.evaluations = TranspositionTable(nodes)
        self.stack = MoveStack(state)
        self.root_ply = self.state.ply
        self.root_seat = self.state.seat()
        # How many lines were cut off before the round's end, and how many ended by endless play. A subtree that adds
        # nothing to the first count has a settled value.
        self.cut_lines = self.endless_lines = 0
        if not cython.compiled:
            self.bonuses = [0] * MOST_MOVES
            self.values = [0] * MOST_MOVES
            self.settled = [False] * MOST_MOVES

    def share_table(self, other: "Search") -> None:
        """Use the table of a search of the same kind and the same root, which may run on another thread."""
        self.table = other.table

    def static_value(self, move: int) -> int:
        """A move's value without any search. It costs no node."""
        return self.evaluate_move(move)

    def search_root(self, moves: list[int], bonuses: list[int], depth: int, each: bool) -> list[tuple[int, bool]]:
        """Each move's value plus its bonus, and whether that is settled. The list stops where the budget ran out.

        Unless `each` value is wanted, a move that is no better than an earlier one gets only an upper bound.
        """
        count = len(moves)
        for index in range(count):
            self.stack.moves[index] = moves[index]
            self.bonuses[index] = bonuses[index]
        with cython.nogil:
            done = self.search_root_moves(count, depth, each)
        return [(self.values[index], self.settled[index]) for index in range(done)]

    def best_at_depth(self, depth: int) -> tuple[int, int]:
        """The best move and its value, wherever the state now stands. Self-play keeps one search for a whole round."""
        self.root_ply = self.state.ply
        self.root_seat = self.state.seat()
        value = self.search(depth, -INFINITE, INFINITE, 0)
        return self.table_move(), value

    def principal_variation(self, move: int) -> list[int]:
        """A move at the root, then the best replies that the table still holds. It proves nothing, and may be short."""
        line: list[int] = []
        following = move
        while following >= 0 and len(line) < MAX_DEPTH:
            line.append(following)
            self.state.play(following)
            following = self.table_move()
        for _move in line:
            self.state.undo()
        return line

    def remembered_move(self) -> int:
        """`table_move`, for Python code."""
        return self.table_move()

    def table_move(self) -> int:
        """The table's best move for the position, or -1."""
        entry = self.table.find(self.table_key())
        if not entry or self.state.outcome() != PLAYING:
            return -1
        end = self.state.generate(self.stack.moves, 0)
        return self.stack.moves[0] if self.stack.bring_forward((entry >> 10) % TAGS, 0, end) else -1

    def table_key(self) -> int:
        # A value counts the moves to a win, so it holds at one ply only. A proof holds for one target only.
        question = self.state.ply + self.target * 65536 + self.horizon * 16777216
        return self.state.keys[self.state.ply] ^ mix(question)

    def search_root_moves(self, count: int, depth: int, each: bool) -> int:
        beta = 1 if self.proving else INFINITE
        alpha = -beta
        for index in range(count):
            cut_lines = self.cut_lines
            bonus = self.bonuses[index]
            tried = 0 if each else index
            value = self.search_move(self.stack.moves[index], depth, alpha - bonus, beta, count, tried) + bonus
            if self.budget.spent:
                return index
            self.values[index] = value
            self.settled[index] = self.cut_lines == cut_lines
            if not each:
                alpha = max(alpha, value)
                if alpha >= beta:
                    return index + 1
        return count

    def search_move(self, move: int, depth: int, alpha: int, beta: int, start: int, tried: int) -> int:
        """A move's value. After others were `tried`, it must first beat alpha at a reduced depth and a null window."""
        reduction = self.reduction(depth, alpha, tried)
        self.state.play(move)
        value = alpha + 1
        if reduction:
            self.cut_lines += 1
            value = -self.search(depth - 1 - reduction, -alpha - 1, -alpha, start)
        null_window = tried > 0 and depth > 1 and beta > alpha + 1
        if null_window and value > alpha:
            value = -self.search(depth - 1, -alpha - 1, -alpha, start)
        if value > alpha and (value < beta or not null_window):
            value = -self.search(depth - 1, -beta, -alpha, start)
        self.state.undo()
        return value

    def search(self, depth: int, alpha: int, beta: int, start: int) -> int:
        """The position's value for the seat to move. Its moves go on the stack from `start`.

        A value outside the window is a bound. Once the budget is spent, the value means nothing.
        """
        if not self.budget.spend():
            return 0
        result = self.state.outcome()
        if result != PLAYING:
            return self.final_value(result)
        if self.target and (sign := self.decided_by_score()):
            return sign
        if depth <= 0:
            self.cut_lines += 1
            return 0 if self.proving else self.evaluate()

        key = self.table_key()
        entry = self.table.find(key)
        bound = entry & 3
        stored_depth = entry >> 2 & SETTLED
        best_tag = (entry >> 10) % TAGS
        stored = entry >> 32
        stored -= INFINITE
        usable = (bound & LOWER_BOUND != 0 or stored <= alpha) and (bound & UPPER_BOUND != 0 or stored >= beta)
        if stored_depth >= depth and usable:
            if stored_depth != SETTLED:
                self.cut_lines += 1
            return stored

        prunable = beta == alpha + 1 and self.selective(depth, alpha)
        if prunable and not self.proving and depth <= FUTILITY_DEPTH:
            estimate = self.evaluate()
            margin = (FUTILITY_MARGIN + FUTILITY_STEP * depth) * self.state.point_value >> POINT_BITS
            if estimate - margin >= beta or estimate + margin <= alpha:
                self.cut_lines += 1
                return estimate - margin if estimate >= beta else estimate + margin

        cut_lines, endless_lines, first_alpha = self.cut_lines, self.endless_lines, alpha
        end = self.state.distinct_moves(self.stack.moves, start)
        # The table's move often causes a cutoff, so the others are ordered only after it has not.
        unordered = start + 1 if entry and self.stack.bring_forward(best_tag, start, end) else start
        best = -INFINITE
        for index in range(start, end):
            if prunable and index - start >= LEAST_MOVES + depth * depth:
                self.cut_lines += 1
                # A loss is not proved while some moves are untried.
                best = 0 if self.proving else best
                break
            if index == unordered:
                self.prioritise(index, end, depth)
            if index >= unordered:
                self.stack.bring_best_forward(index, end)
            move = self.stack.moves[index]
            value = self.search_move(move, depth, alpha, beta, end, index - start)
            if self.budget.spent:
                return 0
            if value > best:
                best = value
                # Upper bounds do not say which move is best, so the first stays the best until one beats alpha.
                if value > alpha or index == start:
                    best_tag = move % TAGS
                alpha = max(alpha, value)
                if value >= beta:
                    self.stack.record_cutoff(start, index, depth, self.state.ply - self.root_ply)
                    break

        if self.endless_lines != endless_lines:
            # Endless play depends on the way to a position, so only the move may be used again.
            stored_depth = 0
        elif self.cut_lines == cut_lines or (self.proving and best != 0):
            stored_depth = SETTLED
        else:
            stored_depth = depth
        bound = (LOWER_BOUND if best > first_alpha else 0) | (UPPER_BOUND if best < beta else 0)
        entry = best + INFINITE
        self.table.store(key, entry << 32 | best_tag << 10 | stored_depth << 2 | bound)
        return best

    def evaluate(self) -> int:
        """The state's evaluation, which also sets its `point_value`. Each iteration meets many positions again."""
        key = self.state.keys[self.state.ply]
        entry = self.evaluations.find(key)
        if not entry:
            entry = self.state.evaluate() + INFINITE
            entry = entry << 16 | self.state.point_value
            self.evaluations.store(key, entry)
        self.state.point_value = entry & 0xFFFF
        value = entry >> 16
        return value - INFINITE

    def evaluate_move(self, move: int) -> int:
        self.state.play(move)
        result = self.state.outcome()
        if result == PLAYING:
            value = -self.evaluate()
        elif self.proving:
            value = -self.state.payoff()
        else:
            value = -self.final_value(result)
        self.state.undo()
        return value

    def mover_target(self) -> int:
        """The target, as a margin of the seat to move."""
        return self.target if self.state.seat() == self.root_seat else -self.target

    def decided_by_score(self) -> int:
        """1 or -1 if the score so far makes it certain that the mover ends above or below the target. Otherwise 0."""
        seat = self.state.seat()
        target = self.mover_target()
        if self.state.least_margin(seat) > target:
            return 1
        return -1 if self.state.least_margin(1 - seat) > -target else 0

    def final_value(self, result: int) -> int:
        """The value of a round that has ended."""
        by_endless_play = self.state.result() == PLAYING
        if by_endless_play:
            self.endless_lines += 1
        if self.proving:
            surplus = self.state.margin(self.state.seat()) - self.mover_target()
            return 1 if surplus > 0 else -1 if surplus < 0 else 0
        sign = 0 if result == DRAWN else 1 if result == self.state.seat() else -1
        # A win is better sooner, and the bot would rather score its last point than win by repeating moves.
        delay = self.state.ply - self.root_ply
        if by_endless_play and result == self.root_seat:
            delay += POINT
        return self.state.payoff() - sign * delay

    def selective(self, depth: int, alpha: int) -> bool:
        """Whether the mover's late moves may be reduced or pruned."""
        if self.proving:
            # With alpha at 0 the mover seeks only a win, and one winning move proves it.
            return self.prunes_attacks and alpha == 0
        # Once the depth is half as much again as the round has moves left, the search is exact.
        left = self.state.moves_left()
        return not left or depth < left + left // 2

    def reduction(self, depth: int, alpha: int, tried: int) -> int:
        if not tried or not self.selective(depth, alpha):
            return 0
        return min(REDUCTIONS[64 * depth + min(tried, 63)], depth - 1)

    def prioritise(self, start: int, end: int, depth: int) -> None:
        """Far from the leaves, each move's evaluation adds to its priority."""
        self.stack.prioritise(start, end, self.state.ply - self.root_ply)
        if depth >= (PROOF_SORTING_DEPTH if self.proving else SORTING_DEPTH):
            for index in range(start, end):
                if self.budget.spend():
                    self.stack.raise_priority(index, EVALUATION_WEIGHT * self.evaluate_move(self.stack.moves[index]))
