"""Short visual effects that any board can use. They never hold up play."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Vector2

from game.core.controller import TICK
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in, ease_out, overshoot, phase
from game.ui.gfx.theme import BOARD, CREAM, NIGHT, Colour, Point


class _Effect:
    def __init__(self, seconds: float, draw: Callable[[Canvas, float], None], may_lag: bool = False) -> None:
        """One that `may_lag` may appear a frame late, while a thread makes its image."""
        self.seconds = seconds
        self.draw = draw
        self.may_lag = may_lag
        self.age = 0.0


class Effects:
    def __init__(self) -> None:
        self.reduced_motion = False
        """If set, only text effects are shown, and they do not move."""
        self._effects: list[_Effect] = []
        self._shake = 0.0
        self._random = Random(0)
        self.jolt = Vector2()
        """How far the shake displaces the board in this tick."""

    def add(self, seconds: float, draw: Callable[[Canvas, float], None]) -> None:
        """A custom effect: `draw` is called with its progress, from 0 to 1."""
        if not self.reduced_motion:
            self._effects.append(_Effect(seconds, draw))

    def ring(self, at: Point, radius: float, colour: Colour = CREAM, seconds: float = 0.45) -> None:
        centre = Vector2(at)

        def draw(canvas: Canvas, t: float) -> None:
            zoom = 0.5 + 0.5 * ease_out(t)
            canvas.circle(centre, radius, stroke=colour, width=5, alpha=1 - t, zoom=zoom)

        if not self.reduced_motion:
            self._effects.append(_Effect(seconds, draw, may_lag=True))

    def sparks(self, at: Point, colour: Colour = CREAM, count: int = 10, reach: float = 70) -> None:
        centre = Vector2(at)
        paths = [
            Vector2(reach * self._random.uniform(0.6, 1), 0).rotate(360 * (index + self._random.random()) / count)
            for index in range(count)
        ]

        def draw(canvas: Canvas, t: float) -> None:
            for path in paths:
                canvas.circle(centre + path * (0.3 + 0.7 * ease_out(t)), round(5 * (1 - t)), colour)

        self.add(0.5, draw)

    def float_text(self, text: str, at: Point, colour: Colour = CREAM, size: float = 32) -> None:
        """Text that rises and fades, such as “+1”."""
        start = Vector2(at)

        def draw(canvas: Canvas, t: float) -> None:
            rise = 30 if self.reduced_motion else 46 * ease_out(t)
            canvas.text(text, start - (0, rise), size, colour, bold=True, outline=NIGHT, alpha=1 - phase(t, 0.7, 0.3))

        self._effects.append(_Effect(0.9, draw, may_lag=True))

    def call_out(self, text: str, colour: Colour = CREAM, at: Point = BOARD.center) -> None:
        """A word or two, large, over the board."""

        def draw(canvas: Canvas, t: float) -> None:
            zoom = 1 if self.reduced_motion or t >= 0.2 else 0.4 + 0.6 * overshoot(phase(t, 0, 0.2))
            alpha = 1 - ease_in(phase(t, 0.8, 0.2))
            canvas.text(text, at, 56, colour, bold=True, outline=NIGHT, alpha=alpha, zoom=zoom)

        self._effects.append(_Effect(1.1, draw, may_lag=True))

    def shake(self, distance: float) -> None:
        if not self.reduced_motion:
            self._shake = max(self._shake, distance)

    def clear(self) -> None:
        self._effects.clear()

    def update(self) -> None:
        for effect in self._effects:
            effect.age += TICK
        self._effects = [effect for effect in self._effects if effect.age < effect.seconds]
        self._shake = self._shake * 0.72 if self._shake > 0.7 else 0
        self.jolt = Vector2(self._shake, 0).rotate(self._random.uniform(0, 360))

    def draw(self, canvas: Canvas) -> None:
        for effect in self._effects:
            draw = partial(effect.draw, canvas, effect.age / effect.seconds)
            if effect.may_lag:
                canvas.when_ready(effect, draw)
            else:
                draw()
