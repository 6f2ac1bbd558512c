"""A position with something to do in it: the base of lessons and puzzles. Nothing here is saved as a match."""

from collections import deque
from concurrent.futures import Future
from typing import Any, NamedTuple

from game.core.controller import TICK, Request
from game.core.language import N_, _
from game.core.match import BOT_LEVELS, Match, Player
from game.core.round import AnyRound
from game.learn.judgement import Judgement
from game.table.marks import MoveMark
from game.table.scene import TableScene
from game.table.tabletop import Prompt
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BAD, BOARD, CREAM, DIM, GOOD, PANELS, SHORTCUTS_Y, box
from game.ui.input.actions import Action, Input, Press, Shortcut
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.dialog import Dialog, Option

ONWARDS = box((PANELS[1].centerx, SHORTCUTS_Y + 4), PANELS[1].width, 44)
"""Beside the footer, which is short whenever this button shows."""
BEFORE_REPLY = 0.4
"""Seconds."""


class Response(NamedTuple):
    judgement: Judgement
    replies: tuple[Any, ...]
    words: str


class Exercise(TableScene):
    """A try is made, judged and answered. A wrong one is then taken back."""

    skip_label = N_("Skip this one")

    def __init__(self, app: App, start: AnyRound, task: str) -> None:
        players = (Player(), Player(_("Opponent"), BOT_LEVELS[-1]))
        super().__init__(app, Match((start,), players, starter=start.position.seat))
        self.judgement: Judgement | None = None
        """Of the last try, once it has been answered."""
        self._task = self._words = task
        self._before_try: Match | None = None
        self._response: Response | None = None
        self._replies: deque[Any] = deque()
        self._waited = 0.0

    # What each kind provides

    def respond(self, tried: AnyRound) -> Response | None:
        """Asked every tick, until it has the answer."""
        raise NotImplementedError

    def right_move(self) -> Any | None:
        raise NotImplementedError

    def succeed(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        """To the next exercise."""
        raise NotImplementedError

    # The table

    @property
    def open_to_moves(self) -> bool:
        return self._before_try is None and super().open_to_moves

    def ask(self, match: Match) -> Request:
        """The other seat moves only in answer to a try."""
        return Future[Any]()

    def commit(self, move: Any) -> None:
        before = self.match
        super().commit(move)
        self._before_try, self.judgement = before, None

    def prompt(self) -> Prompt:
        fills = {Judgement.WRONG: BAD, Judgement.SOLVED: GOOD}
        return Prompt(self._words, fills.get(self.judgement or Judgement.RIGHT, CREAM))

    def widgets(self) -> list[Widget]:
        if self.judgement is Judgement.SOLVED:
            return [Button(ONWARDS, _("Next"), self.go_on)]
        return [Button(ONWARDS, _("Try again"), self._take_back)] if self.judgement is Judgement.WRONG else []

    def shortcuts(self) -> list[Shortcut]:
        if widgets := self.widgets():
            first = [Shortcut(Action.CONFIRM, widgets[0].label, self.confirm), *self.viewing_shortcuts()]
        else:
            first = [*super().shortcuts(), Shortcut(Action.HINT, _("Hint"), self._hint)]
        return [*first, self.rules_shortcut(), Shortcut(Action.MENU, _("Menu"), self._open_menu)]

    def handle(self, event: Input) -> bool:
        if self.judgement is Judgement.WRONG and event == Press(Action.UNDO):
            self._take_back()
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if self._before_try is None:
            return
        self._waited = self._waited + TICK if self.at_rest else 0
        if self._response is None and (response := self.respond(self.match.round)):
            self._response = response
            self._replies.extend(response.replies)
        if self._replies and self._waited * self.app.settings.speed > BEFORE_REPLY:
            self.controller.commit(self.match.advanced(self.match.round.play(self._replies.popleft())))
            self._waited = 0
        elif self._response and not self._replies and self.judgement is None and self.at_rest:
            self._announce(self._response)
        elif self.judgement is Judgement.WRONG and self._waited > 3 + measure(self._words, 21) / 250:
            self._take_back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.open_to_moves:
            hints = self.board.move_marks
            words, ink = (self.board.advice(hints[0]), GOOD) if hints else (self.board.prompt, DIM)
            canvas.text(words, (BOARD.centerx, 22), 18, ink, width=BOARD.width)

    def _announce(self, response: Response) -> None:
        self.judgement, self._words = response.judgement, response.words
        self.app.audio.play("wrong" if response.judgement is Judgement.WRONG else "correct")
        if response.judgement is Judgement.RIGHT:
            self._task, self._before_try, self._response = response.words, None, None
        elif response.judgement is Judgement.SOLVED:
            self.board.effects.sparks(ONWARDS.center, GOOD, 16, 150)
            self.succeed()

    def _take_back(self) -> None:
        if before := self._before_try:
            self.app.audio.play("undo")
            self._before_try = self._response = self.judgement = None
            self._words = self._task
            self.controller.commit(before)

    def _hint(self) -> None:
        if self.open_to_moves and (move := self.right_move()) is not None:
            self.app.audio.play("hint")
            self.board.marks = [MoveMark(move, whole=bool(self.board.marks))]

    def _open_menu(self) -> None:
        options = [
            Option(_("Resume")),
            Option(_(self.skip_label), self.go_on),
            Option(_("Rule book"), self.open_rules),
            Option(_("Leave"), lambda: self.app.leave(self)),
        ]
        self.app.push(Dialog(self.app, _("Paused"), options=options))
