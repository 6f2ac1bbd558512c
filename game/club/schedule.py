"""Who plays next at a party, in which game, and who starts. All of it follows from the results so far."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from game.club.party import Fixture, Format, Member, Party
from game.core.match import Side

T = TypeVar("T")

LONGEST_RUN = 3
"""Where the winner stays on, the matches in a row after which they give way all the same."""
CATCHING_UP_RUN = 2
"""In a round robin, the matches in a row after which a latecomer rests, if they can still catch up."""
LENGTHS = range(2, 9)


def lengths(count: int) -> list[int]:
    """The numbers of matches each that so many players can share equally."""
    return [length for length in LENGTHS if length * count % 2 == 0]


def next_fixture(party: Party) -> Fixture | None:
    """The match that is under way, or else the next. None when the party is over."""
    if party.finished or party.under_way:
        return party.under_way
    pair = _round_robin_pair(party) if party.format is Format.ROUND_ROBIN else _winner_and_challenger(party)
    amber, blue = (member.id for member in party.members if member in pair)
    game = _game_for(party, (amber, blue))
    return Fixture(game, (amber, blue), _starter(party, (amber, blue), game))


def waiting_next(party: Party) -> list[str]:
    """Who sits out the next match and is sure to play in the one after, however that ends."""
    fixture = next_fixture(party)
    if not fixture:
        return []
    endings = (fixture._replace(match=fixture.match or "next", points=points) for points in ((2, 0), (0, 2), (1, 1)))
    following = [next_fixture(party.with_result(ending)) for ending in endings]
    watching = [member.id for member in party.members if member.id not in fixture.members]
    return [id for id in watching if all(each and id in each.members for each in following)]


def join(party: Party, member: Member) -> Party:
    """The next match, and who is to get ready, stay as they were announced."""
    return replace(party, announced=_announced(party)).joined(member)


def leave(party: Party, id: str) -> Party:
    """The announced matches stay. But if the leaver was about to play, only their opponent is sure of a place."""
    announced, now = _announced(party), len(party.results)
    if (now, id) in announced:
        announced = tuple((index, member) for index, member in announced if index == now)
    return replace(party, announced=announced).left(id)


def encore(party: Party) -> Party:
    """Its members and games in the order for playing again: who waited longest opens, and with the next game."""

    def wait(member: Member) -> int:
        return len(list(takewhile(lambda result: member.id not in result.members, party.results)))

    members = tuple(sorted(party.members, key=wait, reverse=True))
    return replace(party, members=members, games=party.games[1:] + party.games[:1])


def all_pairs(players: Sequence[T]) -> list[tuple[T, T]]:
    """Every pair once, in an order in which nobody is ever two matches ahead of anyone."""
    hub, *rim = players
    size = len(rim)
    pairs = []
    if size % 2:
        # The circle method: each turn of the rim gives everyone one match.
        for turn in range(size):
            pairs.append((hub, rim[turn]))
            pairs += [(rim[(turn + step) % size], rim[turn - step]) for step in range(1, size // 2 + 1)]
        return pairs
    # Walecki's zigzags: each is a ring through everyone, and is played by going round it twice.
    for turn in range(size // 2):
        zigzag = [rim[(turn + (step + 1) // 2 * (1 if step % 2 else -1)) % size] for step in range(size)]
        twice_round = [hub, *zigzag] * 2
        pairs += zip(twice_round[::2], twice_round[1::2], strict=True)
    return pairs


def _announced(party: Party) -> tuple[tuple[int, str], ...]:
    fixture, now = next_fixture(party), len(party.results)
    playing = fixture.members if fixture else ()
    return (*((now, id) for id in playing), *((now + 1, id) for id in waiting_next(party)))


def _is_announced(party: Party, member: Member) -> bool:
    return (len(party.results), member.id) in party.announced


def _run(party: Party, member: Member) -> int:
    """How many of the latest matches they have played in a row."""
    return len(list(takewhile(lambda result: member.id in result.members, reversed(party.results))))


def _round_robin_pair(party: Party) -> tuple[Member, Member]:
    """Two of those with the fewest turns, who have met least. If nobody joins or leaves, that is `all_pairs`."""
    left = party.matches_left

    def own_claim(member: Member) -> tuple[int, ...]:
        """The lower, the stronger."""
        can_rest = party.length - party.turns(member) < left
        rests = can_rest and _run(party, member) >= CATCHING_UP_RUN
        played = len(party.played_by(member.id))
        return not _is_announced(party, member), can_rest, party.stands_in(member), rests, played

    claims = {member.id: own_claim(member) for member in party.present}

    def claim(pair: tuple[Member, Member]) -> tuple[int, ...]:
        one, other = pair
        together = map(sum, zip(claims[one.id], claims[other.id], strict=True))
        return all(map(party.stands_in, pair)), *together, len(_meetings(party, (one.id, other.id)))

    return min(all_pairs(party.present), key=claim)


def _winner_and_challenger(party: Party) -> tuple[Member, Member]:
    """With no winner to stay, the two who have waited longest."""
    winner = party.results[-1].winner if party.results else None

    def place_in_queue(member: Member) -> tuple[bool, bool, int, int]:
        run = _run(party, member)
        stays = member.id == winner and run < LONGEST_RUN
        turns = [number for number, result in enumerate(party.results, 1) if member.id in result.members]
        return not _is_announced(party, member), not stays, max([member.arrived, *turns]), run

    one, other, *_waiting = sorted(party.present, key=place_in_queue)
    return one, other


def _game_for(party: Party, pair: tuple[str, str]) -> str:
    """The game that these two have played least tonight, and then the one that the room has seen least."""
    theirs = [[result.game for result in party.played_by(id)] for id in pair]
    everyone = [result.game for result in party.results]
    return min(party.games, key=lambda game: (sum(games.count(game) ** 2 for games in theirs), everyone.count(game)))


def _starter(party: Party, pair: tuple[str, str], game: str) -> Side:
    """Whoever has started less: tonight, then in this game. If that is level, who did not when they last met."""
    last_meeting = _meetings(party, pair)[-1:]

    def advantage(side: Side) -> tuple[int, ...]:
        played = party.played_by(pair[side])
        same_game = [result for result in played if result.game == game]
        return tuple(_extra_starts(results, pair[side]) for results in (played, same_game, last_meeting))

    return min(Side, key=advantage)


def _extra_starts(results: Sequence[Fixture], id: str) -> int:
    """How many more of these matches they started than did not."""
    return sum(1 if result.members[result.starter] == id else -1 for result in results)


def _meetings(party: Party, pair: tuple[str, str]) -> list[Fixture]:
    return [result for result in party.played_by(pair[0]) if pair[1] in result.members]
