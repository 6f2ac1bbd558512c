"""All that the player has done: lessons, puzzles, the streak, and each game's ladder of bots."""

import datetime
from functools import partial

from pygame import FRect

from game.bots.levels import bot_name
from game.club.results import Rung
from game.core.language import _
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.learn.endings import streak_label
from game.scenes.learn.shelf import Shelf
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.view import view_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, SHEET, mix
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Custom, Widget, draw_card, row_of

AREA = FRect(32, 84, 1216, 540)


class ProgressScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, progress: Progress) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._progress = progress
        pitch = (AREA.height + 12) / len(TITLES)
        self._rows = {
            game: FRect(AREA.left, AREA.top + index * pitch, AREA.width, pitch - 12)
            for index, game in enumerate(TITLES)
        }
        self._ladders = {game: progress.ladder(game) for game in TITLES}
        self._counts = {game: _counts(Shelf(game, progress, ui.toasts)) for game in TITLES}

    def widgets(self) -> list[Widget]:
        return [
            Custom(rect, bot_name(level), partial(self._challenge, game, level), partial(self._draw_rung, game, level))
            for game, row in self._rows.items()
            for rect, level in zip(row_of(len(BOT_LEVELS), _ladder_area(row), 8), BOT_LEVELS, strict=True)
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Challenge"), self.confirm), *self.ways_back(_("Back"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Progress"))
        streak = streak_label(self._progress.streak(datetime.date.today()))
        canvas.text(streak, (SHEET.right - 32, 52), 24, AMBER, bold=True, align="right")
        for game, row in self._rows.items():
            draw_card(canvas, row, fill=view_of(game).tint)
            left = row.left + 22
            canvas.text(_(TITLES[game].rules.name), (left, row.centery - 28), 26, bold=True, align="left", width=230)
            for line, count in enumerate(self._counts[game]):
                canvas.text(count, (left, row.centery + 6 + 26 * line), 18, align="left", width=230)
        widgets = self.widgets()
        if focused := self.cursor.current(widgets):
            row_index, index = divmod(widgets.index(focused), len(BOT_LEVELS))
            canvas.text(
                self._summary(list(TITLES)[row_index], BOT_LEVELS[index]),
                (SHEET.centerx, 648),
                20,
                width=1200,
                outline=NIGHT,
            )

    def _summary(self, game: str, level: int) -> str:
        rung = self._ladders[game].get(level, Rung())
        summary = _("{name}: won {wins}, won with undo or hints {assisted_wins}, drawn {draws}, lost {losses}")
        return summary.format(name=bot_name(level), **vars(rung))

    def _draw_rung(self, game: str, level: int, canvas: Canvas, rect: FRect, focus: float) -> None:
        rung = self._ladders[game].get(level, Rung())
        draw_card(canvas, rect, focus, fill=mix(view_of(game).tint, NIGHT, 0.55), radius=16)
        face = (rect.centerx, rect.centery - 9)
        draw_portrait(canvas, animal(level), face, rect.height - 30, lit=rung != Rung())
        if rung.wins or rung.assisted_wins:
            canvas.art("star" if rung.wins else "star-hollow", (rect.right - 19, rect.top + 19), 30)
        record = f"{rung.wins + rung.assisted_wins} – {rung.draws} – {rung.losses}"
        ink = DIM if rung == Rung() else CREAM
        canvas.text(record, (rect.centerx, rect.bottom - 16), 17, ink, bold=True, width=rect.width - 8, elide=True)

    def _challenge(self, game: str, level: int) -> None:
        self._preferences.change(levels=(None, level))
        self.ui.stack.go_home(self._routes.setup(game))


def _ladder_area(row: FRect) -> FRect:
    return FRect(row.left + 264, row.top + 8, row.width - 274, row.height - 16)


def _counts(shelf: Shelf) -> list[str]:
    lessons, puzzles = shelf.lessons(), shelf.puzzles()
    solved = _("Puzzles {done} / {count}").format(done=sum(map(shelf.is_done, puzzles)), count=len(puzzles))
    helped = shelf.help_note(puzzles)
    return [
        _("Lessons {done} / {count}").format(done=sum(map(shelf.is_done, lessons)), count=len(lessons)),
        f"{solved} · {helped}" if helped else solved,
    ]
