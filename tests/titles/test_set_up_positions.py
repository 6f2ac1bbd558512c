"""The kernels and the boards, on positions that are consistent but need not be reachable."""

from itertools import permutations
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.core.record import position_record, read_record
from game.core.registry import TITLES
from game.search.limits import Limits
from game.titles.clock.engine.kernel import Dial
from game.titles.konigsberg.engine import kernel as konigsberg
from game.titles.konigsberg.islands import ISLANDS
from game.titles.konigsberg.rules import Position
from game.titles.rhombus.engine import kernel as rhombus
from game.titles.singer.engine import kernel as singer
from tests.positions import random_position

KERNELS = {
    "clock": (Dial, lambda position, move: move),
    "rhombus": (rhombus.Plane, rhombus.decode),
    "singer": (singer.Stage, singer.decode),
    "konigsberg": (konigsberg.Bridges, lambda position, move: konigsberg.unpack(position.walkers[position.seat], move)),
}


def check_kernel(played, random, moves):
    """It plays on in the kernel and by the rules."""
    state_type, decode = KERNELS[played.rules.id]
    state = state_type([played.position])
    for _move in range(moves):
        assert (state.perft(1) == 0) == bool(played.outcome)
        if played.outcome:
            return
        packed = {decode(played.position, move): move for move in state.legal_moves()}
        assert set(packed) == set(played.legal_moves)
        move = random.choice(played.legal_moves)
        state.push(packed[move])
        played = played.play(move)
        if played.rules.rounds == 2 and played.outcome:
            assert state.margin_bounds(0) == (played.score[0] - played.score[1],) * 2


def check_engine(played, engine, random):
    verdicts = engine.analyse(played, Limits(nodes=2000))
    assert {verdict.move for verdict in verdicts} == set(played.legal_moves)
    for move in verdicts[0].line:
        played = played.play(move)


@pytest.mark.parametrize("game", KERNELS)
def test_the_kernel_agrees_with_the_rules(game):
    random = Random(0)
    for _position in range(12 if game == "rhombus" else 40):
        played = random_position(game, random)
        assert position_record(read_record(position_record(played))) == position_record(played)
        check_kernel(played, random, 4)


@pytest.mark.parametrize("game", KERNELS)
def test_the_engine_answers(game):
    random, engine = Random(1), engine_for(TITLES[game].rules)
    for _position in range(4):
        played = random_position(game, random)
        if not played.outcome:
            check_engine(played, engine, random)
            assert engine.choose(played, 3, random, Limits(nodes=2000)) in played.legal_moves


def test_the_hands_are_part_of_a_tri_rhombus_key():
    def key(record):
        return rhombus.Plane([read_record(f"rhombus {record}").position]).status().key

    assert key("bo/-1,1/oL/566-656") == key("bT0,0 oL0,0") != key("bo/-1,1/oL/656-566")
    traded = "bo/-1,1/oL/656-566 rR0,0"
    assert key(traded) == key(position_record(read_record(f"rhombus {traded}")).split()[1]) != key("bT0,0 oL0,0 rR0,0")


def test_no_konigsberg_position_has_more_walks_than_the_kernel_has_room_for():
    """A bridge can only take walks away."""
    assert max(sum(1 for _walk in Position(walkers).walks()) for walkers in permutations(ISLANDS, 2)) < 1024
