"""The menu is up before the other screens have been read. What is chosen that early waits for them."""

from threading import Thread

from game.ui.input.actions import DIRECTIONS, Hover, Input, Press


class EarlyInput:
    def __init__(self) -> None:
        self.reader: Thread | None = None
        self._held: list[Input] = []

    def hold(self, event: Input) -> bool:
        """Returns whether it is kept for later. Moving the focus needs no other screen, but keeps its turn."""
        moves_focus = isinstance(event, Hover) or (isinstance(event, Press) and event.action in DIRECTIONS)
        if self._held or (self._reading and not moves_focus):
            self._held.append(event)
        return bool(self._held)

    def release(self) -> list[Input]:
        """What was held, once the reading is over."""
        if self._reading:
            return []
        held, self._held = self._held, []
        return held

    @property
    def _reading(self) -> bool:
        return self.reader is not None and self.reader.is_alive()
