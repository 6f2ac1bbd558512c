"""The editor, in which any position can be set up. What differs between the games is in their `Draft`s."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match_file import each_match
from game.core.record import position_record
from game.core.round import AnyRound
from game.core.rules import Illegal
from game.scenes.study import editor_panel as panel
from game.scenes.study.editor_state import EditorState
from game.table.draft import Setting
from game.table.poster import poster_of
from game.table.view import view_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, BOARD
from game.ui.input import clipboard
from game.ui.input.actions import DIRECTIONS, Action, Click, Hover, Input, Press, Scroll, Shortcut, do_nothing
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import Button, Choice, Custom, Widget
from game.ui.widgets.key_buttons import KeyButton

SHIFT = Vector2(-244, 0)
"""From where a board draws itself to where the editor shows it."""
AREA = BOARD.move(SHIFT)
GHOST = 0.55
"""The opacity of what a click would put down."""


class EditorScene(Scene):
    """The board is the first widget. While it has the focus, the arrows move a cursor on it."""

    def __init__(self, ui: Ui, played: AnyRound, on_done: Callable[[AnyRound], object]) -> None:
        super().__init__(ui)
        self.game = played.rules.id
        view = view_of(self.game)
        if view.editor is None:
            raise ValueError(f"{self.game} has no editor")
        self._draft_of = view.editor
        self._tint = poster_of(self.game).tint
        self._on_done = on_done
        self.state = EditorState(played.rules, view.editor(played.position))

    def widgets(self) -> list[Widget]:
        state = self.state
        tools = [*enumerate(state.draft.tools()), (None, panel.eraser())]
        start = _("New deal") if state.rules.dealt else _("Standard start")
        undo, clear, standard, paste, copy, done = panel.BUTTONS
        return [
            Custom(AREA, "", self._use_tool, do_nothing),
            *(
                Custom(rect, tool.name, partial(self._pick, index), partial(panel.draw_tool, tool, index == state.tool))
                for (index, tool), rect in zip(tools, panel.tool_rects(len(tools)), strict=True)
            ),
            *(self._dial(panel.setting_rect(index), each) for index, each in enumerate(state.draft.settings())),
            Button(undo, _("Undo edit"), state.undo, enabled=state.can_undo),
            Button(clear, _("Clear board"), self._clear),
            Button(standard, start, self._standard_start),
            Button(paste, _("Paste"), self._paste),
            Button(copy, _("Copy"), self._copy, enabled=state.round is not None),
            Button(done, _("Done"), self._done, enabled=state.round is not None),
        ]

    def shortcuts(self) -> list[Shortcut]:
        on_keyboard = self.ui.devices.on_keyboard
        return [
            Shortcut(Action.NEXT, _("Piece"), partial(self._cycle_tool, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._cycle_tool, -1)),
            Shortcut(Action.TURN, _("Panel") if self._on_board else _("Board"), self._switch_focus),
            Shortcut(Action.DELETE, _("Remove"), self._remove),
            Shortcut(Action.BACK, "" if on_keyboard else _("Remove"), self._remove_or_leave),
            Shortcut(Action.MENU, _("Cancel"), self.back),
            Shortcut(Action.UNDO, "", self.state.undo),
            Shortcut(Action.COPY, "", self._copy),
            Shortcut(Action.PASTE, "", self._paste),
        ]

    def footer(self) -> list[KeyButton]:
        """Under the panel, since the board takes the whole height."""
        buttons = super().footer()
        shift = panel.COLUMN.right - buttons[-1][2].right if buttons else 0
        return [(shortcut, name, rect.move(shift, 2)) for shortcut, name, rect in buttons]

    def handle(self, event: Input) -> bool:
        match event:
            case Hover(at) | Click(at) if AREA.collidepoint(at):
                self.state.point_at(at - SHIFT)
            case Scroll(step):
                self._cycle_tool(step)
                return True
            case Press(action) if action in DIRECTIONS and self._on_board:
                if self.state.step(action):
                    self.ui.audio.play("move")
                    return True
        return super().handle(event)

    def back(self) -> None:
        if not self.state.changed:
            super().back()
            return
        options = [Option(_("Keep editing")), Option(_("Leave"), self.ui.stack.pop)]
        if self.state.round:
            options.insert(0, Option(_("Use this position"), self._done))
        self.ui.stack.push(Dialog(self.ui, _("Leave the editor?"), _("Your changes would be lost."), options))

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        canvas.backdrop(self._tint)
        with canvas.placed(SHIFT):
            state.draft.draw(canvas)
            for at in state.draft.blamed(state.problem):
                canvas.circle(at, 40, stroke=BAD, width=5, dash=9)
            if self._on_board and (spot := state.spot) is not None:
                if state.tool is not None and state.previews:
                    with canvas.placed(alpha=GHOST):
                        state.draft.draw_ghost(canvas, state.tool, spot)
                state.draft.draw_cursor(canvas, spot, state.spots[spot])
        panel.draw_panel(canvas, state)

    @property
    def _on_board(self) -> bool:
        return self.cursor.key in (None, AREA.topleft)

    def _dial(self, rect: FRect, setting: Setting) -> Choice:
        def choose(index: int) -> None:
            self.state.change(setting.choose(index))

        options = range(len(setting.values))
        return Choice.among(rect, setting.label, options, setting.current, setting.values.__getitem__, choose)

    def _switch_focus(self) -> None:
        self.cursor.key = panel.setting_rect(0).topleft if self._on_board else AREA.topleft
        self.ui.audio.play("move")

    def _pick(self, tool: int | None) -> None:
        self.state.tool = tool
        self.cursor.key = AREA.topleft

    def _cycle_tool(self, step: int) -> None:
        self.state.cycle_tool(step)
        self.ui.audio.play("move")

    def _use_tool(self) -> None:
        try:
            self.state.use_tool()
        except Illegal as error:
            self._refuse(str(error))

    def _remove(self) -> bool:
        removed = self._on_board and self.state.remove()
        if removed:
            self.ui.audio.play("undo")
        return removed

    def _remove_or_leave(self) -> None:
        """A right click that misses must not close the editor, but a pad's B is expected to."""
        if not self._remove() and not self.ui.devices.on_keyboard:
            self.back()

    def _clear(self) -> None:
        self.state.change(self.state.draft.cleared())
        self.state.tool = 0

    def _standard_start(self) -> None:
        rules = self.state.rules
        self.state.change(self._draft_of(rules.start(rules.deal(Random()))))

    def _paste(self) -> None:
        """Of a whole record, the last position."""
        problems: list[str] = []
        match = next(each_match(clipboard.paste(), problems), None)
        if match is None:
            self._refuse(problems[0])
        elif match.rules is not self.state.rules:
            self._refuse(_("That is a position of {game}").format(game=_(match.rules.name)))
        else:
            self.state.change(self._draft_of(match.round.position))

    def _copy(self) -> None:
        if self.state.round is None:
            self._refuse(self.state.problem)
            return
        copied = clipboard.copy(position_record(self.state.round))
        self.ui.toasts.show(_("The position is on the clipboard") if copied else _("The clipboard cannot be reached"))

    def _done(self) -> None:
        if played := self.state.round:
            self.ui.stack.pop()
            self._on_done(played)

    def _refuse(self, cause: str) -> None:
        self.ui.audio.play("refuse")
        self.ui.toasts.show(cause, passing=True)
