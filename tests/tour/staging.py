"""What the legs of the tour share: made-up players and answers, and short ways to a screen."""

import datetime
from concurrent.futures import Future
from dataclasses import replace
from functools import cache
from itertools import cycle
from types import SimpleNamespace

from game.analysis.explanations import Explanation
from game.analysis.grades import Grade, Note
from game.analysis.hints import Hint
from game.analysis.ideas import Remark, playbook_of
from game.analysis.reasons import Reason
from game.analysis.review import Review
from game.analysis.verdict import Verdict
from game.bots.worker import Worker
from game.core.language import _
from game.core.match import BOT_LEVELS, NAME_LENGTH, Cause, Forfeit, Match, Origin, Player
from game.core.registry import TITLES
from game.core.rules import Result
from game.learn.lessons import load_lessons
from game.learn.puzzles import load_puzzles
from game.storage.progress import Kind
from game.ui.input.actions import KEYBOARD
from game.ui.widgets.toasts import Toasts
from tests.matches import whole_match
from tools.art import translations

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

    def hint(self, match, level):
        answer = Future()
        longest = max(said_in("analysis/hints.py"), key=len)
        answer.set_result(Hint(match.round.legal_moves[0], wordiest_explanation(match.round), Reason(longest)))
        return answer

    def explain(self, played, move, lead):
        answer = Future()
        answer.set_result(replace(wordiest_explanation(played), better=played.legal_moves[0]))
        return answer

    def consult(self, *question):
        return Future()

    def warm(self, start):
        pass

    def analyse(self, played, lead):
        """Every kind of value."""
        moves, for_points = played.legal_moves, played.rules.rounds > 1
        possible = (Result.FIRST, Result.SECOND, Result.DRAW) if for_points else Result
        results, margin = cycle((*possible, None, None)), -2.5 if for_points else None
        verdicts = [
            Verdict(move, 1 - 2 * index / len(moves), result, 12, result, margin, index % 2 > 0, line=(move,))
            for index, (move, result) in enumerate(zip(moves, results, strict=False))
        ]
        return SimpleNamespace(verdicts=verdicts, cancel=bool)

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


def wordiest_explanation(played):
    playbook, move = playbook_of(played.rules), played.legal_moves[0]
    found = [Explanation(each.remark, (move,), idea) for idea, each in playbook.findings(played, move).items()]
    plain = Explanation(Remark(Reason("The point of this move lies too deep for a short reason.")), (move,))
    return max([plain, *found], key=lambda explanation: len(explanation.words()))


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


def achieve(app):
    progress = app.store.progress
    for days in range(120):
        progress.mark(Kind.DAILY, (datetime.date.today() - datetime.timedelta(days)).isoformat())
    for game in GAMES:
        for lesson in lessons_of(game)[:5]:
            progress.mark(Kind.LESSON, f"{game}/{lesson.id}")
        for puzzle in puzzles_of(game)[:40]:
            progress.mark(Kind.PUZZLE, puzzle.id)
        for level in BOT_LEVELS[:6]:
            players = (app.settings.current_person.player, Player(level=level))
            forfeit = Forfeit(Cause.RESIGN, int(level < 5))
            app.store.results.count(
                Match(midway(game).rounds, players, forfeit=forfeit, assisted=level > 2, origin=Origin.DEALT)
            )
