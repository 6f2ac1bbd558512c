"""The page of the current person: their figure and name on the left, and tabs of all that they have done."""

import datetime
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.club.person import FIRST, Person, same_name
from game.club.results import PersonResult
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Player, Side
from game.core.registry import TITLES
from game.learn.training import Training
from game.scenes.backdrop import FairScene
from game.scenes.club.person.games_tab import GamesTab
from game.scenes.club.person.ideas_tab import IdeasTab
from game.scenes.club.person.rivals_tab import RivalsTab
from game.scenes.club.person.tabs import AREA, GAP, Tab
from game.scenes.club.person.trophies_tab import TrophiesTab
from game.scenes.club.person.wardrobe_tab import WardrobeTab
from game.scenes.journey.traveller import Traveller
from game.scenes.learn.shelf import Shelf
from game.scenes.learn.streak import streak_label
from game.scenes.people.avatars import AvatarChooser
from game.scenes.people.naming import ask_new_name
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.store import Store
from game.table.figures.cast import person_look
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, NIGHT, SHORTCUTS_Y, TINT
from game.ui.input.actions import STEPS, Action, Input, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_banner, draw_card

CARD = FRect(32, 32, 296, AREA.bottom - 32)
PLATE = FRect(CARD.left + 14, CARD.top + 252, CARD.width - 28, 60)
BUTTONS = [FRect(PLATE.left, CARD.bottom - 192 + 60 * row, PLATE.width, 54) for row in range(3)]
TABS = FRect(AREA.left, CARD.top, AREA.width, 56)


