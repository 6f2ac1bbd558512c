"""What a change in the match means to each player. It uses only what is on the table, never an engine's verdict."""

from enum import Enum, auto
from typing import TypeAlias

from game.core.match import SIDES, Match, Side
from game.core.rules import Result
from game.table.figures.poses import Mood


class Event(Enum):
    """Something that happened, as one player sees it."""

    GREETING = auto()
    SCORED = auto()
    CONCEDED = auto()
    THREATENS = auto()
    """This player's score has come to one short of the goal."""
    THREATENED = auto()
    ROUND_WON = auto()
    ROUND_LOST = auto()
    ROUND_DRAWN = auto()
    WON = auto()
    LOST = auto()
    DRAWN = auto()
    SHARED = auto()
    BOTH_LOST = auto()


Events: TypeAlias = tuple[Event | None, Event | None]
"""By side."""

ENDINGS = (Event.WON, Event.LOST, Event.DRAWN, Event.SHARED, Event.BOTH_LOST)

MOODS = {
    Event.GREETING: Mood.WAVE,
    Event.SCORED: Mood.GLOAT,
    Event.CONCEDED: Mood.WINCE,
    Event.THREATENS: Mood.GLOAT,
    Event.THREATENED: Mood.WORRY,
    Event.ROUND_WON: Mood.CHEER,
    Event.ROUND_LOST: Mood.WINCE,
    Event.ROUND_DRAWN: Mood.SHRUG,
    Event.WON: Mood.CHEER,
    Event.LOST: Mood.SULK,
    Event.DRAWN: Mood.SHRUG,
    Event.SHARED: Mood.CHEER,
    Event.BOTH_LOST: Mood.SULK,
}

NOTHING: Events = (None, None)
_WITHOUT_WINNER = {Result.DRAW: Event.DRAWN, Result.BOTH_WIN: Event.SHARED, Result.BOTH_LOSE: Event.BOTH_LOST}


def events(before: Match, after: Match, *, goal: int | None = None) -> Events:
    """The most important thing that happened to each side. An undo, or a new round, is nothing.

    `goal` is the score that a player needs in a round, if the game has one.
    """
    if after.outcome:
        return NOTHING if before.outcome else ending(after)
    if after.round.previous is not before.round:
        return NOTHING
    if after.round.outcome:
        winner = after.round_winner
        return (Event.ROUND_DRAWN,) * 2 if winner is None else _for(winner, Event.ROUND_WON, Event.ROUND_LOST)
    index = len(after.rounds) - 1
    old, new = before.round_score(index), after.round_score(index)
    gains = [max(0, now - then) for then, now in zip(old, new, strict=True)]
    if gains[0] != gains[1]:
        scorer = max(SIDES, key=gains.__getitem__)
        if new[scorer] + 1 == goal and goal not in new:
            return _for(scorer, Event.THREATENS, Event.THREATENED)
        return _for(scorer, Event.SCORED, Event.CONCEDED)
    return NOTHING


def ending(match: Match) -> Events:
    """How the match ended for each side, on the board or by resignation, time or agreement."""
    if match.outcome is None:
        return NOTHING
    if match.winner is not None:
        return _for(match.winner, Event.WON, Event.LOST)
    return (_WITHOUT_WINNER[match.outcome.result],) * 2


def lasting_mood(match: Match, side: Side) -> Mood:
    """A figure's mood between reactions. A bot thinks in the same way in every position."""
    if end := ending(match)[side]:
        return MOODS[end]
    return Mood.THINK if match.side_to_move == side and side not in match.people else Mood.CALM


def _for(side: Side, own: Event, other: Event) -> Events:
    return (other, own) if side else (own, other)
