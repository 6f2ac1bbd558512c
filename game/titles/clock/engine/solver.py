"""Decides whether a goal can be reached in Chaos Clock, whose positions can come round again.

The search is depth-first, on its own stack. A question counts as answered no from the moment that it is opened, since
going round in a circle reaches nothing. If it then turns out yes after something has leant on that no, the noes found
since it was opened are taken back. Progress cannot be undone, so no circle passes through it, and the noes behind a
move that makes progress are final as soon as that move is answered. docs/engines.md tells more.
"""

from collections.abc import Sequence

import cython

from game.titles.clock.engine.transposition import words

if not cython.compiled:
    from game.search.kernel import BOTH_WON, PLAYING, Budget, bit, count_bits, lowest_bit
    from game.titles.clock.engine.kernel import (
        EVERY_PIECE,
        after,
        homes,
        is_progress,
        moves_of,
        pieces_of,
        result_of,
        seat_of,
    )
    from game.titles.clock.engine.outlook import PLIGHTS, Outlook
    from game.titles.clock.engine.transposition import TranspositionTable

UNKNOWN, NO, ASSUMED, YES = range(4)
"""`ASSUMED` is a no that another answer has leant on."""

MOST_DEPTH = 1 << 15
MOST_TRAIL = 1 << 20

GOAL_SHIFT, COUNT_SHIFT = 53, 55
POSITION_BITS = bit(GOAL_SHIFT) - 1
NO_COUNT = _NO_COUNT = 63
UNTIL_PROGRESS = bit(61)
FRESH = bit(62)
"""Marks a question on the stack from which none of those beneath it can be reached."""

# The move with the lowest sum of weights is tried first. `python -m tools.levels.fit_clock_order` fits them.
# fmt: off
WEIGHTS = [
    -53,  46, 349, 332, 391, 519, 688, 631, 631,  # by plight, on the defender's move: its own pieces
      0, 155, 186, 223, 187, 228,  59, 276,  34,  # and the seeker's
      0, 166, 299, 436, 403, 465, 615, 613, 614,  # on the seeker's move: its own pieces
     17, 249, 219, 215, 255, 296, 176, 144, 172,  # and the defender's
   -300, 125,  # a move that earns another, and a pass
]
# fmt: on
AGAIN, PASSING = 36, 37
"""Indices into the weights."""


def question(position: int, goal: int, count: int, until_progress: bool) -> int:
    """Whether a result can be reached: a seat's win against any defence, or a shared win past no forced one.

    Unless it is `NO_COUNT`, `count` limits the winner's moves or, with `until_progress`, all moves up to the next
    progress. No question that needs a search is 0.
    """
    return position | goal << GOAL_SHIFT | count << COUNT_SHIFT | (UNTIL_PROGRESS if until_progress else 0)


def goal_of(asked: int) -> int:
    return asked >> GOAL_SHIFT & 3


def count_of(asked: int) -> int:
    return asked >> COUNT_SHIFT & _NO_COUNT


def is_seeking(asked: int) -> bool:
    """Whether the seat that is due wants the goal, so that one move is enough."""
    return goal_of(asked) == BOTH_WON or goal_of(asked) == seat_of(asked)


def follow_up(asked: int, move: int) -> int:
    """The question that stands after a move."""
    following = after(asked & POSITION_BITS, move)
    count = count_of(asked)
    until_progress = asked & UNTIL_PROGRESS != 0
    if until_progress and is_progress(following, asked):
        return question(following, goal_of(asked), _NO_COUNT, False)
    if count != _NO_COUNT and (until_progress or is_seeking(asked)):
        count -= 1
    return question(following, goal_of(asked), count, until_progress)


