"""What the bots like, and what the weak ones overlook."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean

import pytest

from game.analysis.factory import engine_for
from game.bots.styles import STYLES, Style, Trait, Traits
from game.core.registry import TITLES
from game.core.round import Round
from game.search.kernel import COMPILED
from game.search.limits import Limits
from tools.measure.styles import measure, positions, traits_of

SCORED = ["rhombus", "singer"]


class Listed(Traits):
    """A move is its own length and gain."""

    short = 2
    replies = threats = risks = None

    def length(self, move):
        return move[0]

    def gain(self, move):
        return move[1]


@cache
def engine_of(game):
    return engine_for(TITLES[game].rules)


@cache
def samples(game):
    """Rounds from the bots' play, each with its packed moves."""
    engine = engine_of(game)
    rounds = list(positions(TITLES[game], engine, 60))
    packed = [{engine.decode(at.position, move): move for move in engine.board(at).legal_moves()} for at in rounds]
    return list(zip(rounds, packed, strict=True))


def lead(played, seat):
    return played.score[seat] - played.score[seat.other]


def test_a_move_is_harder_to_notice_the_longer_and_quieter_it_is():
    moves, random = [(2, 1), (2, 0), (4, 1), (4, 0), (8, 0)], Random(0)
    counts = Counter(move for _look in range(2000) for move in Listed().noticed(moves, 0.5, random))
    assert counts[2, 1] == 2000
    assert [counts[move] / 2000 for move in moves[1:]] == pytest.approx([1 / 2, 1 / 2, 1 / 4, 1 / 16], abs=0.04)


def test_a_bot_looks_until_it_has_a_move_that_gives_nothing_away():
    assert all((20, 0) in Listed().noticed([(1, -1), (20, 0)], 0.3, Random(seed)) for seed in range(20))


def test_likings_run_from_0_to_1_in_the_styles_direction():
    moves = [(1, 0), (2, 0), (5, 0)]
    assert list(Listed().likings(moves, Style("timid", Trait.LENGTH, -1)).values()) == [1, 0.75, 0]
    assert list(Listed().likings(moves, Style("greedy", Trait.GAIN, 1)).values()) == [0, 0, 0]


@pytest.mark.parametrize("game", SCORED)
def test_gains_and_replies_are_those_of_the_rules(game):
    gains = set()
    for played, packed in samples(game)[:20]:
        traits, seat = traits_of(engine_of(game), played), played.to_move
        for move in list(packed)[:6]:
            if not (after := played.play(move)).outcome:
                gains.add(traits.gain(packed[move]))
                assert traits.gain(packed[move]) == lead(after, seat) - lead(played, seat)
        if played.ply >= 8 and not after.outcome:
            assert traits.replies(packed[move]) == len(after.legal_moves)
    assert len(gains) > 1


@pytest.mark.parametrize("game", SCORED)
def test_the_lowest_level_takes_a_point_close_at_hand_but_overlooks_some_further_off(game):
    missed = {True: [], False: []}
    for played, packed in samples(game):
        traits = traits_of(engine_of(game), played)
        gains = {move: traits.gain(packed[move]) for move in packed}
        lengths = [traits.length(packed[move]) for move in packed if gains[move] > 0]
        for seed in range(6):
            gain = gains[engine_of(game).choose(played, 1, Random(seed), Limits())]
            assert gain >= min(max(gains.values()), 0)
            if lengths:
                missed[min(lengths) <= traits.short].append(gain <= 0)
    assert set(missed[True]) == {False}
    assert set(missed[False]) == {False, True}


def test_in_chaos_clock_the_lowest_level_misses_a_long_way_home_more_than_a_short_one():
    rules = TITLES["clock"].rules
    deals = [Round.begin(rules, rules.deal(Random(seed))) for seed in range(600)]

    def share_missed(piece):
        """Any piece on slot 12 is one move from home."""
        chances = [played for played in deals if played.position.on(12) == piece]
        moves = [engine_of("clock").choose(played, 1, Random(seed), Limits()) for seed, played in enumerate(chances)]
        return fmean(move != piece for move in moves)

    assert share_missed(10) > 1.5 * share_missed(2)


@pytest.mark.skipif(not COMPILED, reason="takes minutes uncompiled")
@pytest.mark.parametrize("game", TITLES)
def test_each_animal_shows_its_style_more_than_the_others_do_on_average(game):
    figures = measure(TITLES[game], 80)
    for level, style in STYLES.items():
        by_level = figures[style.trait]
        assert style.sign * by_level[level] > style.sign * fmean(by_level.values()), style.name
