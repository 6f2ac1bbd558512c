"""Keeps the verdicts on recent positions, so that no position is searched twice for the same answer."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.analysis.verdict import Verdict
from game.core.round import AnyRound

MOST_VERDICTS = 60_000
"""Enough for every position of a study of 2,000 moves, at 30 legal moves each."""


@dataclass(frozen=True)
class Findings:
    """What the searches of one position have found. A search that ended by itself counts as infinitely long."""

    verdicts: Sequence[Verdict[Any]] = ()
    """On every legal move, best first. Empty before the first search."""
    seconds: float = 0
    """The time limit of the longest search."""
    line_seconds: float = 0
    """The time limit of the longest search that also looked for lines."""
    reviewed: bool = False
    """Whether a review has spent all that it could on the position."""

    def merged(self, newer: "Findings") -> "Findings":
        """The estimates of the longer search, with the proofs and lines of both."""
        longer, shorter = (newer, self) if newer.seconds >= self.seconds else (self, newer)
        others = {verdict.move: verdict for verdict in shorter.verdicts}
        verdicts = [_better_known(verdict, others.get(verdict.move, verdict)) for verdict in longer.verdicts]
        # The sort is stable, so the engine's order still decides between equal standings.
        verdicts.sort(key=lambda verdict: -verdict.standing)
        line_seconds = max(self.line_seconds, newer.line_seconds)
        return Findings(verdicts, longer.seconds, line_seconds, self.reviewed or newer.reviewed)


class VerdictCache:
    """When it is full, it forgets the position that was used longest ago. Any thread may use it."""

    def __init__(self, most_verdicts: int = MOST_VERDICTS) -> None:
        self._findings: OrderedDict[Hashable, Findings] = OrderedDict()
        self._room = most_verdicts
        self._lock = threading.Lock()

    def get(self, played: AnyRound, lead: int | None) -> Findings:
        key = _key(played, lead)
        with self._lock:
            if key not in self._findings:
                return Findings()
            self._findings.move_to_end(key)
            return self._findings[key]

    def add(self, played: AnyRound, lead: int | None, found: Findings) -> Findings:
        """Merge new findings with those that are kept, and return the result."""
        key = _key(played, lead)
        merged = self.get(played, lead).merged(found)
        with self._lock:
            replaced = self._findings.pop(key, Findings())
            self._findings[key] = merged
            self._room += len(replaced.verdicts) - len(merged.verdicts)
            while self._room < 0:
                _oldest_key, oldest = self._findings.popitem(last=False)
                self._room += len(oldest.verdicts)
        return merged


def _key(played: AnyRound, lead: int | None) -> Hashable:
    """All that a verdict depends on. The positions since the last progress bear on the endless-play ruling."""
    rules = played.rules
    return rules.id, tuple(played.repeatable()), lead if rules.rounds > 1 else None


def _better_known(verdict: Verdict[Any], other: Verdict[Any]) -> Verdict[Any]:
    """Of two verdicts on a move, the one that proves more, or else the first. It takes what it lacks from the other."""
    if _knowledge(other) > _knowledge(verdict):
        verdict, other = other, verdict
    if other.optimal and not verdict.optimal:
        verdict = replace(verdict, optimal=True)
    if not verdict.line and not verdict.proves_something:
        verdict = replace(verdict, line=other.line)
    return verdict


def _knowledge(verdict: Verdict[Any]) -> tuple[bool, ...]:
    counted = verdict.moves_to_win is not None
    return bool(verdict.match), bool(verdict.proved), verdict.margin_proved, verdict.line_proved, counted
