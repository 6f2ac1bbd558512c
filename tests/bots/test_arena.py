from random import Random

import pytest

from game.analysis.factory import engine_for
from game.bots.arena import Tally, play_pair, random_mover
from game.core.registry import TITLES
from game.learn.puzzles import load_puzzles
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.uct import Tree
from game.search.uncompiled import call_uncompiled
from tests.noughts.rules import RULES

KERNELS = [game for game, title in TITLES.items() if title.has("engine")]


def lowest_cell(played, random, lead):
    return played.legal_moves[0]


def test_a_pair_swaps_the_seats():
    assert play_pair(RULES, (lowest_cell, lowest_cell), Random(0), whole=True) == [1, 0]


@pytest.mark.parametrize(("whole", "leads"), [(False, {int}), (True, {int, type(None)})])
def test_only_a_whole_match_has_a_round_to_come(whole, leads):
    told = set()

    def listener(played, random, lead):
        told.add(type(lead))
        return random_mover(played, random, lead)

    play_pair(TITLES["singer"].rules, (listener, listener), Random(0), whole)
    assert told == leads


@pytest.mark.parametrize(
    ("tally", "score", "interval"),
    [
        (Tally(50, 0, 50), 0.5, (0.4038, 0.5962)),
        (Tally(10, 0, 0), 1, (0.7225, 1)),
        (Tally(7, 2, 1), 0.8, (0.4902, 0.9433)),
    ],
)
def test_the_score_and_its_interval(tally, score, interval):
    assert (tally.score, tally.interval) == (score, pytest.approx(interval, abs=1e-4))


def last_turns(game, capacity):
    """UCT's move at the player's last turn of a few puzzles, and whether it wins."""
    engine, tree, found = engine_for(TITLES[game].rules), Tree(capacity), []
    for puzzle in load_puzzles(TITLES[game])[:3]:
        played = [each for each in puzzle.line if each.to_move is puzzle.player][-1]
        board = engine.board(played)
        before = board.status()
        move = engine.decode(played.position, tree.best_move(board, Budget(Limits(nodes=600)), 1))
        assert board.status() == before
        found.append((move, engine.wins_within(played.play(move).position, puzzle.player, 2, Limits())))
    return found


@pytest.mark.parametrize("game", KERNELS)
@pytest.mark.parametrize("capacity", [300, 100_000])
def test_uct_keeps_a_win_even_with_a_full_tree(game, capacity):
    assert [wins for _, wins in last_turns(game, capacity)] == [True] * 3


def test_uct_is_the_same_uncompiled():
    assert call_uncompiled(last_turns, "konigsberg", 1000) == last_turns("konigsberg", 1000)
