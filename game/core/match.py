"""A match: its players, its rounds, and all else that is saved with it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from uuid import uuid4

from game.core.handicap import Handicap
from game.core.language import N_
from game.core.round import AnyRound, Round
from game.core.rules import AnyRules, Outcome, Result, Score, Seat


class Side(IntEnum):
    """A player's place at the screen, which stays when the seats swap. Wherever one is taken, so are 0 and 1."""

    AMBER = 0
    """The hexagon, on the left."""
    BLUE = 1
    """The triangle, on the right."""

    @property
    def other(self) -> "Side":
        return Side.AMBER if self else Side.BLUE


SIDES = (Side.AMBER, Side.BLUE)
SHAPES = ("hexagon", "triangle")
"""By side."""
NAME_LENGTH = 16
BOT_LEVELS = range(1, 9)


@dataclass(frozen=True)
class Player:
    name: str = ""
    """As typed. Empty for a bot, or for a person who gave none."""
    level: int | None = None
    """The bot's level, or None for a person."""
    person: str = ""
    """The id of someone in the roster. Empty for a guest or a bot. Files do not hold it."""
    rating: int | None = None
    """The strength of a bot between levels, whose `level` is then its nearest animal."""


class Cause(StrEnum):
    RESIGN = "resign"
    TIME = "time"


class Origin(StrEnum):
    """Where a match's start came from. Only a dealt one earns stars."""

    DEALT = "dealt"
    """Played here from its first move, on a start that the program dealt."""
    GIVEN = "given"
    """A deal that was typed, a record on the command line, or play on from a review."""
    IMPORTED = "imported"


@dataclass(frozen=True)
class Forfeit:
    cause: Cause
    loser: Side

    def __post_init__(self) -> None:
        object.__setattr__(self, "loser", Side(self.loser))


@dataclass(frozen=True)
class Timer:
    minutes: int
    left: tuple[float, float]
    """Seconds, by side."""

    @staticmethod
    def of(minutes: int) -> "Timer":
        return Timer(minutes, (minutes * 60.0, minutes * 60.0))


@dataclass(frozen=True)
class Cup:
    """A series of one match of each game. It is kept in the `cup` field of the match that is being played."""

    games: tuple[str, ...]
    earned: tuple[Score, ...] = ()
    """The points of each earlier match, by side."""

    @property
    def next_game(self) -> str | None:
        following = len(self.earned) + 1
        return self.games[following] if following < len(self.games) else None

    @property
    def totals(self) -> Score:
        return _sum(self.earned)

    def after(self, points: Score) -> "Cup":
        """The cup with the points of its current match added."""
        return replace(self, earned=(*self.earned, points))


