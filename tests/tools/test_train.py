"""The tools that train and calibrate the games that are played for points."""

from random import Random

import numpy as np
import pytest

from game.bots.arena import Tally, play_pair
from game.core.round import Round
from game.search import kernel
from game.search.alphabeta import Search
from game.search.limits import Limits
from game.search.scored import POINT
from game.search.weights import Calibration, Weights
from tools.levels.train import calibrate
from tools.levels.train.__main__ import Settings, train
from tools.levels.train.model import Model
from tools.levels.train.selfplay import Samples, trainable_engines

SMALL = Settings(positions=1500, depth=1, epochs=15, rate=0.01)

pytestmark = pytest.mark.skipif(not kernel.COMPILED, reason="self-play takes minutes uncompiled")


@pytest.mark.parametrize("game", trainable_engines())
def test_training_from_nothing_beats_judging_by_the_score(game, tmp_path):
    pupil, plain = trainable_engines()[game], trainable_engines()[game]
    plain.weights = Weights.zeros(plain.architecture)
    assert len(list(train(pupil, tmp_path, 2, SMALL))) == 2
    movers = [
        lambda played, random, lead, each=each: each.choose(played, 8, random, Limits(nodes=0), lead)
        for each in (pupil, plain)
    ]
    scores = [score for seed in range(5) for score in play_pair(pupil.rules, movers, Random(seed), True)]
    assert Tally.of(scores).score >= 0.7


def test_a_resumed_run_ends_as_an_unbroken_one_does(tmp_path):
    settings = Settings(positions=100, depth=1, epochs=1)
    unbroken, resumed = trainable_engines()["singer"], trainable_engines()["singer"]
    list(train(unbroken, tmp_path / "unbroken", 2, settings))
    list(train(trainable_engines()["singer"], tmp_path / "resumed", 1, settings))
    assert len(list(train(resumed, tmp_path / "resumed", 2, settings))) == 1
    assert resumed.weights == unbroken.weights


@pytest.mark.parametrize("game", trainable_engines())
def test_the_kernel_computes_the_network_that_was_trained(game):
    engine, random = trainable_engines()[game], np.random.default_rng(0)
    model = Model(engine.architecture, random)
    model.inputs *= 10
    model.outputs += random.normal(0, 0.1, model.outputs.shape)
    engine.weights = model.weights()
    board = engine.board(Round.begin(engine.rules))
    for _move in range(12):
        board.push(board.legal_moves()[-1])
    move = board.legal_moves()[0]
    value = -Search(board, kernel.Budget(Limits(nodes=0))).static_value(move)
    board.push(move)
    stage, par, patterns = board.training_inputs()
    surplus = (value - par) / POINT
    sample = Samples(*map(np.array, ([stage], [surplus], patterns, [len(patterns)], [], [], [])))
    assert abs(surplus) > 0.1
    assert model.error(sample) < 0.03


def test_calibration_recovers_the_spreads_that_made_the_results():
    engine = trainable_engines()["singer"]
    engine.calibration = truth = Calibration(2.5, 1.2)
    forecasts = list(calibrate.play_match(engine, 50, Random(0)))
    forecasts = [each._replace(match_score=calibrate.winning_chance(engine, each)) for each in forecasts]
    engine.calibration = Calibration(5, 5)
    calibrate.fit(engine, forecasts)
    assert tuple(engine.calibration) == pytest.approx(tuple(truth), abs=0.03)
