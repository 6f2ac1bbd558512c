"""Keeps a player who is tapping Confirm from choosing something that they have not yet seen."""

from collections.abc import Callable

GUARD_SECONDS = 0.4


class TapGuard:
    """Once raised, it stays up until Confirm has been left alone for `GUARD_SECONDS`."""

    def __init__(self, now: Callable[[], float], raised: bool = False) -> None:
        self._now = now
        self._falls_at = now() + GUARD_SECONDS if raised else now()

    @property
    def is_up(self) -> bool:
        return self._now() < self._falls_at

    def keep_up(self) -> None:
        self._falls_at = self._now() + GUARD_SECONDS

    def admits_press(self) -> bool:
        """A press that is turned away starts the wait again."""
        if self.is_up:
            self.keep_up()
        return not self.is_up