@dataclass(frozen=True)
class Match:
    """An immutable match. In its result, as in its file, `first` and `second` are the seats of round 1."""

    rounds: tuple[AnyRound, ...]
    players: tuple[Player, Player] = (Player(), Player())
    starter: Side = Side.AMBER
    """Who is `first` in round 1."""
    forfeit: Forfeit | None = None
    furthest: tuple[AnyRound, ...] = ()
    """The rounds as far as redo can bring them. Empty if nothing is undone."""
    assisted: bool = False
    """Whether undo or a hint was used."""
    timer: Timer | None = None
    cup: Cup | None = None
    date: datetime.date = field(default_factory=datetime.date.today)
    id: str = field(default_factory=lambda: uuid4().hex)
    origin: Origin = field(default=Origin.GIVEN, compare=False)
    """Left out of `==`, so that reading a match back from its file does not make it differ."""
    agreed: bool = False
    """Whether the players ended it as a draw by agreement."""
    rated: bool = False
    """Whether its result changes a person's rating. Files do not hold it."""
    party: str = ""
    """The id of the party that it belongs to. Files do not hold it."""
    handicap: Handicap = field(default_factory=Handicap)
    opening: int = 0
    """How many moves of round 1 came with its start. They are nobody's moves."""
    first_leg: Score | None = None
    """In the second of a pair of matches from one start, the `points` of the first."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "starter", Side(self.starter))

    @property
    def round(self) -> AnyRound:
        return self.rounds[-1]

    @property
    def rules(self) -> AnyRules:
        return self.round.rules

    @property
    def ended_early(self) -> bool:
        """Whether it ended by a forfeit or by agreement, and not on the board. Such an ending cannot be undone."""
        return self.forfeit is not None or self.agreed

    def seat_of(self, side: Side, index: int | None = None) -> Seat:
        """A player's seat in the round of that index, by default the current one."""
        swaps = len(self.rounds) - 1 if index is None else index
        return Seat((side + self.starter + swaps) % 2)

    def side_in(self, seat: Seat, index: int | None = None) -> Side:
        return Side.AMBER if self.seat_of(Side.AMBER, index) is seat else Side.BLUE

    @cached_property
    def side_to_move(self) -> Side | None:
        seat = self.round.to_move
        return None if self.ended_early or seat is None else self.side_in(seat)

    @cached_property
    def people(self) -> tuple[Side, ...]:
        """The sides that no bot plays."""
        return tuple(side for side in SIDES if self.players[side].level is None)

    @property
    def for_star(self) -> bool:
        """Whether a win earns a star: one person with no head start plays a bot, from a start that was dealt here.

        A rated match earns none, since its bot may be weaker than the animal that stands for it.
        """
        if len(self.people) != 1 or self.rated:
            return False
        return self.origin is Origin.DEALT and not self.handicap.head_start[self.people[0]]

    @property
    def practice(self) -> bool:
        """Whether one person plays a bot with neither a star nor a rating to win."""
        return len(self.people) == 1 and not (self.for_star or self.rated)

    @property
    def person_to_move(self) -> bool:
        return self.side_to_move in self.people

    def round_score(self, index: int) -> Score:
        """By side."""
        score = self.rounds[index].score
        return (score[self.seat_of(Side.AMBER, index)], score[self.seat_of(Side.BLUE, index)])

    @property
    def totals(self) -> Score:
        """By side, with the head start."""
        return _sum([self.handicap.head_start, *map(self.round_score, range(len(self.rounds)))])

    @property
    def lead(self) -> int | None:
        """`carried`, in the last round. None while another round is to come."""
        return self.carried if len(self.rounds) == self.rules.rounds else None

    @property
    def carried(self) -> int:
        """How far the current round's `first` is ahead from the head start and earlier rounds."""
        side = self.side_in(Seat.FIRST)
        earlier = [self.handicap.head_start, *map(self.round_score, range(len(self.rounds) - 1))]
        return sum(score[side] - score[side.other] for score in earlier)

    def given_moves(self, index: int) -> int:
        """How many moves of the round of that index were nobody's decision: an opening, or what was kept."""
        return _kept(self.rounds[: index + 1]) if index else self.opening

    @property
    def begun(self) -> bool:
        """Whether a player has moved."""
        return self.rounds[0].ply > self.opening

    def allows_help(self, side: Side) -> bool:
        """Whether that player may take hints and undo."""
        return not self.rated and self.handicap.may_take_help[side]

    @property
    def between_rounds(self) -> bool:
        return self.round.outcome is not None and self.outcome is None

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.forfeit:
            reasons = {Cause.RESIGN: N_("{loser} resigned."), Cause.TIME: N_("{loser} ran out of time.")}
            return Outcome(Result.won_by(self.seat_of(self.forfeit.loser, 0).other), reasons[self.forfeit.cause])
        if self.agreed:
            return Outcome(Result.DRAW, N_("The players agreed to a draw."))
        if self.rules.rounds == 1:
            return self.round.outcome
        if len(self.rounds) < self.rules.rounds or not self.round.outcome:
            return None
        totals = self.totals
        result = Result.by_score((totals[self.starter], totals[self.starter.other]))
        return Outcome(result, N_("The totals are level.") if result is Result.DRAW else N_("The higher total wins."))

    @property
    def winner(self) -> Side | None:
        seat = self.outcome.result.winner if self.outcome else None
        return None if seat is None else self.side_in(seat, 0)

    @property
    def round_winner(self) -> Side | None:
        seat = self.round.outcome.result.winner if self.round.outcome else None
        return None if seat is None else self.side_in(seat)

    @property
    def points(self) -> Score:
        """Cup points, by side: 2 for a win, 1 for a draw or a shared win."""
        if self.winner is not None:
            return (0, 2) if self.winner else (2, 0)
        return (1, 1) if self.outcome and self.outcome.result is not Result.BOTH_LOSE else (0, 0)

    @property
    def finished(self) -> bool:
        """Whether there is nothing left to continue, in the match or in its cup."""
        return self.outcome is not None and not (self.cup and self.cup.next_game)

    def advanced(self, played: AnyRound) -> "Match":
        """The match after a move, given the round that the move made."""
        return replace(self, rounds=(*self.rounds[:-1], played), furthest=())

    def next_round(self, keep: bool, setup: str = "") -> "Match":
        """The match with its next round begun. `keep` replays the opening moves that the rules let players keep."""
        following = Round.begin(self.rules, setup)
        for move in self.round.implied_moves[: self.rules.keepable if keep else 0]:
            following = following.play(move)
        return replace(self, rounds=(*self.rounds, following), furthest=())

    def undone(self) -> "Match | None":
        """One step back: a move, or the start of a round. None if there is none."""
        if self.ended_early:
            return None
        if self.round.previous and self.round.ply > self.given_moves(len(self.rounds) - 1):
            rounds = (*self.rounds[:-1], self.round.previous)
        else:
            rounds = self.rounds[:-1]
        return replace(self, rounds=rounds, furthest=self.furthest or self.rounds) if rounds else None

    def redone(self) -> "Match | None":
        if self.ended_early or not self.furthest:
            return None
        count = len(self.rounds)
        if self.round.ply < self.furthest[count - 1].ply:
            ply = self.round.ply + 1
        else:
            count += 1
            ply = _kept(self.furthest[:count])
        rounds = (*self.furthest[: count - 1], self.furthest[count - 1].history()[ply])
        return replace(self, rounds=rounds, furthest=() if rounds == self.furthest else self.furthest)


def _sum(scores: Sequence[Score]) -> Score:
    return (sum(score[0] for score in scores), sum(score[1] for score in scores))


def _kept(rounds: tuple[AnyRound, ...]) -> int:
    """How many moves the last round took over from the one before. They were nobody's decision."""
    count = rounds[-1].rules.keepable
    return count if len(rounds) > 1 and rounds[-1].moves[:count] == rounds[-2].implied_moves[:count] else 0
