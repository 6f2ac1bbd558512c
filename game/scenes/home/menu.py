"""The first screen: a living poster for each game, and the way to everything else.

The program starts no sooner than this module is imported, so what only a press needs is imported at that press.
"""

import datetime
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import FRect, Vector2

from game.club.party import Party
from game.core.controller import TICK
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.registry import TITLES
from game.learn.journey import Chapter
from game.learn.puzzles import daily_puzzle
from game.scenes.backdrop import FairScene
from game.scenes.club.party.matches import adopt_cup
from game.scenes.club.party.words import party_name
from game.scenes.home.more import MoreDialog, draw_more
from game.scenes.home.name_tag import name_tag
from game.scenes.home.tiles import Agenda, Tile
from game.scenes.journey.traveller import shipped_journey
from game.scenes.people.roster import ask_who_is_here
from game.scenes.play.worlds import NextWorld
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Kind
from game.storage.store import Store
from game.table.figures.cast import Look, look_of
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.table.naming import other_name
from game.table.tabletop import draw_poster
from game.table.view import POSTER, view_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, SHEET, mix
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Scene, Ui, draw_logo
from game.ui.widgets.basic import Custom, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card

CARDS = FRect(48, 208, 1184, 344)
JOURNEY, CONTINUE, DAILY, PARTY, MORE = (
    FRect(left, 572, width, 84) for left, width in ((48, 330), (388, 190), (588, 228), (826, 196), (1032, 200))
)
"""With nothing to continue, the Journey takes that place too."""
FIGURE_SCALE = 0.8
FIGURE_BASES = (Vector2(188, CARDS.top + 4), Vector2(1092, CARDS.top + 4))
PREPARE_AFTER = 0.3
"""Seconds without input, after which the world of the game in focus is made ahead."""
ATTRACT_AFTER = 45
"""Seconds."""


class MenuScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, store: Store) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._store = store
        self._unfinished: Match | None = None
        self._party: Party | None = None
        self._finding: Future[tuple[Match | None, list[Match]]] | None = None
        """The match to continue and any Cups of an earlier version, while they are being read."""
        self._journey: Future[list[Chapter]] | None = None
        self._chapters: list[Chapter] = []
        self._agenda = Agenda()
        self._wants_to_continue = False
        self._covered_before = False
        self._resumed_at = 0.0
        self._next_world = NextWorld(lambda: store.settings)
        self._figures = [
            Figure(self._look(side), side, FIGURE_BASES[side] / FIGURE_SCALE, faces_left=bool(side)) for side in SIDES
        ]

    @property
    def ticks_per_frame(self) -> int:
        return 1 if self.ui.devices.idle < 1 else 3

    def resume(self) -> None:
        store = self._store
        self._finding = store.ask(lambda: (store.latest_side_game(), store.unfinished_cups()))
        self._party = store.parties.unfinished()
        self._wants_to_continue = False
        self._resumed_at = self.age
        self._next_world.forget()
        for figure in self._figures:
            figure.react(Mood.WAVE)

    def suspend(self) -> None:
        self._covered_before = True

    def widgets(self) -> list[Widget]:
        cards = [
            Custom(rect, _(title.rules.name), partial(self._pick, game), partial(self._draw_card, game))
            for rect, (game, title) in zip(row_of(len(TITLES), CARDS, 20), TITLES.items(), strict=True)
        ]
        who = name_tag(self._store.settings.current_person, partial(ask_who_is_here, self.ui, self._preferences))
        return [*cards, *self._tiles(), who]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.CONFIRM, _("Choose"), self.confirm),
            Shortcut(Action.RULES, _("Rules"), self._read_rules),
            Shortcut(Action.MENU, _("Quit"), self._ask_to_quit),
        ]

    def update(self) -> None:
        super().update()
        focused = self.cursor.current(self.widgets())
        for figure in self._figures:
            figure.look = self._look(figure.side)
            if focused and self.ui.devices.idle < 1:
                figure.look_at(Vector2(focused.rect.center) / FIGURE_SCALE)
            figure.tick(TICK)
        if self._finding and self._finding.done():
            self._found(*self._finding.result())
        if not self._chapters:
            self._read_journey()
        idle = min(self.ui.devices.idle, self.age - self._resumed_at)
        if idle > ATTRACT_AFTER and self.ui.window.in_front and not self.ui.reduced_motion:
            self.ui.stack.push(self._routes.attract())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_logo(canvas, (SHEET.centerx, 92), 100)
        canvas.text(_("Four original board games by Ejsoon"), (SHEET.centerx, 166), 22)
        with canvas.placed(scale=FIGURE_SCALE):
            for figure in self._figures:
                figure.still = not canvas.ambient.moving
                figure.draw(canvas)
        if self.ui.devices.idle > PREPARE_AFTER:
            self._next_world.prepare(canvas, self._focused_game(), self._store.settings.starter)

    def _tiles(self) -> list[Widget]:
        agenda, push, routes = self._agenda, self.ui.stack.push, self._routes
        waiting = _("Party") if self._party else self._unfinished and _(self._unfinished.rules.name)
        room = JOURNEY if waiting else JOURNEY.union(CONTINUE)
        journey = Tile(room, _("Journey"), lambda: push(routes.journey()), note=agenda.journey, stars=agenda.stars)
        journey.picture, journey.flag = agenda.draw_animal, agenda.whereabouts
        resume = Tile(CONTINUE, _("Continue"), self._continue, picture=art_picture("icons/play"), note=waiting or "")
        more = partial(MoreDialog, self.ui, routes, self._store)
        return [
            journey,
            *([resume] if waiting else []),
            Tile(DAILY, _("Today's puzzle"), self._open_daily, picture=agenda.draw_flame, note=agenda.streak),
            Tile(PARTY, _("Party"), self._open_party, picture=art_picture("icons/trophy"), note=_("For two to eight")),
            Tile(MORE, _("More"), lambda: push(more()), picture=draw_more, note=_("Learn, settings…")),
        ]

    def _open_daily(self) -> None:
        """Once it is solved, the other puzzles."""
        from game.scenes.learn.puzzle_series import Daily
        from game.scenes.learn.shelf import Shelf

        today, progress = datetime.date.today(), self._store.progress
        titles = list(TITLES.values())
        daily = daily_puzzle(today, titles, lambda title: Shelf(title.id, progress, self.ui.toasts).puzzles())
        if daily and not progress.has(Kind.DAILY, today.isoformat()):
            series = Daily(self._routes, progress, today)
            self._teach_or_open(daily.title.id, lambda: self._routes.exercise(daily, series))
        else:
            self.ui.stack.push(self._routes.puzzles())

    def _look(self, side: Side) -> Look:
        """The current person stands on the left, and their last opponent on the right."""
        settings = self._store.settings
        current = settings.current_person.player
        if side is Side.AMBER:
            return look_of(current, side, settings)
        opposite = Side.AMBER if settings.players[Side.BLUE] == current else Side.BLUE
        return look_of(settings.players[opposite], opposite, settings)

    def _pick(self, game: str) -> None:
        self._teach_or_open(game, lambda: self._routes.setup(game))

    def _teach_or_open(self, game: str, wanted: Callable[[], Scene]) -> None:
        """Open a screen of that game. The first time, offer its lessons instead."""
        from game.scenes.learn.shelf import Shelf

        ui = self.ui
        shelf = Shelf(game, self._store.progress, ui.toasts)
        lessons = [] if self._store.progress.has(Kind.LESSON_OFFERED, game) else shelf.lessons()
        if not lessons or any(map(shelf.is_done, lessons)):
            ui.stack.push(wanted())
            return

        def go(scene: Callable[[], Scene]) -> None:
            self._store.progress.mark(Kind.LESSON_OFFERED, game)
            ui.stack.push(scene())

        options = [
            Option(
                _("Teach me"), partial(go, lambda: self._routes.lesson(lessons, 0)), picture=art_picture("icons/book")
            ),
            Option(_("Just play"), partial(go, wanted), picture=art_picture("icons/play")),
        ]
        title = _("New to {game}?").format(game=_(TITLES[game].rules.name))
        dialog = Dialog(ui, title, _("A few short steps on the board teach every rule."), options)
        dialog.game = game
        ui.stack.push(dialog)

    def _read_rules(self) -> None:
        self.ui.stack.push(self._routes.rule_book(self._focused_game()))

    def _focused_game(self) -> str | None:
        widgets = self.widgets()
        focused = self.cursor.current(widgets)
        return next((game for game, card in zip(TITLES, widgets, strict=False) if card is focused), None)

    def _read_journey(self) -> None:
        """It is asked for in a tick, and not in `resume`, where it would delay the program's first picture."""
        self._journey = self._journey or self._store.ask(shipped_journey)
        if self._journey.done() and (chapters := self._journey.result()):
            self._chapters = chapters
            self._refresh_agenda()

    def _refresh_agenda(self) -> None:
        self._agenda = Agenda.of(self._store.progress, self._chapters, datetime.date.today())

    def _found(self, unfinished: Match | None, cups: list[Match]) -> None:
        for match in reversed(cups):
            adopt_cup(self._store, match)
        self._party = self._store.parties.unfinished()
        self._unfinished, self._finding = unfinished, None
        self._refresh_agenda()
        if self._wants_to_continue:
            self._continue()
        elif not self._covered_before and self.cursor.key is None:
            self._focus_what_is_next()

    def _focus_what_is_next(self) -> None:
        if self._unfinished or self._party:
            self.cursor.key = CONTINUE.topleft
        elif self._agenda.is_new:
            self.cursor.key = JOURNEY.topleft

    def _continue(self) -> None:
        """While the store is being read, `_unfinished` may be out of date, so the press waits for the answer."""
        if self._finding:
            self._wants_to_continue = True
        elif self._party and (match := self._unfinished):
            options = [
                Option(party_name(self._party), self._open_party, picture=art_picture("icons/trophy")),
                Option(_(match.rules.name), partial(self._open_match, match), picture=art_picture("icons/play")),
            ]
            self.ui.stack.push(Dialog(self.ui, _("Continue"), options=options))
        elif self._party:
            self._open_party()
        elif self._unfinished:
            self._open_match(self._unfinished)

    def _open_match(self, match: Match) -> None:
        self.ui.stack.push(self._routes.match(match))

    def _open_party(self) -> None:
        """The one that is going on, or else a new one."""
        self.ui.stack.push(self._routes.party(self._party.id) if self._party else self._routes.party_setup())

    def _ask_to_quit(self) -> None:
        options = [Option(_("Quit"), self.ui.stack.quit), Option(_("Stay"))]
        self.ui.stack.push(Dialog(self.ui, _("Quit Oddboard?"), options=options))

    def _draw_card(self, game: str, canvas: Canvas, rect: FRect, focus: float) -> None:
        rules, view = TITLES[game].rules, view_of(game)
        rect = rect.move(0, -12 * focus)
        draw_card(canvas, rect, focus, fill=view.tint, radius=26)
        picture = FRect(rect.topleft + Vector2(8), (rect.width - 16, POSTER.height))
        seconds = canvas.ambient.time
        canvas.recall((game, *picture, seconds), lambda: draw_poster(canvas, game, picture, seconds))
        soft, width = mix(CREAM, view.tint, 0.22), rect.width - 24
        canvas.text(_(rules.name), (rect.centerx, rect.bottom - 88), 30, bold=True, width=width)
        canvas.text(other_name(rules), (rect.centerx, rect.bottom - 56), 18, soft, width=width)
        canvas.text(_(view.tagline), (rect.centerx, rect.bottom - 28), 18, soft, width=width)
