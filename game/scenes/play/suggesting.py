"""The handicap that is suggested for two players."""

from game.club.handicaps import boosted, suggest
from game.club.person import Boost
from game.core.handicap import Handicap
from game.core.match import Player
from game.core.registry import Title
from game.storage.people import People
from game.storage.store import Store


def boosts_of(people: People, players: tuple[Player, Player]) -> list[Boost]:
    """By side. Outside a party they do not hold against an animal, whose star they would cost."""
    if any(player.level for player in players):
        return [Boost.NONE, Boost.NONE]
    return [people.by_id[player.person].boost if player.person else Boost.NONE for player in players]


def suggestion(store: Store, title: Title, players: tuple[Player, Player], minutes: int) -> Handicap:
    ratings = [rating.value for player in players if (rating := store.results.known_rating(player, title.id))]
    by_rating = suggest(title, ratings, minutes) if ratings else Handicap()
    return boosted(title, by_rating, boosts_of(store.people, players), minutes)
