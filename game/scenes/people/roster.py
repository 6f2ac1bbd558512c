"""The chooser of who plays: someone in the roster, a new person, a guest or an animal. Each is one press."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bots.levels import bot_name
from game.club.results import Rung
from game.core.language import _
from game.core.match import BOT_LEVELS, Player, Side
from game.scenes.people.avatars import draw_tile
from game.scenes.people.naming import ask_new_person
from game.scenes.people.star import draw_star
from game.scenes.preferences import Preferences
from game.storage.people import People
from game.table.figures.cast import animal, person_look
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.dialog import Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, NIGHT, SHEET, SIDE_COLOURS, Point, box
from game.ui.scene import Ui
from game.ui.widgets.basic import Custom, Widget, row_of
from game.ui.widgets.cards import draw_tick
from game.ui.widgets.pages import paged

WIDTH = 712
MARGIN = 20
BANNER = 84
TILE_HEIGHT = 112
ANIMALS_HEIGHT = 156
PER_ROW = 6
MOST_ROWS = 3
GAP = 8


class Tile(NamedTuple):
    label: str
    run: Callable[[], object]
    player: Player | None = None
    sign: str = ""
    """Drawn in place of a portrait."""


class Roster(Overlay):
    """`choose` is called once it has closed. A guest is `Player()`, and a person is their `Person.player`."""

    def __init__(
        self,
        ui: Ui,
        people: People,
        choose: Callable[[Player], object],
        *,
        ticked: Collection[Player] = (),
        guest: bool = True,
        ladder: dict[int, Rung] | None = None,
        side: Side | None = None,
    ) -> None:
        """With a `ladder`, even an empty one, it offers the animals too, and shows their stars.

        With a `side`, the screen below goes on undimmed, and can show whoever is `pointed_at` there.
        """
        super().__init__(ui)
        self.side = side
        self._people = people
        self._choose = choose
        self._ticked = ticked
        self._guest = guest
        self._ladder = ladder
        if side is not None:
            self.dimming, self.pauses = 0, False
        self._page = next((number for number, page in enumerate(self._pages()) if self._any_ticked(page)), 0)
        self.cursor.key = next((rect.topleft for rect, tile in self._places() if tile.player in ticked), None)

    @property
    def pointed_at(self) -> Player | None:
        focused = self.cursor.current(self.widgets())
        return next((tile.player for rect, tile in self._places() if focused and rect == focused.rect), None)

    def widgets(self) -> list[Widget]:
        return [Custom(rect, tile.label, tile.run, partial(self._draw_tile, tile)) for rect, tile in self._places()]

    def draw(self, canvas: Canvas) -> None:
        card = self._card
        draw_dialog(canvas, card, _("Who plays?"), CREAM if self.side is None else SIDE_COLOURS[self.side])
        if self._ladder is not None:
            at = card.left + MARGIN + 4, self._animal_row.top - 20
            canvas.text(_("Animals, from gentle to fierce"), at, 20, DIM, bold=True, align="left")

    @property
    def _card(self) -> FRect:
        rows = math.ceil(len(self._pages()[0]) / PER_ROW)
        height = BANNER + rows * (TILE_HEIGHT + GAP) - GAP + MARGIN + ANIMALS_HEIGHT * (self._ladder is not None)
        return box((SHEET.centerx, 340), WIDTH, height)

    @property
    def _animal_row(self) -> FRect:
        card = self._card
        return FRect(card.left + MARGIN, card.bottom - MARGIN - TILE_HEIGHT, WIDTH - 2 * MARGIN, TILE_HEIGHT)

    def _pages(self) -> list[list[Tile]]:
        """Every page ends with the same few tiles. If there are several pages, the last of those turns to the next."""
        people = [self._tile(person.label, person.player) for person in self._people.everyone]
        others = [self._tile(_("Guest"), Player(), "?")] if self._guest else []
        others.append(Tile(_("New"), self._add, sign="+"))
        if len(people) + len(others) > PER_ROW * MOST_ROWS:
            others.append(Tile(_("More"), self._turn_page, sign="…"))
        room = PER_ROW * MOST_ROWS - len(others)
        return [[*page, *others] for page in paged(people, room)]

    def _places(self) -> list[tuple[FRect, Tile]]:
        card, pages, places = self._card, self._pages(), []
        first_row = FRect(card.left + MARGIN, card.top + BANNER, WIDTH - 2 * MARGIN, TILE_HEIGHT)
        spare = max(0, PER_ROW - len(pages[0])) * (first_row.width + GAP) / PER_ROW
        columns = row_of(PER_ROW, first_row.move(spare / 2, 0), GAP)
        for index, tile in enumerate(pages[self._page % len(pages)]):
            row, column = divmod(index, PER_ROW)
            places.append((columns[column].move(0, row * (TILE_HEIGHT + GAP)), tile))
        if self._ladder is not None:
            animals = [self._tile(bot_name(level), Player(level=level)) for level in BOT_LEVELS]
            places += zip(row_of(len(animals), self._animal_row, GAP), animals, strict=True)
        return places

    def _tile(self, label: str, player: Player, sign: str = "") -> Tile:
        return Tile(label, partial(self._pick, player), player, sign)

    def _any_ticked(self, tiles: list[Tile]) -> bool:
        return any(tile.player in self._ticked for tile in tiles)

    def _turn_page(self) -> None:
        self._page += 1
        self.cursor.key = next(rect.topleft for rect, tile in self._places() if tile.run == self._turn_page)

    def _add(self) -> None:
        ask_new_person(self.ui, self._people, lambda person: self._pick(person.player))

    def _pick(self, player: Player) -> None:
        self.ui.stack.leave(self)
        self._choose(player)

    def _draw_tile(self, tile: Tile, canvas: Canvas, rect: FRect, focus: float) -> None:
        rect = draw_tile(canvas, rect, focus)
        face, mood = (rect.centerx, rect.top + 46), Mood.CHEER if focus > 0.5 else Mood.CALM
        if tile.player and (level := tile.player.level):
            draw_portrait(canvas, animal(level), face, 72, mood)
            canvas.text(str(level), (rect.centerx - 16, rect.bottom - 18), 20, bold=True)
            draw_star(canvas, (self._ladder or {}).get(level, Rung()), (rect.centerx + 12, rect.bottom - 19), 26)
        else:
            if tile.player and tile.player.person:
                draw_portrait(canvas, person_look(self._people.by_id[tile.player.person]), face, 80, mood)
            else:
                _draw_sign(canvas, tile.sign, face)
            canvas.text(tile.label, (rect.centerx, rect.bottom - 16), 18, bold=True, width=rect.width - 10, elide=True)
        if tile.player in self._ticked:
            draw_tick(canvas, (rect.right - 7, rect.top + 7), True, NIGHT)


def who_is_here(ui: Ui, preferences: Preferences) -> Roster:
    """Choose the current person. A guest is not offered, since their lessons and puzzles would not be kept."""

    def choose(player: Player) -> None:
        preferences.switch_to(preferences.people.by_id[player.person])

    return Roster(ui, preferences.people, choose, ticked=[preferences.current.current_person.player], guest=False)


def _draw_sign(canvas: Canvas, sign: str, centre: Point) -> None:
    canvas.circle(centre, 30, NIGHT, stroke=DIM, width=3, dash=6)
    canvas.text(sign, centre, 36, bold=True)
