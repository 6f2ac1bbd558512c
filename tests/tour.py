"""A tour of every screen and dialog, each in its fullest states. To see it as contact sheets:

python -m tests.contact_sheets FOLDER
"""

import datetime
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import cycle
from random import Random
from unittest.mock import patch

from game.analysis.grades import Grade, Note
from game.analysis.hints import Hint
from game.analysis.reasons import Reason
from game.analysis.review import Review
from game.bots.worker import Worker
from game.core import language
from game.core.language import _
from game.core.match import BOT_LEVELS, NAME_LENGTH, Cause, Cup, Forfeit, Match, Origin, Player, Timer
from game.core.registry import TITLES
from game.learn.judgement import Judgement
from game.learn.lessons import load_lessons
from game.learn.puzzles import load_puzzles
from game.scenes.exporting import ExportDialog, GifExport
from game.scenes.learn.exercise import Response
from game.scenes.play.setup import Deal
from game.storage import notices
from game.storage.progress import Kind
from game.ui.dialog import WaitingDialog
from game.ui.input.actions import KEYBOARD
from game.ui.input.pads import Pads
from game.ui.widgets.toasts import Toasts
from tests.driver import PAD, Driver
from tests.matches import DEAL, match_of, whole_match
from tools.art import translations
from tools.measure.random_matches import random_match

LONGEST_NAMES = ("W" * NAME_LENGTH, ("歐陽司馬諸葛上官" * 2)[:NAME_LENGTH])
NAMED = tuple(map(Player, LONGEST_NAMES))
NAMELESS = (Player(), Player())
AGAINST_BOT = (Player(), Player(level=8))
GAMES = tuple(TITLES)
LONG_PATH = "C:\\Users\\歐陽小明\\AppData\\Local\\Oddboard\\oddboard.db"
SHARED_WIN = "clock 1,2,3,4,5,6,7,8,9,10,0,0 12 11"


class Staged(Worker):
    """Makes up the bots' answers, so that the tour spends no time on search."""

    def move(self, match):
        return Future()

    def hint(self, match):
        answer = Future()
        longest = max(said_in(f"{match.rules.id}/engine.py") + said_in("analysis/hints.py"), key=len)
        answer.set_result(Hint(match.round.legal_moves[0], Reason(longest)))
        return answer

    def review(self, played, lead):
        review = Review(played, lead)
        kinds = zip(played.history(), played.moves, cycle(Grade), cycle(said_in("analysis/grades.py")), strict=False)
        for ply, (before, move, grade, remark) in enumerate(kinds):
            best, standing = before.legal_moves[-1], (ply % 7 - 3) / 3
            losing = grade is Grade.BEST and ply % 8 > 0
            review.notes[ply] = Note(
                move, grade, best, ply % 3 > 0, standing, ply % 4 / 4, Reason(remark), None, losing
            )
        return review


def tour(leg, spoken):
    """Yields the driver and a name at each stop of that leg. The screen is still, and not yet drawn."""
    language.switch(spoken)
    with closing(Driver(reduced_motion=True, language=spoken, worker=Staged(threaded=False))) as driver:
        for name in LEGS[leg](driver):
            if driver.table:
                driver.board.skip()
                driver.board.effects.clear()
            driver.tick(10)
            if driver.app.toasts.waiting:
                driver.tick(6)
            yield driver, name


def said_in(file):
    """The messages of a source file, as they are shown."""
    fields = dict.fromkeys(("count", "piece", "leg", "stop"), 12)
    return [_(message).format(**fields) for message in _messages(file)]


@cache
def _messages(file):
    found = (message for message in translations.read(translations.TRANSLATED[0]) if message.id)
    return [message.id for message in found if message.locations[0][0].endswith(file) and not message.pluralizable]


