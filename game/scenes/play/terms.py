"""The terms of the match that is being set up: its start, who starts, the timer and the handicap."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from game.club.handicaps import boosted
from game.core.handicap import Edge, Handicap
from game.core.language import N_, _
from game.core.match import SIDES, Match, Origin, Player, Side
from game.core.record import tidy_move
from game.core.registry import Title
from game.core.rules import with_seat
from game.learn.deals import daily_deal, listed_starts
from game.scenes.play import starting
from game.scenes.play.suggesting import boosts_of
from game.scenes.preferences import Preferences


class Deal(Enum):
    EMPTY = N_("Empty board")
    FAIR = N_("Fair")
    DAILY = N_("Today's")
    ANY = N_("Any")
    TYPED = N_("Typed in")


_NOTES = {
    Deal.EMPTY: N_("One round decides the match."),
    Deal.FAIR: N_("Proved fair: neither player can force a win."),
    Deal.DAILY: N_("Today's fair deal, the same for everyone."),
    Deal.ANY: N_("Any shuffle. One player may have a forced win."),
    Deal.TYPED: N_("You type the set-up. It is practice, and earns no star."),
}


class Terms:
    """Who starts, the timer and whether deals are fair are kept in the settings, for next time."""

    def __init__(
        self, title: Title, preferences: Preferences, players: Callable[[], tuple[Player, Player]], deal: Deal | None
    ) -> None:
        self.title = title
        self.preferences = preferences
        self.players = players
        self._deal = deal
        self._handicap = Handicap()
        self._handicapped: tuple[Player, Player] | None = None

    @property
    def handicap(self) -> Handicap:
        """It holds only for the two players whom it was set for."""
        handicap = self._handicap if self._handicapped == self.players() else self._usual_handicap()
        return handicap if self.preferences.current.timer else replace(handicap, minutes=None)

    def set_handicap(self, handicap: Handicap) -> None:
        self._handicap, self._handicapped = handicap, self.players()
        if (side := self.lone_side) is not None:
            person, bot = self.players()[side], self.players()[side.other]
            chosen = {"level": bot.level, "edge": handicap.edge[side], "points": handicap.head_start[side]}
            self.preferences.people.progress(person.person).keep(self._keepsake, chosen)

    @property
    def lone_side(self) -> Side | None:
        """That of someone who plays a bot."""
        people = [side for side in SIDES if self.players()[side].level is None]
        return people[0] if len(people) == 1 else None

    @property
    def _keepsake(self) -> str:
        return f"handicap {self.title.id}"

    def _usual_handicap(self) -> Handicap:
        """Between people, their extra help. Against an animal, the advantage that was last taken against it."""
        people, players, side = self.preferences.people, self.players(), self.lone_side
        if self._deal in (Deal.DAILY, Deal.TYPED):
            return Handicap()
        if side is None:
            return boosted(self.title, Handicap(), boosts_of(people, players), self.preferences.current.timer)
        last = people.progress(players[side].person).value(self._keepsake)
        if not last or last["level"] != players[side.other].level:
            return Handicap()
        return Handicap(with_seat((0, 0), side, last["points"]), with_seat(Handicap().edge, side, Edge(last["edge"])))

    def set_timer(self, minutes: int) -> None:
        self.preferences.change(timer=minutes)
        self._handicap = replace(self._handicap, minutes=None)

    @property
    def start(self) -> Deal | None:
        """None if the handicap gives a favourable one."""
        if any(self.handicap.edge):
            return None
        if self._deal:
            return self._deal
        if self.title.rules.dealt:
            return Deal.FAIR if self.preferences.current.fair_deal else Deal.ANY
        is_strong = any((player.level or 0) >= starting.STRONG_LEVEL for player in self.players())
        return Deal.FAIR if is_strong and listed_starts(self.title) else Deal.EMPTY

    @property
    def starts(self) -> list[Deal]:
        """Those to choose from."""
        if self.title.rules.dealt:
            return [deal for deal in Deal if deal is not Deal.EMPTY]
        return [Deal.EMPTY, Deal.FAIR] if listed_starts(self.title) else [Deal.EMPTY]

    def choose_start(self, start: Deal) -> None:
        # The handicap that is on show stays, even if it is not the usual one for this start.
        self.set_handicap(self.handicap)
        self._deal = start
        if self.title.rules.dealt:
            self.preferences.change(fair_deal=start is not Deal.ANY)

    def note(self) -> str:
        """What the player should know of the start."""
        start = self.start
        if self.title.rules.rounds > 1:
            return _("Two rounds, with the seats swapped. The higher total wins.")
        if start is None:
            return _("A win is there: it is proved, but has to be found.")
        if start is Deal.FAIR and not self.title.rules.dealt:
            return _("A few moves are already made. From there, best play is a draw.")
        return _(_NOTES[start])

    def match(self, typed: str = "") -> Match:
        """Raises `RecordError` for a bad set-up."""
        settings, start = self.preferences.current, self.start
        who = self.players(), settings.starter, settings.timer
        if start is Deal.TYPED:
            match = starting.new_match(self.title.id, tidy_move(typed), *who, Origin.GIVEN)
        elif start is Deal.DAILY:
            match = starting.new_match(self.title.id, daily_deal(self.title, datetime.date.today()), *who)
        else:
            return starting.dealt_match(self.title.id, *who, self.handicap, fair=start is Deal.FAIR)
        return starting.handicapped(match, self.handicap)
