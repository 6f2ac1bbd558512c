"""The tools that fit and check the ratings."""

from random import Random

import pytest

from game.analysis.factory import engine_for
from game.bots.arena import bot_mover, play_pair
from game.bots.ratings import Scale, expected_score
from game.core.registry import TITLES
from tools.levels import rating_games
from tools.levels.fit_ratings import extrapolated, fit, opponents
from tools.levels.rating_games import Pair, RatingGames, packed_pair
from tools.measure.ratings import checked_ratings

SCALE = Scale((400, 700, 850, 1250, 1450, 1700, 1900, 2050), 0.7)


def test_the_fit_finds_the_scale_that_gave_the_scores():
    def pair(number):
        weaker, stronger = opponents(number, SCALE, top=8, costly_every=8)
        return Pair("", weaker, stronger, [expected_score(SCALE.rating_of(weaker), SCALE.rating_of(stronger))] * 40)

    found = fit([pair(number) for number in range(400)])
    assert found.ratings == pytest.approx(SCALE.ratings, abs=20)
    assert found.bend == pytest.approx(SCALE.bend, abs=0.1)


def test_the_ratings_rise_even_if_the_weaker_bot_always_won():
    found = fit([Pair("", 2, 3, [1, 1])] * 100)
    assert 0 < found.ratings[2] - found.ratings[1] <= 20


def test_the_top_level_is_extrapolated_by_the_mean_step():
    assert extrapolated(SCALE).ratings == (*SCALE.ratings[:7], 1900 + 250)


def test_the_check_runs_from_level_1_to_level_6():
    assert checked_ratings(SCALE) == [400, 700, 1000, 1300, 1600]


def test_a_pair_is_played_once_and_a_line_cut_short_costs_only_itself(tmp_path, monkeypatch):
    title, file = TITLES["konigsberg"], tmp_path / "new" / "games.jsonl"
    first = RatingGames(title, file).pair("a", 1, 1.5)
    file.write_text(file.read_text() + '\n["b", 1, ')
    second = RatingGames(title, file).pair("b", 1, 1.5)
    monkeypatch.delattr(rating_games, "play_pair_from")
    resumed = RatingGames(title, file)
    assert resumed.pairs == [first, second]
    assert resumed.pair("a", 1, 1.5) == first


@pytest.mark.parametrize("game", ["rhombus", "singer"])
def test_a_pair_in_the_kernel_is_the_pair_that_the_arena_plays(game):
    rules, strengths = TITLES[game].rules, (1.4, 1.6)
    in_kernel, by_rules = Random(3), Random(3)
    scores = play_pair(rules, [bot_mover(rules, strength) for strength in strengths], by_rules, whole=True)
    assert packed_pair(engine_for(rules), strengths, in_kernel) == scores
    # Each move draws a number for each legal move, so the two could not stay in step through different matches.
    assert in_kernel.random() == by_rules.random()
