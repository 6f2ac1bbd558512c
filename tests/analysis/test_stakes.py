"""Verdicts, hints and grades judge what is at stake. Brute force on the readable rules is the judge."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.analysis.factory import engine_for
from game.analysis.grades import Grade
from game.analysis.plain_engine import PlainEngine
from game.analysis.review import Review
from game.core.match import BOT_LEVELS, Match
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Result
from game.search.limits import Limits
from tests.analysis.hinting import hint_within
from tests.analysis.records import saved

NODES = 20_000
BRUTE_PLIES = {"rhombus": 2, "singer": 3}
ENGINES = {game: engine_for(TITLES[game].rules) for game in BRUTE_PLIES}
ROUNDS = [(game, seed, index) for game in ENGINES for seed in range(3) for index in range(2)]


class ByNodes:
    """An engine whose rankings repeat."""

    def __init__(self, engine):
        self.engine = engine

    def rank(self, played, limits, lead):
        return self.engine.rank(played, Limits(nodes=NODES), lead)


def last_notes(played, lead, count=1):
    review = Review(played, lead)
    for _ in range(count):
        review.advance(ByNodes(ENGINES[played.rules.id]))
    return review.notes[-count:]


@cache
def seeded_match(game, seed):
    engine, random = ENGINES[game], Random(seed)
    match = Match((Round.begin(engine.rules),))
    while not match.outcome:
        if match.between_rounds:
            match = match.next_round(keep=False)
        match = match.advanced(match.round.play(engine.choose(match.round, 2, random, Limits(), match.lead)))
    return match


def seeded_round(game, seed, index):
    """A finished round, and the leads to judge it with: its own, and in round 2 those that put the match in doubt."""
    match = seeded_match(game, seed)
    played = match.rounds[index]
    level = played.score[1] - played.score[0]
    return played, sorted({match.lead, level - 1, level, level + 1}) if index else [None]


def margin_bounds(played, seat, plies):
    """The least and the most that the seat's final margin can be with best play, by minimax to that depth."""
    own, other = played.score[seat], played.score[seat.other]
    if played.outcome:
        return own - other, own - other
    if not plies:
        return own - 5, 5 - other
    bounds = [margin_bounds(played.play(move), seat, plies - 1) for move in played.legal_moves]
    best = max if played.to_move is seat else min
    return best(least for least, _most in bounds), best(most for _least, most in bounds)


@cache
def brute_force(played):
    """The bounds on the mover's margin after each move. In Tri-Rhombus the depth must reach the last tile."""
    plies = BRUTE_PLIES[played.rules.id] - 1
    return {move: margin_bounds(played.play(move), played.to_move, plies) for move in played.legal_moves}


def worth(margin, seat, lead):
    """What the seat has of the stake: the margin itself in round 1, and the match's result as a sign in round 2."""
    if lead is None:
        return margin
    total = margin + (-lead if seat else lead)
    return (total > 0) - (total < 0)


def worths(played, lead):
    bounds = brute_force(played)
    return {move: [worth(margin, played.to_move, lead) for margin in bounds[move]] for move in bounds}


@pytest.mark.parametrize(("game", "seed", "index"), ROUNDS)
def test_verdicts_agree_with_brute_force(game, seed, index):
    finished, leads = seeded_round(game, seed, index)
    for played in finished.history()[-3:-1]:
        seat = played.to_move
        signs = {Result.won_by(seat): 1, Result.DRAW: 0, Result.won_by(seat.other): -1}
        for lead in leads:
            for verdict in ENGINES[game].rank(played, Limits(nodes=NODES), lead):
                least, most = brute_force(played)[verdict.move]
                assert verdict.margin_proved or least < most
                if verdict.margin_proved:
                    assert least <= verdict.margin <= most
                if verdict.proved:
                    assert worth(least, seat, 0) <= signs[verdict.proved] <= worth(most, seat, 0)
                if lead is None:
                    assert verdict.match is None
                    continue
                worst, best = worths(played, lead)[verdict.move]
                assert verdict.match or worst < best
                if verdict.match:
                    assert worst <= signs[verdict.match] == verdict.standing <= best


