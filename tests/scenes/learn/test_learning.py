import datetime
import shutil

import pytest

from game.core.match import Origin
from game.core.registry import TITLES, Title
from game.core.resources import LEVELS
from game.learn.judgement import Judgement
from game.scenes.learn.rulebook import RuleBookScene
from game.scenes.play.setup import SetupScene
from game.scenes.series import Series
from game.storage.progress import Kind
from game.table.marks import MoveMark
from game.ui.gfx.theme import BOARD, HOLDINGS
from tests.driver import picture


def attempt(driver, move):
    driver.type_move(driver.table.match.rules.write(move))
    driver.until(lambda: driver.table.judgement)
    return driver.table.judgement


def longer_puzzle(shelf):
    """An easy one that takes more than one move."""
    return next(puzzle for puzzle in shelf.puzzles()[::10] if puzzle.moves > 1)


def solve(driver):
    while attempt(driver, driver.table.right_move()) is Judgement.RIGHT:
        pass
    assert driver.table.judgement is Judgement.SOLVED


@pytest.mark.parametrize("game", TITLES)
def test_every_lesson_through_the_real_scene(driver, game):
    shelf = driver.shelf(game)
    lessons = shelf.lessons()
    driver.open(driver.app.routes.lesson(lessons, 0))
    for lesson in lessons:
        start = lesson.start
        assert driver.scene.exercise.lesson is lesson
        wrong = (move for move in start.legal_moves if lesson.judge(start.play(move)).judgement is Judgement.WRONG)
        if (move := next(wrong, None)) is not None:
            assert attempt(driver, move) is Judgement.WRONG
            assert driver.scene.aside().text == str(lesson.judge(start.play(move)).words)
            if lesson is lessons[1]:
                driver.tick(600)
                assert driver.shows("Try again")
            driver.pad("a")
            driver.until(lambda: driver.scene.open_to_moves)
            assert driver.table.match.round is start
        solve(driver)
        assert shelf.is_done(lesson)
        assert driver.shows("You are ready!") is (lesson is lessons[-1])
        driver.key("return")
    assert (type(driver.scene), driver.scene.game) == (SetupScene, game)
    assert driver.app.store.count() == 0


@pytest.mark.parametrize("game", TITLES)
def test_a_puzzle_states_its_goal_refutes_a_wrong_try_and_is_solved(driver, game):
    shelf = driver.shelf(game)
    puzzle = longer_puzzle(shelf)
    moves = puzzle.moves
    driver.open(driver.app.routes.exercise(puzzle, Series()))
    assert driver.shows(f"Win in {moves} moves")
    wrong = next(move for move in puzzle.start.legal_moves if move != puzzle.solution[0])
    assert attempt(driver, wrong) is Judgement.WRONG
    assert driver.table.match.round.ply > puzzle.start.ply + 1 or driver.table.match.round.outcome
    for button in driver.scene.widgets():
        assert button.rect.collidelist([BOARD, *HOLDINGS, *(rect for *_names, rect in driver.scene.footer())]) == -1
    driver.pad("a")
    assert attempt(driver, puzzle.solution[0]) is Judgement.RIGHT
    assert driver.shows(f"Win in {moves - 1} move")
    solve(driver)
    assert shelf.is_done(puzzle)


def test_the_answer_leads_through_the_whole_puzzle_with_reasons(driver):
    puzzle = longer_puzzle(driver.shelf("clock"))
    table = driver.open(driver.app.routes.exercise(puzzle, Series()))
    attempt(driver, next(move for move in puzzle.start.legal_moves if move != puzzle.solution[0]))
    driver.choose("Answer")
    for _played, move in puzzle.turns:
        driver.settle()
        assert table.board.marks == [MoveMark(move)]
        assert table.coaching.text.startswith(("This move", "Only that move"))
        attempt(driver, move)
    assert (table.judgement, table.effort.hints) == (Judgement.SOLVED, 1)


def test_a_step_has_worded_hints_and_a_table_that_turns_after_a_wrong_try(driver):
    lessons = driver.shelf("rhombus").lessons()
    step = driver.open(driver.app.routes.lesson(lessons, len(lessons) - 1))
    for words in ("Look at the green mark. Ask again", "Try an orange tile"):
        driver.key("h")
        assert driver.shows(words)
    assert attempt(driver, step.match.rules.read("oL-2,-4")) is Judgement.WRONG
    facing = driver.board.camera.facing
    driver.key("t")
    assert driver.board.camera.facing is facing.other
    driver.choose("Menu")
    driver.choose("Skip this lesson")
    assert driver.shows("The lessons that you skipped")


def test_the_daily_puzzle_starts_a_streak(driver):
    driver.choose("Puzzles")
    driver.choose("Today's puzzle")
    solve(driver)
    driver.key("return")
    assert driver.app.store.progress.streak(datetime.date.today()) == 1
    assert driver.shows("Streak: 1 day")


