"""Which device is in use, and which player has claimed which. The mouse counts as part of the keyboard."""

from game.ui.input.actions import KEYBOARD, Click, Device, Hover, Input, Interrupted, Press
from game.ui.input.pads import Pads


class Devices:
    def __init__(self, pads: Pads) -> None:
        self.pads = pads
        self.current: Device = KEYBOARD
        """The one that was used last."""
        self.claims: dict[int, Device] = {}
        """By player."""
        self.idle = 0.0
        """Seconds since the last input."""
        self.pointing = True
        """Whether the mouse has been used since the last key or button."""
        self.rumble_on = True

    @property
    def on_keyboard(self) -> bool:
        return self.current == KEYBOARD

    def note(self, event: Input) -> None:
        """Call it with every input."""
        self.idle = 0.0
        if isinstance(event, Hover | Click | Press):
            self.pointing = not isinstance(event, Press) or event.by_mouse
        self.current = event.device if isinstance(event, Press) else KEYBOARD
        if isinstance(event, Interrupted) and not self._claimed <= self._connected:
            # A claimed pad is gone, so anyone must be able to take over.
            self.claims.clear()

    def may_move(self, player: int) -> bool:
        """Whether the current device may move for that player."""
        if player in self.claims:
            return self.claims[player] == self.current
        unclaimed = self._connected - self._claimed
        return self.current not in self._claimed or not unclaimed

    def toggle_claim(self, player: int) -> None:
        """The player claims the current device, or gives it up if it was already theirs."""
        previous = self.claims.pop(player, None)
        if previous != self.current:
            self.claims[player] = self.current

    def rumble(self, strength: float) -> None:
        if self.rumble_on:
            self.pads.rumble(strength)

    @property
    def _connected(self) -> set[Device]:
        return {KEYBOARD, *self.pads.devices}

    @property
    def _claimed(self) -> set[Device]:
        return set(self.claims.values())
