"""Houses for a world's skyline, and which of their windows are lit."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from pygame import FRect


class House(NamedTuple):
    body: FRect
    roof: float
    """Its height."""
    windows: tuple[FRect, ...]

    @property
    def gable(self) -> tuple[float, float]:
        return self.body.centerx, self.body.top - self.roof


def lit_windows(houses: Iterable[House], at_first: float, progress: float) -> list[FRect]:
    """The share `at_first` of them, growing to all as `progress` goes from 0 to 1. Once lit, a window stays lit."""
    windows = [window for house in houses for window in house.windows]
    Random(3).shuffle(windows)
    share = at_first + (1 - at_first) * progress
    return windows[: round(share * len(windows))]
