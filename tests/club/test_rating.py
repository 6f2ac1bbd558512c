import math
from functools import partial
from random import Random
from statistics import fmean

import pytest

from game.bots.ratings import expected_score, scale_of
from game.club.rating import DRIFT, FLOOR, Rating, even_opponent, higher_start, newcomer, rated_bot, updated
from game.core.match import Player
from game.core.registry import TITLES
from tools.measure.even_opponent import LEVELS, career, share_within, simulated_score

WIDEST = scale_of(TITLES["rhombus"])


def test_a_narrow_rating_moves_as_in_glicko():
    after = updated(Rating(1500, math.sqrt(50**2 - DRIFT**2)), Rating(1400), 1)
    q, expected = math.log(10) / 400, expected_score(1500, 1400)
    variance = 1 / (1 / 50**2 + q**2 * expected * (1 - expected))
    assert after == pytest.approx((1500 + q * variance * (1 - expected), math.sqrt(variance)), abs=0.1)


def test_a_half_against_an_equal_only_makes_it_surer():
    after = updated(Rating(900, 200), Rating(900), 0.5)
    assert after.value == pytest.approx(900)
    assert after.deviation < 180


def test_an_unknown_opponent_moves_it_less_than_a_bot():
    known, unknown = (updated(Rating(900, 80), Rating(900, deviation), 1).value for deviation in (0, 600))
    assert 900 < unknown < known


@pytest.mark.parametrize(("score", "opponent"), [(0, WIDEST.lowest), (1, WIDEST.highest)])
def test_an_endless_run_keeps_the_rating_and_the_opponent_in_bounds(score, opponent):
    rating, met = newcomer(WIDEST), []
    for _match in range(200):
        met.append(even_opponent(WIDEST, rating, met))
        rating = updated(rating, Rating(met[-1]), score)
    assert FLOOR <= rating.value < 6000
    assert met[-1] == opponent


def test_a_newcomer_meets_the_gentlest_and_then_no_sudden_giant():
    assert rated_bot(WIDEST, even_opponent(WIDEST, newcomer(WIDEST), [])) == Player(level=1, rating=400)
    after_a_win = updated(newcomer(WIDEST), Rating(400), 1)
    assert 400 < even_opponent(WIDEST, after_a_win, [400]) < WIDEST.rating_of(3)
    assert (str(Rating(812.4, 300)), str(Rating(812.4, 80))) == ("about 812", "812")


def test_only_a_much_stronger_animal_can_be_chosen_and_only_until_the_rating_has_settled():
    offered = rated_bot(WIDEST, WIDEST.rating_of(3))
    chosen = [higher_start(WIDEST, newcomer(WIDEST), offered, level) for level in (2, 4, 5)]
    assert chosen == [None, None, Player(level=5, rating=WIDEST.rating_of(5))]
    assert higher_start(WIDEST, Rating(1500, 80), offered, 8) is None


@pytest.mark.parametrize("game", ["rhombus", "konigsberg"])
def test_twenty_simulated_matches_find_the_rating_and_an_even_opponent(game):
    scale = scale_of(TITLES[game])
    score_of = partial(simulated_score, scale, Random(0))
    careers = [career(scale, level, score_of) for level in LEVELS for _person in range(20)]
    assert share_within(careers) >= 0.8
    assert 0.4 <= fmean(each.score for each in careers) <= 0.6