class PersonPage(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, store: Store, wardrobe: bool = False) -> None:
        """If `wardrobe`, it opens on that tab."""
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._store = store
        self._people = store.people
        self._open = 0
        """The index of the tab."""
        self._removed: Person | None = None
        self._sorting: Future[list[PersonResult]] | None = store.ask(store.results.sort_old_draws)
        self._figure = Figure(person_look(self.person), Side.AMBER, PLATE.midtop)
        self._figure.settle()
        self._read()
        self.cursor.key = self._games.open_tile.topleft
        if wardrobe:
            self._open = len(self._tabs) - 1
            self.cursor.key = AREA.topleft

    @property
    def person(self) -> Person:
        return self._preferences.current.current_person

    def resume(self) -> None:
        self._ideas.read()
        self._figure.react(Mood.WAVE)

    def widgets(self) -> list[Widget]:
        tabs = [
            Button(
                rect, _(tab.label), partial(self._show, index), index == self._open, art_picture(f"icons/{tab.icon}")
            )
            for index, (tab, rect) in enumerate(zip(self._tabs, row_of(len(self._tabs), TABS, GAP), strict=True))
        ]
        return [*tabs, *self._tabs[self._open].widgets(), *self._person_buttons()]

    def shortcuts(self) -> list[Shortcut]:
        on_animal = self._games.level_of(self._focused) is not None
        shortcuts = [Shortcut(Action.CONFIRM, _("Challenge") if on_animal else _("Choose"), self.confirm)]
        if not self.ui.devices.on_keyboard:
            shortcuts += [
                Shortcut(action, "", partial(self._show, self._open + step)) for action, step in STEPS.items()
            ]
        if self._removed:
            shortcuts.append(Shortcut(Action.UNDO, "", self._undo_removal))
        return [*shortcuts, *self.ways_back(_("Back"))]

    def handle(self, event: Input) -> bool:
        used = super().handle(event)
        self._games.follow(self._focused)
        return used

    def update(self) -> None:
        super().update()
        if self._sorting and self._sorting.done():
            results, self._sorting = self._sorting.result(), None
            self._note_old_draws(results)
        if self._shown != self.person:
            self._read()
        self._figure.tick(TICK)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_card(canvas)
        self._tabs[self._open].draw(canvas, self._focused)
        if self._journey_stars and isinstance(self._tabs[self._open], GamesTab | RivalsTab | TrophiesTab):
            note = _("Wins on the Journey are not counted here.")
            canvas.text(note, (AREA.right, SHORTCUTS_Y), 17, align="right", width=400, outline=NIGHT)

    @property
    def _focused(self) -> Widget | None:
        return self.cursor.current(self.widgets())

    def _read(self) -> None:
        """Make the tabs, for whoever is the current person now."""
        self._shown = person = self.person
        progress = self._people.progress(person.id)
        shelves = {game: Shelf(game, progress, self.ui.toasts) for game in TITLES}
        self._games = GamesTab(progress, shelves, self._challenge)
        self._trophies = TrophiesTab(progress, shelves.values(), len(self._store.parties.won_by(person.id)))
        self._ideas = IdeasTab(self.ui, self._routes, Training(progress), shelves)
        self._journey_stars = Traveller(progress).total
        wardrobe = WardrobeTab(person, self._journey_stars, self._dress, partial(self.ui.toasts.show, passing=True))
        self._tabs: list[Tab] = [self._games, self._ideas, RivalsTab(self._people, person), self._trophies, wardrobe]
        self._streak = progress.streak(datetime.date.today())
        self._figure.look = person_look(person)
        if self._removed and any(same_name(self._removed.label, other.label) for other in self._people.everyone):
            self._removed = None

    def _note_old_draws(self, results: list[PersonResult]) -> None:
        for result in results:
            self._people.progress(FIRST).note_result(result)
        if results:
            self._sorting = self._store.ask(self._store.results.sort_old_draws)
            self._read()
            self._games.follow(self._focused)

    def _change_player(self) -> None:
        self.ui.stack.push(self._routes.who_is_here())

    def _person_buttons(self) -> list[Widget]:
        ui, person = self.ui, self.person
        rename, look = row_of(2, BUTTONS[1], 8)
        buttons: list[Widget] = [
            Button(BUTTONS[0], _("Change player"), self._change_player, picture=art_picture("icons/person")),
            Button(rename, _("Rename") if person.name else _("Name"), partial(ask_new_name, ui, self._people, person)),
            Button(look, _("Look"), self._ask_look),
        ]
        if self._removed:
            return [*buttons, Button(BUTTONS[2], _("Undo removal"), self._undo_removal)]
        return [*buttons, Button(BUTTONS[2], _("Remove"), self._ask_to_remove, enabled=len(self._people.everyone) > 1)]

    def _show(self, tab: int) -> None:
        self._open = tab % len(self._tabs)
        self.cursor.key = self.widgets()[self._open].key

    def _ask_look(self) -> None:
        id = self.person.id
        self.ui.stack.push(
            AvatarChooser(self.ui, self.person.avatar, lambda name: self._people.change(id, avatar=name))
        )

    def _dress(self, outfit: frozenset[str]) -> None:
        self._people.change(self.person.id, outfit=outfit)
        self._figure.react(Mood.GLOAT)

    def _ask_to_remove(self) -> None:
        text = _("The progress is kept. To bring {name} back, add a new player with the same name.")
        options = [Option(_("Cancel")), Option(_("Remove"), self._remove)]
        self.ui.stack.push(Dialog(self.ui, _("Remove this player?"), text.format(name=self.person.label), options))

    def _remove(self) -> None:
        self._removed = self.person
        self._people.remove(self._removed.id)
        self.ui.toasts.show(_("{name} was removed.").format(name=self._removed.label), passing=True)

    def _undo_removal(self) -> None:
        if self._removed:
            self._people.restore(self._removed.id)
            self._preferences.change(person=self._removed.id)
            self._removed = None
            self.ui.toasts.withdraw()
            self._figure.react(Mood.CHEER)

    def _challenge(self, game: str, level: int) -> None:
        self._preferences.seat(Side.AMBER, self.person.player)
        self._preferences.seat(Side.BLUE, Player(level=level))
        self.ui.stack.go_home(self._routes.setup(game))

    def _draw_card(self, canvas: Canvas) -> None:
        draw_card(canvas, CARD)
        draw_banner(canvas, FRect(CARD.left + 2, CARD.top + 2, CARD.width - 4, PLATE.centery - CARD.top), TINT, 20)
        self._figure.still = not canvas.ambient.moving
        self._figure.draw(canvas)
        canvas.rect(PLATE, NIGHT, radius=18, stroke=AMBER, width=4)
        canvas.text(self.person.label, PLATE.center, 30, bold=True, width=PLATE.width - 28, elide=True)
        trophies = self._trophies.trophies
        won = _("Trophies {done} / {count}").format(done=sum(each.earned for each in trophies), count=len(trophies))
        for row, (icon, words) in enumerate((("trophy", won), ("flame", streak_label(self._streak)))):
            y = PLATE.bottom + 34 + 42 * row
            canvas.art(f"icons/{icon}", (PLATE.left + 26, y), 32)
            canvas.text(words, (PLATE.left + 54, y), 20, align="left", width=PLATE.width - 58)
