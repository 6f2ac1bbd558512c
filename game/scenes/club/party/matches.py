"""The matches of a party, and the party that an earlier version's Cup becomes."""

from collections.abc import Callable
from dataclasses import replace

from game.club.handicaps import boosted, suggest
from game.club.party import Fixture, Member, Party, cup_as_party
from game.club.rating import Rating
from game.core.handicap import Handicap
from game.core.match import SIDES, Match, Player, Side
from game.core.registry import TITLES
from game.core.rules import with_seat
from game.scenes.club.party.joining import member_for
from game.scenes.club.party.words import member_name
from game.scenes.play import starting
from game.storage.store import Store
from game.table.naming import side_name


def suggested_handicap(party: Party, fixture: Fixture, rating_of: Callable[[Player, str], Rating | None]) -> Handicap:
    ratings = [rating.value for player in players_of(party, fixture) if (rating := rating_of(player, fixture.game))]
    title, boosts = TITLES[fixture.game], [party.member(id).boost for id in fixture.members]
    by_rating = suggest(title, ratings, party.minutes) if party.handicaps and ratings else Handicap()
    handicap = boosted(title, by_rating, boosts, party.minutes)
    meetings = sum(each.game == fixture.game and set(each.members) == set(fixture.members) for each in party.results)
    return handicap.for_rematch() if meetings % 2 else handicap


def match_for(party: Party, fixture: Fixture, handicap: Handicap) -> Match:
    """Deals are fair. As in any casual match, a game begins on its empty board unless a strong bot plays."""
    players = players_of(party, fixture)
    is_strong = any((player.level or 0) >= starting.STRONG_LEVEL for player in players)
    fair = TITLES[fixture.game].rules.dealt or is_strong
    match = starting.dealt_match(fixture.game, players, fixture.starter, party.minutes, handicap, fair)
    return replace(match, party=party.id)


def players_of(party: Party, fixture: Fixture) -> tuple[Player, Player]:
    """Under the names that the party shows."""
    members = map(party.member, fixture.members)
    amber, blue = (each.player if each.is_bot else replace(each.player, name=member_name(each)) for each in members)
    return amber, blue


def seat_guest(store: Store, guest: Member, side: Side) -> None:
    """The table takes a guest's looks and assists from their side."""
    avatars = with_seat(store.settings.avatars, side, guest.avatar)
    assists_off = with_seat(store.settings.assists_off, side, guest.assists_off)
    store.save_settings(replace(store.settings, avatars=avatars, assists_off=assists_off))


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
