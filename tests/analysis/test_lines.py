"""Every engine's lines, replayed by the readable rules and compared with brute force on them."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.analysis.plain_engine import PlainEngine
from game.analysis.stakes import lead_of
from game.core.record import read_record, write_record
from game.core.registry import TITLES
from game.core.round import QUIET_MOVES, Round
from game.core.rules import Result
from game.search.kernel import COMPILED
from game.search.limits import Limits
from game.search.uncompiled import call_uncompiled
from tests.noughts import rules as noughts

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, the proofs take minutes")

NODES = 60_000
ENGINES = {game: engine_for(title.rules) for game, title in TITLES.items()}
FAIR_DEAL = "clock 0,1,5,0,7,6,9,8,11,10,3,12"


@cache
def seeded_history(game, seed):
    """The positions of a round between two weak bots, without the last."""
    engine, random = ENGINES[game], Random(seed)
    played = Round.begin(engine.rules, engine.rules.deal(random))
    while not played.outcome:
        played = played.play(engine.choose(played, 2, random, Limits()))
    return played.history()[:-1]


def replayed(played, line):
    for move in line:
        played = played.play(move)
    return played


def margin_of(played, seat):
    return played.score[seat] - played.score[seat.other]


def check_lines(played, verdicts, lead=None):
    """Returns the verdicts whose line is proved."""
    seat = played.to_move
    assert sorted(map(str, (verdict.move for verdict in verdicts))) == sorted(map(str, played.legal_moves))
    assert [each.standing for each in verdicts] == sorted((each.standing for each in verdicts), reverse=True)
    for verdict in verdicts:
        assert verdict.line[0] == verdict.move
        end = replayed(played, verdict.line)
        if not verdict.line_proved:
            continue
        assert end.outcome
        assert verdict.proved in (None, end.outcome.result)
        if verdict.margin_proved:
            assert verdict.margin == margin_of(end, seat)
        if verdict.match:
            total = margin_of(end, seat) + lead_of(seat, lead)
            assert verdict.match is Result.by_score((0, total) if seat else (total, 0))
    return [verdict for verdict in verdicts if verdict.line_proved]


def leads_of(game):
    return [None, 2] if ENGINES[game].rules.rounds > 1 else [None]


@pytest.mark.parametrize("game", ENGINES)
@pytest.mark.parametrize("seed", range(2))
def test_a_proved_line_ends_in_what_is_proved(game, seed):
    history, proved = seeded_history(game, seed), []
    for played in (history[1], history[len(history) // 2], history[-4], history[-1]):
        for lead in leads_of(game):
            proved += check_lines(played, ENGINES[game].analyse(played, Limits(nodes=NODES), lead), lead)
    assert max(len(verdict.line) for verdict in proved) > 1


@pytest.mark.parametrize("game", ENGINES)
def test_threads_prove_the_same_values_and_give_each_its_line(game):
    played = seeded_history(game, 0)[-4]
    alone, together = (ENGINES[game].analyse(played, Limits(depth=7, threads=threads)) for threads in (1, 3))
    assert check_lines(played, together) == [verdict for verdict in together if verdict.proves_something] != []
    assert {(each.move, each.proved) for each in alone} == {(each.move, each.proved) for each in together}


@pytest.mark.parametrize("game", ENGINES)
def test_an_analysis_limited_by_nodes_repeats_whatever_the_threads(game):
    played = seeded_history(game, 0)[2]
    first, second = (ENGINES[game].analyse(played, Limits(nodes=5000, threads=threads)) for threads in (1, 4))
    assert first == second


@pytest.mark.parametrize("game", ENGINES)
@pytest.mark.parametrize("nodes", [0, 300])
def test_an_analysis_that_is_cut_short_still_gives_every_move_a_legal_line(game, nodes):
    played = seeded_history(game, 1)[2]
    verdicts = ENGINES[game].analyse(played, Limits(nodes=nodes))
    assert len(check_lines(played, verdicts)) < len(verdicts)


@pytest.mark.parametrize("record", ["clock 2,3,4,5,6,7,8,9,10,11,12,1", "rhombus bT0,0", "singer d4 f5 c1 e8 a3 h6 a1"])
def test_an_estimate_has_the_principal_variation(record):
    played = read_record(record)
    verdicts = engine_for(played.rules).analyse(played, Limits(nodes=5000))
    check_lines(played, verdicts)
    assert len(next(verdict for verdict in verdicts if not verdict.proved).line) >= 3


@pytest.mark.parametrize("depth", [0, 3])
def test_an_analysis_stops_at_its_depth(depth):
    ENGINES["singer"].analyse(seeded_history("singer", 0)[8], Limits(depth=depth, nodes=NODES))
    assert ENGINES["singer"].depth == depth


def forces(played, winner, length, costs, least_margin):
    """Whether the winner can force its win within that length, where each move takes `costs(seat)` of it."""
    if length < 0:
        return False
    if played.outcome:
        return played.outcome.result.winner is winner and margin_of(played, winner) >= least_margin
    left = length - costs(played.to_move)
    wins = (left >= 0 and forces(played.play(move), winner, left, costs, least_margin) for move in played.legal_moves)
    return any(wins) if played.to_move is winner else all(wins)


def check_length(played, verdict, longest, every_move_counts):
    """Whether the line was short enough to check: from each of its positions, the win takes just what is left of it."""
    winner = verdict.proved.winner

    def costs(seat):
        return int(every_move_counts or seat is winner)

    rounds = replayed(played, verdict.line).history()[played.ply + 1 : -1]
    lengths = [sum(costs(each.to_move) for each in rounds[index:]) for index in range(len(rounds))]
    if winner is None or not lengths or lengths[0] > longest:
        return False
    least_margin = abs(verdict.margin) if verdict.margin_proved else -99
    for each, length in zip(rounds, lengths, strict=True):
        assert forces(each, winner, length, costs, least_margin)
        assert not forces(each, winner, length - 1, costs, least_margin)
    return True


@pytest.mark.parametrize(
    ("game", "longest", "every_move_counts"), [("clock", 3, False), ("konigsberg", 3, True), ("singer", 2, True)]
)
def test_a_line_is_the_fastest_win_against_the_longest_defence(game, longest, every_move_counts):
    checked = 0
    for seed in range(8):
        for played in seeded_history(game, seed)[-3:]:
            verdicts = check_lines(played, ENGINES[game].analyse(played, Limits(nodes=NODES)))
            wins = sorted((each for each in verdicts if each.proved), key=lambda each: abs(len(each.line) - longest))
            checked += sum(check_length(played, verdict, longest, every_move_counts) for verdict in wins[:2])
    assert checked >= 5


@pytest.mark.parametrize("cells", ["12", "152", "5"])
def test_the_plain_engine_gives_whole_lines_too(cells):
    played = noughts.after(cells)
    verdicts = PlainEngine(noughts.RULES).analyse(played, Limits())
    assert check_lines(played, verdicts) == verdicts
    assert all(check_length(played, each, 9, False) for each in verdicts if each.proved.winner and each.line[1:])


def test_the_plain_engine_gives_lines_to_a_margin():
    played = seeded_history("rhombus", 0)[-1]
    verdicts = PlainEngine(played.rules).analyse(played, Limits(), 1)
    assert check_lines(played, verdicts, 1) == verdicts


def test_no_move_of_a_line_to_an_exact_margin_could_be_bettered():
    def best_margin(played, seat):
        if played.outcome:
            return margin_of(played, seat)
        best = max if played.to_move is seat else min
        return best(best_margin(played.play(move), seat) for move in played.legal_moves)

    played = seeded_history("rhombus", 1)[-3]
    for verdict in ENGINES["rhombus"].analyse(played, Limits())[::12]:
        for count in (1, 2, 3):
            assert best_margin(replayed(played, verdict.line[:count]), played.to_move) == verdict.margin


@pytest.mark.parametrize("record", [FAIR_DEAL, f"{FAIR_DEAL} 2", "clock 0,2,3,4,5,6,7,8,9,10,11,0"])
def test_no_move_of_a_chaos_clock_line_changes_the_result(record):
    engine, played = ENGINES["clock"], read_record(record)
    verdicts = engine.analyse(played, Limits())
    assert check_lines(played, verdicts) == verdicts
    for verdict in verdicts:
        for each in replayed(played, verdict.line).history()[played.ply + 1 : -1]:
            assert engine.solve(each.position, Limits()).proved is verdict.proved


@pytest.mark.parametrize("game", ["clock", "konigsberg", "singer"])
@pytest.mark.parametrize("moves_left", [1, 2, 5])
def test_lines_keep_to_the_limit_on_quiet_moves(game, moves_left):
    if game == "konigsberg":
        start = read_record("konigsberg DAEBCGFJIH GCBEIJ HIFEBAD JIHEF")
    else:
        start = seeded_history(game, 0)[-6]
    # The quiet moves so far all stand at the round's first position, which cannot come again.
    played = None
    for quiet in range(QUIET_MOVES - moves_left):
        played = Round(start.rules, start.history()[0].step, played, quiet=quiet)
    played = Round(start.rules, start.step, played, quiet=QUIET_MOVES - moves_left)
    verdicts = ENGINES[game].analyse(played, Limits(nodes=NODES))
    assert check_lines(played, verdicts) == [verdict for verdict in verdicts if verdict.proves_something] != []


def test_a_match_that_the_score_has_decided_is_played_out():
    start = read_record("singer d4 f5 c1 e8 a3 h6 a1 h8")
    played = replace(start, step=replace(start.step, position=replace(start.position, score=(2, 0))))
    best = check_lines(played, ENGINES["singer"].analyse(played, Limits(nodes=200_000), 4), 4)[0]
    assert (best.match, best.proved) == (Result.FIRST, None)


def test_every_first_walk_has_its_whole_line_without_a_search():
    start = read_record("konigsberg")
    verdicts = ENGINES["konigsberg"].analyse(start, Limits(nodes=0))
    assert check_lines(start, verdicts) == verdicts
    assert replayed(start, verdicts[2].line).outcome.result is Result.DRAW


def analysed(records):
    return [ENGINES[played.rules.id].analyse(played, Limits(nodes=1500)) for played in map(read_record, records)]


def test_the_uncompiled_kernels_give_the_same_lines():
    records = [write_record(seeded_history(game, 0)[-2]) for game in ENGINES]
    assert call_uncompiled(analysed, records) == analysed(records)
