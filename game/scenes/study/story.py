"""The course of a round at a glance: who stood better, and the moves on which it turned."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.analysis.grades import Grade, Note
from game.analysis.head_start import with_head_start
from game.analysis.tree import Node
from game.core.match import Match, Side
from game.core.rules import Result, Seat

TURNING_POINTS = 4
SAMPLES = 100
CLEARLY_BEHIND = -0.25
"""A standing."""


class Prospect(NamedTuple):
    """How the players stand."""

    standing: float = 0.0
    """Amber's."""
    shared: Result | None = None
    """`BOTH_WIN` or `BOTH_LOSE`, if that is proved. Either has a standing of 0, as an even game has."""


class TurningPoint(NamedTuple):
    node: Node
    """After the move."""
    side: Side
    note: Note


class Story(NamedTuple):
    line: Sequence[Node]
    """By ply."""
    prospects: tuple[tuple[int, Prospect], ...]
    """Each with its ply. A long round is sampled, and what is not yet judged is left out."""
    turns: tuple[TurningPoint, ...]
    """In the order played."""
    key: TurningPoint | None
    """The turn that matters most."""
    lost: bool
    """Whether the key turn put the match's loser behind for good."""

    def before_next_turn(self, ply: int, step: int) -> Node | None:
        """The position before the nearest turning point after (1) or before (-1) that ply. The search wraps round."""
        nodes = [self.line[turn.node.ply - 1] for turn in self.turns][::step]
        onward = [node for node in nodes if (node.ply - ply) * step > 0]
        return next(iter(onward or nodes), None)


def story_of(match: Match, index: int, line: Sequence[Node], notes: Mapping[Node, Note]) -> Story:
    """Of the round of that index."""
    mistakes = [
        TurningPoint(node, match.side_in(line[node.ply - 1].position.seat, index), note)
        for node in line
        if (note := notes.get(node)) and note.mark in (Grade.MISTAKE, Grade.BLUNDER)
    ]
    costliest = sorted(mistakes, key=lambda turn: -turn.note.cost)
    losing = _losing_turn(match, index, line, notes, mistakes)
    by_people = [turn for turn in costliest if turn.side in match.people]
    key = losing or next(iter(by_people or costliest), None)
    turns = [key, *(turn for turn in costliest if turn is not key)] if key else []
    in_order = sorted(turns[:TURNING_POINTS], key=lambda turn: turn.node.ply)
    so_far = replace(match, rounds=match.rounds[: index + 1])
    sampled = {*line[:: len(line) // SAMPLES + 1], line[-1], *(turn.node for turn in in_order)}
    prospects = sorted((node.ply, prospect_after(so_far, notes[node])) for node in sampled & notes.keys())
    return Story(line, tuple(prospects), tuple(in_order), key, losing is not None)


def prospect_after(match: Match, note: Note) -> Prospect:
    """The note is on a move of the match's current round. In round 1, its standing leaves out a head start."""
    of_first = note.standing
    if match.lead is None:
        of_first = with_head_start(match.rules, of_first, match.carried)
    ambers = of_first if match.side_in(Seat.FIRST) is Side.AMBER else -of_first
    return Prospect(round(ambers, 2), _shared(note.result))


def final_prospect(match: Match, result: Result) -> Prospect:
    """Of a match that ended with that result."""
    standing = {Side.AMBER: 1.0, None: 0.0, Side.BLUE: -1.0}[match.winner]
    return Prospect(standing, _shared(result))


def _shared(result: Result | None) -> Result | None:
    return result if result in (Result.BOTH_WIN, Result.BOTH_LOSE) else None


def _losing_turn(
    match: Match, index: int, line: Sequence[Node], notes: Mapping[Node, Note], mistakes: Sequence[TurningPoint]
) -> TurningPoint | None:
    """The loser's mistake after which they never drew level again. Only the last round can have one.

    To lose together with the other is still to lose, so it does not count as level.
    """
    if match.winner is None or index < match.rules.rounds - 1:
        return None
    loser = match.winner.other
    sign = 1 if match.seat_of(loser, index) is Seat.FIRST else -1
    own = {turn.node: turn for turn in mistakes if turn.side is loser and not turn.note.already_lost}
    for node in reversed(line):
        note = notes.get(node)
        if note is None:
            break
        standing, both_lose = sign * note.standing, note.result is Result.BOTH_LOSE
        if standing >= 0 and not both_lose:
            break
        if node in own and (both_lose or standing <= CLEARLY_BEHIND < standing + note.cost):
            return own[node]
    return None
