"""The analysis of one position for the window: first verdicts at once, and then better ones."""

from collections.abc import Sequence
from typing import Any

from game.analysis.background import BackgroundWork, Resources, seconds_searched
from game.analysis.cache import Findings
from game.analysis.engine import AnyEngine
from game.analysis.verdict import Verdict
from game.core.round import AnyRound

PASS_SECONDS = (0.03, 0.2, 0.8, 4.0)
"""Each pass is a new search with that time limit. They grow so fast that the earlier ones cost little."""
URGENT_SECONDS = 0.2
"""A pass of up to this length comes before a review's next move."""


class LiveAnalysis(BackgroundWork):
    """It skips the passes that the cache already has, so a position that was seen before is ready at once."""

    def __init__(
        self,
        played: AnyRound,
        lead: int | None = None,
        resources: Resources | None = None,
        longest_pass: float = PASS_SECONDS[-1],
    ) -> None:
        super().__init__(played, lead, resources)
        self._passes = [seconds for seconds in PASS_SECONDS if seconds <= longest_pass and not played.outcome]
        self._findings = self._resources.cache.get(played, lead)

    @property
    def verdicts(self) -> Sequence[Verdict[Any]]:
        """On every legal move, best first, or empty until the first pass ends. Each pass gives a new sequence."""
        return self._findings.verdicts

    @property
    def urgent(self) -> bool:
        return any(seconds <= URGENT_SECONDS for seconds in self._passes_left())

    def advance(self, engine: AnyEngine) -> None:
        """Make the next pass."""
        limits = self._limits(self._passes_left()[0])
        verdicts = engine.analyse(self.played, limits, self.lead)
        if not self._stop_flag[0]:
            seconds = seconds_searched(limits)
            self._findings = self._resources.cache.add(self.played, self.lead, Findings(verdicts, seconds, seconds))

    def _has_steps_left(self) -> bool:
        return bool(self._passes_left())

    def _passes_left(self) -> list[float]:
        return [seconds for seconds in self._passes if seconds > self._findings.line_seconds]
