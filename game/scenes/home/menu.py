"""The first screen: a living poster for each game, and the way to everything else.

The program starts no sooner than this module is imported, so whatever a press needs is left to `Routes`.
"""

import datetime
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.language import _
from game.core.match import SIDES, Side
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.home.name_tag import name_tag
from game.scenes.home.tiles import Agenda, Tile, draw_more
from game.scenes.routes import Routes
from game.storage.store import Store
from game.table.figures.cast import Look, look_of
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.table.poster import POSTER_AREA, draw_poster, other_name, poster_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, SHEET, mix
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Scene, Ui, draw_logo
from game.ui.widgets.basic import Custom, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card

if TYPE_CHECKING:
    from game.scenes.home.agenda import Findings
    from game.scenes.play.worlds import NextWorld

CARDS = FRect(48, 208, 1184, 344)
JOURNEY, CONTINUE, DAILY, PARTY, MORE = (
    FRect(left, 572, width, 84) for left, width in ((48, 330), (388, 190), (588, 228), (826, 196), (1032, 200))
)
"""With nothing to continue, the Journey takes that place too."""
FIGURE_SCALE = 0.8
FIGURE_BASES = (Vector2(188, CARDS.top + 4), Vector2(1092, CARDS.top + 4))
PREPARE_AFTER = 0.3
"""Seconds without input, after which the world of the game in focus is made ahead."""
SETTLING = 1
"""Seconds from the start in which a thread is still importing the worlds."""
ATTRACT_AFTER = 45
"""Seconds."""


class MenuScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._agenda = Agenda()
        self._outdated = True
        """Whether the agenda has to be read again."""
        self._finding: Future[Findings] | None = None
        self._waiting_press: Callable[[], None] | None = None
        """One that depends on the agenda, and came while that was out of date."""
        self._covered_before = False
        self._resumed_at = 0.0
        self._next_world: NextWorld | None = None
        self._figures = [
            Figure(self._look(side), side, FIGURE_BASES[side] / FIGURE_SCALE, faces_left=bool(side)) for side in SIDES
        ]

    @property
    def ticks_per_frame(self) -> int:
        return 1 if self.ui.devices.idle < 1 else 3

    @property
    def _chooses_focus(self) -> bool:
        """At the start, until the player moves it, the focus goes to what is next on the agenda."""
        return not self._covered_before and self.cursor.key is None

    def resume(self) -> None:
        self._outdated = True
        # At the start, this would delay the program's first picture. So it is left to the first tick.
        if self.age:
            self._finding = self._ask_the_store()
            self._agenda = self._agenda._replace(party=self._store.parties.unfinished())
        self._waiting_press = None
        self._resumed_at = self.age
        # Other screens' scenery may have pushed the prepared world out of the cache.
        self._next_world = None
        for figure in self._figures:
            figure.react(Mood.WAVE)

    def suspend(self) -> None:
        self._covered_before = True

    def confirm(self) -> None:
        if self._outdated and self._chooses_focus:
            self._waiting_press = self.confirm
        else:
            super().confirm()

    def widgets(self) -> list[Widget]:
        cards = [
            Custom(rect, _(title.rules.name), partial(self._pick, game), partial(self._draw_card, game))
            for rect, (game, title) in zip(row_of(len(TITLES), CARDS, 20), TITLES.items(), strict=True)
        ]
        who = name_tag(self._store.settings.current_person, lambda: self._open(self._routes.who_is_here()))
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
        if self._outdated:
            self._update_agenda()
        idle = min(self.ui.devices.idle, self.age - self._resumed_at)
        if idle > ATTRACT_AFTER and self.ui.window.in_front and not self.ui.reduced_motion:
            self._open(self._routes.attract())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_logo(canvas, (SHEET.centerx, 92), 100)
        canvas.text(_("Four original board games by Ejsoon"), (SHEET.centerx, 166), 22)
        with canvas.placed(scale=FIGURE_SCALE):
            for figure in self._figures:
                figure.still = not canvas.ambient.moving
                figure.draw(canvas)
        if self.ui.devices.idle > PREPARE_AFTER and self.age > SETTLING:
            self._prepare_world(canvas)

    def _prepare_world(self, canvas: Canvas) -> None:
        from game.scenes.play.worlds import NextWorld

        self._next_world = self._next_world or NextWorld(lambda: self._store.settings)
        self._next_world.prepare(canvas, self._focused_game(), self._store.settings.starter)

    def _tiles(self) -> list[Widget]:
        agenda, routes = self._agenda, self._routes
        waiting = agenda.to_continue
        room = JOURNEY if waiting else JOURNEY.union(CONTINUE)
        journey = Tile(room, _("Journey"), lambda: self._open(routes.journey()), note=agenda.journey)
        journey.picture, journey.flag, journey.stars = agenda.draw_animal, agenda.whereabouts, agenda.stars
        resume = Tile(CONTINUE, _("Continue"), self._continue, picture=art_picture("icons/play"), note=waiting)
        daily = Tile(DAILY, _("Today's puzzle"), lambda: self._open(routes.todays_puzzle()), note=agenda.streak)
        daily.picture = agenda.draw_flame
        return [
            journey,
            *([resume] if waiting else []),
            daily,
            Tile(PARTY, _("Party"), self._open_party, picture=art_picture("icons/trophy"), note=_("For two to eight")),
            Tile(MORE, _("More"), lambda: self._open(routes.more()), picture=draw_more, note=_("Learn, settings…")),
        ]

    def _look(self, side: Side) -> Look:
        """The current person stands on the left, and their last opponent on the right."""
        settings = self._store.settings
        current = settings.current_person.player
        if side is Side.AMBER:
            return look_of(current, side, settings)
        opposite = Side.AMBER if settings.players[Side.BLUE] == current else Side.BLUE
        return look_of(settings.players[opposite], opposite, settings)

    def _open(self, scene: Scene) -> None:
        self.ui.stack.push(scene)

    def _pick(self, game: str) -> None:
        self._open(self._routes.game(game))

    def _read_rules(self) -> None:
        self._open(self._routes.rule_book(self._focused_game()))

    def _focused_game(self) -> str | None:
        widgets = self.widgets()
        focused = self.cursor.current(widgets)
        return next((game for game, card in zip(TITLES, widgets, strict=False) if card is focused), None)

    def _ask_the_store(self) -> "Future[Findings]":
        return self._store.ask(partial(_read_findings, self._store))

    def _update_agenda(self) -> None:
        self._finding = self._finding or self._ask_the_store()
        if not self._finding.done():
            return
        self._agenda = self._finding.result().agenda(self._store, datetime.date.today())
        self._outdated = False
        if self._chooses_focus:
            self._focus_what_is_next()
        if self._waiting_press:
            self._waiting_press()

    def _focus_what_is_next(self) -> None:
        if self._agenda.to_continue:
            self.cursor.key = CONTINUE.topleft
        elif self._agenda.is_new:
            self.cursor.key = JOURNEY.topleft

    def _continue(self) -> None:
        if self._outdated:
            self._waiting_press = self._continue
        elif self._agenda.to_continue:
            self._open(self._routes.carry_on(self._agenda.match, self._agenda.party))

    def _open_party(self) -> None:
        """The one that is going on, or else a new one."""
        self._open(self._routes.carry_on(None, self._store.parties.unfinished()))

    def _ask_to_quit(self) -> None:
        options = [Option(_("Quit"), self.ui.stack.quit), Option(_("Stay"))]
        self._open(Dialog(self.ui, _("Quit Oddboard?"), options=options))

    def _draw_card(self, game: str, canvas: Canvas, rect: FRect, focus: float) -> None:
        rules, poster = TITLES[game].rules, poster_of(game)
        rect = rect.move(0, -12 * focus)
        draw_card(canvas, rect, focus, fill=poster.tint, radius=26)
        picture = FRect(rect.topleft + Vector2(8), (rect.width - 16, POSTER_AREA.height))
        seconds = canvas.ambient.time
        canvas.recall((game, *picture, seconds), lambda: draw_poster(canvas, game, picture, seconds))
        soft, width = mix(CREAM, poster.tint, 0.22), rect.width - 24
        canvas.text(_(rules.name), (rect.centerx, rect.bottom - 88), 30, bold=True, width=width)
        canvas.text(other_name(rules), (rect.centerx, rect.bottom - 56), 18, soft, width=width)
        canvas.text(_(poster.tagline), (rect.centerx, rect.bottom - 28), 18, soft, width=width)


def _read_findings(store: Store) -> "Findings":
    """It runs on the disk thread, and so does the import."""
    from game.scenes.home.agenda import Findings

    return Findings.read(store)
