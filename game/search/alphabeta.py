"""Principal-variation search for the games that are played for points."""

import cython

from game.search.kernel import Budget
from game.search.scored import ScoredState
from game.search.transposition import TranspositionTable

if not cython.compiled:
    from game.search.kernel import DRAWN, PLAYING, highest_bit, mix
    from game.search.scored import POINT, PROMISE_SHIFT, TAGS

MAX_DEPTH = 60
MOST_MOVES = 256
"""In one position."""

NODES_A_SECOND = 3_000_000
"""Roughly. It only sizes the table."""

UNBOUNDED = 1 << 20
SETTLED = 255
"""The depth of a table entry that no deeper search could change."""
AT_LEAST, AT_MOST = 1, 2

SORTING_DEPTH = 4
"""From here up, a subtree is large enough to repay evaluating every move first."""
REDUCING_DEPTH = 3
UNREDUCED_MOVES = 2
MOST_HISTORY = 1 << 16
URGENT = 1 << 28


class Search:
    """Values a board's moves.

    When `proving`, it asks only how the final margin of the seat at the root compares with `target`: 1 above, -1 below,
    or 0 if equal and for all that lies past the depth. It then skips nothing, so a value of 1 or -1 is a proof. With a
    target of 0, that is who wins the round.
    """

    def __init__(self, board: ScoredState, budget: Budget, proving: bool = False) -> None:
        self.board = board
        self.budget = budget
        self.proving = proving
        self.target = 0
        # To touch and free more table than a short search can fill would take much of its time.
        seconds = self.budget.limits.seconds
        self.table = TranspositionTable(
            min(self.budget.allowed, int(seconds * NODES_A_SECOND)) if seconds else self.budget.allowed
        )
        self.root_ply = self.board.ply
        self.root_seat = self.board.seat()
        # How often the search has met its horizon, and endless play.
        self.guesses = self.endless = 0
        if not cython.compiled:
            self.moves = [0] * (64 * MOST_MOVES)
            self.ranks = [0] * (64 * MOST_MOVES)
            self.history = [0] * (2 * TAGS)
            self.killers = [0] * 64
            self.bonuses = [0] * MOST_MOVES
            self.values = [0] * MOST_MOVES
            self.settled = [False] * MOST_MOVES

    def glance(self, move: int) -> int:
        """A move's value without any search. It costs no node."""
        return self.at_a_glance(move)

    def sweep(self, moves: list[int], bonuses: list[int], depth: int, each: bool) -> list[tuple[int, bool]]:
        """The value plus the bonus of the moves in order, as far as the budget goes, and whether that is settled.

        Unless `each` is wanted, a move that is no better than an earlier one only gets a bound that says so.
        """
        count = len(moves)
        for index in range(count):
            self.moves[index] = moves[index]
            self.bonuses[index] = bonuses[index]
        with cython.nogil:
            done = self.sweep_root(count, depth, each)
        return [(self.values[index], self.settled[index]) for index in range(done)]

    def sweep_root(self, count: int, depth: int, each: bool) -> int:
        beta = 1 if self.proving else UNBOUNDED
        alpha = -beta
        for index in range(count):
            guesses = self.guesses
            bonus = self.bonuses[index]
            value = self.after(self.moves[index], depth, alpha - bonus, beta, count, 0 if each else index) + bonus
            if self.budget.spent:
                return index
            self.values[index] = value
            self.settled[index] = self.guesses == guesses
            if not each:
                alpha = max(alpha, value)
                if alpha >= beta:
                    return index + 1
        return count

    def after(self, move: int, depth: int, alpha: int, beta: int, start: int, tried: int) -> int:
        """A move's value. Once others have been `tried`, it must first pass cheaper tests that it is better."""
        reduction = self.reduction(depth, tried)
        self.board.play(move)
        value = alpha + 1
        if reduction:
            self.guesses += 1
            value = -self.value(depth - 1 - reduction, -alpha - 1, -alpha, start)
        scouted = tried > 0 and depth > 1 and beta > alpha + 1
        if scouted and value > alpha:
            value = -self.value(depth - 1, -alpha - 1, -alpha, start)
        if value > alpha and (value < beta or not scouted):
            value = -self.value(depth - 1, -beta, -alpha, start)
        self.board.undo()
        return value

    def value(self, depth: int, alpha: int, beta: int, start: int) -> int:
        """For the seat that is due. Outside the window it is a bound; once the budget is spent it means nothing."""
        if not self.budget.spend():
            return 0
        result = self.board.outcome()
        if result != PLAYING:
            return self.ending(result)
        if self.target and self.foregone():
            return self.foregone()
        if depth <= 0:
            self.guesses += 1
            return 0 if self.proving else self.board.evaluate()

        # A value counts the moves to a win, so it holds at one ply only. A proof holds for one target only.
        key = self.board.keys[self.board.ply] ^ mix(self.board.ply + self.target * 65536)
        entry = self.table.find(key)
        bound = entry & 3
        stored_depth = entry >> 2 & SETTLED
        best_tag = (entry >> 10) % TAGS
        stored = entry >> 32
        stored -= UNBOUNDED
        if stored_depth >= depth and (bound & AT_LEAST or stored <= alpha) and (bound & AT_MOST or stored >= beta):
            if stored_depth != SETTLED:
                self.guesses += 1
            return stored

        guesses, endless, floor = self.guesses, self.endless, alpha
        end = self.board.generate(self.moves, start)
        self.rank_moves(start, end, depth, best_tag if entry else -1)
        best = -UNBOUNDED
        for index in range(start, end):
            move = self.next_move(index, end)
            value = self.after(move, depth, alpha, beta, end, index - start)
            if self.budget.spent:
                return 0
            if value > best:
                best = value
                best_tag = move % TAGS
                alpha = max(alpha, value)
                if value >= beta:
                    self.reward(best_tag, depth)
                    break

        # Endless play depends on the way to a position, so a value that met it lends only its move.
        settled = self.guesses == guesses or (self.proving and best != 0)
        stored_depth = 0 if self.endless != endless else SETTLED if settled else depth
        bound = (AT_LEAST if best > floor else 0) | (AT_MOST if best < beta else 0)
        entry = best + UNBOUNDED
        self.table.store(key, entry << 32 | best_tag << 10 | stored_depth << 2 | bound)
        return best

    def due_target(self) -> int:
        """The target, as a margin of the seat that is due."""
        return self.target if self.board.seat() == self.root_seat else -self.target

    def foregone(self) -> int:
        """1 or -1 if the score so far settles that the seat that is due ends above or below the target, or else 0."""
        seat = self.board.seat()
        target = self.due_target()
        if self.board.least_margin(seat) > target:
            return 1
        return -1 if self.board.least_margin(1 - seat) > -target else 0

    def ending(self, result: int) -> int:
        by_endless_play = self.board.result() == PLAYING
        if by_endless_play:
            self.endless += 1
        if self.proving:
            surplus = self.board.margin(self.board.seat()) - self.due_target()
            return 1 if surplus > 0 else -1 if surplus < 0 else 0
        sign = 0 if result == DRAWN else 1 if result == self.board.seat() else -1
        # A win is better sooner, and the bot would rather finish one than shuffle into it.
        delay = self.board.ply - self.root_ply + (POINT if by_endless_play and result == self.root_seat else 0)
        return self.board.payoff() - sign * delay

    def at_a_glance(self, move: int) -> int:
        self.board.play(move)
        result = self.board.outcome()
        value = -self.board.evaluate() if result == PLAYING else -self.ending(result)
        self.board.undo()
        return value

    def reduction(self, depth: int, tried: int) -> int:
        """How much less deeply to look at a late move. Nothing where the search reaches the end of the round."""
        if tried < UNREDUCED_MOVES or depth < REDUCING_DEPTH or self.proving or 0 < self.board.moves_left() <= depth:
            return 0
        return min(highest_bit(tried) * highest_bit(depth) // 3 + 1, depth - 2)

    def rank_moves(self, start: int, end: int, depth: int, favourite: int) -> None:
        killer = self.killers[self.board.ply - self.root_ply]
        history = self.board.seat() * TAGS
        for index in range(start, end):
            move = self.moves[index]
            tag = move % TAGS
            if tag == favourite:
                self.ranks[index] = URGENT
            elif depth >= SORTING_DEPTH and not self.proving and self.budget.spend():
                self.ranks[index] = self.at_a_glance(move) + (POINT // 2 if tag == killer else 0)
            else:
                bonus = 2 * MOST_HISTORY if tag == killer else self.history[history + tag]
                self.ranks[index] = (move >> PROMISE_SHIFT) * MOST_HISTORY + bonus

    def next_move(self, index: int, end: int) -> int:
        """Take the best of the moves from `index` on. Most nodes stop early, so sorting them all would be waste."""
        best = index
        for other in range(index + 1, end):
            if self.ranks[other] > self.ranks[best]:
                best = other
        move = self.moves[best]
        self.moves[best] = self.moves[index]
        self.ranks[best] = self.ranks[index]
        return move

    def reward(self, tag: int, depth: int) -> None:
        """Remember a move that refuted the one before it."""
        self.killers[self.board.ply - self.root_ply] = tag
        slot = self.board.seat() * TAGS + tag
        self.history[slot] = min(self.history[slot] + depth * depth, MOST_HISTORY)
