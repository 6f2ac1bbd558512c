"""A party's table of points."""

from typing import NamedTuple

from game.club.party import Member, Party


class Place(NamedTuple):
    rank: int
    """From 1. Equal points share a rank, and the ranks that they fill are skipped: 1, 1, 3."""
    member: Member
    points: int
    played: int


def standings(party: Party) -> list[Place]:
    """Best first. Someone who left before playing is not listed."""
    listed = [member for member in party.members if member.present or party.played_by(member.id)]
    points = {member.id: _points(party, member.id) for member in listed}

    def place(member: Member) -> Place:
        ahead = sum(other > points[member.id] for other in points.values())
        return Place(ahead + 1, member, points[member.id], len(party.counted_for(member.id)))

    return sorted(map(place, listed), key=lambda each: each.rank)


def winners(party: Party) -> list[Member]:
    """Of a party that is over. Nobody wins with no points."""
    return [place.member for place in standings(party) if party.finished and place.rank == 1 and place.points]


def _points(party: Party, id: str) -> int:
    return sum(result.points[result.members.index(id)] for result in party.counted_for(id))
