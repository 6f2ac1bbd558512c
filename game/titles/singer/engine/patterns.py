"""The patterns that Singer's Dash is judged by.

The pillars differ from round to round, so no pattern names a cell. They say how the microphones lie on the routes.
A field for a seat is 0 for the mover and 1 for the opponent. A count of microphones is 0, 1 or more, unless it says.
"""

from game.search.weights import Architecture, PatternTable
from game.titles.singer.rules import MICROPHONES, WINNING_SCORE

MOST_ROUTES = 16
EXPOSURES, LANDINGS = 6, 4
"""Grades of a cell: how many third legs cross it on this stage, and how many end on it."""

SCORE = PatternTable((WINNING_SCORE, WINNING_SCORE), ((0,), (1,)))
"""The mover's points and the opponent's."""
OUT = PatternTable((MICROPHONES + 1, MICROPHONES + 1), ((0,), (1,)))
"""Exactly how many microphones each has on the stage."""
MOBILITY = PatternTable((2, MOST_ROUTES + 1))
"""A seat, and how many routes it has."""
ROUTE = PatternTable(
    (2, 3, 3, 2, 3, 3, 4, 4), ((0, 1, 3), (0, 2), (0, 4), (0, 5), (0, 6, 7), (0, 1, 3, 4, 6, 7), (0, 1, 2, 3, 4, 5))
)
"""A route that a seat could take now.

After the seat come the microphones that it scores, those that it knocks away earlier, whether it ends on the seat's
own, the own ones that a reply could score, and those that the seat could score next. Then stop 1 and stop 2: each is
safe to drop on, open to a reply, taken by an own microphone, or of no use because all six are out.
"""
MICROPHONE = PatternTable((2, 2, 4, 2, 2, EXPOSURES, LANDINGS), ((0, 1, 2), (0, 3, 4), (0, 5), (0, 6), (0, 1, 2, 5)))
"""A microphone on the stage.

After its owner come whether the other seat could score it now, after how many routes it could next (0, 1, 2, more),
whether an own route ends on it, whether one stops on it earlier, and the grades of its cell.
"""
MOVE = PatternTable(
    (3, 3, 2, 3, 3, 4, EXPOSURES, LANDINGS), ((0, 2), (1,), (3,), (4,), (5, 6), (5, 7), (0, 1, 2, 3, 4, 5))
)
"""A dash: the first five fields of its route after the seat, then the state and the grades of the stop that it uses."""

ARCHITECTURE = Architecture((SCORE, OUT, MOBILITY, ROUTE, MICROPHONE), SCORE.size, MOVE)