class Solver:
    """Its questions share a table and a budget. To move to a `barred` position is to end the round `both-lose`."""

    def __init__(self, budget: Budget, barred: Sequence[int], weights: Sequence[int] = WEIGHTS) -> None:
        if not cython.compiled:
            self.costs = [0] * 13
        self.budget = budget
        self.weights = list(weights)
        self.deepest = 0
        self.table = TranspositionTable()
        self.outlook = Outlook()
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
        floor = self.depth
        answer = self.glance(asked)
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

    def recall(self, asked: int) -> int:
        state = self.table.get(asked)
        if state == NO:
            self.table.put(asked, ASSUMED)
        return NO if state == ASSUMED else state

    def visit(self, child: int) -> int:
        """Answer a question at once, or else open it."""
        asked = child & ~FRESH
        answer = self.recall(asked)
        if answer != UNKNOWN:
            return answer
        if goal_of(asked) == BOTH_WON:
            for turn in range(2):
                forced = question(asked & POSITION_BITS, seat_of(asked) ^ turn, _NO_COUNT, False)
                if self.search(forced) == YES or self.stopped:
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

    def may_go_on(self) -> bool:
        if self.budget.nodes >= self.last_node or self.depth == MOST_DEPTH or self.trail_count == MOST_TRAIL:
            return False
        return self.budget.spend() and (self.table.room > 0 or self.table.grow(self.budget))

    def expand(self, asked: int, wanted: int) -> int:
        """Line up the children that need a search, unless one is already known to give the wanted answer."""
        first = end = self.child_count
        left = moves_of(asked, homes(asked))
        if goal_of(asked) == seat_of(asked):
            # A pass wins nothing, for the defender passes too.
            left -= 1
        last = first
        while left:
            self.children[last] = follow_up(asked, lowest_bit(left))
            left &= left - 1
            last += 1
        for index in range(first, last):
            self.table.warm(self.children[index])
        for index in range(first, last):
            child = self.children[index]
            answer = NO if self.is_barred(child) else self.recall(child)
            if answer == wanted:
                return wanted
            if answer == UNKNOWN:
                self.children[end] = child
                end += 1
        for index in range(first, end):
            child = self.children[index]
            answer = self.glance(child)
            if answer == wanted:
                return wanted
            if answer == UNKNOWN:
                self.line_up(child | FRESH if is_progress(child, asked) else child, self.cost(asked, child), first)
        return UNKNOWN

    def line_up(self, child: int, cost: int, first: int) -> None:
        place = self.child_count - first
        while place and self.costs[place - 1] < cost:
            self.costs[place] = self.costs[place - 1]
            self.children[first + place] = self.children[first + place - 1]
            place -= 1
        self.costs[place] = cost
        self.children[first + place] = child
        self.child_count += 1

    def leave(self, answer: int) -> None:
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
        for index in range(mark, self.trail_count):
            if self.table.get(self.trail[index]) != YES:
                self.table.put(self.trail[index], UNKNOWN)
        self.trail_count = mark

    def is_barred(self, asked: int) -> bool:
        for index in range(self.barred_count):  # noqa: SIM110 (a generator needs the GIL)
            if self.barred[index] == asked & POSITION_BITS:
                return True
        return False

    def glance(self, asked: int) -> int:
        """The answer, if it needs no search. This leaves the position surveyed."""
        self.outlook.survey(asked)
        goal = goal_of(asked)
        result = result_of(asked, self.outlook.home)
        if result != PLAYING:
            return YES if result == goal else NO
        if asked & UNTIL_PROGRESS and not count_of(asked):
            return NO
        if goal == BOTH_WON:
            return NO if self.outlook.doomed(EVERY_PIECE) else UNKNOWN
        least = self.outlook.least_moves(goal)
        if not asked & UNTIL_PROGRESS and least > count_of(asked):
            return NO
        defending = pieces_of(1 - goal) & ~self.outlook.home
        # Nothing stops a defender that has only drops left. A drop that captures gives it as much as it gives away.
        if not defending & self.outlook.loose and count_bits(defending) <= least + (seat_of(asked) != goal):
            return NO
        return NO if self.outlook.doomed(pieces_of(goal)) else UNKNOWN

    def cost(self, asked: int, child: int) -> int:
        """How late to try a child that has just been surveyed."""
        seat = seat_of(asked)
        row = 2 if is_seeking(asked) else 0
        total = self.weights[AGAIN] if seat_of(child) == seat else 0
        if (child ^ asked) & bit(48) - 1 == 0:
            total += self.weights[PASSING]
        for piece in range(1, 13):
            if goal_of(asked) == BOTH_WON:
                total += self.weights[2 * PLIGHTS + self.outlook.plights[piece]]
            else:
                total += self.weights[(row + (piece & 1 ^ seat)) * PLIGHTS + self.outlook.plights[piece]]
        return total
