"""The order in which the Chaos Clock solver tries moves: the lowest cost of the position after the move comes first.

A position's cost is a sum over its pieces. Since a move then costs much the same whatever else has been played, lines
run together, and the solver finds most of them in its table.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from game.core.rules import Seat
from game.titles.clock.rules import PIECES, owner

# A piece at home costs nothing. Any other costs the weight of the first status that fits it, and of each extra.
# It is on a drop if it stands on the home of a piece in hand, and it can be blocked if it would land on one.
IN_HAND, ONE_MOVE, ON_OWN_DROP, TWO_MOVES, ATTACKED, ON_OTHER_DROP, FAR, STRANDED = range(8)
CAN_BE_BLOCKED, STRANDED_BUT_MOVES, ON_OTHER_HOME, IS_TWELVE = range(8, 12)
GROUP = 12

# `python -m tools.levels.fit_clock_order` fits these.
# fmt: off
WEIGHTS = [
      0, 118, 119, 138, 129, 175, 171, 181,  -9,  44,  13, -23,  # on the defender's move: its own pieces
     25,  16,  49,  63,  43,  -2,  46,   2,  -5,   4, -11, -33,  # and the seeker's
     42,  76, 125, 118, 133, 145, 174, 186,  14,  30,  27,  32,  # on the seeker's move: its own pieces
     92,  54,  39,  57,  62,  40,  18,  30,  20,  45, -12, -33,  # and the defender's
     31,  95, 107, 115, 155, 177, 145, 126, -22,  56,   1, -27,  # on the way to a shared win: any piece
    -95,  19,   7,  # a move that earns another, a pass, and progress
]
# fmt: on


class Situation(NamedTuple):
    """What `Evaluator.load` notes of a loose piece, from the highest bits of its index to the lowest."""

    distance: int
    on_odd_slot: int
    attacked: int
    on_drop: int
    has_risky_stop: int
    """Whether it would land on the home of a piece in hand or, if it is stranded, anywhere."""


SITUATIONS = [Situation(*fields) for fields in product(range(4), *[range(2)] * 4)]


class MoveOrder(NamedTuple):
    costs: bytes
    """By row, piece and situation. Piece 0 stands for the hand: its first two entries are by seat.

    A seat's win has the row 2 * seeker + mover, and the shared win has row 4.
    """
    again: int
    passing: int
    progress: int


def move_order(weights: Sequence[int]) -> MoveOrder:
    groups = [weights[start : start + GROUP] for start in range(0, 5 * GROUP, GROUP)]
    rows = []
    for seeker, mover in product(Seat, Seat):
        own, other = groups[2:4] if mover is seeker else groups[:2]
        rows.append({mover: own, mover.other: other})
    rows.append(dict.fromkeys(Seat, groups[4]))
    costs: list[int] = []
    for row in rows:
        costs += [row[seat][IN_HAND] for seat in Seat] + [0] * (len(SITUATIONS) - len(Seat))
        # Pieces of one seat differ only in whether they are the 12.
        odd, even, twelve = ([_cost(row[owner(piece)], piece, each) for each in SITUATIONS] for piece in (1, 2, 12))
        for piece in PIECES:
            costs += twelve if piece == 12 else odd if piece % 2 else even
    return MoveOrder(bytes(min(max(cost, 0), 255) for cost in costs), *weights[5 * GROUP :])


@cache
def shipped_order() -> MoveOrder:
    return move_order(WEIGHTS)


def _cost(weights: Sequence[int], piece: int, situation: Situation) -> int:
    on_other_home = piece % 2 != situation.on_odd_slot
    status = (ONE_MOVE, TWO_MOVES, FAR, STRANDED)[situation.distance]
    if situation.on_drop:
        status = min(status, ON_OTHER_DROP if on_other_home else ON_OWN_DROP)
    if situation.attacked:
        status = min(status, ATTACKED)
    stranded = situation.distance == 3
    extras = {
        CAN_BE_BLOCKED: situation.has_risky_stop and not stranded,
        STRANDED_BUT_MOVES: situation.has_risky_stop and stranded,
        ON_OTHER_HOME: on_other_home,
        IS_TWELVE: piece == 12,
    }
    return weights[status] + sum(weights[extra] for extra, applies in extras.items() if applies)
