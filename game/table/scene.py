"""The base of every scene in which moves are made: a match, a lesson, a puzzle or a study."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pygame import Vector2

from game.analysis.explanations import Explanation
from game.bots.worker import Worker
from game.core.controller import TICK, Ask, Controller, Save
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.rules import RecordError
from game.storage.settings import Settings
from game.table.board_feed import BoardFeed
from game.table.bubbles import SORRY, Speech, reading_seconds
from game.table.buttons import lay_out
from game.table.coaching import Coaching, button_area, cues, draw_coaching, tone_of
from game.table.controls import ControlsDialog
from game.table.cursor import Keys
from game.table.demonstration import Cues, Demonstration
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.move_entry import MoveEntry
from game.table.naming import headline, why_not_now
from game.table.tabletop import Speeches, Tabletop
from game.table.view import board_for
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SIDE_SHADES, Point
from game.ui.input.actions import Action, Click, Hover, Input, Press, Scroll, Shortcut
from game.ui.input.tap_guard import TapGuard
from game.ui.scene import Scene, Ui
from game.ui.widgets.key_buttons import KeyButton, signs

BOT_DELAY = 0.3
"""Seconds between one move's animation and a bot's answer, so that they are seen as separate moves."""

_BUTTONS = (Action.HINT, Action.UNDO, Action.MENU)


class TableScene(Scene):
    """Ties a controller to a board. To change the match, go through `controller`."""

    says_notices = True
    greets = False
    """Whether the figures wave at the start."""
    at_table = True
    """As `Host.at_table`. Away from the table, any device may move for either side."""
    board_offset = Vector2()
    """How far from `BOARD` a subclass draws the board."""

    def __init__(
        self,
        ui: Ui,
        match: Match,
        settings: Callable[[], Settings],
        worker: Worker,
        rule_book: Callable[[str], Scene],
        *,
        save: Save | None = None,
        silent: bool = False,
        bots_move: bool = True,
        ask: Ask | None = None,
    ) -> None:
        """`rule_book` makes a game's rule book. Without `bots_move`, the scene commits the bots' moves itself.

        `ask` chooses their moves in place of the worker's own bots.
        """
        super().__init__(ui)
        self._settings = settings
        self._worker = worker
        self._rule_book = rule_book
        self.game = match.rules.id
        self.music = f"{self.game}/music"
        host = Host(settings) if silent else Host(settings, ui.audio, ui.devices.rumble, self.play, self.refuse)
        host = replace(host, on_pad=lambda: not ui.devices.on_keyboard, at_table=self.at_table)
        self.board = board_for(match, host)
        self.tabletop = Tabletop(self.board, self.speeches, self.greets)
        self.controller = Controller(match, (ask or worker.move) if bots_move else None, self, save)
        self.corner: Callable[[Canvas], object] | None = None
        """Draws something in place of the game's name and the `heading`."""
        self.demonstration: Demonstration | None = None
        self.coaching: Coaching | None = None
        """The Owl's card, which stands in front of the figure that is not the `speaker`. A move takes it away."""
        self._bot_delay = 0.0
        self._refusal = ""
        self._refusal_ends = 0.0
        self._guard = TapGuard(lambda: self.age)
        self._feed = BoardFeed(self.board, self.board_offset)

    # What a subclass may override

    @property
    def whole_match(self) -> Match:
        """The match to copy to the clipboard, of which the table may show only a part."""
        return self.match

    def commit(self, move: Any) -> None:
        """A person has made a move, by any means. Raises `Illegal`."""
        self.controller.play(move)
        # Until the move is saved the board still shows the old position, and must not build a second move from it.
        self.board.accepting = False

    def show(self, before: Match, after: Match) -> None:
        """Called by the controller once a change is saved."""
        self.end_demonstration()
        self.coaching = None
        self.board.show(after)
        self.board.accepting = False
        self._bot_delay = BOT_DELAY
        self._refusal_ends = 0.0

    @property
    def open_to_moves(self) -> bool:
        """Whether a person is due, though an animation may still be running."""
        return self.match.person_to_move

    @property
    def steering(self) -> bool:
        """Whether the keys or a pad are working the board, which then shows its cursor."""
        return not self.ui.devices.pointing

    def prompt(self) -> Speech | None:
        """What the `speaker` says, unless something has just been refused."""
        match = self.controller.shown
        if self.board.busy or self.demonstration:
            return None
        if match.side_to_move is None:
            return Speech(headline(match))
        return Speech(self.board.prompt, SIDE_SHADES[self.speaker].light) if match.person_to_move else None

    def aside(self) -> Speech | None:
        """What the other figure says, unless there is a `notice`."""
        return None

    def speeches(self) -> Speeches:
        if self.ui.stack.scene is not self:
            return {self.speaker.other: self.aside()}
        prompt = Speech(self.refusal, SORRY) if self.refusal else self.prompt()
        if self.coaching:
            return {self.speaker: Speech(self.notice) if self.notice else prompt}
        return {self.speaker: prompt, self.speaker.other: Speech(self.notice) if self.notice else self.aside()}

    def heading(self) -> tuple[str, ...]:
        """Up to two lines under the game's name."""
        return ()

    def featured(self) -> Action | None:
        """The one shortcut that has a button besides Hint, Undo and Menu."""
        return self.board.featured if self.match.people else None

    def shortcuts(self) -> list[Shortcut]:
        """A subclass adds its own after these."""
        choose = Shortcut(Action.CONFIRM, _("Choose") if self.match.people else "", self._choose)
        return [choose, *self.board.shortcuts(), Shortcut(Action.TYPE, _("Type a move"), self._open_entry)]

    # What a subclass can use

    @property
    def match(self) -> Match:
        return self.controller.match

    @property
    def speaker(self) -> Side:
        """Whose bubble holds the prompt: a lone person's, or else that of the side to move, or else the winner's."""
        match = self.controller.shown
        if len(match.people) == 1:
            return match.people[0]
        sides = (match.side_to_move, match.winner, match.round_winner)
        return next((side for side in sides if side is not None), Side.AMBER)

    @property
    def notice(self) -> str:
        """The toast whose turn it is, if any."""
        return next(iter(self.ui.toasts.waiting), "")

    @property
    def refusal(self) -> str:
        """Why something was refused, for as long as it takes to read."""
        return self._refusal if self.age < self._refusal_ends else ""

    @property
    def at_rest(self) -> bool:
        """Whether the board has caught up with the match."""
        return self.controller.settled and not self.board.busy and not self.demonstration

    @property
    def busy(self) -> bool:
        bot_waits = self._bot_delay > 0 and not self.match.person_to_move
        return self.board.busy or bot_waits or self.demonstration is not None

    def explain(self, explanation: Explanation, start: Match | None = None, title: str = "") -> None:
        """Put it on the Owl's card. It is about `start`, and is lit at once if that is the position shown."""
        self.end_demonstration()
        start = start or self.controller.shown
        self.coaching = Coaching.of(explanation, start, title)
        if start.round is self.board.round:
            self.board.marks = [MoveMark(explanation.line[0], tone=tone_of(explanation)), *cues(explanation).get(0, ())]

    def show_me(self) -> None:
        """Act out what the Owl's card explains."""
        if self.coaching and (explanation := self.coaching.explanation):
            self.demonstrate(explanation.line, self.coaching.start, tone_of(explanation), cues(explanation))

    def demonstrate(
        self, line: Sequence[Any], start: Match | None = None, tone: Tone = Tone.GOOD, lit: Cues | None = None
    ) -> None:
        """Act out a line, by default from the position shown, and come back. Play waits, and any press ends it."""
        self.end_demonstration()
        self.board.accepting = False
        self.demonstration = Demonstration(self.board, start or self.controller.shown, line, tone, lit)

    def end_demonstration(self) -> None:
        if self.demonstration:
            self.demonstration.end()
            self.demonstration = None

    def play(self, move: Any) -> None:
        try:
            self.commit(move)
        except RecordError as error:
            self.refuse(str(error))

    def play_written(self, text: str) -> None:
        if not (self.open_to_moves and self._has_the_device()):
            self.refuse(why_not_now(self.match))
            return
        try:
            self.commit(self.match.round.play_written(self.board.notation(text)).last_move)
        except RecordError as error:
            self.refuse(str(error))

    def open_rules(self) -> None:
        self.ui.stack.push(self._rule_book(self.match.rules.id))

    def rules_shortcut(self) -> Shortcut:
        return Shortcut(Action.RULES, _("Rules"), self.open_rules)

    def viewing_shortcuts(self) -> list[Shortcut]:
        """The board's shortcuts that only change the view."""
        return [shortcut for shortcut in self.board.shortcuts() if shortcut.action is Action.TURN]

    def menu_options(self) -> list[Option]:
        """For the pause menu."""
        may_type = self.open_to_moves and self.ui.devices.on_keyboard
        return [
            *([Option(_("Type a move"), self._open_entry)] if may_type else []),
            Option(_("Controls"), lambda: self.ui.stack.push(ControlsDialog(self.ui, self.shortcuts)), closes=False),
        ]

    def hurry(self) -> None:
        """By Confirm, which may well be pressed once too often."""
        self.board.hurry()
        self._guard.keep_up()

    def refuse(self, reason: str) -> None:
        self.ui.audio.play("refuse")
        self._refusal, self._refusal_ends = reason, self.age + reading_seconds(reason)
        self.tabletop.bubbles[self.speaker].shake()

    # The scene

    def resume(self) -> None:
        self.controller.resume()

    def suspend(self) -> None:
        self.end_demonstration()
        self.controller.pause()

    def close(self) -> None:
        self._worker.release()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press | Click | Scroll):
            if self.demonstration:
                self.end_demonstration()
                return True
            self.board.hurry()
            self._refusal_ends = 0.0
        if isinstance(event, Press) and event.action is Action.HINT and self._offers_show_me:
            self.show_me()
            return True
        self._feed.follow_pointer(event)
        for_board = self._is_for_board(event)
        if for_board and not self._has_the_device():
            if isinstance(event, Press | Click):
                self.refuse(why_not_now(self.match))
                return True
            return super().handle(event)
        if super().handle(event) and not isinstance(event, Hover):
            return True
        if for_board and self.board.accepting:
            self._feed.give(event)
        return for_board

    def update(self) -> None:
        super().update()
        self.tabletop.update()
        if self.demonstration:
            self.demonstration.update()
            if self.demonstration.over:
                self.end_demonstration()
        if not self.board.busy:
            self._bot_delay -= TICK * self._settings().speed
        self.controller.tick()
        was_accepting = self.board.accepting
        self.board.accepting = self.open_to_moves and self.at_rest
        if self.board.accepting and not was_accepting and self._has_the_device():
            self._feed.point_again()
        self._keep_cursor()
        self.tabletop.covered = self.speaker.other if self.coaching else None

    def draw(self, canvas: Canvas) -> None:
        if self.coaching:
            # The card may have come after the last tick, together with an ending.
            self.tabletop.covered = self.speaker.other
        self.tabletop.draw(canvas, self.match.timer)
        if self.corner:
            self.corner(canvas)
        else:
            self.tabletop.draw_heading(canvas, self.heading())
        self.tabletop.draw_bubbles(canvas)
        if self.coaching:
            draw_coaching(canvas, self.speaker.other, self.coaching)

    def shortcut_at(self, point: Point) -> Shortcut | None:
        pressed = self._feed.actions_at(point)
        return next((each for each in self.shortcuts() if each.action in pressed), None) or super().shortcut_at(point)

    def footer(self) -> list[KeyButton]:
        """The table has no footer, but a few buttons in its corner."""
        buttons = lay_out(self.shortcuts(), [_BUTTONS, (self.featured(),)], self.ui.devices)
        if not self._offers_show_me:
            return buttons
        show_me = Shortcut(Action.HINT, _("Show me"), self.show_me)
        on_card = lay_out([show_me], [(Action.HINT,)], self.ui.devices, button_area(self.speaker.other))
        return [*(button for button in buttons if button[0].action is not Action.HINT), *on_card]

    @property
    def _offers_show_me(self) -> bool:
        return bool(self.coaching and self.coaching.explanation)

    def _is_for_board(self, event: Input) -> bool:
        """A click on a button counts as a press of its key."""
        if isinstance(event, Click) and (shortcut := self.shortcut_at(event.at)):
            event = Press(shortcut.action)
        return self._feed.wants(event)

    def _has_the_device(self) -> bool:
        """False while one of two people is to move, and the device last used is the other's."""
        side = self.match.side_to_move
        if side is None or not self.open_to_moves or self.match.people != SIDES or not self.at_table:
            return True
        return self.ui.devices.may_move(side)

    def _keep_cursor(self) -> None:
        devices, choice = self.ui.devices, self.board.input
        choice.keys = Keys(signs(devices), devices.on_keyboard) if self.steering else None
        if choice.keys and self.board.accepting:
            choice.keep_cursor()

    def _choose(self) -> None:
        if self.board.accepting and self._guard.admits_press():
            self.board.handle(Press(Action.CONFIRM, self.ui.devices.current))
        else:
            self.hurry()

    def _open_entry(self) -> None:
        self.ui.stack.push(MoveEntry(self.ui, self.match.round, self.speaker, self.play_written))
