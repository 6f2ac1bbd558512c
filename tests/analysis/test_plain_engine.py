from random import Random

import pytest

from game.analysis.factory import engine_for
from game.analysis.plain_engine import PlainEngine
from game.core.match import BOT_LEVELS
from game.core.record import read_record
from game.core.rules import Result, Seat
from game.search.limits import Limits
from tests.noughts.rules import RULES, after


@pytest.fixture
def engine():
    return engine_for(RULES)


@pytest.mark.parametrize(
    ("cells", "result", "moves_to_win"),
    [("51", Result.DRAW, None), ("52", Result.FIRST, 3), ("1425", Result.FIRST, 1), ("52197", Result.FIRST, 1)],
)
def test_it_solves_a_game_that_brings_no_engine(engine, cells, result, moves_to_win):
    verdict = engine.solve(after(cells).position, Limits())
    assert (verdict.proved, verdict.moves_to_win) == (result, moves_to_win)


def test_cut_short_it_proves_nothing(engine):
    assert engine.solve(after("51").position, Limits(nodes=40)) is None
    assert engine.nodes == 40
    assert engine.wins_within(after("52").position, Seat.FIRST, 3, Limits(nodes=5)) is None


def test_wins_within_counts_the_winners_moves(engine):
    position = after("52").position
    assert [engine.wins_within(position, Seat.FIRST, moves, Limits()) for moves in (0, 2, 3)] == [False, False, True]
    assert engine.wins_within(position, Seat.SECOND, 4, Limits()) is False


@pytest.mark.parametrize("nodes", [0, 3, 30, None])
def test_rank_covers_every_move_best_first(engine, nodes):
    verdicts = engine.rank(after("152"), Limits(nodes=nodes))
    assert sorted(verdict.move for verdict in verdicts) == list("346789")
    assert verdicts == sorted(verdicts, key=lambda verdict: -verdict.standing)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_takes_a_win(engine, level):
    assert {engine.choose(after("1425"), level, Random(seed), Limits()) for seed in range(5)} == {"3"}


def test_the_top_level_blocks_and_the_lowest_may_not(engine):
    lowest, top = (
        {engine.choose(after("152"), level, Random(seed), Limits()) for seed in range(9)} for level in (1, 8)
    )
    assert top == {"3"}
    assert len(lowest) > 1


def test_an_extra_action_is_the_same_seats_move():
    # Dropping 2 captures 1, so Even acts again and drops 4.
    played = read_record("clock 0,1,5,0,7,6,9,8,11,10,3,12")
    verdict = PlainEngine(played.rules).solve(played.position, Limits(nodes=5000))
    assert (verdict.proved, verdict.moves_to_win) == (Result.FIRST, 2)
