from dataclasses import replace

import pytest

from game.core.match import Cause, Cup, Forfeit, Player
from game.core.rules import Result, Seat
from tests.matches import DEAL, match_of, whole_match


@pytest.mark.parametrize("starter", [0, 1])
def test_the_seats_swap_and_each_player_keeps_a_total(starter):
    match = replace(whole_match("singer"), starter=starter)
    one, two = (played.score for played in match.rounds)
    assert (match.seat_of(starter, 0), match.seat_of(starter, 1)) == (Seat.FIRST, Seat.SECOND)
    assert (match.totals[starter], match.totals[1 - starter]) == (one[0] + two[1], one[1] + two[0])
    assert match.outcome.result is Result.by_score((one[0] + two[1], one[1] + two[0]))
    assert match.lead == one[1] - one[0]


def test_a_match_of_two_rounds_is_not_over_after_one():
    whole = whole_match("rhombus")
    match = replace(whole, rounds=whole.rounds[:1])
    assert match.between_rounds
    assert (match.outcome, match.side_to_move, match.lead, match.finished) == (None, None, None, False)
    assert match.next_round(keep=False).side_to_move == 1


@pytest.mark.parametrize("cause", Cause)
def test_a_forfeit_loses_the_whole_match_and_is_final(cause):
    match = match_of("rhombus bT0,0 oL0,0", starter=1).undone()
    lost = replace(match, forfeit=Forfeit(cause, 1))
    assert (lost.outcome.result, lost.winner, lost.points, lost.finished) == (Result.SECOND, 0, (2, 0), True)
    assert (lost.side_to_move, lost.undone(), lost.redone()) == (None, None, None)


def test_an_agreed_draw_ends_the_match_and_is_final():
    agreed = replace(match_of("konigsberg DEFB GF").undone(), agreed=True)
    assert (agreed.outcome.result, agreed.winner, agreed.points, agreed.finished) == (Result.DRAW, None, (1, 1), True)
    assert (agreed.side_to_move, agreed.between_rounds, agreed.undone(), agreed.redone()) == (None, False, None, None)


def test_kept_pillars_are_undone_with_the_start_of_their_round():
    whole = whole_match("singer")
    between = replace(whole, rounds=whole.rounds[:1])
    kept = between.next_round(keep=True)
    assert kept.round.moves == between.round.moves[:6]
    assert between.next_round(keep=False).round.moves == []
    assert kept.undone().rounds == between.rounds
    assert kept.undone().redone().rounds == kept.rounds


def test_a_new_move_ends_redo():
    undone = match_of(f"clock {DEAL} 5 3").undone()
    assert undone.redone().round.moves == [5, 3]
    assert undone.advanced(undone.round.play_written("4")).redone() is None


@pytest.mark.parametrize(
    ("record", "points"),
    [(f"clock {DEAL} pass pass", (0, 0)), ("clock 1,2,3,4,5,6,7,8,9,10,11,12", (1, 1)), (f"clock {DEAL}", (0, 0))],
)
def test_cup_points_without_a_winner(record, points):
    assert match_of(record).points == points


def test_a_cup_is_finished_only_with_its_last_game():
    ended = match_of(f"clock {DEAL} pass pass")
    assert not replace(ended, cup=Cup(("clock", "singer"))).finished
    assert replace(ended, cup=Cup(("singer", "clock"), ((2, 0),))).finished


def test_a_person_is_to_move_only_on_their_own_turn():
    players = (Player("Ann"), Player(level=3))
    assert match_of("konigsberg", players=players).person_to_move
    assert not match_of("konigsberg", players=players, starter=1).person_to_move
