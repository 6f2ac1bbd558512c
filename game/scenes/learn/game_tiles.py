"""The column of games on the left of Learn and of Puzzles."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.language import _
from game.core.registry import TITLES
from game.table.poster import draw_poster, poster_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, GOOD, NIGHT, RAISED
from game.ui.input.actions import Action, Shortcut
from game.ui.widgets.basic import Custom, Widget
from game.ui.widgets.cards import draw_card

COLUMN = FRect(32, 88, 300, 560)
AREA = FRect(360, 32, 888, 616)
"""What is left for the chosen game."""
GAP = 14


class GameTiles:
    def __init__(
        self,
        games: Sequence[str | None],
        chosen: str | None,
        count: Callable[[str | None], tuple[int, int]],
        on_change: Callable[[], object],
    ) -> None:
        """None stands for a mix of games. `count` gives how much of a game is done, and out of how much."""
        self.chosen = chosen
        self._games = games
        self._count = count
        self._on_change = on_change
        self.recount()

    def recount(self) -> None:
        self._counts = {game: self._count(game) for game in self._games}

    def widgets(self) -> list[Widget]:
        pitch = (COLUMN.height + GAP) / len(self._games)
        rects = (
            FRect(COLUMN.left, COLUMN.top + row * pitch, COLUMN.width, pitch - GAP) for row in range(len(self._games))
        )
        return [
            Custom(rect, name_of(game), partial(self._choose, game), partial(self._draw, game))
            for game, rect in zip(self._games, rects, strict=True)
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.NEXT, _("Next game"), partial(self._step, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._step, -1)),
        ]

    def _step(self, step: int) -> None:
        self._choose(self._games[(self._games.index(self.chosen) + step) % len(self._games)])

    def _choose(self, game: str | None) -> None:
        self.chosen = game
        self._on_change()

    def _draw(self, game: str | None, canvas: Canvas, rect: FRect, focus: float) -> None:
        draw_card(canvas, rect, focus, fill=poster_of(game).tint if game else RAISED, radius=18)
        picture = FRect(rect.left + 10, rect.top + 8, 112, rect.height - 16)
        if game:
            draw_poster(canvas, game, picture)
        else:
            canvas.art("icons/puzzle", picture.center, 64)
        if game == self.chosen:
            canvas.rect(rect, radius=18, stroke=CREAM, width=3, alpha=1 - focus)
            tip = [(rect.right + across, rect.centery + down) for across, down in ((4, -15), (4, 15), (22, 0))]
            canvas.polygon(tip, CREAM)
        done, count = self._counts[game]
        bar = FRect(picture.right + 10, rect.centery + 24, rect.right - picture.right - 26, 8)
        canvas.text(name_of(game), (bar.left, rect.centery - 20), 22, bold=True, align="left", width=bar.width)
        canvas.text(f"{done} / {count}", (bar.left, rect.centery + 8), 18, align="left")
        canvas.rect(bar, NIGHT, radius=4)
        if done:
            canvas.rect(bar.move_to(width=max(8, bar.width * done / count), left=bar.left), GOOD, radius=4)


def name_of(game: str | None) -> str:
    return _(TITLES[game].rules.name) if game else _("A mix")
