"""Decides whether a goal can be reached in Chaos Clock, whose positions can come round again.

The search is depth-first, on its own stack. A *question* is a position with a goal: the *seeker* wants it, and
the *defender* does not. A question counts as answered no from the moment that it is opened, since
going round in a circle reaches nothing. If it then turns out yes after something has relied on that no, the noes found
since it was opened are taken back. Progress cannot be undone, so no circle passes through it, and the noes behind a
move that makes progress are final as soon as that move is answered.
"""

from collections.abc import Sequence

import cython

from game.titles.clock.engine.move_order import MoveOrder
from game.titles.clock.engine.transposition import words

if not cython.compiled:
    from game.search.kernel import BOTH_WON, PLAYING, Budget, bit, lowest_bit
    from game.titles.clock.engine.evaluation import ALL, EVEN, Evaluator
    from game.titles.clock.engine.kernel import ONE_PASS, after, cooling, homes, is_progress, moves_of, result_of
    from game.titles.clock.engine.transposition import TranspositionTable

    # The twins of what solver.pxd defines.
    UNKNOWN, NO, ASSUMED, YES = range(4)
    """`ASSUMED` is a no that another answer has relied on."""
    GOAL_SHIFT, COUNT_SHIFT, COUNT_MASK = 53, 55, 63

MOST_DEPTH = 1 << 15
MOST_TRAIL = 1 << 20

POSITION_BITS = bit(GOAL_SHIFT) - 1
NO_COUNT = COUNT_MASK
UNTIL_PROGRESS = bit(61)
FRESH = bit(62)
"""Marks a question on the stack from which none of those beneath it can be reached."""


def question(position: int, goal: int, count: int, until_progress: bool) -> int:
    """Whether a result can be reached: a seat's win against any defence, or a shared win past no forced one.

    Unless it is `NO_COUNT`, `count` limits the winner's moves or, with `until_progress`, all moves up to the next
    progress. No question that needs a search is 0.
    """
    return position | goal << GOAL_SHIFT | count << COUNT_SHIFT | (UNTIL_PROGRESS if until_progress else 0)


def mover_of(asked: int) -> int:
    return asked >> 52 & 1


def goal_of(asked: int) -> int:
    return asked >> GOAL_SHIFT & 3


def count_of(asked: int) -> int:
    return asked >> COUNT_SHIFT & COUNT_MASK


def is_seeking(asked: int) -> bool:
    """Whether the seat that is due wants the goal, so that one move is enough."""
    return goal_of(asked) == BOTH_WON or goal_of(asked) == mover_of(asked)


def follow_up(asked: int, move: int) -> int:
    """The question that stands after a move."""
    following = after(asked & POSITION_BITS, move)
    count = count_of(asked)
    until_progress = asked & UNTIL_PROGRESS != 0
    if until_progress and is_progress(following, asked):
        return question(following, goal_of(asked), COUNT_MASK, False)
    if count != COUNT_MASK and (until_progress or is_seeking(asked)):
        count -= 1
    return question(following, goal_of(asked), count, until_progress)


