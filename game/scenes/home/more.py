"""The screens that have no button of their own on the home screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import _
from game.scenes.home.tiles import Tile
from game.scenes.routes import Routes
from game.scenes.study.new_study import offer_new_study
from game.storage.store import Store
from game.ui.dialog import Overlay, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET, box
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import Widget, art_picture, row_of

CARD = box((SHEET.centerx, 340), 760, 372)
ROWS = [FRect(CARD.left + 20, CARD.top + 84 + 92 * row, CARD.width - 40, 82) for row in range(3)]


class MoreDialog(Overlay):
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        super().__init__(ui)
        self._routes = routes
        self._store = store

    def widgets(self) -> list[Widget]:
        routes = self._routes
        entries: list[tuple[str, str, str, Callable[[], object]]] = [
            (_("Learn"), _("Lessons and the rule book"), "book", partial(self._open, routes.learn)),
            (_("Puzzles"), _("As hard as suits you"), "puzzle", partial(self._open, routes.puzzles)),
            (_("Study"), _("Explore any position"), "lens", self._study),
            (_("My games"), _("Saved matches and studies"), "album", partial(self._open, routes.my_games)),
            (_("My page"), _("Ratings, trophies, wardrobe"), "star", partial(self._open, routes.person_page)),
            (_("Settings"), _("Language, sound, display"), "gear", partial(self._open, routes.settings)),
        ]
        rects = (rect for row in ROWS for rect in row_of(2, row, 12))
        return [
            Tile(rect, label, run, picture=art_picture(f"icons/{icon}"), note=note)
            for rect, (label, note, icon, run) in zip(rects, entries, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, CARD, _("More"))

    def _open(self, route: Callable[[], Scene]) -> None:
        self.ui.stack.replace(self, route())

    def _study(self) -> None:
        self.ui.stack.pop()
        offer_new_study(self.ui, self._routes, self._store)
