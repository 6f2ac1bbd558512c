from collections import Counter
from random import Random

import pytest

from game.core.record import read_record
from game.core.registry import TITLES
from game.core.rules import Result, Seat
from game.learn.deals import FORGIVING_DEALS, load_deals
from game.search.kernel import COMPILED, Budget
from game.search.limits import Limits
from game.titles.clock.engine import ENGINE
from game.titles.clock.engine.analysis import Analysis
from game.titles.clock.engine.kernel import pack
from game.titles.clock.engine.move_order import shipped_order
from game.titles.clock.engine.solver import NO_COUNT, Solver, question
from game.titles.clock.rules import PIECES, RULES
from tests.titles.clock.exact import every_position, samples
from tests.vectors import rows
from tools.levels.clock_deals import SEVERAL, extend, safe_first_moves

engine = ENGINE(RULES)
DEAL = "8,6,1,11,9,10,12,7,4,2,3,5"
needs_speed = pytest.mark.skipif(not COMPILED, reason="a whole deal takes minutes uncompiled")


def value_of(setup):
    return engine.solve(RULES.start(setup), Limits()).proved


@needs_speed
@pytest.mark.parametrize("row", rows("clock-values"), ids=lambda row: row["record"])
def test_known_values(row):
    assert engine.solve(read_record(row["record"]).position, Limits()).proved.value == row["value"]


@needs_speed
@pytest.mark.parametrize("setup", ["9,10,8,1,4,7,11,6,5,3,12,2", "4,3,7,11,5,10,12,0,0,2,0,0;1;7"])
def test_shared_wins_among_cycles(setup):
    assert value_of(setup) is Result.BOTH_WIN


def test_the_endgames_have_every_value():
    values = Counter(game.values[played.position] for game, played in samples())
    assert len(values) == 4
    assert min(values.values()) >= 20


def test_solve_agrees_with_backward_induction():
    for game, played in samples():
        position = played.position
        verdict = engine.solve(position, Limits())
        assert verdict.proved is game.values[position] is game.value_after(position, verdict.move)
        if verdict.proved is Result.won_by(position.seat):
            assert verdict.moves_to_win == game.moves_to_win[position]


def test_rank_proves_every_move_and_puts_a_best_one_first():
    for game, played in samples():
        verdicts = engine.rank(played, Limits())
        exact = {move: game.value_after(played.position, move) for move in played.legal_moves}
        assert {verdict.move: verdict.proved for verdict in verdicts} == exact
        assert verdicts[0].proved is game.values[played.position]


def test_wins_within_counts_exactly():
    for game, played in samples():
        for seat in Seat:
            if game.values[played.position] is Result.won_by(seat):
                moves = game.moves_to_win[played.position]
                assert engine.wins_within(played.position, seat, moves, Limits()) is True
                assert engine.wins_within(played.position, seat, moves - 1, Limits()) is False
            else:
                assert engine.wins_within(played.position, seat, 20, Limits()) is False


def test_a_search_that_is_cut_short_does_not_guess():
    start = RULES.start(DEAL)
    assert engine.solve(start, Limits(nodes=1000)) is None
    assert engine.wins_within(start, Seat.FIRST, 20, Limits(nodes=100)) is None
    assert {verdict.proved for verdict in engine.rank(read_record(f"clock {DEAL}"), Limits(nodes=200))} == {None}


def test_whatever_a_short_search_proves_is_right():
    for nodes, (game, played) in enumerate(samples()):
        for verdict in engine.rank(played, Limits(nodes=100 + nodes)):
            assert verdict.proved in (None, game.value_after(played.position, verdict.move))


def test_the_listed_deals_are_many_and_fresh():
    problems = []
    deals = load_deals(TITLES["clock"], problems)
    assert not problems
    assert len(set(deals)) == len(deals) >= 1000
    for position in map(RULES.start, deals):
        assert (sorted(position.slots), position.seat) == (list(PIECES), Seat.FIRST)
        assert not any(map(position.is_home, PIECES))


@needs_speed
def test_listed_deals_are_fair():
    assert {value_of(deal) for deal in Random(0).sample(load_deals(TITLES["clock"]), 3)} == {Result.BOTH_WIN}


@needs_speed
def test_the_forgiving_deals_are_the_fair_ones_with_several_safe_first_moves():
    fair, forgiving = load_deals(TITLES["clock"]), load_deals(TITLES["clock"], name=FORGIVING_DEALS)
    assert len(forgiving) >= 300 and set(forgiving) < set(fair)
    assert [deal for deal in fair[:3] if safe_first_moves(deal) >= SEVERAL] == forgiving[:1]


@needs_speed
def test_the_maker_of_deals_resumes_where_it_stopped(tmp_path):
    path = tmp_path / "deals.txt"
    extend(path, 1)
    extend(path, 2)
    assert path.read_text().splitlines() == (TITLES["clock"].levels / "deals.txt").read_text().splitlines()[:3]


def test_an_answer_that_takes_no_search_is_right():
    solver, answers = Solver(Budget(Limits()), [], shipped_order()), Counter()

    def static_answer(position, seat, moves):
        return solver.decide(question(pack(position), seat, moves, False), 0)

    for game, played in every_position():
        position, value = played.position, game.values[played.position]
        for seat in Seat:
            answer = static_answer(position, seat, NO_COUNT)
            answers[answer] += 1
            assert answer in (None, value is Result.won_by(seat))
            if answer and game.moves_to_win[position]:
                assert not static_answer(position, seat, game.moves_to_win[position] - 1)
    assert min(answers.values()) > 500


def test_a_winning_line_is_the_fastest_win_against_the_longest_defence():
    for game, played in samples():
        if (winner := game.values[played.position].winner) is not None:
            moves = game.moves_to_win[played.position]
            for move in Analysis(played, Limits()).winning_line(played, winner, moves):
                assert game.moves_to_win[played.position] == moves
                moves -= played.to_move is winner
                played = played.play(move)
            assert (played.outcome.result.winner, moves) == (winner, 0)