@cache
def midway(game):
    """Well into the last round."""
    rounds = whole_match(game).rounds
    return Match((*rounds[:-1], rounds[-1].history()[rounds[-1].ply * 2 // 3]))


lessons_of = cache(lambda game: load_lessons(TITLES[game]))
puzzles_of = cache(lambda game: load_puzzles(TITLES[game]))


def clear_toasts(app):
    """In place, since the scenes share the object."""
    vars(app.toasts).update(vars(Toasts()))


def visit(driver, scene, device=KEYBOARD):
    driver.app.go_home(scene)
    driver.app.devices.current = device
    clear_toasts(driver.app)
    return scene


def sit(driver, match, device=KEYBOARD, **fields):
    play = visit(driver, driver.app.routes.match(replace(match, **fields)), device)
    play.board.skip()
    driver.settle()
    return play


def press(driver, label):
    """Without the mouse, which would change the device."""
    next(widget for widget in driver.scene.widgets() if widget.label == _(label)).run()


def menus(driver):
    app = driver.app
    yield "menu"
    driver.pad("a")
    yield "offer of a lesson"
    driver.pad("b", "start")
    yield "quit"
    visit(driver, app.routes.settings())
    yield "settings"
    press(driver, "Credits")
    yield "credits"
    driver.pad("a")
    yield "licence"
    hubs = {"learn": app.routes.learn, "puzzles": app.routes.puzzles, "progress": app.routes.progress}
    for name, screen in hubs.items():
        visit(driver, screen())
        yield f"{name}, new"
    _achieve(app)
    for name, screen in hubs.items():
        visit(driver, screen(), PAD)
        yield f"{name}, well on"
    with patch("game.scenes.home.attract.Random", lambda: Random(1)):
        visit(driver, app.routes.attract(1))
    yield "attract"


def _achieve(app):
    progress = app.store.progress
    for days in range(120):
        progress.mark(Kind.DAILY, (datetime.date.today() - datetime.timedelta(days)).isoformat())
    for game in GAMES:
        for lesson in lessons_of(game)[:5]:
            progress.mark(Kind.LESSON, f"{game}/{lesson.id}")
        for puzzle in puzzles_of(game)[:40]:
            progress.mark(Kind.PUZZLE, puzzle.id)
        for level in BOT_LEVELS[:6]:
            players, forfeit = (Player(), Player(level=level)), Forfeit(Cause.RESIGN, int(level < 5))
            progress.count_result(
                Match(midway(game).rounds, players, forfeit=forfeit, assisted=level > 2, origin=Origin.DEALT)
            )


def setting_up(driver):
    app = driver.app
    for game, level in zip(GAMES, (1, 4, 6, 8), strict=False):
        app.change_settings(levels=(None, level))
        visit(driver, app.routes.setup(game))
        yield f"{game}, against a bot"
    _achieve(app)
    app.scene.seats[1].open_roster()
    yield "roster"
    app.change_settings(levels=(None, None), names=LONGEST_NAMES, timer=10)
    with patch.object(Pads, "devices", [PAD]):
        for deal, claims in zip(Deal, ({}, {0: KEYBOARD}, {0: KEYBOARD, 1: PAD}, {}), strict=True):
            app.devices.claims = claims
            visit(driver, app.routes.setup("clock", deal=deal), PAD)
            yield f"two people, {deal.name.lower()} deal"
    press(driver, "Start")
    yield "typed deal"
    driver.write("1,2,3;5")
    driver.key("return")
    yield "typed deal, refused"
    visit(driver, app.routes.setup(*GAMES))
    yield "cup"
    press(driver, "Assists")
    yield "assists"
    app.pop()
    press(driver, "Name")
    app.devices.current = PAD
    yield "name"
    app.change_settings(levels=(7, 8), starter=1)
    visit(driver, app.routes.setup(*GAMES))
    yield "cup of bots"


def tables(driver):
    cup, timer = Cup(GAMES, ((2, 0), (1, 1), (0, 2))), Timer(10, (600, 9))
    for game in GAMES:
        sit(driver, random_match(game, Random(1), 0), players=AGAINST_BOT)
        yield f"{game}, start"
        sit(driver, midway(game), players=NAMED, timer=timer, cup=cup)
        yield f"{game}, fullest"
        driver.pad("dpad_up")
        yield f"{game}, pointing"
        driver.pad("dpad_left")
        yield f"{game}, pointing on"
        driver.app.scoreboard.note(replace(midway(game), players=NAMELESS, forfeit=Forfeit(Cause.RESIGN, 0)))
        sit(driver, midway(game), players=NAMELESS, timer=timer, starter=1)
        driver.key("h")
        yield f"{game}, hint"
        driver.key("h")
        yield f"{game}, whole hint"
        sit(driver, midway(game), PAD, players=(Player(level=1), Player(level=8)))
        yield f"{game}, bots"
        play = sit(driver, midway(game), players=NAMELESS)
        play.play_written("?")
        yield f"{game}, refusal"
        for step, button in enumerate(("dpad_right", "a", "dpad_down", "a"), 1):
            play.age += 10
            driver.pad(button)
            clear_toasts(driver.app)
            yield f"{game}, step {step} of a move"
        for topic in play.captions.topics.values():
            play.captions.say(str(topic.caption))
            yield f"{game}, caption {topic.id}"
    sit(driver, midway(GAMES[0]), players=NAMED)
    driver.key("/")
    yield "typing a move"
    driver.key("escape", "escape")
    yield "pause"
    press(driver, "Controls")
    yield "controls"
    driver.key("escape")
    press(driver, "Resign")
    yield "resign"
    driver.key("escape", "escape")
    press(driver, "Swap seats")
    yield "swap seats"
    sit(driver, midway(GAMES[1]), players=(Player(), Player(level=2)), origin=Origin.DEALT)
    driver.key("z")
    yield "the cost of help"


def results(driver):
    for game, players in zip(GAMES, (NAMELESS, NAMED, AGAINST_BOT, AGAINST_BOT[::-1]), strict=False):
        match = whole_match(game)
        if len(match.rounds) > 1:
            sit(driver, Match(match.rounds[:1], players))
            yield f"{game}, between rounds"
        sit(driver, match, players=players, assisted=True)
        yield f"{game}, result"
        driver.pad("b")
        yield f"{game}, last position"
    for name, record in (("shared win", SHARED_WIN), ("shared loss", f"clock {DEAL} pass pass")):
        sit(driver, match_of(record), players=NAMED)
        yield name
    played = whole_match("rhombus").rounds[0]
    sit(driver, Match((played, played)))
    yield "draw"
    sit(driver, match_of("clock 1,2,3,4,5,6,7,8,0,0,0,12 10 9"), players=NAMED)
    yield "won by long names"
    for cause in Cause:
        sit(driver, midway("singer"), players=AGAINST_BOT, forfeit=Forfeit(cause, cause is Cause.TIME), assisted=True)
        yield f"forfeit by {cause}"
    sit(driver, whole_match(GAMES[1]), PAD, cup=Cup(GAMES, ((2, 0),)))
    yield "cup, under way"
    last = whole_match(GAMES[-1])
    for name, players, earned in (
        ("won", NAMED, (2, 0)),
        ("won by you", AGAINST_BOT, (2, 0)),
        ("won by a bot", AGAINST_BOT, (0, 2)),
    ):
        sit(driver, last, players=players, assisted=True, cup=Cup(GAMES, (earned,) * 3))
        yield f"cup, {name}"
    sit(driver, last, cup=Cup(GAMES, ((1, 1), (1, 1), last.points[::-1])))
    yield "cup, shared"
    won = {"players": (Player(), Player(level=7)), "forfeit": Forfeit(Cause.TIME, 1), "origin": Origin.DEALT}
    sit(driver, midway("singer"), **won)
    yield "a solid star, and the next animal"
    sit(driver, midway(GAMES[-1]), **won, assisted=True, cup=Cup(GAMES, ((2, 0),) * 3))
    yield "cup, with a hollow star"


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
    app.store.progress._marks[Kind.LESSON].clear()
    visit(driver, app.routes.lesson(lessons, index))._go_on()
    yield "end of the lessons, some skipped"
    for game in GAMES:
        if puzzles := puzzles_of(game):
            day = datetime.date.today() if game == GAMES[-1] else None
            puzzle = visit(driver, app.routes.puzzle(puzzles, len(puzzles) - 1, day))
            yield f"{game}, puzzle"
    for number, remark in enumerate(said_in("learn/attempt.py"), 1):
        puzzle._announce(Response(Judgement.WRONG, (), remark))
        yield f"puzzle, remark {number}"
    driver.pad("start")
    yield "puzzle, paused"
    app.pop()
    _achieve(app)
    puzzle._announce(Response(Judgement.SOLVED, (), _("Solved, with help")))
    yield "daily puzzle, solved"


def rule_book(driver):
    for game in GAMES:
        book = visit(driver, driver.app.routes.rule_book(game))
        for _topic in book._topics:
            yield f"{game} {book.topic.id}"
            driver.key("down")


def looking_back(driver):
    app = driver.app
    visit(driver, app.routes.my_games())
    yield "my games, empty"
    for players in (NAMED, AGAINST_BOT, NAMELESS):
        for game in GAMES:
            app.store.save(Match(midway(game).rounds, players))
            app.store.save(Match(whole_match(game).rounds, players, assisted=True))
    app.store.flush()
    screen = visit(driver, app.routes.my_games())
    driver.key("delete")
    clear_toasts(app)
    yield "my games"
    driver.pad("rightshoulder")
    yield "my games, second page"
    driver.pad("rightshoulder")
    yield "my games, last page"
    driver.pad("a")
    yield "a saved match"
    press(driver, "Share")
    yield "share"
    with patch.object(ExportDialog, "update"):
        press(driver, "Export as text")
        yield "exporting"
    driver.until(lambda: not isinstance(driver.scene, ExportDialog))
    yield "exported"
    app.pop()
    with patch.object(WaitingDialog, "update"):
        app.push(WaitingDialog(app.ui, GifExport(app.ui, app.store, screen.boards[0].match)))
        yield "drawing a GIF"
    app.go_home()
    app.importer.load("chess e4\nclock 1,2\nsinger d4 d5\nrhombus bT0,0 bT9,9")
    with patch.object(WaitingDialog, "update"):
        yield "reading a file"
    driver.tick(10)
    yield "problems in a file"
    for name in ("CANNOT_SAVE", "DAMAGED"):
        app.go_home()
        clear_toasts(app)
        fields = dict.fromkeys(("folder", "file", "copy"), LONG_PATH)
        app.toasts.show(_(getattr(notices, name)).format(cause="Permission denied", **fields))
        yield f"notice {name.lower()}"

    for game, players in zip(GAMES, cycle((NAMED, AGAINST_BOT)), strict=False):
        match = replace(whole_match(game), players=players)
        review = visit(driver, app.routes.review(match))
        for ply in range(1, 14) if game == "rhombus" else [1]:
            review.go_to(ply)
            yield f"{game}, review of move {ply + 1}"
        review.go_to(match.round.ply)
        app.devices.current = PAD
        yield f"{game}, end of the review"


LEGS = {leg.__name__: leg for leg in (menus, setting_up, tables, results, learning, rule_book, looking_back)}
