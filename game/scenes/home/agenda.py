"""Finds out what waits for the current person: a match, a party, the Journey's next stop and the day's puzzle."""

import datetime
from typing import NamedTuple

from game.core.language import _
from game.core.match import Match
from game.learn.journey import Chapter, Stop
from game.scenes.club.party.matches import adopt_cup
from game.scenes.home.tiles import Agenda
from game.scenes.journey.logbook import is_under_way
from game.scenes.journey.traveller import Traveller, shipped_journey
from game.scenes.learn.streak import streak_label
from game.storage.progress import Kind, Progress
from game.storage.store import Store


class Findings(NamedTuple):
    """The part that has to be read from disk."""

    unfinished: Match | None
    cups: list[Match]
    """Unfinished ones, of an earlier version."""
    chapters: list[Chapter]

    @staticmethod
    def read(store: Store) -> "Findings":
        return Findings(store.latest_side_game(), store.unfinished_cups(), shipped_journey())

    def agenda(self, store: Store, today: datetime.date) -> Agenda:
        """Any Cups become parties first."""
        for match in reversed(self.cups):
            adopt_cup(store, match)
        progress = store.progress
        traveller = Traveller(progress, self.chapters)
        stop = traveller.next_stop
        is_new = not progress.results() and not any(map(progress.keys, Kind))
        return Agenda(
            match=self.unfinished,
            party=store.parties.unfinished(),
            journey=_journey_note(traveller, stop, is_new),
            whereabouts=_whereabouts(traveller, stop, progress),
            level=stop.chapter if stop else max((chapter.number for chapter in self.chapters), default=1),
            stars=traveller.total,
            streak=streak_label(progress.streak(today)),
            solved_today=progress.has(Kind.DAILY, today.isoformat()),
            is_new=is_new,
        )


def _journey_note(traveller: Traveller, stop: Stop | None, is_new: bool) -> str:
    if stop is None:
        return _("Every star is yours") if traveller.chapters else ""
    return _("Start here: it teaches as you go") if is_new else _("Next stop: {title}").format(title=stop.title)


def _whereabouts(traveller: Traveller, stop: Stop | None, progress: Progress) -> str:
    if stop is None or not (traveller.total or is_under_way(progress, stop)):
        return ""
    number = traveller.chapter_of(stop).stops.index(stop) + 1
    return _("Carry on: chapter {chapter}, stop {stop}").format(chapter=stop.chapter, stop=number)
