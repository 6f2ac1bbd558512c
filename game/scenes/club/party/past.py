"""The list of past nights."""

from functools import partial

from pygame import FRect

from game.club.party import Party
from game.club.standings import standings
from game.core.language import _
from game.scenes.backdrop import FairScene
from game.scenes.club.party.figures import member_look
from game.scenes.club.party.podium import PodiumScene
from game.scenes.club.party.words import party_name, verdict
from game.scenes.routes import Routes
from game.storage.parties import Parties
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, SHEET, box
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Custom, Widget
from game.ui.widgets.cards import draw_card
from game.ui.widgets.pages import paged, pager

FIRST_ROW = FRect(140, 100, 1000, 82)
PITCH = 96
PER_PAGE = 5
PAGER = box((SHEET.centerx, 610), 260, 50)
MOST_FACES = 8


class PastNightsScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, parties: Parties) -> None:
        super().__init__(ui)
        self._routes = routes
        self._parties = parties
        self._pages = paged(parties.latest(), PER_PAGE)
        self._page = 0

    def resume(self) -> None:
        self._pages = paged(self._parties.latest(), PER_PAGE)
        self._page = min(self._page, len(self._pages) - 1)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [
            Custom(FIRST_ROW.move(0, PITCH * row), verdict(party), partial(self._open, party), partial(_draw, party))
            for row, party in enumerate(self._pages[self._page])
        ]
        if len(self._pages) > 1:
            widgets.append(pager(PAGER, self._page, len(self._pages), self._turn))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Past nights"))

    def _turn(self, page: int) -> None:
        self._page = page

    def _open(self, party: Party) -> None:
        if party.finished:
            self.ui.stack.push(PodiumScene(self.ui, self._routes, party, risen=True))
        else:
            self.ui.stack.push(self._routes.party(party.id))


def _draw(party: Party, canvas: Canvas, rect: FRect, focus: float) -> None:
    draw_card(canvas, rect, focus)
    canvas.art("icons/trophy" if party.finished else "icons/play", (rect.left + 44, rect.centery), 48)
    left = rect.left + 84
    canvas.text(verdict(party), (left, rect.centery - 13), 24, bold=True, align="left", width=440, elide=True)
    canvas.text(f"{party_name(party)} · {party.date}", (left, rect.centery + 18), 18, DIM, align="left")
    places = standings(party)[:MOST_FACES]
    for index, place in enumerate(places):
        x = rect.right + 10 - 56 * (len(places) - index)
        mood = Mood.CHEER if place.rank == 1 and party.finished else Mood.CALM
        draw_portrait(canvas, member_look(place.member), (x, rect.top + 32), 50, mood)
        canvas.text(str(place.points), (x, rect.bottom - 15), 18, bold=True)
