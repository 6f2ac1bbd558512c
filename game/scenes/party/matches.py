"""The matches of a party, and the party that an earlier version's Cup becomes."""

from collections.abc import Callable
from dataclasses import replace

from game.club.party import Fixture, Member, Party, cup_as_party
from game.club.rating import Rating
from game.core.handicap import Handicap
from game.core.match import SIDES, Match, Player
from game.scenes.party.joining import member_for
from game.scenes.party.words import member_name
from game.scenes.play import starting
from game.storage.store import Store
from game.table.naming import side_name


def match_for(party: Party, fixture: Fixture, rating_of: Callable[[Player, str], Rating | None]) -> Match:
    """With the suggested handicap, if the party has handicaps."""
    amber, blue = players = _player(party, fixture.members[0]), _player(party, fixture.members[1])
    ratings = [rating.value for player in (amber, blue) if (rating := rating_of(player, fixture.game))]
    if party.handicaps and ratings:
        match = starting.even_match(fixture.game, players, ratings, fixture.starter, party.minutes)
    else:
        match = starting.dealt_match(fixture.game, players, fixture.starter, party.minutes, Handicap())
    return replace(match, party=party.id)


def adopt_cup(store: Store, match: Match) -> Match:
    """Carry the match's Cup on as a party, and return the match as one of that party's."""
    members: list[Member] = []
    for side in SIDES:
        player = match.players[side]
        member = member_for(Player(side_name(side)) if player == Player() else player, store.people, members)
        # A Cup could be played between two of one animal.
        members.append(replace(member, id="twin") if member in members else member)
    store.parties.add(cup_as_party(match, members))
    match = replace(match, cup=None, party=match.id)
    store.save(match)
    return match


def _player(party: Party, id: str) -> Player:
    member = party.member(id)
    return member.player if member.is_bot else replace(member.player, name=member_name(member))
