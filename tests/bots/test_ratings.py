"""The rating scale, and play at a strength between two levels."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.bots.levels import choose_move, level_for_move
from game.bots.ratings import LOWEST_RATING, NoSuchBot, Scale, expected_score, rated_strength, scale_file, scale_of
from game.bots.worker import Worker
from game.core.match import BOT_LEVELS, Match, Player
from game.core.record import read_record
from game.core.registry import TITLES
from game.search.limits import Limits

RATINGS = (400, 600, 900, 1000, 1400, 1500, 1510, 2000)
OPENING = read_record("singer d4 f5 c1 e8 a3 h6 a1 h8")


@pytest.mark.parametrize("bend", [0.4, 1, 1.7])
def test_every_rating_has_its_own_strength_and_comes_back_from_it(bend):
    scale, ratings = Scale(RATINGS, bend), range(400, 2001)
    strengths = [scale.strength_at(rating) for rating in ratings]
    assert strengths == sorted(set(strengths))
    assert [scale.rating_of(strength) for strength in strengths] == list(ratings)
    assert [scale.strength_at(rating) for rating in RATINGS] == list(BOT_LEVELS)
    assert (scale.strength_at(0), scale.strength_at(9999)) == (1, 8)


def test_the_scale_is_elos():
    assert expected_score(1000, 1100) == pytest.approx(0.36, abs=0.001)
    assert expected_score(1400, 1000) == pytest.approx(10 / 11)


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_every_game_is_rated_and_refuses_a_rating_off_its_scale(title):
    scale = scale_of(title)
    assert (rated_strength(title, LOWEST_RATING), rated_strength(title, scale.highest)) == (1, 8)
    for rating in (LOWEST_RATING - 1, scale.highest + 1):
        with pytest.raises(NoSuchBot, match=f"no bot rated {rating}: its ratings run from 400 to {scale.highest}"):
            rated_strength(title, rating)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "{",
        "[]",
        '{"ratings": [400, 500], "bend": 1}',
        '{"ratings": [1, 2, 3, 4, 5, 6, 8, 7], "bend": 1}',
        '{"ratings": [1, 2, 3, 4, 5, 6, 7, 8], "bend": 0}',
        '{"ratings": [1, 2, 3, 4, 5, 6, 7, 8], "bend": "1"}',
    ],
)
def test_a_missing_or_damaged_scale_leaves_the_game_unrated(text, tmp_path, caplog):
    title = replace(TITLES["clock"], levels_root=tmp_path)
    title.levels.mkdir()
    if text:
        scale_file(title).write_text(text)
    with pytest.raises(NoSuchBot, match="have no ratings"):
        rated_strength(title, 500)
    assert ("ratings.json" in caplog.text) == bool(text)


def test_a_fraction_is_the_share_of_the_moves_that_the_next_level_makes():
    random = Random(0)
    levels = Counter(level_for_move(3.25, random) for _move in range(2000))
    assert set(levels) == {3, 4}
    assert levels[4] / 2000 == pytest.approx(0.25, abs=0.03)


def test_a_whole_strength_plays_exactly_as_its_level():
    engine = engine_for(OPENING.rules)
    for seed in range(10):
        by_strength = choose_move(engine, OPENING, 1.0, Random(seed), Limits())
        assert by_strength == engine.choose(OPENING, 1, Random(seed), Limits())


def test_the_worker_plays_at_a_rating_in_place_of_the_level():
    def moves(level, rating=None):
        match = Match((OPENING,), (Player(level=level), Player()))
        return [worker.move(match, seed, rating).result() for seed in range(8)]

    worker = Worker(threaded=False)
    assert moves(5, LOWEST_RATING) == moves(1) != moves(5)
