"""Work that a worker does step by step, whenever nobody is waiting for it to do something else."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from game.analysis.cache import VerdictCache
from game.analysis.engine import AnyEngine
from game.core.round import AnyRound
from game.search.limits import Limits


@dataclass(frozen=True)
class Resources:
    """What the analyses, hints and reviews of one program share."""

    cache: VerdictCache = field(default_factory=VerdictCache)
    threads: int = 1
    clock: Callable[[], float] = time.perf_counter


class BackgroundWork(ABC):
    """One thread calls `advance` until the work is done. Any other may read what it has found so far, or stop it."""

    def __init__(self, played: AnyRound, lead: int | None, resources: Resources | None) -> None:
        self.played = played
        self.lead = lead
        self._resources = resources or Resources()
        self._stop_flag = bytearray(1)
        self._cancelled = False

    @abstractmethod
    def advance(self, engine: AnyEngine) -> None:
        """Do one more step."""

    @abstractmethod
    def _has_steps_left(self) -> bool: ...

    @property
    def urgent(self) -> bool:
        """Whether the next step should come before those of other background work."""
        return False

    def done(self) -> bool:
        return self._cancelled or not self._has_steps_left()

    def cancel(self) -> None:
        self._cancelled = True
        self.interrupt()

    def interrupt(self) -> None:
        """Break off the current step. After `resume`, the next `advance` starts it again."""
        self._stop_flag[0] = 1

    def resume(self) -> None:
        self._stop_flag[0] = self._cancelled

    def _limits(self, seconds: float) -> Limits:
        resources = self._resources
        return Limits(seconds=seconds, threads=resources.threads, clock=resources.clock, stop_flag=self._stop_flag)


def seconds_searched(limits: Limits) -> float:
    """For `Findings`: the time limit of a search that has just returned, or infinity if it ended by itself."""
    return (limits.seconds or 0) if limits.expired else math.inf
