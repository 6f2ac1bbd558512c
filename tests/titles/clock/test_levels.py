from itertools import count
from random import Random

import pytest

from game.bots.arena import Tally, bot_mover, play_pair, random_mover
from game.core.match import BOT_LEVELS
from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Result
from game.search.kernel import COMPILED
from game.search.limits import Limits
from game.titles.clock.engine import ENGINE
from game.titles.clock.engine.levels import SKILLS
from game.titles.clock.rules import PASS, RULES
from tests.titles.clock.exact import every_position, samples
from tests.vectors import rows
from tools.measure.clock_strength import beginner, play_out, value_of

engine = ENGINE(RULES)
DEAL = read_record("clock 8,6,1,11,9,10,12,7,4,2,3,5")
needs_speed = pytest.mark.skipif(not COMPILED, reason="a whole deal takes minutes uncompiled")


def choose(played, level=8, seed=0):
    return engine.choose(played, level, Random(seed), Limits())


def won_samples():
    return [(game, at) for game, at in samples() if game.values[at.position] is Result.won_by(at.position.seat)]


def staller(game):
    """Holds out for as long as it can, and makes progress only if it must."""

    def move(played, random, lead):
        def delay(move):
            after = played.play(move)
            return game.moves_to_win.get(after.position, -1), not after.step.progress, random.random()

        return max(played.legal_moves, key=delay)

    return move


def test_level_8_keeps_the_value_of_an_endgame():
    for game, played in samples():
        assert game.value_after(played.position, choose(played)) is game.values[played.position]


@needs_speed
def test_level_8_keeps_the_value_in_mid_play():
    for row in rows("clock-values")[90:]:
        played = read_record(row["record"])
        assert value_of(played.play(choose(played))).value == row["value"]


def test_level_8_comes_nearer_to_a_win_with_every_move():
    for game, played in won_samples():
        after = game.children[played.position][choose(played)]
        assert game.moves_to_win.get(after, 0) == game.moves_to_win[played.position] - 1


@pytest.mark.parametrize("level", BOT_LEVELS[4:])
def test_a_high_level_finishes_a_won_position(level):
    for game, played in won_samples():
        seat = played.position.seat
        movers = {seat: bot_mover(RULES, level), seat.other: staller(game)}
        assert play_out(played, movers, Random(0)).outcome.result.winner is seat


@pytest.mark.parametrize("value", [Result.BOTH_WIN, Result.BOTH_LOSE])
def test_two_of_level_8_reach_the_value(value):
    for game, played in samples():
        if game.values[played.position] is value:
            assert play_out(played, [bot_mover(RULES, 8)] * 2, Random(0)).outcome.result is value


def test_among_equal_moves_level_8_leaves_the_most_ways_to_go_wrong():
    choices = 0
    for game, played in every_position():
        position, value = played.position, game.values[played.position]
        won = Result.won_by(position.seat)
        equal = {move: after for move, after in game.children[position].items() if game.values[after] is value}
        equal.pop(PASS, None)
        if value is won or any(after.seat is position.seat or after not in game.children for after in equal.values()):
            continue
        shares = {}
        for move, after in equal.items():
            replies = [game.value_after(after, reply) for reply in game.children[after] if reply != PASS]
            slips = [reply is not value if value.winner is not None else reply is won for reply in replies]
            shares[move] = sum(slips) / max(len(slips), 1)
        if len(set(shares.values())) > 1:
            choices += 1
            assert shares[choose(played)] == max(shares.values())
    assert choices >= 10


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize(
    ("record", "move"),
    [
        pytest.param("clock 3,0,5,4,1,6,9,8,7,10,11,12", 2, id="the last piece, and Odd cannot follow"),
        pytest.param("clock 3,1,5,4,0,6,9,8,7,10,11,12", 2, id="the last piece, with a capture"),
        pytest.param("clock 1,0,3,4,5,6,7,8,9,10,11,12", 2, id="the last chance of a shared win"),
    ],
)
def test_every_level_takes_a_win_at_once(level, record, move):
    assert {choose(read_record(record), level, seed) for seed in range(12)} == {move}


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_no_level_throws_a_round_away_by_repeating_its_favourite_move(level):
    tried = 0
    for game, played in every_position():
        value = game.values[played.position]
        keeping = [move for move in played.legal_moves if game.value_after(played.position, move) is value]
        kinds = {played.play(move).step.progress for move in keeping if move != PASS}
        if value not in (Result.BOTH_WIN, Result.won_by(played.position.seat)) or kinds != {True, False}:
            continue
        # Level 1 prefers progress, so it gets more tries at liking a quiet move.
        seeds = range(8 if level == 1 else 0)
        seed = next((seed for seed in seeds if not played.play(choose(played, level, seed)).step.progress), 0)
        favourite = choose(played, level, seed)
        if not (liked := played.play(favourite).step).progress:
            tried += 1
            twice = Round(RULES, liked, Round(RULES, liked), quiet=1)
            warned = Round(RULES, played.step, twice, quiet=2)
            assert warned.play(favourite).outcome.result is Result.BOTH_LOSE
            assert choose(warned, level, seed) != favourite
    assert tried


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_seed_repeats_an_opening_and_seeds_vary_it(level):
    def opening(seed):
        played, random = read_record("clock 6,8,11,1,2,5,12,10,4,9,3,7"), Random(seed)
        for _ in range(6):
            played = played.play(engine.choose(played, level, random, Limits(nodes=3000)))
        return tuple(played.moves)

    openings = [opening(seed) for seed in range(5)]
    assert opening(0) == openings[0]
    assert len(set(openings)) > 1


@needs_speed
@pytest.mark.parametrize("level", BOT_LEVELS[:-1])
def test_a_level_keeps_to_its_nodes(level):
    choose(DEAL, level)
    assert engine.nodes <= SKILLS[level].nodes


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_stops_at_its_first_look_at_a_clock_that_has_run_out(level):
    ticks = count()
    assert engine.choose(DEAL, level, Random(0), Limits(seconds=20, clock=lambda: next(ticks))) in DEAL.legal_moves
    assert next(ticks) <= 21


def tally(movers):
    return Tally.of([score for seed in range(20) for score in play_pair(RULES, movers, Random(seed), whole=True)])


def test_level_1_beats_a_random_mover_and_a_beginner_can_beat_it():
    against_random = tally([bot_mover(RULES, 1), random_mover])
    assert against_random.won >= max(20, 19 * against_random.lost)
    assert tally([beginner, bot_mover(RULES, 1)]).won >= 5
