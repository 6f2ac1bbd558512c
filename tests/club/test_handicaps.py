"""The suggested handicap, and the starts that it draws on."""

import json
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.bots.ratings import scale_of
from game.club.handicaps import Worth, handicap_worth, suggest, worth_of
from game.club.party import Fixture, Member, Party
from game.club.rating import Rating
from game.core.handicap import Edge, Handicap
from game.core.match import SIDES, Player, Side
from game.core.registry import TITLES, Title
from game.learn.deals import listed_wins, load_wins
from game.scenes.club.party.matches import suggested_handicap
from game.scenes.play.handicap_words import head_starts_words
from game.scenes.play.starting import dealt_match, rematch, restart
from game.search.kernel import COMPILED
from game.search.limits import Limits
from game.storage.match_entry import from_entry, to_entry
from tools.levels.fit_handicaps import points_by_level
from tools.levels.mine_wins import Graded, chosen
from tools.measure.handicaps import measure

SOLVED = ("clock", "konigsberg")
GUESTS = (Player(), Player())


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_wider_gap_never_gets_less_and_equals_get_none(title):
    scale = scale_of(title)
    for low in (100, *scale.ratings):
        handicaps = [suggest(title, (high, low)) for high in range(low, scale.highest + 500, 20)]
        given = [each.head_start[1] + each.edge[1] for each in handicaps]
        assert given == sorted(given)
        assert not handicaps[0]
        assert not any(each.head_start[0] or each.edge[0] for each in handicaps)


def test_the_stronger_player_gives_points_time_and_help():
    match = dealt_match("singer", GUESTS, Side.AMBER, 10, suggest(TITLES["singer"], (1130, 400), minutes=10))
    assert match.handicap == Handicap(head_start=(0, 5), minutes=(5, 10), may_take_help=(False, True))
    assert match.timer.left == (300, 600)


def test_half_a_point_is_made_by_two_head_starts_that_take_turns():
    scale = scale_of(TITLES["singer"])
    handicap = suggest(TITLES["singer"], (scale.rating_of(6), scale.rating_of(4)))
    assert head_starts_words(handicap, (Player("Ada"), Player("Bo"))) == "+3 for Bo, then +2, in turn"
    first = dealt_match("singer", GUESTS, Side.AMBER, 0, handicap)
    second = rematch(from_entry(json.loads(json.dumps(to_entry(first)))), fair=True)
    matches = first, second, restart(second), rematch(second, fair=True)
    assert [match.handicap.head_start for match in matches] == [(0, 3), (0, 2), (0, 2), (0, 3)]


def test_in_a_party_they_take_turns_with_each_meeting_of_the_pair():
    scale, members = scale_of(TITLES["singer"]), (Member(Player(level=4), id="a"), Member(Player(level=6), id="b"))
    fixture = Fixture("singer", ("a", "b"), Side.AMBER)
    results = (fixture._replace(members=("b", "a")), fixture._replace(game="clock"), fixture)
    parties = (Party(members, ("singer",), 4, results=results[:played]) for played in range(4))
    suggested = (
        suggested_handicap(each, fixture, lambda bot, _: Rating(scale.rating_of(bot.level))) for each in parties
    )
    assert [handicap.head_start[0] for handicap in suggested] == [3, 2, 2, 3]


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_suggestion_is_worth_about_the_gap(title):
    low, _second, high, *_rest = scale_of(title).ratings
    handicap = suggest(title, (low, high))
    assert handicap_worth(title, handicap, Side.AMBER, low) == pytest.approx(high - low, rel=0.2)
    assert handicap_worth(title, handicap, Side.BLUE, high) == 0


@pytest.mark.parametrize("text", ["", "[]", '{"points": 3, "edges": []}', '{"points": [], "edges": [[1], [], [2]]}'])
def test_a_damaged_file_suggests_nothing(tmp_path, text):
    (tmp_path / "singer").mkdir()
    (tmp_path / "singer" / "handicaps.json").write_text(text)
    assert worth_of(Title("game.titles.singer", tmp_path)) == Worth()


@pytest.mark.parametrize("game", SOLVED)
def test_each_degree_has_many_distinct_starts(game):
    problems, engine = [], engine_for(TITLES[game].rules)
    wins = load_wins(TITLES[game], problems)
    assert not problems
    assert [sum(win.edge is edge for win in wins) for edge in Edge] == [0, 40, 40, 40]
    assert len({engine.canonical(win.start.position) for win in wins}) == len(wins)


@pytest.mark.skipif(not COMPILED, reason="a proof takes seconds uncompiled")
@pytest.mark.parametrize("game", SOLVED)
def test_the_favoured_player_has_a_proved_win(game):
    engine, random = engine_for(TITLES[game].rules), Random(1)
    for edge in (Edge.HARD, Edge.MEDIUM, Edge.EASY):
        for side, edges in zip(SIDES, ((edge, Edge.NONE), (Edge.NONE, edge)), strict=True):
            match = dealt_match(game, GUESTS, Side.AMBER, 0, Handicap(edge=edges), random=random)
            assert engine.solve(match.round.position, Limits(100_000)).proved.winner is match.seat_of(side)


def test_a_game_with_no_winning_starts_claims_none():
    assert not listed_wins(TITLES["singer"])
    assert not dealt_match("singer", GUESTS, Side.AMBER, 0, Handicap(edge=(Edge.EASY, Edge.NONE))).handicap


def test_the_most_helpful_starts_are_the_easy_ones():
    wins = listed_wins(TITLES["clock"])
    graded = [Graded(index, win.seat, f"clock {win.start.setup}") for index, win in enumerate(wins)]
    assert [win.line() for win in chosen(graded[::-1], (0, 0.5, 1))] == [win.line() for win in wins]


def test_the_points_of_levels_two_apart_differ_by_what_was_measured():
    steps = [18, 9, 5.5, 5, 5]
    points = points_by_level(scale_of(TITLES["rhombus"]), steps)
    assert [points[index + 2] - points[index] for index in range(5)] == pytest.approx(steps, abs=0.02)


@pytest.mark.skipif(not COMPILED, reason="the matches take seconds uncompiled")
def test_the_measure_plays_with_the_suggestion():
    handicap, tally = measure(TITLES["konigsberg"], scale_of(TITLES["konigsberg"]), level=1, matches=30)
    assert handicap.edge == (Edge.EASY, Edge.NONE)
    assert 0.3 < tally.score < 0.7
