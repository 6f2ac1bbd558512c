"""Bots play one game after another behind an idle menu. Nothing is saved, and any input ends it."""

from random import Random

from game.bots.worker import Worker
from game.core.language import _
from game.core.match import Player
from game.core.registry import TITLES
from game.scenes.play import starting
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.table.bubbles import Speech
from game.table.buttons import CORNER
from game.table.scene import TableScene
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, NIGHT, box
from game.ui.input.actions import Input, Shortcut
from game.ui.scene import Scene, Ui, draw_logo

LEVELS = (2, 3, 4)
"""Bots that think little, since nobody may be watching."""
LONGEST = 60
"""Seconds of one game."""


class AttractScene(TableScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, worker: Worker, turn: int) -> None:
        """`turn` counts the games shown so far, and so picks the next title."""
        game = list(TITLES)[turn % len(TITLES)]
        one, other = (Player(level=level) for level in Random().sample(LEVELS, 2))
        match = starting.new_match(game, starting.deal(game, fair=False), (one, other))
        super().__init__(ui, match, lambda: preferences.current, worker, routes.rule_book, silent=True)
        self._routes = routes
        self.music = Scene.music
        self._turn = turn
        self._ends_at: float = LONGEST
        self.board.begin()

    @property
    def ticks_per_frame(self) -> int:
        return 2

    def prompt(self) -> Speech | None:
        return None

    def shortcuts(self) -> list[Shortcut]:
        return []

    def handle(self, event: Input) -> bool:
        self.ui.stack.pop()
        # Report the input as unused, so that a dropped file is still imported.
        return False

    def update(self) -> None:
        super().update()
        if self.match.side_to_move is None and self.at_rest:
            self._ends_at = min(self._ends_at, self.age + 2)
        if not self.ui.window.in_front:
            self.ui.stack.pop()
        elif self.age > self._ends_at:
            self.ui.stack.replace(self, self._routes.attract(self._turn + 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_logo(canvas, (CORNER.centerx, CORNER.top + 22), 40)
        invitation = box((CORNER.centerx, CORNER.bottom - 14), CORNER.width - 8, 32)
        canvas.rect(invitation, CREAM, radius=16, stroke=NIGHT)
        canvas.text(_("Press any button to play"), invitation.center, 18, NIGHT, bold=True, width=invitation.width - 16)
