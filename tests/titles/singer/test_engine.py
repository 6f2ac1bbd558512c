from dataclasses import replace
from random import Random

import pytest

from game.bench.engines import bots_round
from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Result, Seat, Step
from game.search import kernel
from game.search.alphabeta import Search
from game.search.limits import Limits
from game.titles.singer.engine import ENGINE
from game.titles.singer.engine.race import payoffs
from game.titles.singer.rules import RULES, WINNING_SCORE

engine = ENGINE(RULES)
ENTERED = read_record("singer d4 f5 c1 e8 a3 h6 a1 h8")


def at_score(score):
    return Round(RULES, Step(replace(ENTERED.position, score=score)))


@pytest.fixture(scope="module")
def repeated():
    """A round in which both seats have six microphones out, one dash short of a third repetition."""
    random = Random(0)
    while True:
        played = ENTERED
        while moves := [move for move in played.legal_moves if not played.play(move).step.progress]:
            if ending := next((move for move in moves if played.play(move).outcome), None):
                if played.quiet < 99 and len(played.legal_moves) > 1:
                    return played, ending
                break
            seen = set(played.repeatable())
            played = played.play(max(moves, key=lambda move: (played.play(move).position in seen, random.random())))


def with_score(played, score):
    """The same dashes, from another score."""
    again = at_score(score)
    for move in played.moves[ENTERED.ply :]:
        again = again.play(move)
    return again


@pytest.mark.parametrize(("score", "result"), [((0, 0), Result.DRAW), ((2, 1), Result.FIRST), ((0, 3), Result.SECOND)])
def test_a_third_repetition_is_valued_by_the_score(repeated, score, result):
    played, ending = repeated
    verdicts = engine.rank(with_score(played, score), Limits(nodes=2000))
    assert next(verdict.proved for verdict in verdicts if verdict.move == ending) is result


def test_it_repeats_only_when_that_wins_the_match(repeated):
    played, ending = repeated
    sign = 1 if played.to_move is Seat.FIRST else -1
    played = with_score(played, (4, 3)[::sign])
    assert engine.choose(played, 8, Random(0), Limits(nodes=300), lead=-2 * sign) != ending
    standings = [
        next(verdict.standing for verdict in engine.rank(played, Limits(nodes=300), lead) if verdict.move == ending)
        for lead in (-2 * sign, 2 * sign)
    ]
    assert standings[0] < 0 < standings[1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lead", [None, 0, 5])
def test_level_5_finishes_a_won_round(seed, lead):
    played, random = at_score((4, 0)), Random(seed)
    while not played.outcome:
        played = played.play(engine.choose(played, 2 if played.to_move else 5, random, Limits(), lead))
    assert played.score[Seat.FIRST] == WINNING_SCORE


def test_in_the_last_round_the_point_that_turns_the_match_is_worth_most():
    by_margin = dict(zip(range(-5, 6), payoffs(-3), strict=True))
    assert by_margin[2] < 0 < by_margin[3]
    assert by_margin[4] - by_margin[3] > 5 * (by_margin[5] - by_margin[4]) > 0


def test_pillars_and_entry_are_searched():
    for played in (ENTERED.history()[ply] for ply in (1, 6, 7)):
        verdicts = engine.rank(played, Limits(nodes=5000))
        assert verdicts[0].standing > verdicts[-1].standing


def test_a_mirrored_stage_is_the_same_position():
    mirrored, other = (
        engine.canonical(read_record(f"singer e4 c5 f1 d8 h3 a6 h1 {entry}").position) for entry in ("a8", "b8")
    )
    assert engine.canonical(ENTERED.position) == mirrored != other


@pytest.mark.skipif(not kernel.COMPILED, reason="takes minutes uncompiled")
@pytest.mark.parametrize("seed", range(4))
def test_what_is_proved_with_pruned_attacks_a_full_search_confirms(seed):
    found = 0
    for played in bots_round(engine, 3, seed).history()[-8:-1]:
        board = engine.board(played)
        moves = board.legal_moves()
        for target in (-2, 0, 2):
            signs = []
            for prunes in (True, False):
                prover = Search(board, kernel.Budget(Limits(nodes=1_000_000)), True)
                prover.target, prover.prunes_attacks = target, prunes
                signs.append(prover.search_root(moves, [0] * len(moves), 5, True))
            claims = [(quick, sure) for quick, sure in zip(*signs, strict=True) if any(quick)]
            assert all(quick[0] == sure[0] and any(sure) for quick, sure in claims)
            found += len(claims)
    assert found
