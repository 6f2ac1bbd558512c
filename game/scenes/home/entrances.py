"""Where a press on the menu leads, when that depends on what the person has done."""

import datetime
from collections.abc import Callable
from functools import partial

from game.club.party import Party
from game.core.language import _
from game.core.match import Match
from game.core.registry import TITLES
from game.learn.puzzles import daily_puzzle
from game.scenes.club.party.words import party_name
from game.scenes.learn.puzzle_series import Daily
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.storage.progress import Kind, Progress
from game.ui.dialog import Dialog, Option
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import art_picture


def lessons_first(ui: Ui, routes: Routes, progress: Progress, game: str, wanted: Callable[[], Scene]) -> Scene:
    """The wanted screen of that game. The first time, an offer of its lessons instead."""
    shelf = Shelf(game, progress, ui.toasts)
    lessons = [] if progress.has(Kind.LESSON_OFFERED, game) else shelf.lessons()
    if not lessons or any(map(shelf.is_done, lessons)):
        return wanted()

    def go(scene: Callable[[], Scene]) -> None:
        progress.mark(Kind.LESSON_OFFERED, game)
        ui.stack.push(scene())

    options = [
        Option(_("Teach me"), partial(go, partial(routes.lesson, lessons, 0)), picture=art_picture("icons/book")),
        Option(_("Just play"), partial(go, wanted), picture=art_picture("icons/play")),
    ]
    title = _("New to {game}?").format(game=_(TITLES[game].rules.name))
    dialog = Dialog(ui, title, _("A few short steps on the board teach you to play."), options)
    dialog.game = game
    return dialog


def todays_puzzle(ui: Ui, routes: Routes, progress: Progress) -> Scene:
    today = datetime.date.today()
    puzzle = daily_puzzle(today, list(TITLES.values()), lambda title: Shelf(title.id, progress, ui.toasts).puzzles())
    if puzzle is None or progress.has(Kind.DAILY, today.isoformat()):
        return routes.puzzles()
    open_puzzle = partial(routes.exercise, puzzle, Daily(routes, progress, today))
    return lessons_first(ui, routes, progress, puzzle.title.id, open_puzzle)


def carry_on(ui: Ui, routes: Routes, match: Match | None, party: Party | None) -> Scene:
    if match is None:
        return routes.party(party.id) if party else routes.party_setup()
    if party is None:
        return routes.match(match)
    options = [
        Option(party_name(party), lambda: ui.stack.push(routes.party(party.id)), picture=art_picture("icons/trophy")),
        Option(_(match.rules.name), lambda: ui.stack.push(routes.match(match)), picture=art_picture("icons/play")),
    ]
    return Dialog(ui, _("Continue"), options=options)
