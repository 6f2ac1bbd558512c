"""The engines of the games that are played for points, against a slow search of the readable rules."""

import zlib
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.analysis.grades import Grade, note_on
from game.analysis.scored_engine import ScoredEngine
from game.analysis.stakes import Stake
from game.bots.arena import Tally, bot_mover, play_pair, random_mover
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Result, Seat
from game.search.alphabeta import Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import PATTERN_SHIFT
from game.search.weights import Weights

ENGINES = [engine for title in TITLES.values() if isinstance(engine := engine_for(title.rules), ScoredEngine)]

pytestmark = pytest.mark.parametrize("engine", ENGINES, ids=lambda engine: engine.rules.id)


@cache
def history(engine, seed):
    random = Random(seed)
    played = Round.begin(engine.rules)
    while not played.outcome:
        played = played.play(engine.choose(played, 3, random, Limits()))
    return played.history()


def margin(played, seat):
    return played.score[seat] - played.score[seat.other]


def forces_win(played, seat, plies):
    if played.outcome or not plies:
        return bool(played.outcome) and played.outcome.result.winner is seat
    answers = (forces_win(played.play(move), seat, plies - 1) for move in played.legal_moves)
    return any(answers) if played.to_move is seat else all(answers)


def beginner(played, random, lead):
    """Takes what points there are, and looks no further."""
    moves = random.sample(played.legal_moves, len(played.legal_moves))
    return max(moves, key=lambda move: margin(played.play(move), played.to_move))


def tally(engine, movers, pairs):
    return Tally.of([score for seed in range(pairs) for score in play_pair(engine.rules, movers, Random(seed), True)])


@pytest.mark.parametrize("seed", range(3))
def test_wins_within_agrees_with_the_rules(engine, seed):
    for played in history(engine, seed)[-3:]:
        for seat in Seat:
            for moves in (0, 1):
                plies = 2 * moves + (played.position.seat is not seat)
                assert engine.wins_within(played.position, seat, moves, Limits()) is forces_win(played, seat, plies)


@pytest.mark.parametrize("seed", range(3))
def test_proofs_hold_and_agree(engine, seed):
    for played in history(engine, seed)[-3:-1]:
        verdicts = engine.rank(played, Limits(nodes=20_000))
        assert {verdict.move for verdict in verdicts} == set(played.legal_moves)
        for verdict in verdicts:
            if verdict.moves_to_win == 1 and verdict.proved.winner is played.to_move:
                assert forces_win(played.play(verdict.move), played.to_move, 1)
        if solved := engine.solve(played.position, Limits(nodes=20_000)):
            assert solved.proved is verdicts[0].proved
            assert solved.proved is next(verdict.proved for verdict in verdicts if verdict.move == solved.move)
    assert solved


def test_what_is_not_proved_is_not_claimed(engine):
    played = history(engine, 0)[9]
    assert engine.solve(played.position, Limits(nodes=3000)) is None
    assert engine.wins_within(played.position, played.to_move, 20, Limits(nodes=3000)) is None
    for verdict in engine.rank(played, Limits(nodes=3000)):
        assert verdict.proved is None
        assert -1 < verdict.standing < 1


def chances_to_win(engine):
    """Rounds in which one move wins at once and another does not win at all, with the moves that do."""
    for seed in range(40):
        played = history(engine, seed)[-2]
        won = Result.won_by(played.to_move)
        wins = [move for move in played.legal_moves if (end := played.play(move).outcome) and end.result is won]
        if 0 < len(wins) < len(played.legal_moves):
            yield played, wins


def test_every_level_takes_an_immediate_win(engine):
    played, wins = next(chances_to_win(engine))
    for level in BOT_LEVELS:
        assert all(engine.choose(played, level, Random(seed), Limits(nodes=2000)) in wins for seed in range(5))


def test_review_calls_a_win_thrown_away_a_proved_blunder(engine):
    for played, _wins in chances_to_win(engine):
        best, *_others, worst = verdicts = engine.rank(played, Limits(nodes=20_000), 0)
        if worst.proved not in (None, best.proved):
            break
    note = note_on(worst, verdicts, played.to_move, Stake.MATCH)
    assert (note.grade, note.proved, note.better) == (Grade.BLUNDER, True, best.move)


def test_level_1_beats_a_random_mover_and_can_lose_to_a_beginner(engine):
    assert tally(engine, [bot_mover(engine.rules, 1), random_mover], 3) == Tally(6, 0, 0)
    assert tally(engine, [bot_mover(engine.rules, 1), beginner], 2).lost


def test_the_top_level_varies_its_opening_and_a_seed_repeats_it(engine):
    def opening(seed):
        played, random = Round.begin(engine.rules), Random(seed)
        for _move in range(engine.opening):
            played = played.play(engine.choose(played, 8, random, Limits(nodes=1000)))
        return engine.canonical(played.position)

    assert len({opening(seed) for seed in range(8)}) >= 5
    assert opening(0) == opening(0)


def test_a_lead_in_the_match_moves_the_standing(engine):
    played = history(engine, 0)[10]
    behind, level, ahead = (engine.rank(played, Limits(nodes=500), lead)[0].standing for lead in (-4, 0, 4))
    assert behind < min(level, -0.5)
    assert ahead > max(level, 0.5)


def test_the_principal_variation_is_legal_and_leaves_the_board_as_it_was(engine):
    played = history(engine, 0)[12]
    board = engine.board(played)
    before = board.status()
    search = Search(board, Budget(Limits(nodes=50_000)))
    best, _value = search.best_at_depth(4)
    line = search.principal_variation(best)
    assert board.status() == before
    assert line[0] == best
    assert len(line) >= 3
    for packed in line:
        move = engine.decode(played.position, packed)
        assert move in played.legal_moves
        played = played.play(move)


def test_patterns_depend_on_the_position_alone_and_stay_within_their_tables(engine):
    rounds = history(engine, 1)
    board = engine.board(rounds[0])
    for played, following in pairwise(rounds):
        moves = {engine.decode(played.position, packed): packed for packed in board.legal_moves()}
        for packed in moves.values():
            assert packed >> PATTERN_SHIFT < engine.architecture.move_table.size
            board.push(packed)
            board.pop()
        stage, _par, patterns = board.training_inputs()
        assert sorted(patterns) == sorted(engine.board(played).training_inputs()[2])
        assert stage < engine.architecture.stages
        assert all(0 <= pattern < engine.architecture.offsets[-1] for pattern in patterns)
        board.push(moves[following.last_move])


def test_the_weights_take_under_2_mb(engine):
    assert max(len(engine.weights.data), engine.weights_file.stat().st_size) < 2_000_000


@pytest.mark.parametrize("content", [b"", b"not compressed", zlib.compress(bytes(64))], ids=["empty", "text", "short"])
def test_a_bad_file_of_weights_is_refused_by_name(engine, content, tmp_path):
    (tmp_path / "weights.bin").write_bytes(content)
    with pytest.raises(ValueError, match=r"weights\.bin"):
        Weights.read(tmp_path / "weights.bin", engine.architecture)
