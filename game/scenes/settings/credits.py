"""Who made the games, and whose work is inside the program."""

import math
import textwrap
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game import __version__
from game.core.language import _
from game.core.licences import Work, all_notices, works
from game.scenes.backdrop import FairScene
from game.storage.exports import Receipt, export
from game.storage.store import Store
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, RAISED
from game.ui.input.actions import Action, Input, Scroll, Shortcut
from game.ui.scene import Ui, draw_heading, draw_logo
from game.ui.widgets.basic import Button, Custom, Widget, row_of
from game.ui.widgets.cards import draw_card

DESIGNER = "尹卂 (Ejsoon)"
MAKERS = FRect(32, 100, 420, 548)
LIBRARIES = FRect(472, 100, 776, 548)
WORKS = FRect(486, 148, 748, 434)
SAVE = FRect(680, 586, 360, 52)

PAGE = FRect(190, 100, 900, 540)
LINES = 21
LETTERS = 82
WHEEL_LINES = 3


class CreditsScene(FairScene):
    def __init__(self, ui: Ui, store: Store) -> None:
        super().__init__(ui)
        self._store = store
        self._saving: Future[Receipt] | None = None

    def widgets(self) -> list[Widget]:
        pitch = WORKS.height / math.ceil(len(works()) / 2)
        cards: list[Widget] = []
        for index, work in enumerate(works()):
            row = FRect(WORKS.left, WORKS.top + index // 2 * pitch, WORKS.width, pitch - 6)
            rect = row_of(2, row, 10)[index % 2]
            cards.append(Custom(rect, work.name, partial(self._read, work), partial(_draw_work, work)))
        return [*cards, Button(SAVE, _("Save all the licences"), self._save)]

    def update(self) -> None:
        super().update()
        if self._saving and self._saving.done():
            receipt, self._saving = self._saving.result(), None
            self.ui.stack.push(Dialog(self.ui, _("Save all the licences"), receipt.text, [Option(_("OK"))]))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Credits"))
        draw_card(canvas, MAKERS, radius=26)
        draw_card(canvas, LIBRARIES, radius=26)
        middle, width = MAKERS.centerx, MAKERS.width - 56
        canvas.art("icon", (middle, 184), 112)
        draw_logo(canvas, (middle, 280), 52)
        canvas.text(__version__, (middle, 324), 18, DIM)
        canvas.text(_("The games were designed by"), (middle, 400), 22, width=width)
        canvas.text(DESIGNER, (middle, 448), 42, AMBER, bold=True, width=width)
        note = _("The Chinese translations are model-written.")
        canvas.paragraph(note, FRect(MAKERS.left + 28, 540, width, 80), 18, DIM, align="centre", middle=True)
        invitation = _("Fonts and libraries. Choose one to read its licence.")
        canvas.text(invitation, (WORKS.left + 8, 125), 20, align="left", width=WORKS.width)

    def _read(self, work: Work) -> None:
        self.ui.stack.push(LicenceScene(self.ui, work))

    def _save(self) -> None:
        self._saving = self._store.ask(lambda: export("oddboard-licences.txt", all_notices().encode()))


class LicenceScene(FairScene):
    def __init__(self, ui: Ui, work: Work) -> None:
        super().__init__(ui)
        self._work = work
        self._lines = [piece for line in work.notice().splitlines() for piece in textwrap.wrap(line, LETTERS) or [""]]
        self._top = 0

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.PREVIOUS, _("Previous page"), partial(self._scroll, -LINES)),
            Shortcut(Action.NEXT, _("Next page"), partial(self._scroll, LINES)),
            Shortcut(Action.LEFT, "", partial(self._scroll, -LINES)),
            Shortcut(Action.RIGHT, "", partial(self._scroll, LINES)),
            Shortcut(Action.UP, "", partial(self._scroll, -WHEEL_LINES)),
            Shortcut(Action.DOWN, "", partial(self._scroll, WHEEL_LINES)),
            *self.ways_back(_("Back")),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Scroll):
            self._scroll(WHEEL_LINES * event.step)
            return True
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, self._work.name, self._work.licence, width=1000)
        draw_card(canvas, PAGE)
        for index, line in enumerate(self._lines[self._top : self._top + LINES]):
            at = (PAGE.left + 28, PAGE.top + 30 + 24 * index)
            canvas.text(line, at, 18, align="left", width=PAGE.width - 72)
        if self._last_top:
            track = FRect(PAGE.right - 24, PAGE.top + 20, 8, PAGE.height - 40)
            length = max(32, track.height * LINES / len(self._lines))
            travelled = (track.height - length) * self._top / self._last_top
            canvas.rect(track, RAISED, radius=4)
            canvas.rect(FRect(track.left, track.top + travelled, track.width, length), AMBER, radius=4)

    @property
    def _last_top(self) -> int:
        return max(0, len(self._lines) - LINES)

    def _scroll(self, lines: int) -> None:
        self._top = min(max(0, self._top + lines), self._last_top)


def _draw_work(work: Work, canvas: Canvas, rect: FRect, focus: float) -> None:
    canvas.rect(rect, NIGHT, radius=14)
    canvas.rect(rect, radius=14, stroke=AMBER, width=3, alpha=focus)
    left, width = rect.left + 16, rect.width - 28
    canvas.text(work.name, (left, rect.centery - 11), 18, AMBER if focus > 0.5 else CREAM, bold=True, align="left")
    canvas.text(work.licence, (left, rect.centery + 12), 16, DIM, align="left", width=width)
