"""The assists of whoever sits on one side. A person's go with them, and a guest's last while they stay."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.club.person import Boost
from game.core.language import _
from game.core.match import Side
from game.core.rules import with_seat
from game.scenes.play.handicap_words import boost_name
from game.scenes.preferences import Preferences
from game.table.assist import THREATS, TUTOR, Assist
from game.table.view import view_of
from game.ui.dialog import ROW, Option, Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, SHEET, SIDE_COLOURS, box
from game.ui.scene import Ui
from game.ui.widgets.basic import Choice, Widget
from game.ui.widgets.dials import Switch


def assists_of(games: Sequence[str]) -> list[Assist]:
    views = list(map(view_of, games))
    shared = [TUTOR] if all(view.shows_threats for view in views) else [THREATS, TUTOR]
    return [*(assist for view in views for assist in view.assists), *shared]


def boost_row(rect: FRect, boost: Boost, choose: Callable[[Boost], object]) -> Widget:
    return Choice.among(rect, _("Extra help against people"), list(Boost), boost, boost_name, choose)


class AssistsDialog(Overlay):
    def __init__(self, ui: Ui, preferences: Preferences, side: Side, assists: Sequence[Assist]) -> None:
        super().__init__(ui)
        self._preferences = preferences
        self._side = side
        self._person = preferences.current.players[side].person
        self._assists = assists
        self._card = box((SHEET.centerx, 340), 720, 200 + ROW * (len(assists) + bool(self._person)))

    def widgets(self) -> list[Widget]:
        card, off = self._card, self._off
        widgets: list[Widget] = []
        for index, assist in enumerate(self._assists):
            rect = FRect(card.left + 28, card.top + 116 + ROW * index, card.width - 56, ROW - 6)
            widgets.append(Switch.of(rect, _(assist.label), assist.id not in off, partial(self._switch, assist)))
        if self._person:
            people, rect = self._preferences.people, widgets[-1].rect.move(0, ROW)
            boost = people.by_id[self._person].boost
            widgets.append(boost_row(rect, boost, lambda to: people.change(self._person, boost=to)))
        return [*widgets, self.button(box((card.centerx, card.bottom - 46), 220, 46), Option(_("Done")))]

    def draw(self, canvas: Canvas) -> None:
        card = self._card
        draw_dialog(canvas, card, _("Assists"), SIDE_COLOURS[self._side])
        note = _("Switch them off for the stronger player, to even the game.")
        canvas.text(note, (card.centerx, card.top + 90), 20, DIM, width=card.width - 56)

    @property
    def _off(self) -> frozenset[str]:
        settings = self._preferences.current
        return settings.roster[self._person].assists_off if self._person else settings.assists_off[self._side]

    def _switch(self, assist: Assist, on: bool) -> None:
        off = self._off - {assist.id} if on else self._off | {assist.id}
        if self._person:
            self._preferences.people.change(self._person, assists_off=off)
        else:
            self._preferences.change(assists_off=with_seat(self._preferences.current.assists_off, self._side, off))
