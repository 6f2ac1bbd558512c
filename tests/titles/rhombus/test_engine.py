from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Result
from game.search import kernel
from game.search.limits import Limits
from game.titles.rhombus.engine import ENGINE
from game.titles.rhombus.engine.points import SHAPES
from game.titles.rhombus.lattice import Colour, Tile, hidden
from game.titles.rhombus.rules import RULES, TILES, Position
from tests.vectors import rows

engine = ENGINE(RULES)


@cache
def contest(seed):
    played, random = Round.begin(RULES), Random(seed)
    while not played.outcome:
        played = played.play(engine.choose(played, 3, random, Limits()))
    return played.history()


def best_margin(board):
    """For `first`, by plain minimax."""
    margins = []
    for move in board.legal_moves():
        board.push(move)
        margins.append(best_margin(board))
        board.pop()
    first, second = board.score()
    return (min if board.status().seat else max)(margins, default=first - second)


def test_the_kernel_counts_cubes_as_the_vectors_do():
    richest = sorted(rows("positions", "rhombus"), key=lambda row: -sum(row["score"]))[:40]
    rounds = [read_record(row["record"]) for row in richest]
    assert any(hidden(played.position.cubes(0)) for played in rounds)
    assert [list(engine.board(played).score()) for played in rounds] == [row["score"] for row in richest]


@pytest.mark.parametrize("seed", range(4))
def test_the_count_keeps_up_with_every_tile_laid_and_taken_back(seed):
    """Both seats build as tightly as they can, which stacks cubes and hides them."""
    played, random = Round.begin(RULES), Random(seed)
    board = engine.board(played)

    def cubes_after(move):
        board.push(move)
        cubes, openings = sum(board.score()), len(board.legal_moves())
        board.pop()
        return cubes - openings / 4 + random.random()

    while moves := board.legal_moves():
        move = max(moves, key=cubes_after)
        played = played.play(engine.decode(played.position, move))
        board.push(move)
        assert board.score() == played.score
    assert sum(played.score) >= 16


@pytest.mark.parametrize("seed", range(3))
def test_the_search_finds_the_widest_margin(seed):
    played = contest(seed)[TILES - 3]
    after = played.play(engine.choose(played, 8, Random(0), Limits()))
    assert best_margin(engine.board(after)) == best_margin(engine.board(played))


@pytest.mark.skipif(not kernel.COMPILED, reason="takes minutes uncompiled")
@pytest.mark.parametrize("seed", range(4))
def test_the_top_level_plays_the_last_six_tiles_exactly(seed):
    played = contest(seed)[TILES - 6]
    nodes = engine.skills[8].nodes
    proved = engine.solve(played.position, Limits(nodes)).proved
    while not played.outcome:
        played = played.play(engine.choose(played, 8, Random(0), Limits()))
        assert engine.nodes < nodes, "the search ends by itself only when it has seen every ending"
    assert played.outcome.result is proved


def test_a_round_that_is_won_can_still_lose_the_match():
    played = next(each for seed in range(9) if (each := contest(seed))[-1].outcome.result is Result.SECOND)[-2]
    [alone, behind] = (engine.rank(played, Limits(), lead)[0] for lead in (0, 20))
    assert alone.standing == 1
    assert behind == replace(alone, standing=-1, match=Result.FIRST)


def test_mirror_images_are_one_position_and_turned_ones_are_not():
    left, right, turned = (
        engine.canonical(read_record(f"rhombus bT0,0 {tile}").position) for tile in ("oL0,0", "rR0,0", "oL1,3")
    )
    assert left == right != turned


@pytest.mark.parametrize("turns", range(3))
@pytest.mark.parametrize("mirrored", [False, True])
def test_training_turns_and_mirrors_patterns_as_the_tiles_would_be(turns, mirrored):
    def image(tile):
        x, y, shape = tile.x, tile.y, SHAPES.index(tile.shape)
        if mirrored:
            x, shape = -x, -shape
        for _turn in range(turns):
            x, y, shape = (-x - y) // 2, (3 * x - y) // 2, shape + 1
        return Tile(Colour.BLUE, SHAPES[shape % 3], x, y)

    images = engine.architecture.symmetries()[2 * turns + mirrored]
    for played in contest(0)[1:-1]:
        # The kernel reads only the tiles' shapes and places, so their colours need not obey the rules.
        turned = engine.state_type([Position(tuple(map(image, played.position.tiles)))])
        assert sorted(turned.training_inputs()[2]) == sorted(
            images[each] for each in engine.board(played).training_inputs()[2]
        )