class Solver:
    """Its questions share a table and a budget. To move to a `barred` position is to end the round `both-lose`."""

    def __init__(self, budget: Budget, barred: Sequence[int], order: MoveOrder) -> None:
        if not cython.compiled:
            self.costs = [0] * 13
            self.candidates = [0] * 13
        self.budget = budget
        self.deepest = 0
        self.table = TranspositionTable()
        self.evaluator = Evaluator(order.costs)
        self.again_cost = order.again
        self.pass_cost = order.passing
        self.progress_cost = order.progress
        self.barred = words(len(barred) + 1)
        self.barred_count = len(barred)
        for index in range(self.barred_count):
            self.barred[index] = barred[index]
        self.path = words(MOST_DEPTH)
        self.first_children = words(MOST_DEPTH)
        self.trail_marks = words(MOST_DEPTH)
        self.children = words(13 * MOST_DEPTH)
        """For each open question, those that it has still to ask, with the next one last."""
        self.trail = words(MOST_TRAIL)
        """The questions whose answers are not yet final, in the order opened."""

    def decide(self, asked: int, nodes: int) -> bool | None:
        """None if that many more nodes, the budget or the memory were not enough. What was proved is kept."""
        self.last_node = self.budget.nodes + nodes
        self.stopped = False
        self.depth = self.child_count = self.trail_count = 0
        with cython.nogil:
            answer = self.search(asked)
            self.retract(0)
        return None if self.stopped else answer == YES

    def search(self, asked: int) -> int:
        """The answer, which is void if the search has had to stop."""
        floor = self.depth
        answer = self.static_answer(asked, 0)
        if answer == UNKNOWN:
            answer = self.visit(asked | FRESH)
        # At each turn of the loop, `answer` is that of the latest child of the question on top.
        while self.depth > floor and not self.stopped:
            wanted = YES if is_seeking(self.path[self.depth - 1]) else NO
            first = self.first_children[self.depth - 1]
            if answer == wanted:
                self.leave(answer)
            elif self.child_count == first:
                answer = YES + NO - wanted
                self.leave(answer)
            else:
                self.child_count -= 1
                answer = self.visit(self.children[self.child_count])
        return answer

    def probe(self, asked: int) -> int:
        """The table's answer. A no is marked, as the caller now relies on it."""
        state = self.table.get(asked)
        if state == NO:
            self.table.put(asked, ASSUMED)
        return NO if state == ASSUMED else state

    def visit(self, child: int) -> int:
        """Answer a question at once, or else open it."""
        asked = child & ~FRESH
        answer = self.probe(asked)
        if answer != UNKNOWN:
            return answer
        if goal_of(asked) == BOTH_WON and self.is_forced(asked & POSITION_BITS):
            return NO
        if not self.may_go_on():
            self.stopped = True
            return UNKNOWN
        self.table.put(asked, NO)
        self.path[self.depth] = child
        self.first_children[self.depth] = self.child_count
        self.trail_marks[self.depth] = self.trail_count
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        self.trail[self.trail_count] = asked
        self.trail_count += 1
        return self.expand(asked, YES if is_seeking(asked) else NO)

    def is_forced(self, position: int) -> bool:
        """Whether either seat can force a win. It is also true if the search has had to stop."""
        for turn in range(2):
            if self.search(question(position, mover_of(position) ^ turn, COUNT_MASK, False)) == YES or self.stopped:
                return True
        return False

    def may_go_on(self) -> bool:
        if self.budget.nodes >= self.last_node or self.depth == MOST_DEPTH or self.trail_count == MOST_TRAIL:
            return False
        return self.budget.spend() and (self.table.room > 0 or self.table.grow(self.budget))

    def expand(self, asked: int, wanted: int) -> int:
        """Put the children that need a search on the stack, unless one is known to give the wanted answer."""
        first = self.child_count
        left = moves_of(asked, homes(asked))
        if goal_of(asked) == mover_of(asked):
            # A pass wins nothing, for the defender passes too.
            left -= 1
        count = 0
        while left:
            self.candidates[count] = follow_up(asked, lowest_bit(left))
            left &= left - 1
            self.table.prefetch(self.candidates[count])
            count += 1
        unknown = 0
        for index in range(count):
            child = self.candidates[index]
            answer = NO if self.is_barred(child) else self.probe(child)
            if answer == wanted:
                return wanted
            unknown |= (answer == UNKNOWN) << index
        # The row of the table of costs.
        row = 2 * goal_of(asked) + mover_of(asked) if goal_of(asked) != BOTH_WON else 4
        while unknown:
            index = lowest_bit(unknown)
            unknown &= unknown - 1
            child = self.candidates[index]
            answer = self.static_answer(child, row)
            if answer == wanted:
                return wanted
            if answer == UNKNOWN:
                cost = self.evaluator.cost
                if cooling(child) >= ONE_PASS:
                    cost += self.pass_cost
                elif mover_of(child) == mover_of(asked):
                    cost += self.again_cost
                if is_progress(child, asked):
                    cost += self.progress_cost
                    child |= FRESH
                self.insert_child(child, cost, first)
        return UNKNOWN

    def insert_child(self, child: int, cost: int, first: int) -> None:
        """Keep the children sorted, with the lowest cost last."""
        place = self.child_count - first
        while place and self.costs[place - 1] < cost:
            self.costs[place] = self.costs[place - 1]
            self.children[first + place] = self.children[first + place - 1]
            place -= 1
        self.costs[place] = cost
        self.children[first + place] = child
        self.child_count += 1

    def leave(self, answer: int) -> None:
        """Close the question on top of the stack."""
        self.depth -= 1
        self.child_count = self.first_children[self.depth]
        asked = self.path[self.depth] & ~FRESH
        if answer == YES:
            if self.table.get(asked) == ASSUMED:
                self.retract(self.trail_marks[self.depth])
            self.table.put(asked, YES)
        if self.path[self.depth] & FRESH:
            self.trail_count = self.trail_marks[self.depth]

    def retract(self, mark: int) -> None:
        """Forget the noes on the trail from `mark` on."""
        for index in range(mark, self.trail_count):
            if self.table.get(self.trail[index]) != YES:
                self.table.put(self.trail[index], UNKNOWN)
        self.trail_count = mark

    def is_barred(self, asked: int) -> bool:
        for index in range(self.barred_count):  # noqa: SIM110 (a generator needs the GIL)
            if self.barred[index] == asked & POSITION_BITS:
                return True
        return False

    def static_answer(self, asked: int, row: int) -> int:
        """The answer, if it needs no search. This leaves the position loaded, with its cost from that row."""
        self.evaluator.load(asked, row)
        goal = goal_of(asked)
        count = count_of(asked)
        result = result_of(asked, self.evaluator.home)
        if result != PLAYING:
            return YES if result == goal else NO
        if asked & UNTIL_PROGRESS and not count:
            return NO
        if goal == BOTH_WON:
            return NO if self.evaluator.doomed(ALL) else UNKNOWN
        if count != COUNT_MASK and not asked & UNTIL_PROGRESS and self.evaluator.fewest_actions(goal, 0) > count:
            return NO
        # A seat that finishes one action after the other still shares the win.
        waits = mover_of(asked) != goal
        if self.evaluator.doomed(EVEN >> goal) or self.evaluator.has_sure_lead(1 - goal, -waits):
            return NO
        # A sure lead takes no account of endless play, nor of a defender that answers a pass with a pass.
        if self.barred_count or asked & UNTIL_PROGRESS or (waits and cooling(asked) == ONE_PASS):
            return UNKNOWN
        if self.evaluator.has_sure_lead(goal, waits + 1) and self.evaluator.sure_actions <= count:
            return YES
        return UNKNOWN