def test_the_rule_book_opens_at_the_game_on_the_table_and_marks_its_rulings(driver):
    table = driver.play("konigsberg DEFB")
    driver.key("escape", "r")
    assert isinstance(driver.scene, RuleBookScene)
    topic = next(topic for topic in driver.shelf("konigsberg").topics() if topic.rulings)
    driver.choose(str(topic.title))
    assert driver.shows("this program's reading")
    driver.key("r", "escape")
    assert driver.scene is table


def test_a_damaged_level_file_is_reported_by_name_and_line(driver, tmp_path, monkeypatch):
    shutil.copytree(LEVELS / "clock", tmp_path / "clock")
    with (tmp_path / "clock" / "lessons.jsonl").open("a") as file:
        file.write("{oops\n")
    monkeypatch.setitem(TITLES, "clock", Title("game.titles.clock", tmp_path))
    driver.choose("Learn")
    driver.tick(30)
    assert driver.shows("lessons.jsonl")
    assert driver.shows("line 10")
    assert driver.shows("Going home")


def test_the_ladder_marks_a_win_with_help(driver):
    driver.play("clock 0,2,0,4,5,6,7,8,9,10,11,0", second=1, origin=Origin.DEALT)
    driver.key("h", "h")
    driver.type_move("12")
    driver.until(lambda: driver.scene is not driver.table)
    assert driver.shows("Won with undo, hints or Study.")
    driver.app.go_home()
    driver.choose("My page")
    driver.hover(next(widget.rect.center for widget in driver.scene.widgets() if widget.label == "Dizzy Duckling"))
    assert driver.shows("Dizzy Duckling · won 1 with help")


def test_a_move_typed_while_the_reply_is_shown_is_asked_to_wait_for_the_opponent(driver):
    table = driver.open(driver.app.routes.exercise(longer_puzzle(driver.shelf("konigsberg")), Series()))
    driver.type_move(table.right_move())
    driver.until(lambda: table.match.person_to_move)
    driver.type_move(table.right_move())
    assert driver.shows("Wait for Wise Owl to move")


def open_lesson(driver, game, name):
    lessons = driver.shelf(game).lessons()
    return driver.open(driver.app.routes.lesson(lessons, [lesson.id for lesson in lessons].index(name)))


@pytest.mark.parametrize(("name", "taught"), [("walk", ""), ("shot", "shot"), ("shallow", "shot deep shallow")])
def test_the_table_uses_no_term_before_its_lesson(driver, name, taught):
    open_lesson(driver, "konigsberg", name)
    shown = " ".join(driver.texts()).lower()
    assert [term for term in ("shot", "deep", "shallow") if term in shown] == taught.split()


def test_a_lesson_has_one_bubble_until_a_move_is_begun(driver):
    step = open_lesson(driver, "konigsberg", "walk")
    assert len(step.tabletop.said) == 1
    driver.click(driver.board.locate("E"))
    assert step.tabletop.said[step.speaker].text == driver.board.prompt


def test_the_lesson_on_holes_shows_one_until_a_tile_is_laid(driver):
    step = open_lesson(driver, "rhombus", "no-holes")
    barred = driver.board.barred
    assert step.match.round.refusal(barred) == "That would leave a hole"
    with_hole = picture(driver.board)
    driver.board.barred = None
    assert picture(driver.board) != with_hole
    assert attempt(driver, step.match.rules.read("bT-2,2")) is Judgement.WRONG
    assert driver.board.barred is None
    driver.choose("Try again")
    driver.until(lambda: step.open_to_moves and step.at_rest)
    assert driver.board.barred == barred


def test_the_singer_is_said_to_be_a_die(driver):
    open_lesson(driver, "singer", "entering")
    assert driver.shows("Your singer is a die")


def test_a_course_with_gaps_is_not_celebrated_and_leads_to_the_first_gap(driver):
    shelf = driver.shelf("clock")
    lessons = shelf.lessons()
    shelf.mark_done(lessons[0])
    driver.open(driver.app.routes.lesson(lessons, len(lessons) - 1))
    solve(driver)
    driver.choose("Next")
    assert not driver.shows("You are ready!")
    driver.choose("First skipped lesson")
    assert driver.scene.exercise.lesson is lessons[1]


def test_a_solved_daily_puzzle_shows_the_streak_that_it_extends(driver):
    today = datetime.date.today()
    driver.app.store.progress.mark(Kind.DAILY, (today - datetime.timedelta(1)).isoformat())
    driver.choose("Puzzles")
    driver.choose("Today's puzzle")
    solve(driver)
    assert driver.shows("Streak: 2 days")
    driver.pad("a")
    assert driver.shows("Solved today.")
    assert driver.table is None
