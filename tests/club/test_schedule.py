from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby
from random import Random

import pytest

from game.club.party import Format, Member, Party
from game.club.schedule import LONGEST_RUN, encore, join, leave, lengths, next_fixture, waiting_next
from game.club.standings import standings, winners
from game.core.match import Player

GAMES = ("clock", "rhombus", "singer", "konigsberg")
ENDINGS = [(2, 0), (0, 2)] * 2 + [(1, 1), (0, 0)]
COUNTS = range(2, 9)


def party_of(count, length, format=Format.ROUND_ROBIN, games=GAMES):
    return Party(tuple(Member(Player(name), id=name) for name in "ABCDEFGH"[:count]), games, length, format)


def played(party, *endings):
    for points in endings:
        party = party.with_result(next_fixture(party)._replace(match=str(len(party.results)), points=points))
    return party


def played_out(party, random):
    while not party.finished:
        party = played(party, random.choice(ENDINGS))
    return party


def longest(party, id, playing):
    """Their longest run of matches at the table, or away from it."""
    runs = groupby(id in result.members for result in party.results)
    return max((len(list(run)) for at_table, run in runs if at_table == playing), default=0)


@pytest.mark.parametrize("count", COUNTS)
def test_a_round_robin_shares_turns_opponents_starts_games_and_waiting(count):
    for length in lengths(count):
        party = played_out(party_of(count, length), Random(length))
        met = Counter(result.members for result in party.results)
        meetings = [met[pair] for pair in combinations("ABCDEFGH"[:count], 2)]
        assert max(meetings) - min(meetings) <= 1
        assert length != count - 1 or set(meetings) == {1}
        for member in party.members:
            theirs = party.played_by(member.id)
            assert len(theirs) == length
            assert abs(sum(result.members[result.starter] == member.id for result in theirs) - length / 2) <= 1
            games = [sum(result.game == game for result in theirs) for game in GAMES]
            assert max(games) - min(games) <= 2
            assert longest(party, member.id, playing=False) <= count - 2
            assert count < 3 or longest(party, member.id, playing=True) <= 2


def test_the_cup_is_each_game_in_order_with_the_starter_alternating():
    cup = played_out(party_of(2, 4), Random(0))
    assert cup.is_cup
    assert [(result.game, result.starter) for result in cup.results] == list(zip(GAMES, (0, 1, 0, 1), strict=True))


@pytest.mark.parametrize(
    ("endings", "pair"),
    [
        ([(2, 0)], "AC"),
        ([(0, 2)], "BC"),
        ([(1, 1)], "CD"),
        ([(0, 0)], "CD"),
        ([(2, 0)] * 2, "AD"),
        ([(2, 0)] * LONGEST_RUN, "BE"),
    ],
)
def test_the_winner_stays_on_but_not_for_ever_and_with_no_winner_both_give_way(endings, pair):
    assert next_fixture(played(party_of(5, 4, Format.WINNER_STAYS), *endings)).members == tuple(pair)


@pytest.mark.parametrize("count", COUNTS[1:])
def test_where_the_winner_stays_nobody_holds_the_table_or_is_passed_over(count):
    for seed in range(12):
        party = played_out(party_of(count, 4, Format.WINNER_STAYS), Random(seed))
        assert len(party.results) == 2 * count
        for member in party.members:
            assert longest(party, member.id, playing=True) <= LONGEST_RUN
            assert longest(party, member.id, playing=False) <= count - 2


