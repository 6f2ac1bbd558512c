"""Every saved match, a page at a time, so that ten thousand cost no more than ten."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.core.match import SIDES, Match
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.exporting import copy_match, share
from game.scenes.library.importing import Importer
from game.scenes.play.stars import offer_review
from game.scenes.routes import Routes
from game.storage.settings import Settings
from game.storage.store import Store
from game.table.board_view import AnyBoardView
from game.table.host import Host
from game.table.naming import headline, player_name
from game.table.tabletop import draw_diagram
from game.table.view import board_for, view_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, SHEET, mix
from game.ui.input.actions import Action, Input, Scroll, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Custom, Widget, draw_badge, draw_card, row_of

CARDS = [rect for row in range(3) for rect in row_of(3, FRect(32, 88 + 178 * row, 1216, 166), 12)]
EMPTY = FRect(350, 156, 580, 328)
_THUMBNAIL = Host(lambda: Settings(turn_table=False, reduced_motion=True), at_table=False)


class Page(NamedTuple):
    number: int
    pages: int
    matches: list[Match]


class MyGamesScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._importer = Importer(ui, routes, store)
        self.page = 0
        self.boards: list[AnyBoardView] = []
        self._filter: str | None = None
        self._pages = 1
        self._deleted: list[str] = []
        self._reading: Future[Page] | None = None
        self._pictured: set[str] = set()
        """The ids of the matches whose thumbnails are drawn. One is added each tick, as a new one is slow to draw."""

    def resume(self) -> None:
        self._turn_to(self.page)

    def widgets(self) -> list[Widget]:
        if self._reading and not self.boards:
            return []
        widgets: list[Widget] = [
            Custom(rect, _(board.match.rules.name), partial(self._open, board.match), self._painter(board))
            for rect, board in zip(CARDS, self.boards, strict=False)
        ]
        games = [None, *TITLES]
        widgets.append(Choice.among(FRect(441, 28, 398, 48), "", games, self._filter, _filter_name, self._show_only))
        # With no cards the cursor could not reach the corner, because the filter uses left and right itself.
        place = FRect(1008, 28, 240, 48) if self.boards else FRect(520, 410, 240, 46)
        widgets.append(Button(place, _("Paste a record"), self._importer.paste))
        if self._pages > 1:
            page = _("Page {number} of {count}").format(number=self.page + 1, count=self._pages)
            widgets.append(Choice(FRect(441, 618, 398, 44), "", partial(self._step, 1), page, partial(self._step, -1)))
        if self._deleted:
            widgets.append(Button(FRect(1008, 618, 240, 44), _("Undo delete"), self._restore))
        return widgets

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.CONFIRM, _("Choose"), self.confirm),
            Shortcut(Action.NEXT, _("Next page") if self._pages > 1 else "", partial(self._step, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._step, -1)),
            Shortcut(Action.COPY, "", partial(self._with_focused, partial(copy_match, self.ui.toasts))),
            # Not in the footer: a mouse on its way there would cross other matches and focus the wrong one.
            Shortcut(Action.DELETE, "", partial(self._with_focused, self._delete)),
            Shortcut(Action.UNDO, _("Undo delete") if self._deleted else "", self._restore),
            *self.ways_back(_("Back")),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Scroll):
            self._turn_to(self.page + event.step)
        return super().handle(event)

    def update(self) -> None:
        super().update()
        self._take_page()
        shown = [board.match.id for board in self.boards]
        self._pictured.intersection_update(shown)
        self._pictured.update([id for id in shown if id not in self._pictured][:1])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("My games"))
        if not self.boards and not self._reading:
            draw_card(canvas, EMPTY, radius=28)
            canvas.art("icons/album", (SHEET.centerx, EMPTY.top + 66), 92)
            canvas.text(_("No matches here yet"), (SHEET.centerx, 300), 32, bold=True)
            note = _("Every match that you play is kept. You can also drop a file of records on this window.")
            canvas.paragraph(note, FRect(EMPTY.left + 32, 332, EMPTY.width - 64, 60), 20, DIM, align="centre")

    def _turn_to(self, page: int) -> None:
        self.page = min(max(page, 0), self._pages - 1)
        if self._reading:
            self._reading.cancel()
        self._reading = self._store.ask(partial(_read_page, self._store, self._filter, self.page))

    def _take_page(self) -> None:
        if self._reading and self._reading.done():
            self.page, self._pages, matches = self._reading.result()
            self.boards = [board_for(match, _THUMBNAIL) for match in matches]
            self._reading = None

    def _painter(self, board: AnyBoardView) -> Callable[[Canvas, FRect, float], None]:
        return partial(_draw_match, board, board.match.id in self._pictured)

    def _step(self, step: int) -> None:
        self._turn_to((self.page + step) % self._pages)

    def _show_only(self, game: str | None) -> None:
        self._filter = game
        self._turn_to(0)

    def _with_focused(self, use: Callable[[Match], object]) -> None:
        focused = self.cursor.current(self.widgets())
        for rect, board in zip(CARDS, self.boards, strict=False):
            if focused and focused.rect == rect:
                use(board.match)

    def _open(self, match: Match) -> None:
        ui, store = self.ui, self._store

        def play(chosen: Match) -> None:
            ui.stack.go_home(self._routes.match(chosen))

        def review(chosen: Match) -> None:
            ui.stack.push(self._routes.review(chosen))

        options = [
            Option(_("Continue"), partial(play, match), not match.finished),
            Option(_("Review"), partial(offer_review, ui, store, match, review), bool(match.rounds[0].ply)),
            Option(_("Share"), partial(share, ui, store, match)),
            Option(_("Delete"), partial(self._delete, match)),
        ]
        ui.stack.push(Dialog(ui, _(match.rules.name), f"{headline(match)}\n{match.date}", options))

    def _delete(self, match: Match) -> None:
        self._store.delete(match.id)
        self._deleted.append(match.id)
        self.boards = [board for board in self.boards if board.match.id != match.id]
        deleted = _("Deleted {game} of {date}. You can undo it until you leave this screen.")
        self.ui.toasts.withdraw()
        self.ui.toasts.show(deleted.format(game=_(match.rules.name), date=match.date), passing=True)
        self._turn_to(self.page)

    def _restore(self) -> None:
        if self._deleted:
            self.ui.audio.play("undo")
            self.ui.toasts.withdraw()
            self._store.restore(self._deleted.pop())
            self._turn_to(self.page)


def _read_page(store: Store, game: str | None, wanted: int) -> Page:
    """The wanted page, or the last one if it no longer exists."""
    pages = max(1, math.ceil(store.count(game) / len(CARDS)))
    number = min(wanted, pages - 1)
    return Page(number, pages, store.page(game, number * len(CARDS), len(CARDS)))


def _filter_name(game: str | None) -> str:
    return _(TITLES[game].rules.name) if game else _("All games")


def _draw_match(board: AnyBoardView, pictured: bool, canvas: Canvas, rect: FRect, focus: float) -> None:
    match = board.match
    tint = view_of(match.rules.id).tint
    draw_card(canvas, rect, focus, fill=mix(tint, NIGHT, 0.3), radius=18)
    picture = FRect(rect.left + 8, rect.top + 8, 176, rect.height - 16)
    canvas.rect(picture, mix(tint, NIGHT, 0.65), radius=12)
    if pictured:
        draw_diagram(canvas, board, picture)
    left, width = picture.right + 14, rect.right - picture.right - 26
    canvas.text(_(match.rules.name), (left, rect.top + 26), 22, bold=True, align="left", width=width)
    for side in SIDES:
        y = rect.top + 56 + 26 * side
        draw_badge(canvas, side, (left + 9, y), 20)
        canvas.text(player_name(match.players, side), (left + 26, y), 17, align="left", width=width - 52, elide=True)
        if any(match.totals):
            canvas.text(str(match.totals[side]), (left + width, y), 18, bold=True, align="right")
    result = headline(match) if match.outcome else _("Unfinished")
    ink = CREAM if match.outcome else AMBER
    canvas.text(result, (left, rect.top + 114), 17, ink, bold=True, align="left", width=width, elide=True)
    notes = [str(match.date)]
    if match.cup:
        notes.append(_("Cup"))
    elif match.assisted and match.winner is not None:
        notes.append(_("with help"))
    canvas.text(" · ".join(notes), (left, rect.top + 142), 16, DIM, align="left", width=width)
