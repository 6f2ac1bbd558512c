from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.core.registry import TITLES
from game.learn.habits import Habit, note_habits
from game.learn.mastery import Mastery, mastery_of
from game.learn.puzzles import Puzzle
from game.learn.training import NEWCOMER, Training
from game.storage.progress import Kind, Progress
from tools.measure.puzzle_rating import simulate

POOL = [
    Puzzle(TITLES["clock"], f"clock {number}", (), 1, "abcd"[number % 4], 400 + 5 * number) for number in range(280)
]
MOSTLY_EASY = [replace(puzzle, measured_rating=400 + number**2 // 50) for number, puzzle in enumerate(POOL)]
"""As the shipped ones are."""


def evenly(game, idea):
    return 1


@pytest.mark.parametrize("strength", [500, 900, 1400])
def test_the_rating_converges_and_the_puzzles_come_to_suit_the_person(strength):
    people = [simulate(MOSTLY_EASY, strength, 50, Random(seed)) for seed in range(8)]
    early, late = (fmean(abs(tries[index].error) for tries in people) for index in (2, -1))
    assert late < min(70, early)
    assert 0.45 < fmean(each.solved for tries in people for each in tries[15:]) < 0.75


@pytest.mark.parametrize("clean", [True, False])
def test_only_a_first_try_moves_the_rating(clean):
    training = Training(Progress())
    training.note_try(POOL[70], clean)
    first = training.rating
    assert (first.value > NEWCOMER.value, first.deviation < NEWCOMER.deviation) == (clean, True)
    for again in (True, False):
        training.note_try(POOL[70], again)
    assert (training.rating, training.was_missed(POOL[70])) == (first, not clean)


@pytest.mark.parametrize("kind", [Kind.PUZZLE, Kind.PUZZLE_HELPED])
def test_a_puzzle_that_was_seen_before_there_were_ratings_is_not_rated(kind):
    progress = Progress()
    progress.mark(kind, POOL[0].id)
    Training(progress).note_try(POOL[0], clean=True)
    assert Training(progress).rating is None


def test_new_puzzles_come_before_missed_ones_and_those_before_solved_ones():
    training, (solved, missed, new) = Training(Progress()), (POOL[40], POOL[150], POOL[-1])
    training.note_try(solved, clean=True)
    training.note_try(missed, clean=False)
    offers = ([solved, missed, new], [solved, missed], [solved])
    assert [training.next_puzzle(offer, evenly, Random(0)) for offer in offers] == [new, missed, solved]
    assert training.latest_first([new, solved, missed]) == [missed, solved, new]


def test_ideas_missed_in_matches_or_in_puzzles_come_up_more_often():
    progress, random = Progress(), Random(0)
    training = Training(progress)
    note_habits(progress, "clock", "match", {"a": Habit(1, 6), "c": Habit(7, 0)})
    for puzzle in POOL[-27::4]:
        training.note_try(puzzle, clean=False)
    mastery = mastery_of(progress, "clock", POOL)
    assert mastery == {"a": (1, 6), "b": (0, 7), "c": (7, 0)}

    def need(game, idea):
        return mastery.get(idea, Mastery()).need

    drawn = Counter(training.next_puzzle(POOL, need, random).idea for _ in range(300))
    assert min(drawn["a"], drawn["b"]) > 2 * drawn["d"] > 4 * drawn["c"]


@pytest.mark.parametrize(
    ("found", "missed", "strong", "weak"),
    [(5, 0, False, False), (0, 5, False, False), (5, 1, True, False), (2, 4, False, True), (3, 3, False, False)],
)
def test_an_idea_is_judged_only_on_enough_evidence(found, missed, strong, weak):
    assert (Mastery(found, missed).strong, Mastery(found, missed).weak) == (strong, weak)


def test_a_run_starts_easy_even_for_an_expert_then_rises_and_never_repeats():
    training, random, run = Training(Progress()), Random(0), []
    for puzzle in POOL[:100]:
        training.note_try(puzzle, clean=True)
    while puzzle := training.next_in_run(POOL[::4], [each.id for each in run], random):
        run.append(puzzle)
    assert sorted(run, key=lambda puzzle: puzzle.rating) == POOL[::4]
    means = [fmean(puzzle.rating for puzzle in run[start : start + 5]) for start in range(0, 25, 5)]
    assert (means, means[0] < 560) == (sorted(means), True)


@pytest.mark.parametrize("value", ["x", None, [1], [[], {}], {"a": 1}])
def test_a_stored_value_of_another_shape_counts_as_none(value):
    progress = Progress()
    for name in ("puzzle-rating", "puzzles-recent", "best-run"):
        progress.keep(name, value)
    training = Training(progress)
    assert (training.rating, training.best_run, training.latest_first(POOL[:2])) == (None, 0, POOL[:2])
