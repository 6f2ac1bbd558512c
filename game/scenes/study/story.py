"""The course of a round at a glance: who stood better, and the moves on which it turned."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.analysis.grades import Grade, Note
from game.analysis.head_start import with_head_start
from game.analysis.tree import Node
from game.core.match import Match, Side
from game.core.rules import Seat

TURNING_POINTS = 4
SAMPLES = 100
CLEARLY_BEHIND = -0.25
"""A standing."""


class TurningPoint(NamedTuple):
    node: Node
    """After the move."""
    side: Side
    note: Note


class Story(NamedTuple):
    line: Sequence[Node]
    """By ply."""
    standings: tuple[tuple[int, float], ...]
    """Plies, with amber's standing at each. A long round is sampled, and what is not yet judged is left out."""
    turns: tuple[TurningPoint, ...]
    """In the order played."""
    key: TurningPoint | None
    """The turn that matters most."""
    lost: bool
    """Whether the key turn put the match's loser behind for good."""
    both_lose: tuple[int, ...] = ()
    """Those plies of `standings` from which both lose with best play. Their standing is level, as a shared win's is."""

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
    standings = sorted((node.ply, ambers_standing(so_far, notes[node].standing)) for node in sampled & notes.keys())
    both_lose = tuple(ply for ply, _standing in standings if notes[line[ply]].both_lose)
    return Story(line, tuple(standings), tuple(in_order), key, losing is not None, both_lose)


def ambers_standing(match: Match, of_first: float) -> float:
    """From the engine's standing for `first` in the match's current round. In round 1 that leaves out a head start."""
    if match.lead is None:
        of_first = with_head_start(match.rules, of_first, match.carried)
    return round(of_first if match.side_in(Seat.FIRST) is Side.AMBER else -of_first, 2)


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
        if note is None or (sign * note.standing >= 0 and not note.both_lose):
            break
        standing = sign * note.standing
        if node in own and (note.both_lose or standing <= CLEARLY_BEHIND < standing + note.cost):
            return own[node]
    return None
