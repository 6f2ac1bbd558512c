"""Stops of the tour: lessons, puzzles and the rule book."""

import datetime

from game.core.language import _
from game.learn.judgement import Judgement
from game.scenes.learn.exercise import Response
from game.scenes.learn.puzzle_series import Daily
from game.storage.progress import Kind
from game.ui.input.actions import KEYBOARD
from tests.driver import PAD
from tests.tour.staging import (
    GAMES,
    achieve,
    lessons_of,
    puzzles_of,
    said_in,
    visit,
)


def learning(driver):
    app = driver.app
    for game in GAMES:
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
    for number, remark in enumerate(said_in("learn/attempt.py"), 1):
        puzzle._announce(Response(Judgement.WRONG, (), remark))
        yield f"puzzle, remark {number}"
    driver.pad("start")
    yield "puzzle, paused"
    app.pop()
    achieve(app)
    puzzle._announce(Response(Judgement.SOLVED, (), _("Solved, with help")))
    yield "daily puzzle, solved"


def rule_book(driver):
    for game in GAMES:
        book = visit(driver, driver.app.routes.rule_book(game))
        for _topic in book._topics:
            yield f"{game} {book.topic.id}"
            driver.key("down")
