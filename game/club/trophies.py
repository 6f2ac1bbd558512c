"""Trophies are not stored. Each is worked out from what a person has done, so none can be wrong or go missing."""

import datetime
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from game.club.results import PersonResult, rung_of
from game.core.language import N_
from game.core.match import BOT_LEVELS

FOX, DRAGON = 5, 8


class Deeds(NamedTuple):
    results: Sequence[PersonResult]
    games: Collection[str]
    """All that there are."""
    settled: bool = False
    """Whether a rating has ever stopped being provisional."""
    courses: int = 0
    """The games whose every lesson is done."""
    puzzles: int = 0
    daily_puzzles: Collection[str] = ()
    """ISO dates."""
    parties: int = 0
    """Those that were won."""


class Trophy(NamedTuple):
    name: str
    goal: str
    """Untranslated, as is the name."""
    icon: str
    done: int
    needed: int = 1

    @property
    def earned(self) -> bool:
        return self.done >= self.needed


def trophies(deeds: Deeds) -> list[Trophy]:
    results = deeds.results
    wins = [result for result in results if result.verdict in ("wins", "edge_wins", "assisted_wins")]
    unaided = {result.level for result in wins if result.verdict != "assisted_wins"}
    beaten = {game: {win.level for win in wins if win.game == game} for game in deeds.games}
    games_won = sum(map(bool, beaten.values()))
    most_animals = max(len(levels - {None}) for levels in beaten.values())
    return [
        Trophy(N_("First win"), N_("Win a match."), "star", len(wins)),
        Trophy(N_("Better together"), N_("Share a win."), "person", rung_of(results).shared_wins),
        Trophy(N_("All-rounder"), N_("Win a match of every game."), "album", games_won, len(deeds.games)),
        Trophy(N_("Life of the party"), N_("Come first at a party."), "trophy", deeds.parties),
        Trophy(N_("Scholar"), N_("Finish all the lessons of a game."), "book", deeds.courses),
        Trophy(N_("Puzzler"), N_("Solve 50 puzzles."), "puzzle", deeds.puzzles, 50),
        Trophy(N_("On fire"), N_("Solve today's puzzle 7 days in a row."), "flame", _longest_streak(deeds), 7),
        Trophy(N_("Regular"), N_("Finish 100 matches."), "again", len(results), 100),
        Trophy(N_("Well measured"), N_("Play until a rating is no longer an estimate."), "play", deeds.settled),
        Trophy(N_("Outfoxed"), N_("Beat Sly Fox without help."), "bulb", FOX in unaided),
        Trophy(N_("Dragon tamer"), N_("Beat Ancient Dragon without help."), "medal", DRAGON in unaided),
        Trophy(N_("Zookeeper"), N_("Beat all eight animals in one game."), "trophy", most_animals, len(BOT_LEVELS)),
    ]


def _longest_streak(deeds: Deeds) -> int:
    days = sorted(datetime.date.fromisoformat(day).toordinal() for day in deeds.daily_puzzles)
    # In a run of days, each is the same distance from its place in the list.
    runs = groupby(day - index for index, day in enumerate(days))
    return max((len(list(run)) for _distance, run in runs), default=0)
