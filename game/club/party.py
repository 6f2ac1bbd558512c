"""A party night: who takes part, what is played, and the results so far. `schedule` says who is next."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple
from uuid import uuid4

from game.club.person import Boost
from game.core.match import Match, Player, Side
from game.core.rules import Score

FEWEST_MEMBERS = 2
MOST_MEMBERS = 8
MOST_NAMES = 12
"""With those who have left. No more fit on the podium."""
WIN = 2
"""Points. A draw or a shared win gives 1, and a shared loss none: see `Match.points`."""


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    WINNER_STAYS = "winner-stays"


@dataclass(frozen=True)
class Member:
    """A person of the roster, a guest or a bot. The name and the avatar are as they were on joining."""

    player: Player
    avatar: str = ""
    id: str = field(default_factory=lambda: uuid4().hex[:8])
    present: bool = True
    arrived: int = 0
    """How many matches had begun when they last joined."""
    missed: int = 0
    """The turns that went by without them. They are made up only in a round robin, where this stays 0."""
    offered: frozenset[str] = frozenset()
    """The games whose lessons they have been offered tonight."""
    outfit: frozenset[str] = frozenset()
    """What a person of the roster has on now. It is not stored with the party."""
    boost: Boost = Boost.NONE
    assists_off: frozenset[str] = frozenset()
    """A person of the roster brings their own boost and assists."""

    @property
    def is_bot(self) -> bool:
        return self.player.level is not None


class Fixture(NamedTuple):
    """One match of a party, before or after it is played."""

    game: str
    members: tuple[str, str]
    """Their ids, by side."""
    starter: Side
    match: str = ""
    """The match's id, once it has begun."""
    points: Score = (0, 0)

    @property
    def winner(self) -> str | None:
        return self.members[self.points.index(WIN)] if WIN in self.points else None


@dataclass(frozen=True)
class Party:
    """Immutable. Making the same change twice has the effect of making it once, so a save can be repeated."""

    members: tuple[Member, ...]
    games: tuple[str, ...]
    length: int
    """Matches each. Where the winner stays on, that is the average."""
    format: Format = Format.ROUND_ROBIN
    handicaps: bool = True
    minutes: int = 0
    """Of each player's timer. 0 for none."""
    results: tuple[Fixture, ...] = ()
    under_way: Fixture | None = None
    called_off: bool = False
    """Whether the host ended it before its length was played."""
    date: datetime.date = field(default_factory=datetime.date.today)
    id: str = field(default_factory=lambda: uuid4().hex)
    announced: tuple[tuple[int, str], ...] = ()
    """Who had been told that they play when someone last came or went: a match's index, and a member's id."""

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.present]

    @property
    def has_room(self) -> bool:
        return len(self.present) < MOST_MEMBERS

    @property
    def takes_newcomers(self) -> bool:
        return self.has_room and len(self.members) < MOST_NAMES

    @property
    def is_cup(self) -> bool:
        """Whether two players meet once in each of several games."""
        return len(self.members) == FEWEST_MEMBERS and self.length == len(self.games) > 1

    @property
    def matches_left(self) -> int:
        """With the one that is under way."""
        if self.called_off:
            return 0
        owed = [self.length - self.turns(member) for member in self.present]
        if self.format is Format.ROUND_ROBIN:
            return max((sum(owed) + 1) // 2, *owed, int(self.under_way is not None))
        return max(sum(owed) // 2, int(self.under_way is not None))

    @property
    def finished(self) -> bool:
        return not self.matches_left

    def member(self, id: str) -> Member:
        return next(member for member in self.members if member.id == id)

    def played_by(self, id: str) -> list[Fixture]:
        return [result for result in self.results if id in result.members]

    def counted_for(self, id: str) -> list[Fixture]:
        """In a round robin, whoever has had all their matches may play another, so that someone else gets theirs."""
        played = self.played_by(id)
        return played[: self.length] if self.format is Format.ROUND_ROBIN else played

    def turns(self, member: Member) -> int:
        return len(self.counted_for(member.id)) + member.missed

    def stands_in(self, member: Member) -> bool:
        """Whether their next match would earn them no points."""
        return self.format is Format.ROUND_ROBIN and self.turns(member) == self.length

    def result_of(self, match_id: str) -> Fixture | None:
        return next((result for result in self.results if result.match == match_id), None)

    def begun(self, fixture: Fixture) -> "Party":
        return self if self.result_of(fixture.match) else replace(self, under_way=fixture)

    def with_result(self, result: Fixture) -> "Party":
        """A match counts once, and its first result stands."""
        if self.result_of(result.match):
            return self
        under_way = None if self.under_way and self.under_way.match == result.match else self.under_way
        return replace(self, results=(*self.results, result), under_way=under_way)

    def after(self, match: Match) -> "Party":
        """With the match's result, if it is the one under way and has ended."""
        if self.under_way and self.under_way.match == match.id and match.outcome:
            return self.with_result(self.under_way._replace(points=match.points))
        return self

    def joined(self, newcomer: Member) -> "Party":
        """Someone who comes back keeps their points. `schedule.join` also keeps the next matches as they are."""
        known = next((member for member in self.members if member.id == newcomer.id), None)
        if known and known.present:
            return self
        member = known or newcomer
        playing = self.under_way.members if self.under_way else ()
        fewest = min(self.turns(other) + (other.id in playing) for other in self.present)
        missed = 0 if self.format is Format.ROUND_ROBIN else member.missed + max(0, fewest - self.turns(member))
        member = replace(member, present=True, missed=missed, arrived=len(self.results) + bool(playing))
        return self.with_member(member) if known else replace(self, members=(*self.members, member))

    def left(self, id: str) -> "Party":
        """Their points stay, and their unfinished match does not count. One of the last two cannot leave."""
        if len(self.present) <= FEWEST_MEMBERS:
            return self
        under_way = None if self.under_way and id in self.under_way.members else self.under_way
        return replace(self.with_member(replace(self.member(id), present=False)), under_way=under_way)

    def lesson_offered(self, id: str, game: str) -> "Party":
        member = self.member(id)
        return self.with_member(replace(member, offered=member.offered | {game}))

    def ended(self) -> "Party":
        return replace(self, called_off=True, under_way=None)

    def with_member(self, changed: Member) -> "Party":
        return replace(self, members=tuple(changed if each.id == changed.id else each for each in self.members))


def cup_as_party(match: Match, members: Sequence[Member]) -> Party:
    """The Cup that an earlier version kept in this match. `members` are its players, by side."""
    assert match.cup
    games, earned = match.cup.games, match.cup.earned
    amber, blue = (member.id for member in members)

    def fixture(index: int) -> Fixture:
        # The starter changed with each match.
        return Fixture(games[index], (amber, blue), Side((match.starter + len(earned) - index) % 2))

    results = tuple(fixture(index)._replace(points=points) for index, points in enumerate(earned))
    under_way = fixture(len(earned))._replace(match=match.id)
    party = Party(tuple(members), games, len(games), handicaps=False, date=match.date, id=match.id)
    minutes = match.timer.minutes if match.timer else 0
    return replace(party, minutes=minutes, results=results, under_way=under_way).after(match)
