"""The matches of a night: who beat whom, and in which game."""

from pygame import FRect

from game.club.party import Fixture, Party
from game.core.language import _
from game.core.registry import TITLES
from game.scenes.club.party.words import member_name, result_sentence
from game.ui.dialog import Option, Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, NIGHT, SHEET, box
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.pages import paged, pager

WIDTH = 900
PITCH = 44
PER_PAGE = 10


class MatchList(Overlay):
    def __init__(self, ui: Ui, party: Party) -> None:
        super().__init__(ui)
        self._party = party
        self._pages = paged(party.results, PER_PAGE)
        self._page = 0
        self._card = box((SHEET.centerx, 340), WIDTH, 156 + PITCH * min(PER_PAGE, len(party.results)))

    def widgets(self) -> list[Widget]:
        rect = box((SHEET.centerx, self._card.bottom - 42), 220, 46)
        if len(self._pages) == 1:
            return [self.button(rect, Option(_("Done")))]
        return [pager(rect, self._page, len(self._pages), self._turn)]

    def draw(self, canvas: Canvas) -> None:
        card, first = self._card, self._page * PER_PAGE
        draw_dialog(canvas, card, _("Matches"))
        for index, result in enumerate(self._pages[self._page]):
            row = FRect(card.left + 24, card.top + 80 + PITCH * index, WIDTH - 48, PITCH - 5)
            canvas.rect(row, NIGHT, radius=12)
            canvas.text(str(first + index + 1), (row.left + 26, row.centery), 18, DIM, bold=True)
            game = _(TITLES[result.game].rules.name)
            canvas.text(game, (row.left + 56, row.centery), 18, DIM, align="left", width=150)
            words, at = self._words(result), (row.left + 216, row.centery)
            canvas.text(words, at, 20, bold=True, align="left", width=row.width - 228, elide=True)

    def _words(self, result: Fixture) -> str:
        party, words = self._party, [result_sentence(self._party, result)]
        for id in result.members:
            if result not in party.counted_for(id):
                words.append(_("no points for {name}").format(name=member_name(party.member(id))))
        return " · ".join(words)

    def _turn(self, page: int) -> None:
        self._page = page
