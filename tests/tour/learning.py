"""Stops of the tour: lessons, puzzles and the rule book."""

import datetime
from itertools import product
from random import Random

from game.core.language import _
from game.learn.habits import Habit, note_habits
from game.learn.judgement import Judgement
from game.learn.puzzle_ideas import explain_refutation
from game.learn.training import Training
from game.scenes.learn.exercise import Comment, Response
from game.scenes.learn.puzzle_series import Daily
from game.scenes.series import Effort
from game.storage.progress import Kind
from game.ui.input.actions import KEYBOARD
from tests.driver import PAD
from tests.tour.staging import (
    GAMES,
    achieve,
    lessons_of,
    press,
    puzzles_of,
    said_in,
    visit,
)


def learning(driver):
    app = driver.app
    for game in GAMES:
        yield from _strategy(driver, game)
        lessons = lessons_of(game)
        for index, lesson in enumerate(lessons):
            step = visit(driver, app.routes.lesson(lessons, index), (KEYBOARD, PAD)[index % 2])
            for number, turn in enumerate(lesson.turns, 1):
                step._words = str(turn.task)
                yield f"{game} {lesson.id}, task {number}"
            mistakes = [why for turn in lesson.turns for why in (turn.otherwise, *(m.why for m in turn.mistakes))]
            for number, why in enumerate(dict.fromkeys(mistakes), 1):
                step._announce(Response(Judgement.WRONG, (), str(why)))
                yield f"{game} {lesson.id}, mistake {number}"
            step._announce(Response(Judgement.SOLVED, (), str(lesson.success)))
            yield f"{game} {lesson.id}, success"
    app.store.progress._achievements[Kind.LESSON].clear()
    visit(driver, app.routes.lesson(lessons, index))._go_on()
    yield "end of the lessons, some skipped"
    for game in GAMES:
        if puzzles := puzzles_of(game):
            daily = Daily(app.routes, app.store.progress, datetime.date.today())
            puzzle = visit(driver, app.routes.exercise(puzzles[-1], daily))
            yield f"{game}, puzzle"
    tried = puzzle.match.round.play(puzzle.match.round.legal_moves[0])
    for number, remark in enumerate(said_in("learn/attempt.py"), 1):
        puzzle._announce(Response(Judgement.WRONG, (), remark))
        puzzle._comment(Comment(remark, explain_refutation(tried, ())), puzzle.match, replayable=True)
        yield f"puzzle, remark {number}"
    puzzle.coaching = None
    driver.pad("start")
    yield "puzzle, paused"
    app.pop()
    achieve(app)
    puzzle._announce(Response(Judgement.SOLVED, (), _("Solved, with help")))
    yield "daily puzzle, solved"
    yield from _training(driver)


def _strategy(driver, game):
    """Only the longest of each lesson's texts."""
    for lesson in driver.shelf(game).strategy():
        step = visit(driver, driver.app.routes.idea_lesson(game, lesson.idea))
        texts = [text for turn in lesson.turns for text in (turn.task, turn.otherwise, *(m.why for m in turn.mistakes))]
        step._words = max(map(str, [*texts, lesson.success]), key=len)
        yield f"{game} {lesson.id}"


def _training(driver):
    app = driver.app
    app.routes.random = Random(0)
    training = Training(app.store.progress)
    training.note_run(12)
    for game in GAMES:
        shelf = driver.shelf(game)
        for puzzle in shelf.puzzles()[41:46]:
            training.note_try(puzzle, clean=False)
        habits = {idea.id: Habit(*(100, 1)[:: (-1) ** index]) for index, idea in enumerate(shelf.ideas())}
        note_habits(app.store.progress, game, "match", habits)
        table = visit(driver, app.routes.next_puzzle(game))
        table._hint()
        yield f"{game}, puzzle's first hint"
        while not table.widgets():
            table.play(table.right_move())
            driver.until(lambda: driver.table.judgement)
        yield f"{game}, puzzle solved, with its reason"
    for game in GAMES:
        hub = visit(driver, app.routes.learn())
        hub._tiles._choose(game)
        hub._show(max(hub._stones(), key=lambda stop: len(str(hub._lesson(stop).turns[0].task))))
        yield f"learn, {game}"
    visit(driver, app.routes.puzzles(), PAD)
    driver.pad("rightshoulder", "dpad_down", "dpad_down", "dpad_right")
    yield "puzzles of one idea"
    press(driver, "Past puzzles")
    yield "past puzzles"
    app.pop()
    press(driver, "Streak run")
    driver.table.series.after_slip(driver.table, Effort(slips=1))
    yield "streak run, over"
    visit(driver, app.routes.person_page())
    press(driver, "Ideas")
    yield "my ideas"
    press(driver, shelf.ideas()[0].name)
    yield "one of my ideas"


def rule_book(driver):
    for game, ideas in product(GAMES, (False, True)):
        book = visit(driver, driver.app.routes.rule_book(game, ideas))
        for _topic in book._topics:
            yield f"{game} {book.topic.id}"
            driver.key("down")
