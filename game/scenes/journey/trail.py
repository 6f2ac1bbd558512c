"""The path across a map: a smooth curve, measured along its length."""

from bisect import bisect_right
from functools import cache
from itertools import accumulate, pairwise

from pygame import Vector2

Bends = tuple[tuple[int, int], ...]

STEPS_PER_BEND = 12


class Trail:
    def __init__(self, bends: Bends) -> None:
        """It passes through all the `bends`. The first stop is on the first, and the last on the last."""
        ends = [Vector2(bend) for bend in (bends[0], *bends, bends[-1])]
        self.points = [
            _catmull_rom(ends[index : index + 4], step / STEPS_PER_BEND)
            for index in range(len(bends) - 1)
            for step in range(STEPS_PER_BEND)
        ] + [ends[-1]]
        self._distances = [0.0, *accumulate(one.distance_to(other) for one, other in pairwise(self.points))]

    def at(self, share: float) -> Vector2:
        """The point that is this share of the way along, from 0 to 1."""
        distance = min(1.0, max(0.0, share)) * self._distances[-1]
        index = min(bisect_right(self._distances, distance), len(self.points) - 1)
        start, end = self._distances[index - 1 : index + 1]
        return self.points[index - 1].lerp(self.points[index], min(1.0, (distance - start) / (end - start)))

    def place(self, stop: float, count: int) -> Vector2:
        """Of one of `count` stops, or of a point between two. The last is set apart, since its animal needs room."""
        last = count - 1
        beyond = max(0.0, stop - (last - 1))
        return self.at((stop + 0.4 * beyond) / (last + 0.4)) if last else self.points[-1]


@cache
def trail_through(bends: Bends) -> Trail:
    return Trail(bends)


def _catmull_rom(points: list[Vector2], t: float) -> Vector2:
    before, start, end, after = points
    square = 2 * before - 5 * start + 4 * end - after
    cube = 3 * (start - end) + after - before
    return start + ((end - before) * t + square * t**2 + cube * t**3) / 2
