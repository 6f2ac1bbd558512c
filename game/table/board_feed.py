"""Tells which input is meant for a board, and hands it over in the board's own coordinates."""

from dataclasses import replace

from pygame import Vector2

from game.table.board_view import AnyBoardView
from game.ui.gfx.theme import Point
from game.ui.input.actions import DIRECTIONS, Action, Click, Hover, Input, Press, Release, Scroll

_BOARD_ACTIONS = {*DIRECTIONS, Action.CONFIRM, Action.BACK, Action.NEXT, Action.PREVIOUS}


class BoardFeed:
    def __init__(self, board: AnyBoardView, offset: Vector2) -> None:
        """`offset` is how far from `BOARD` the board is drawn."""
        self._board = board
        self._offset = offset
        self._hover: Hover | None = None

    def wants(self, event: Input) -> bool:
        if not isinstance(event, Press):
            return isinstance(event, Hover | Click | Release | Scroll)
        if event.action is Action.PASS:
            # Where there is no passing, the same button of a pad turns the table, and either player may do that.
            return any(shortcut.action is Action.PASS for shortcut in self._board.shortcuts())
        return event.action in _BOARD_ACTIONS

    def give(self, event: Input) -> None:
        if isinstance(event, Hover | Click | Release):
            event = replace(event, at=event.at - self._offset)
        self._board.handle(event)

    def actions_at(self, point: Point) -> set[Action]:
        """Those of the board's hotspots under the point."""
        on_board = point - self._offset
        return {action for action, rect in self._board.hotspots().items() if rect.collidepoint(on_board)}

    def follow_pointer(self, event: Input) -> None:
        """Remember where it rests, until a key is pressed."""
        if isinstance(event, Hover | Press):
            self._hover = event if isinstance(event, Hover) else None

    def point_again(self) -> None:
        """The pointer may have come to rest on something while the board was busy."""
        if self._hover:
            self.give(Hover(self._hover.at))
