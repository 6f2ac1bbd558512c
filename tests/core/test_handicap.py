"""A handicap and an opening, in the match, under the controller, in a file and in the database."""

from dataclasses import replace

import pytest

from game.core.controller import Controller
from game.core.handicap import Edge, Handicap
from game.core.match import Origin, Player, Side, Timer
from game.core.match_file import read_matches, write_match
from game.storage.match_entry import from_entry, to_entry
from tests.matches import match_of, plain, whole_match

OPENING = "konigsberg DHI GFCBAE IHDABCGJF EHI"
FULL = Handicap(head_start=(0, 7), minutes=(3, 10), may_take_help=(False, True))
HANDICAPPED = [
    replace(whole_match("singer"), handicap=FULL, timer=Timer.of(5), players=(Player("A"), Player("", 2, rating=850))),
    match_of(OPENING, opening=4, handicap=Handicap(edge=(Edge.NONE, Edge.HARD), may_take_help=(False, False))),
]


def test_a_head_start_counts_in_the_total_the_lead_and_the_result():
    even = replace(whole_match("rhombus"), starter=Side.AMBER)
    loser = even.winner.other
    gap = even.totals[even.winner] - even.totals[loser]
    for points, winner in ((gap - 1, even.winner), (gap, None), (gap + 1, loser)):
        match = replace(even, handicap=Handicap(head_start=(0, points) if loser else (points, 0)))
        assert match.winner == winner
        assert match.lead - even.lead == (points if loser else -points)


def test_round_1_carries_the_head_start_but_is_not_played_for_the_match():
    match = match_of("singer d4", handicap=FULL)
    assert (match.carried, match.lead) == (-7, None)
    assert replace(match, starter=Side.BLUE).carried == 7


@pytest.mark.parametrize(("head_start", "for_star"), [((1, 0), False), ((0, 1), True)])
def test_only_ones_own_head_start_costs_the_star(head_start, for_star):
    players, handicap = (Player(), Player(level=3)), Handicap(head_start)
    assert match_of("singer", players=players, handicap=handicap, origin=Origin.DEALT).for_star == for_star


def test_an_opening_cannot_be_undone():
    controller = Controller(match_of(OPENING, opening=4), None)
    assert to_entry(controller.match)["blank"]
    controller.play(controller.match.round.legal_moves[0])
    controller.undo()
    assert (controller.match.round.ply, controller.can_undo, controller.undo_is_barred) == (4, False, False)


@pytest.mark.parametrize(
    ("record", "fields", "undone"),
    [("singer d4", {"handicap": FULL}, 0), ("singer d4 f6", {"handicap": FULL}, 1), ("singer d4", {"rated": True}, 0)],
)
def test_a_move_is_taken_back_only_if_its_player_may(record, fields, undone):
    controller = Controller(match := match_of(record, **fields), None)
    assert controller.undo_is_barred == (not undone)
    controller.undo()
    assert match.round.ply - controller.match.round.ply == undone


@pytest.mark.parametrize("starter", Side)
@pytest.mark.parametrize("match", HANDICAPPED)
def test_a_file_and_an_entry_give_it_back(match, starter):
    match = replace(match, starter=starter)
    imported = read_matches(write_match(match))
    assert not imported.problems
    assert plain(replace(imported.matches[0], id=match.id)) == plain(match)
    stored = replace(match, rated=True, party="night", first_leg=(2, 0))
    assert plain(from_entry(to_entry(stored))) == plain(stored)


@pytest.mark.parametrize("value", ["3 0", "+3 0", "３ ０", "3-0", "3:0", "3, 0"])
def test_ways_to_write_a_head_start(value):
    assert read_matches(f"# head-start: {value}\nsinger d4").matches[0].handicap.head_start == (3, 0)


@pytest.mark.parametrize(
    ("tag", "record", "cause"),
    [
        ("head-start: 3", "singer", "write it like 3 0"),
        ("head-start: 100 0", "singer", "write it like 3 0"),
        ("head-start: 3 0", OPENING, "not won on points"),
        ("start-favours: first", OPENING, "write it like first easy"),
        ("timer-minutes: 3 10", OPENING, "no “timer” line"),
        ("given-moves: 5", OPENING, "that many moves"),
        ("first-rating: 800", OPENING, "“first-level” line"),
    ],
)
def test_a_bad_tag_is_named_and_costs_only_itself(tag, record, cause):
    imported = read_matches(f"# match\n# {tag}\n{record}")
    (match,), (problem,) = imported.matches, imported.problems
    assert cause in problem
    assert not (match.handicap or match.opening or match.players[0].rating)