@pytest.mark.parametrize(("game", "seed", "index"), ROUNDS)
def test_hints_agree_with_brute_force(game, seed, index):
    finished, leads = seeded_round(game, seed, index)
    for played in finished.history()[-3:-1]:
        for lead in leads:
            hint = hint_within(ENGINES[game], played, Limits(nodes=NODES), lead)
            values = worths(played, lead)
            surely = max(worst for worst, _best in values.values())
            at_most = max(best for _worst, best in values.values())
            assert values[hint.move][1] >= surely
            words = hint.outcome.words() if hint.outcome else ""
            if lead is None:
                assert not hint.losing
                assert "win" not in words.lower()
            elif surely == at_most:
                assert hint.losing == ("The match is lost" in words) == (surely < 0)
                assert (words in ("Wins the match", "Forces a win of the match")) == (surely > 0)


@pytest.mark.parametrize(("game", "seed", "index"), ROUNDS)
def test_grades_agree_with_brute_force(game, seed, index):
    """Of the last move but one, and of last moves of every value."""
    finished, leads = seeded_round(game, seed, index)
    last = finished.previous
    of_each_value = {bounds: move for move, bounds in brute_force(last).items()}
    checked = 0
    for after in [last, *map(last.play, of_each_value.values())]:
        for lead in leads:
            values = worths(after.previous, lead)
            worst, best = values[after.last_move]
            least_lost = max(value[0] for value in values.values()) - best
            most_lost = max(value[1] for value in values.values()) - worst
            if least_lost != most_lost:
                continue
            [note] = last_notes(after, lead)
            checked += 1
            assert note.proved
            if lead is None:
                assert note.points_lost == least_lost
                assert note.grade is {0: Grade.BEST, 1: Grade.MISTAKE}.get(least_lost, Grade.BLUNDER)
            else:
                assert note.grade is (Grade.BLUNDER if least_lost else Grade.BEST)
                assert note.losing == (best < 0 and not least_lost)
    assert checked


def test_a_won_first_round_that_gives_away_four_points_is_a_blunder():
    played = saved("round1-rhombus-margin").round
    [note] = last_notes(played, None)
    assert (note.grade, note.proved, note.points_lost) == (Grade.BLUNDER, True, 4)
    assert played.previous.play(note.better).score == (6, 14)
    assert note.reason.words() == "This gave away 4 points"


def test_a_hint_says_that_the_match_is_lost_though_the_round_is_won():
    match = saved("round2-rhombus-hint")
    hint = hint_within(ENGINES["rhombus"], match.round, Limits(nodes=NODES), match.lead)
    assert match.round.play(hint.move).outcome.result.winner is match.round.to_move
    assert (hint.outcome.words(), hint.losing) == ("The match is lost, whatever you play", True)


@pytest.mark.parametrize(
    ("name", "grade"), [("round2-rhombus-winning-move-blunder", Grade.BEST), ("round2-singer-mistake", Grade.BLUNDER)]
)
def test_the_last_move_is_graded_by_the_match(name, grade):
    match = saved(name)
    [note] = last_notes(match.round, match.lead)
    assert (note.grade, note.proved, note.losing) == (grade, True, False)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_wins_the_match_at_once_even_by_losing_the_round(level):
    played = saved("round2-rhombus-winning-move-blunder").round.previous
    seat = played.to_move
    for margin in {least for least, _most in brute_force(played).values()}:
        lead = (margin - 1) if seat else (1 - margin)
        move = ENGINES["rhombus"].choose(played, level, Random(margin), Limits(), lead)
        assert brute_force(played)[move][0] >= margin


def test_a_match_that_the_score_has_decided_is_proved_before_the_round_ends():
    start = read_record("singer d4 f5 c1 e8 a3 h6 a1 h8")
    played = replace(start, step=replace(start.step, position=replace(start.position, score=(2, 0))))
    best = ENGINES["singer"].rank(played, Limits(nodes=100), 4)[0]
    assert (best.match, best.proved, best.margin_proved) == (Result.FIRST, None, False)


@pytest.mark.parametrize("lead", [None, 0, 4, 9])
def test_the_plain_engine_judges_the_same_stake(lead):
    played = saved("round1-rhombus-margin").round.previous
    plain, own = (
        {(each.move, each.proved, each.match, each.margin) for each in engine.rank(played, Limits(), lead)}
        for engine in (PlainEngine(played.rules), ENGINES["rhombus"])
    )
    assert plain == own


@pytest.mark.parametrize("record", ["clock 0,1,5,0,7,6,9,8,11,10,3,12 2 4", "konigsberg DEBCGJ"])
def test_a_lost_round_is_called_lost(record):
    played = read_record(record)
    hint = hint_within(engine_for(played.rules), played, Limits(nodes=NODES), 0)
    assert hint.losing
    assert hint.outcome.words().startswith("The round is lost")
