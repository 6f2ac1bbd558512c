"""When a search must stop."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Limits:
    """A search stops at the first of these that it reaches. One that is limited by nodes alone repeats exactly."""

    nodes: int | None = None
    seconds: float | None = None
    """Counted from when the limits are made."""
    depth: int | None = None
    """In moves, for a ranking that deepens step by step. A solver takes no notice of it."""
    threads: int = 1
    """How many a ranking may use. More than one needs a wall clock."""
    clock: Callable[[], float] = time.perf_counter
    stop_flag: bytearray = field(default_factory=lambda: bytearray(1))
    """Set by `cancel`. It is a byte, so that a kernel can read it without the GIL."""

    def __post_init__(self) -> None:
        self.started = self.clock()

    def cancel(self) -> None:
        self.stop_flag[0] = 1

    @property
    def uses_wall_clock(self) -> bool:
        return self.clock is time.perf_counter

    @property
    def elapsed(self) -> float:
        return self.clock() - self.started

    @property
    def expired(self) -> bool:
        """Cancelled, or out of time."""
        if self.stop_flag[0]:
            return True
        return self.seconds is not None and self.elapsed >= self.seconds
