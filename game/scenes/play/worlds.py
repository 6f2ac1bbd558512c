"""A game's world away from the table: behind its set-up, and made ahead of the screen that needs it."""

from collections.abc import Callable

from game.core.match import Player, Side
from game.scenes.play import starting
from game.storage.settings import Settings
from game.table.board_view import AnyBoardView
from game.table.host import Host
from game.table.view import board_for
from game.ui.gfx.canvas import Canvas


def waiting_board(game: str, settings: Callable[[], Settings], starter: Side) -> AnyBoardView:
    """A silent board before the first move. Its world is the one that a match with this starter has."""
    match = starting.new_match(game, starting.deal(game, fair=False), (Player(), Player()), starter)
    return board_for(match, Host(settings))


class NextWorld:
    """Has a thread make the scenery of the game that is likely to open next."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._prepared: tuple[str, Side, tuple[int, int]] | None = None

    def prepare(self, canvas: Canvas, game: str | None, starter: Side) -> None:
        """It may be called every frame."""
        if game and not canvas.loading and self._prepared != (game, starter, canvas.size):
            self._prepared = game, starter, canvas.size
            with canvas.preparing():
                waiting_board(game, self._settings, starter).draw_world(canvas)
