"""Animation as scripts: generators that yield one tween after another.

def hop(sprite):
    yield glide(sprite, 0.1, stretch=Vector2(1.2, 0.8))
    yield leap(sprite, 0.3, to=island, height=40)
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from pygame import Vector2

from game.ui.gfx.theme import Point

Ease: TypeAlias = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return 4 * t * (1 - t)


def phase(time: float, start: float, seconds: float) -> float:
    """How far, from 0 to 1, `time` is through a span."""
    return min(1.0, max(0.0, (time - start) / seconds))


def snapped(value: float, step: int) -> int:
    """The nearest multiple of `step`. Each size or angle needs its own cached image, so few are better."""
    return step * round(value / step)


def approach(value: float, target: float, share: float = 0.3) -> float:
    """One tick of easing towards a target that may change. It snaps on when close, so the screen comes to rest."""
    return target if math.isclose(value, target, abs_tol=0.01) else value + (target - value) * share


@dataclass(eq=False)
class Sprite:
    """The pose of something on the board."""

    at: Vector2 = field(default_factory=Vector2)
    angle: float = 0.0
    scale: float = 1.0
    stretch: Vector2 = field(default_factory=lambda: Vector2(1, 1))
    alpha: float = 1.0


class Tween(NamedTuple):
    seconds: float
    apply: Callable[[float], object]
    """Called with the eased progress. The last call is always with `ease(1)`."""
    ease: Ease = linear


Script: TypeAlias = Iterator[Tween]


def wait(seconds: float) -> Tween:
    return Tween(seconds, linear)


def glide(target: object, seconds: float, ease: Ease = ease_out, **ends: Any) -> Tween:
    """Tween the named attributes of `target`, which are numbers or vectors, from their present values to `ends`."""
    starts = {name: getattr(target, name) for name in ends}

    def apply(t: float) -> None:
        for name, end in ends.items():
            setattr(target, name, starts[name] + (end - starts[name]) * t)

    return Tween(seconds, apply, ease)


def leap(sprite: Sprite, seconds: float, to: Point, height: float, ease: Ease = linear) -> Tween:
    """Move a sprite along an arc of that height."""
    start = sprite.at.copy()

    def apply(t: float) -> None:
        sprite.at = start + (Vector2(to) - start) * t - (0, height * there_and_back(t))

    return Tween(seconds, apply, ease)


class _Running:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.tween: Tween | None = None
        self.elapsed = 0.0

    def advance(self, seconds: float) -> bool:
        """Returns whether there is more to come."""
        self.elapsed += seconds
        while tween := self.tween or next(self.script, None):
            if self.elapsed < tween.seconds:
                self.tween = tween
                tween.apply(tween.ease(self.elapsed / tween.seconds))
                return True
            tween.apply(tween.ease(1))
            self.tween = None
            self.elapsed -= tween.seconds
        return False


class Timeline:
    """Runs scripts side by side. A script may start others."""

    def __init__(self) -> None:
        self._running: list[_Running] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, script: Iterable[Tween]) -> None:
        self._running.append(_Running(iter(script)))

    def advance(self, seconds: float) -> None:
        for running in self._running.copy():
            if not running.advance(seconds):
                self._running.remove(running)

    def finish(self) -> None:
        """Run every script to its end at once."""
        while self._running:
            self.advance(math.inf)
