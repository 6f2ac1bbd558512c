"""The tools that fit the constants of the two solvers."""

import math
from random import Random

import pytest

from game.search.kernel import COMPILED
from game.titles.clock.engine.move_order import WEIGHTS
from tools.levels import fit_clock_order, fit_konigsberg_estimate
from tools.levels.fit_konigsberg_estimate import Sample

needs_speed = pytest.mark.skipif(not COMPILED, reason="it solves whole positions")


@needs_speed
def test_fitting_the_clocks_order_saves_nodes():
    sample, zeros = fit_clock_order.positions(8, 6, Random(1)), [0] * len(WEIGHTS)
    fitted = fit_clock_order.fit(zeros, 4, Random(0))
    assert fit_clock_order.mean_nodes(fitted, sample) < fit_clock_order.mean_nodes(zeros, sample)


def test_the_logistic_fit_finds_the_weights_that_made_its_data():
    random, data = Random(0), []
    for _ in range(4000):
        proof, disproof = random.randint(1, 60), random.randint(1, 60)
        odds = math.exp(2 + math.log(proof) - 1.5 * math.log(disproof))
        data.append(Sample(proof, disproof, random.random() < odds / (1 + odds)))
    assert fit_konigsberg_estimate.fit(data) == pytest.approx([2, 1, -1.5], abs=0.3)


@needs_speed
def test_walks_that_hold_have_the_higher_proof_numbers():
    _, proof_weight, disproof_weight = fit_konigsberg_estimate.fit(list(fit_konigsberg_estimate.samples(8, Random(0))))
    assert proof_weight > 0 > disproof_weight
