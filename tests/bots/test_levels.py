"""What every game's bots must do, whatever their engine."""

from functools import cache
from itertools import count
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.bench.engines import random_round
from game.bots.arena import bot_mover, play_pair, random_mover
from game.bots.levels import bot_name
from game.bots.worker import Worker
from game.core.controller import Controller
from game.core.match import BOT_LEVELS, Match, Player
from game.core.registry import TITLES
from game.core.round import Round
from game.learn.puzzles import load_puzzles
from game.search.limits import Limits
from game.table.figures.cast import animal

LONGEST_MATCH = 5000

every_game = pytest.mark.parametrize("game", TITLES)


@cache
def engine_of(game):
    return engine_for(TITLES[game].rules)


@cache
def open_rounds(game):
    rounds = (random_round(TITLES[game].rules, Random(seed)) for seed in range(6))
    return [played for end in rounds for played in end.history()[:-1]]


def test_each_level_has_its_own_name_and_face():
    assert len(set(map(animal, BOT_LEVELS))) == len(set(map(bot_name, BOT_LEVELS))) == 8


@every_game
@pytest.mark.parametrize(("level", "sample"), [(5, 50), (8, 12)])
def test_a_strong_bot_finishes_a_won_position(game, level, sample):
    engine, random, puzzles = engine_of(game), Random(level), load_puzzles(TITLES[game])
    if (game, level) == ("singer", 5):
        # Its 250 nodes do not always see five moves ahead.
        puzzles = [puzzle for puzzle in puzzles if puzzle.grade < 3]
    for puzzle in puzzles[:: len(puzzles) // sample]:
        played = puzzle.start
        while not played.outcome:
            played = played.play(engine.choose(played, level, random, Limits(nodes=200_000), 0))
        assert played.outcome == played.rules.outcome(played.position)
        assert played.outcome.result.winner is puzzle.player


@cache
def last_turns(game):
    """Rounds in which the seat that is due can win with one more move."""
    puzzles = load_puzzles(TITLES[game])
    return [puzzle.turns[-1][0] for puzzle in puzzles[:: len(puzzles) // 30]]


@every_game
def test_the_lowest_level_takes_an_immediate_win(game):
    engine = engine_of(game)
    chances = [played for played in last_turns(game) if wins_at_once(played)]
    assert chances
    for played in chances:
        assert engine.choose(played, 1, Random(0), Limits(), 0) in wins_at_once(played)


def wins_at_once(played):
    ends = ((move, played.play(move).outcome) for move in played.legal_moves)
    return [move for move, outcome in ends if outcome and outcome.result.winner is played.to_move]


@every_game
def test_a_ranking_ends_when_the_win_is_one_move_away(game):
    for played in last_turns(game):
        best = engine_of(game).rank(played, Limits(nodes=5000), 0)[0]
        assert (best.proved.winner, best.moves_to_win) == (played.to_move, 1)


@every_game
def test_a_cancelled_bot_searches_no_further(game):
    engine, played, limits = engine_of(game), open_rounds(game)[2], Limits()
    limits.cancel()
    assert engine.choose(played, 8, Random(0), limits) in played.legal_moves
    assert engine.nodes == 0


@every_game
@pytest.mark.parametrize("extreme", [min, max])
@pytest.mark.parametrize("level", [1, 5, 8])
def test_a_bot_keeps_to_its_limits_with_the_fewest_moves_and_the_most(game, extreme, level):
    engine = engine_of(game)
    played = extreme(open_rounds(game), key=lambda each: len(each.legal_moves))
    assert engine.choose(played, level, Random(0), Limits(nodes=2000)) in played.legal_moves
    assert engine.nodes <= 2000
    ticks = count()
    limits = Limits(seconds=5, clock=lambda: next(ticks))
    assert engine.choose(played, level, Random(0), limits) in played.legal_moves
    assert next(ticks) < 20


@every_game
def test_a_seed_repeats_a_move_and_the_openings_vary(game):
    played = open_rounds(game)[1]

    def openings(engine):
        return [engine.choose(played, 3, Random(seed), Limits()) for seed in range(8)]

    assert openings(engine_of(game)) == openings(engine_for(played.rules))
    assert len(set(openings(engine_of(game)))) > 1


@every_game
def test_two_bots_finish_their_match_and_can_be_paused(game):
    rules, worker = TITLES[game].rules, Worker(threaded=False)
    match = Match((Round.begin(rules, rules.deal(Random(0))),), (Player(level=1), Player(level=2)))
    controller = Controller(match, lambda match: worker.move(match, seed=0))
    controller.tick()
    controller.pause()
    controller.tick()
    assert controller.match.round.ply == 1
    controller.resume()
    for _ in range(LONGEST_MATCH):
        controller.tick()
        controller.next_round(keep=True)
    assert controller.match.outcome


def beginner(played, random, lead):
    """Looks at a few moves, and only as far as the score and the end of the round right after each."""
    seat = played.to_move

    def appeal(move):
        after = played.play(move)
        winner = after.outcome and after.outcome.result.winner
        return (winner is seat, winner is not seat.other, after.score[seat] - after.score[seat.other])

    return max(random.sample(played.legal_moves, min(12, len(played.legal_moves))), key=appeal)


@every_game
def test_a_beginner_can_beat_the_lowest_level(game):
    rules = TITLES[game].rules
    movers = (beginner, bot_mover(rules, 1))
    assert any(1 in play_pair(rules, movers, Random(seed), whole=True) for seed in range(10))


@every_game
def test_a_middling_bot_beats_a_random_mover(game):
    rules = TITLES[game].rules
    movers = (bot_mover(rules, 3), random_mover)
    scores = [score for seed in range(3) for score in play_pair(rules, movers, Random(seed), whole=False)]
    assert 1 in scores
    assert 0 not in scores
