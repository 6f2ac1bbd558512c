"""The clock of decorative motion, such as water, gears and blinking."""

import math

SOFTWARE_RATE = 20
"""Steps a second without a GPU, where every change costs processor time."""
SOFTWARE_SHARE = 0.5
EASING = 0.6
"""Seconds to slow to a stop, or to get going again."""


class Ambient:
    """Read it as `canvas.ambient`. Make decoration a pure function of `time`, and it rests whenever it should.

        for wave in WAVES[: canvas.ambient.count(len(WAVES))]:
            canvas.art("wave", wave + (8 * math.sin(canvas.ambient.time), 0), 40)

    It rests with reduced motion, while the window is not in front, and after a while without input. On a canvas that
    has no window, as for `render`, the time stays at 0.
    """

    def __init__(self) -> None:
        self.full = False
        """Whether a GPU draws. If not, move only small things, and turn or stretch only very small ones."""
        self._seconds = 0.0
        self._speed = 0.0

    @property
    def time(self) -> float:
        """Seconds. It stands still at rest, and without a GPU it advances in steps."""
        return self._seconds if self.full else math.floor(self._seconds * SOFTWARE_RATE) / SOFTWARE_RATE

    @property
    def moving(self) -> bool:
        """False at rest. Check it for a pose that must not freeze, such as eyes in mid-blink."""
        return self._speed > 0

    def count(self, most: int) -> int:
        """How many moving things to draw, out of the `most` that a GPU gets. Resting does not change it."""
        return most if self.full else math.ceil(most * SOFTWARE_SHARE)

    def advance(self, seconds: float, resting: bool) -> None:
        change = seconds / EASING
        self._speed = max(0.0, self._speed - change) if resting else min(1.0, self._speed + change)
        self._seconds += seconds * self._speed
