"""Every game's kernel is held equal to its readable rules, and to its own uncompiled source."""

from itertools import count
from random import Random

import pytest

from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.search import kernel
from game.search.limits import Limits
from game.search.uncompiled import call_uncompiled
from tests.vectors import rows

GAMES = [game for game, title in TITLES.items() if title.has("engine")]
UNCOMPILED_LEAVES = 20_000


def engine_of(game):
    return TITLES[game].part("engine")(TITLES[game].rules)


def random_round(game, seed):
    random = Random(seed)
    rules = TITLES[game].rules
    played = Round.begin(rules, rules.deal(random))
    while not played.outcome:
        played = played.play(random.choice(played.legal_moves))
    return played


@pytest.mark.parametrize("game", GAMES)
def test_move_counts(game):
    for row in rows("perft", game):
        board = engine_of(game).board(read_record(row["record"]))
        counts = [leaves for leaves in row["counts"] if kernel.COMPILED or leaves <= UNCOMPILED_LEAVES]
        assert [board.perft(depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_a_board_follows_the_rules_there_and_back(game, seed):
    engine = engine_of(game)
    history = random_round(game, seed).history()
    board = engine.board(history[0])
    trail = []
    for played, following in zip(history, [*history[1:], None], strict=True):
        trail.append((board.status(), board.legal_moves()))
        moves = {engine.decode(played.position, packed): packed for packed in board.legal_moves()}
        assert set(moves) == set(played.legal_moves)
        assert len(board.legal_moves()) == len(played.legal_moves)
        assert board.status()[:2] == (played.position.seat, played.outcome and played.outcome.result)
        assert engine.board(played).status() == board.status()
        if following:
            board.push(moves[following.last_move])
    for earlier in reversed(trail[:-1]):
        board.pop()
        assert (board.status(), board.legal_moves()) == earlier


def answers(game):
    engine = engine_of(game)
    history = random_round(game, 1).history()[:-1]
    found = []
    for played in history[:: max(1, len(history) // 4)]:
        for level in (2, 8):
            move = engine.choose(played, level, Random(level), Limits(nodes=600))
            found.append((move, engine.nodes))
        found.append((engine.rank(played, Limits(nodes=600)), engine.nodes))
    return kernel.COMPILED, found


@pytest.mark.parametrize("game", GAMES)
def test_uncompiled_source_gives_the_same_answers(game):
    assert call_uncompiled(answers, game) == (False, answers(game)[1])


@pytest.mark.parametrize("game", GAMES)
def test_a_search_keeps_to_its_limits_and_still_moves(game):
    engine = engine_of(game)
    played = max(random_round(game, 2).history(), key=lambda each: len(each.legal_moves))
    cancelled = Limits()
    cancelled.cancel()
    ticks = count()
    on_a_fake_clock = Limits(seconds=1, clock=lambda: next(ticks) / 10)
    for limits, most in ((Limits(nodes=0), 0), (Limits(nodes=500), 500), (cancelled, 0), (on_a_fake_clock, 100)):
        assert engine.choose(played, 8, Random(0), limits) in played.legal_moves
        assert engine.nodes <= most
