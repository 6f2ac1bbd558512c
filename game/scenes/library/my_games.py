"""Every saved match and study, a page at a time, so that ten thousand cost no more than ten."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.analysis.study import Study
from game.core.language import N_, _
from game.core.match import Match
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.exporting import copy_game, share
from game.scenes.library.cards import GameCard
from game.scenes.library.importing import Importer
from game.scenes.play.rated import withheld_dialog
from game.scenes.play.stars import offer_review
from game.scenes.routes import Routes
from game.scenes.study_loading import StudyLoading, open_study
from game.storage.listing import Category
from game.storage.store import Store
from game.storage.study_entry import StudySummary
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, SHEET
from game.ui.input.actions import Action, Input, Scroll, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Custom, Widget, row_of
from game.ui.widgets.cards import draw_card

CARDS = [rect for row in range(3) for rect in row_of(3, FRect(32, 90 + 176 * row, 1216, 162), 12)]
TABS = row_of(3, FRect(280, 28, 392, 48), 6)
GAME_FILTER = FRect(1248 - 300, 28, 300, 48)
PASTE = FRect(32, 618, 240, 44)
PASTE_WHEN_EMPTY = FRect(520, 410, 240, 46)
PAGER = FRect(441, 618, 398, 44)
UNDO = FRect(1008, 618, 240, 44)
EMPTY = FRect(350, 156, 580, 328)
CATEGORY_NAMES = {Category.ALL: N_("All"), Category.MATCHES: N_("Matches"), Category.STUDIES: N_("Studies")}


class Page(NamedTuple):
    number: int
    pages: int
    saved: list[Match | StudySummary]


class MyGamesScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._importer = Importer(ui, routes, store)
        self.page = 0
        self.cards: list[GameCard] = []
        self._category = Category.ALL
        self._game: str | None = None
        self._pages = 0
        """0 until the first page is read."""
        self._restorers: list[Callable[[], object]] = []
        """For each deletion, what undoes it."""
        self._reading: Future[Page] | None = None
        self._pictured: set[str] = set()
        """The ids of the cards whose pictures are drawn. One is added each tick, as a new one is slow to draw."""

    def resume(self) -> None:
        self._turn_to(self.page)

    def widgets(self) -> list[Widget]:
        if not self._pages:
            return []
        widgets: list[Widget] = [
            Custom(rect, card.title, partial(self._open, card), partial(card.draw, pictured=card.id in self._pictured))
            for rect, card in zip(CARDS, self.cards, strict=False)
        ]
        paste = PASTE if self.cards else PASTE_WHEN_EMPTY
        widgets += [Button(paste, _("Paste a record"), self._importer.paste), *self._filters()]
        if self._pages > 1:
            page = _("Page {number} of {count}").format(number=self.page + 1, count=self._pages)
            widgets.append(Choice(PAGER, "", partial(self._step, 1), page, partial(self._step, -1)))
        if self._restorers:
            widgets.append(Button(UNDO, _("Undo delete"), self._restore))
        return widgets

    def shortcuts(self) -> list[Shortcut]:
        copy = partial(self._with_game, partial(copy_game, self.ui.toasts))
        return [
            Shortcut(Action.CONFIRM, _("Choose"), self.confirm),
            Shortcut(Action.NEXT, _("Next page") if self._pages > 1 else "", partial(self._step, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._step, -1)),
            Shortcut(Action.COPY, "", partial(self._with_focused, copy)),
            # Not in the footer: a mouse on its way there would cross other cards and focus the wrong one.
            Shortcut(Action.DELETE, "", partial(self._with_focused, self._delete)),
            Shortcut(Action.UNDO, _("Undo delete") if self._restorers else "", self._restore),
            *self.ways_back(_("Back")),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Scroll):
            self._turn_to(self.page + event.step)
        return super().handle(event)

    def update(self) -> None:
        super().update()
        self._take_page()
        shown = [card.id for card in self.cards]
        self._pictured.intersection_update(shown)
        self._pictured.update([id for id in shown if id not in self._pictured][:1])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("My games"))
        if self._pages and not self.cards:
            canvas.when_ready(self, lambda: _draw_empty(canvas, self._category))

    def _filters(self) -> list[Widget]:
        tabs = [
            Button(rect, _(name), partial(self._show, category, self._game), chosen=category is self._category)
            for rect, (category, name) in zip(TABS, CATEGORY_NAMES.items(), strict=True)
        ]
        choose_game = partial(self._show, self._category)
        return [*tabs, Choice.among(GAME_FILTER, "", [None, *TITLES], self._game, _game_name, choose_game)]

    def _turn_to(self, page: int) -> None:
        self.page = max(min(page, self._pages - 1), 0)
        if self._reading:
            self._reading.cancel()
        self._reading = self._store.ask(partial(_read_page, self._store, self._category, self._game, self.page))

    def _take_page(self) -> None:
        if self._reading and self._reading.done():
            self.page, self._pages, saved = self._reading.result()
            self.cards = [GameCard(each, self._store.settings) for each in saved]
            self._reading = None

    def _step(self, step: int) -> None:
        self._turn_to((self.page + step) % max(self._pages, 1))

    def _show(self, category: Category, game: str | None) -> None:
        self._category, self._game = category, game
        self._turn_to(0)

    def _with_focused(self, use: Callable[[GameCard], object]) -> None:
        focused = self.cursor.current(self.widgets())
        for rect, card in zip(CARDS, self.cards, strict=False):
            if focused and focused.rect == rect:
                use(card)

    def _with_game(self, use: Callable[[Match | Study], object], card: GameCard) -> None:
        if card.study:
            self._with_study(use, card)
        else:
            use(card.match)

    def _with_study(self, use: Callable[[Study], object], card: GameCard) -> None:
        self.ui.stack.push(StudyLoading(self.ui, self._store, partial(self._store.studies.load, card.id), use))

    def _open(self, card: GameCard) -> None:
        ui, routes, store, match = self.ui, self._routes, self._store, card.match
        is_secret = match.rated and not match.outcome
        if card.study:
            options = [Option(_("Study"), partial(self._with_study, self._study, card))]
        else:
            study = partial(offer_review, ui, store, match, partial(open_study, ui, routes, store))
            options = [] if match.finished else [Option(_("Continue"), lambda: ui.stack.go_home(routes.match(match)))]
            options.append(Option(_("Study"), study))
            if match.begun and match.finished and match.people:
                options.append(Option(_("Summary"), lambda: ui.stack.push(routes.summary(match))))
        options.append(Option(_("Share"), partial(self._with_game, partial(share, ui, store), card), not is_secret))
        options.append(Option(_("Delete"), partial(self._delete, card)))
        ui.stack.push(Dialog(ui, card.title, f"{card.summary}\n{card.date}", options))

    def _study(self, study: Study) -> None:
        self.ui.stack.push(self._routes.study(study))

    def _delete(self, card: GameCard) -> None:
        if card.match.rated and not card.match.outcome and not card.study:
            self.ui.stack.push(withheld_dialog(self.ui))
            return
        keeper = self._store.studies if card.study else self._store
        keeper.delete(card.id)
        self._restorers.append(partial(keeper.restore, card.id))
        self.cards = [other for other in self.cards if other.id != card.id]
        deleted = _("Deleted {game} of {date}. You can undo it until you leave this screen.")
        self.ui.toasts.withdraw()
        self.ui.toasts.show(deleted.format(game=card.title, date=card.date), passing=True)
        self._turn_to(self.page)

    def _restore(self) -> None:
        if self._restorers:
            self.ui.audio.play("undo")
            self.ui.toasts.withdraw()
            self._restorers.pop()()
            self._turn_to(self.page)


def _read_page(store: Store, category: Category, game: str | None, wanted: int) -> Page:
    """The wanted page, or the last one if it no longer exists."""
    pages = max(1, math.ceil(store.count(game, category) / len(CARDS)))
    number = min(wanted, pages - 1)
    return Page(number, pages, store.page(game, number * len(CARDS), len(CARDS), category))


def _game_name(game: str | None) -> str:
    return _(TITLES[game].rules.name) if game else _("All games")


def _draw_empty(canvas: Canvas, category: Category) -> None:
    if category is Category.STUDIES:
        icon, title = "icons/pencil", _("No studies here yet")
        note = _("Try a move or write a comment in Study, and it is kept here.")
    else:
        icon, title = "icons/album", _("No matches here yet")
        note = _("Every match that you play is kept. You can also drop a file of records on this window.")
    draw_card(canvas, EMPTY, radius=28)
    canvas.art(icon, (SHEET.centerx, EMPTY.top + 66), 92)
    canvas.text(title, (SHEET.centerx, 300), 32, bold=True)
    canvas.paragraph(note, FRect(EMPTY.left + 32, 332, EMPTY.width - 64, 60), 20, DIM, align="centre")
