"""Rated puzzles with their reasons, the streak run, the strategy course, and the ways to them."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.core.match import Side
from game.core.registry import TITLES
from game.learn.habits import Habit, note_habits
from game.learn.judgement import Judgement
from game.learn.puzzle_ideas import explain_wrong
from game.learn.training import Training
from game.scenes.learn.looping_board import LoopingBoard
from game.scenes.series import Effort, Series
from game.storage.progress import Kind
from game.storage.store import Store
from game.table.marks import MoveMark, Tone
from tests.driver import Driver
from tests.scenes.learn.test_learning import attempt, solve

FORMAT_1 = Path(__file__).parents[2] / "storage" / "format-1" / "home"
OLD_PUZZLE = "clock-d3c0767d"
"""The id that 1.0.0 gives the first of its puzzles."""


@pytest.fixture(autouse=True)
def quick_ranking(monkeypatch):
    monkeypatch.setattr("game.learn.attempt.RANK_SECONDS", 0.005)


def open_hub(driver, game):
    driver.app.routes.random = Random(0)
    driver.choose("Puzzles")
    driver.choose(TITLES[game].rules.name)


def slip(driver):
    """A wrong first move, which ends a run."""
    puzzle = driver.table.exercise.puzzle
    wrong = next(move for move in puzzle.start.legal_moves if move != puzzle.solution[0])
    assert attempt(driver, wrong) is Judgement.WRONG
    assert not driver.shows("Answer")
    driver.choose("Result")


@pytest.mark.parametrize("game", TITLES)
def test_each_try_gets_a_lit_sentence_and_show_me_without_giving_the_answer(driver, game):
    shelf = driver.shelf(game)
    puzzle, wrong = next(
        (puzzle, move)
        for puzzle in shelf.puzzles()[::10]
        if puzzle.moves == 2
        for move in puzzle.start.legal_moves
        if move != puzzle.solution[0] and explain_wrong(puzzle, puzzle.start, move, ())
    )
    table = driver.open(driver.app.routes.exercise(puzzle, Series()))
    attempt(driver, wrong)
    assert (driver.shows("This move"), driver.shows("Hint")) == (True, False)
    driver.key("h")
    assert table.demonstration.line[0] == wrong
    driver.settle()
    assert table.judgement is Judgement.WRONG
    driver.key("z")
    driver.settle()
    assert ({mark.tone for mark in driver.board.marks}, table.coaching.chip) == ({Tone.BAD}, "")
    assert (driver.board.round, driver.board.move_marks[0].move) == (puzzle.start, wrong)
    assert [driver.shows(words) for words in ("This move", "Hint", "Show me")] == [True, True, False]
    assert attempt(driver, puzzle.solution[0]) is Judgement.RIGHT
    assert [driver.shows(words) for words in ("Right!", "Hint", "idea")] == [True, True, False]
    solve(driver)
    assert driver.shows("The puzzle's idea") is bool(puzzle.idea)
    driver.key("h")
    assert table.demonstration.line[0] == puzzle.turns[-1][1]
    assert table.effort == Effort(slips=1)


def test_a_puzzle_says_if_it_starts_with_an_extra_action(driver):
    puzzles = {puzzle.starts_mid_turn: puzzle for puzzle in driver.shelf("clock").puzzles()[::40]}
    for mid_turn in (True, False):
        driver.open(driver.app.routes.exercise(puzzles[mid_turn], Series()))
        assert (driver.shows("extra action"), driver.shows("Win in")) == (mid_turn, True)


def test_a_chosen_difficulty_holds_for_the_puzzles_that_follow(driver):
    open_hub(driver, "singer")
    driver.pad("dpad_down", "dpad_right", "dpad_right")
    assert driver.shows("Hardest")
    driver.choose("Next puzzle")
    for _puzzle in range(2):
        assert driver.table.exercise.puzzle.rating >= 1200
        driver.choose("Menu")
        driver.choose("Skip this one")
    driver.app.go_home()
    driver.open(driver.app.routes.puzzles())
    assert driver.shows("Hardest")


@pytest.mark.parametrize("way", ["Answer", "Study"])
def test_a_wrong_try_leads_to_the_answer_or_to_study_and_either_is_help(driver, way):
    puzzle = driver.shelf("konigsberg").puzzles()[0]
    table = driver.open(driver.app.routes.exercise(puzzle, Series()))
    attempt(driver, next(move for move in puzzle.start.legal_moves if move != puzzle.solution[0]))
    driver.choose(way)
    driver.settle()
    if way == "Answer":
        assert (table.board.round, table.board.marks) == (puzzle.start, [MoveMark(puzzle.solution[0])])
    else:
        assert driver.scene.study.cursor is puzzle.start
    assert table.effort == Effort(slips=1, hints=1)
    assert driver.app.store.progress.has(Kind.PUZZLE_HELPED, puzzle.id)


def test_confirm_goes_on_from_a_puzzle_whose_answer_was_asked_for(driver):
    puzzle = driver.shelf("konigsberg").puzzles()[0]
    table = driver.open(driver.app.routes.exercise(puzzle, Series()))
    attempt(driver, next(move for move in puzzle.start.legal_moves if move != puzzle.solution[0]))
    driver.pad("dpad_up", "a")
    driver.settle()
    assert table.effort.hints == 1
    solve(driver)
    driver.pad("a")
    assert table not in driver.app.scenes


def test_the_picture_of_a_puzzle_keeps_the_solvers_colour(driver):
    for puzzle in {each.player: each for each in driver.shelf("konigsberg").puzzles()}.values():
        picture = LoopingBoard.of_exercise(driver.app.settings, puzzle.start)
        for _tick in range(200):
            picture.update()
        assert picture.board.match.side_to_move is Side.AMBER


def test_a_chosen_idea_gives_its_puzzles_and_its_name_is_the_first_hint(driver):
    idea = driver.shelf("singer").ideas()[0]
    open_hub(driver, "singer")
    driver.pad("dpad_down", "dpad_down", "dpad_right", "dpad_up", "dpad_up", "a")
    first = driver.table.exercise.puzzle
    driver.settle()
    solve(driver)
    rating = Training(driver.app.store.progress).rating
    assert driver.shows(f"Your rating: {rating}")
    driver.choose("Next")
    second = driver.table.exercise.puzzle
    assert (first.idea, second.idea, first == second) == (idea.id, idea.id, False)
    driver.choose("Hint")
    assert (driver.shows(idea.name), driver.board.marks) == (True, [])
    assert Training(driver.app.store.progress).rating.value < rating.value
    driver.key("h", "h")
    assert [(mark.move, mark.whole) for mark in driver.board.marks] == [(second.solution[0], True)]


def test_the_mix_keeps_to_the_games_that_the_person_has_met(driver):
    shelf = driver.shelf("konigsberg")
    shelf.mark_done(shelf.lessons()[0])
    assert {driver.app.routes.next_puzzle().game for _ in range(6)} == {"konigsberg"}


def test_a_run_ends_on_a_miss_keeps_its_best_and_its_puzzles_are_found_again(driver):
    open_hub(driver, "singer")
    driver.choose("Streak run")
    solved = driver.table.exercise.puzzle
    driver.key("h")
    assert driver.table.effort == Effort()
    solve(driver)
    driver.choose("Next")
    missed = driver.table.exercise.puzzle
    slip(driver)
    assert all(map(driver.shows, ("The run is over", "Your best yet!", "1 in a row")))
    driver.choose("Look at this one")
    solve(driver)
    driver.choose("Next")
    driver.choose("New run")
    slip(driver)
    assert driver.shows("Your best: 1 in a row")
    driver.choose("Puzzles")
    driver.choose("Past puzzles")
    for tab, puzzle in (("Missed", missed), ("Solved", solved)):
        driver.choose(tab)
        driver.click(driver.scene.widgets()[1].rect.center)
        assert (driver.table.exercise.puzzle, driver.shows("not rated")) == (puzzle, True)
        driver.app.pop()


def test_what_the_first_release_solved_stays_solved_and_counts(home):
    shutil.copytree(FORMAT_1, home)
    store = Store(home)
    store.progress.mark(Kind.PUZZLE, OLD_PUZZLE)
    store.close()
    driver = Driver()
    try:
        assert "clock-0a1b2c3d" in driver.app.store.progress.keys(Kind.PUZZLE)
        open_hub(driver, "clock")
        assert driver.shows(f"1 / {len(driver.shelf('clock').puzzles())}")
        driver.choose("Past puzzles")
        driver.key("return")
        assert driver.table.exercise.puzzle.id == OLD_PUZZLE
    finally:
        driver.close()


def test_learn_leads_from_the_rules_to_strategy_and_the_book_has_the_ideas(driver):
    shelf = driver.shelf("konigsberg")
    for lesson in shelf.lessons():
        shelf.mark_done(lesson)
    driver.choose("Learn")
    assert driver.shows("Strategy · Lesson 1")
    driver.pad("a")
    assert driver.table.exercise.lesson is shelf.strategy()[0]
    solve(driver)
    driver.choose("Menu")
    driver.choose("Leave")
    assert driver.shows("Strategy · Lesson 2")
    driver.choose("Ideas")
    driver.key("down")
    assert (driver.scene.topic.id, driver.scene.topic.diagram[0]) == (shelf.ideas()[1].id, shelf.strategy()[1].start)


def test_the_page_shows_judged_ideas_and_each_leads_to_its_lesson_and_puzzles(driver):
    weak, strong, unknown = driver.shelf("konigsberg").ideas()[:3]
    counts = {weak.id: Habit(1, 6), strong.id: Habit(8, 1), unknown.id: Habit(0, 3)}
    note_habits(driver.app.store.progress, "konigsberg", "match", counts)
    driver.choose("My page")
    driver.choose("Ideas")
    assert [driver.shows(words) for words in ("Weak: 1 of 7", "Strong: 8 of 9", unknown.name)] == [True, True, False]
    driver.choose(weak.name)
    driver.choose("Lesson")
    assert driver.table.exercise.lesson.idea == weak.id
    solve(driver)
    driver.choose("Next")
    assert driver.table.exercise.puzzle.idea == weak.id