@pytest.mark.parametrize("format", Format)
def test_it_stays_fair_and_ends_while_people_come_and_go(format):
    for seed in range(60):
        random = Random(seed)
        party, waited = party_of(random.choice(COUNTS), random.choice((2, 4, 6)), format), Counter()
        while not party.finished:
            announced, fixture = waiting_next(party), next_fixture(party)._replace(match=str(random.random()))
            party = party.begun(fixture)
            name = random.choice("ABCDEFGH")
            if random.random() < 0.2:
                party = join(party, Member(Player(name), id=name))
            elif random.random() < 0.2:
                party = leave(party, random.choice(party.present).id)
            here = {member.id for member in party.present}
            undisturbed = here >= set(fixture.members)
            if party.under_way:
                assert {member.id for member in party.present} >= set(fixture.members)
                party = party.with_result(fixture._replace(points=random.choice(ENDINGS)))
                waited = Counter({each.id: waited[each.id] + 1 for each in party.present})
                waited -= Counter(dict.fromkeys(fixture.members, 99))
            if undisturbed and not party.finished:
                assert set(announced) & here <= set(next_fixture(party).members)
            assert max(waited.values(), default=0) <= 7
            assert len(party.results) <= 40
        if format is Format.ROUND_ROBIN:
            assert {place.played for place in standings(party) if place.member.present} == {party.length}
        else:
            assert sum(place.points for place in standings(party)) == sum(sum(each.points) for each in party.results)


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("so_far", range(4))
def test_the_next_pair_stands_whoever_else_comes_or_goes(format, so_far):
    party = played(party_of(5, 4, format), *ENDINGS[:so_far])
    fixture = next_fixture(party)
    party = join(party, Member(Player("F"), id="F"))
    assert next_fixture(party) == fixture
    for id in set("ABCDEF") - set(fixture.members):
        assert next_fixture(leave(party, id)) == fixture
    assert fixture.members[1] in next_fixture(leave(party, fixture.members[0])).members


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("count", [2, 3])
def test_a_latecomer_waits_for_the_next_match_but_not_for_someone_to_play_twice_running(format, count):
    party = join(played(party_of(count, 4, format), (1, 1)), Member(Player("F"), id="F"))
    assert "F" in next_fixture(played(party, (1, 1))).members


def test_someone_stands_in_for_no_points_so_that_nobody_ends_a_match_short():
    party = played_out(leave(played(party_of(4, 2), (2, 0)), "A"), Random(0))
    assert [len(party.counted_for(id)) for id in "BCD"] == [2, 2, 2]
    assert sorted(len(party.played_by(id)) for id in "BCD") == [2, 2, 3]
    assert max(place.points for place in standings(party)) <= 4


def test_someone_who_leaves_and_comes_back_keeps_their_points():
    party = played(party_of(3, 4), (2, 0)).left("A")
    assert "A" not in next_fixture(party).members
    party = played(party, (1, 1)).joined(Member(Player("A"), id="A"))
    assert [(place.member.id, place.points) for place in standings(party)] == [("A", 2), ("B", 1), ("C", 1)]
    assert len(party.present) == 3


def test_one_of_the_last_two_cannot_leave():
    assert len(party_of(2, 4).left("A").present) == 2


def test_a_match_counts_once():
    party = played(party_of(3, 2), (2, 0))
    (result,) = party.results
    assert party.with_result(result._replace(points=(0, 2))).begun(result) == party


def test_equal_points_share_a_place():
    party = played(party_of(4, 3), (2, 0), (2, 0))
    assert [place.rank for place in standings(party)] == [1, 1, 3, 3]
    assert winners(party) == []
    assert len(winners(party.ended())) == 2
    assert winners(replace(party, results=()).ended()) == []


def test_three_players_miss_as_few_games_as_six_matches_allow():
    """A game takes two matches to reach all three, so two of the four games must each miss someone."""
    party = played_out(party_of(3, 4), Random(0))
    assert sorted(len({result.game for result in party.played_by(id)}) for id in "ABC") == [3, 3, 4]


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("count", COUNTS[1:])
def test_playing_again_opens_with_another_game_and_whoever_waited_longest(format, count):
    party = played_out(party_of(count, 4, format), Random(0))
    last_in = list(dict.fromkeys(id for result in party.results for id in result.members))[-1]
    opening = next_fixture(replace(encore(party), results=()))
    assert last_in in opening.members
    assert opening.game != party.results[0].game
