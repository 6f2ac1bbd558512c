"""What happens round the result card. Each kind of result has its own."""

import math
from random import Random

from pygame import Vector2

from game.core.controller import TICK
from game.core.match import SIDES, Match, Side
from game.core.rules import Result
from game.table.tabletop import draw_portrait
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Timeline, ease_in, glide, leap, overshoot, snapped, wait
from game.ui.gfx.physics import Simulation
from game.ui.gfx.theme import CREAM, DIM, GOOD, SHEET, SIDE_COLOURS, Colour, Point, box
from game.ui.scene import Ui
from game.ui.widgets.basic import draw_badge

PORTRAIT = 104
APART = 64
BURST = 22
"""Scraps in one shot of a confetti cannon."""


class Celebration:
    """In `result`, the first seat stands for amber. Unless `fresh`, only the final pose is shown, in silence."""

    def __init__(self, ui: Ui, match: Match, result: Result, stage: Point, fresh: bool) -> None:
        self._ui = ui
        self._players = match.players
        self._lively = fresh and not ui.reduced_motion
        self._random = Random(match.id)
        self._timeline = Timeline()
        self._simulation = Simulation()
        self._scraps: list[tuple[Sprite, Side | Colour]] = []
        self._stage = Vector2(stage)
        self._portraits = {side: Sprite(self._stage + Vector2(APART * (2 * side - 1), 0)) for side in SIDES}

        if result.winner is not None:
            winner = Side(result.winner)
            lost_to_bot = match.people == (winner.other,)
            sound = "lose" if lost_to_bot else "win"
            script = self._win(winner, confetti=not lost_to_bot)
        else:
            scripts = {Result.BOTH_WIN: self._both_win, Result.BOTH_LOSE: self._both_lose, Result.DRAW: self._drawn}
            sound, script = result.value, scripts[result]()
        if fresh:
            ui.audio.play("round" if match.between_rounds else sound)
        self._timeline.start(script)
        if self._lively:
            self._timeline.advance(0)
        else:
            self._timeline.finish()

    def update(self) -> None:
        self._timeline.advance(TICK)
        self._simulation.step()
        self._scraps = [(scrap, kind) for scrap, kind in self._scraps if scrap in self._simulation]

    def draw_behind(self, canvas: Canvas) -> None:
        for scrap, kind in self._scraps:
            # A few poses are enough for things this small and quick, and they stay in the cache.
            angle = snapped(scrap.angle, 15) % 120
            if isinstance(kind, int):
                draw_badge(canvas, kind, scrap.at, 24, angle=angle)
            else:
                canvas.rect(box(scrap.at, 12, 3 + 14 * abs(math.sin(math.radians(angle * 1.5)))), kind, radius=2)

    def draw_above(self, canvas: Canvas) -> None:
        for side, sprite in self._portraits.items():
            with canvas.placed(alpha=sprite.alpha):
                draw_portrait(canvas, self._players[side], side, sprite.at, snapped(PORTRAIT * sprite.scale, 4))

    def _win(self, winner: Side, confetti: bool) -> Script:
        sprite = self._portraits[winner]
        self._portraits = {winner: sprite}
        sprite.at, sprite.scale = self._stage.copy(), 0.2
        yield glide(sprite, 0.3, overshoot, scale=1)
        for _hop in range(3):
            if confetti:
                self._fire([winner, SIDE_COLOURS[winner], CREAM])
            yield leap(sprite, 0.42, sprite.at, 26)

    def _both_win(self) -> Script:
        for _hop in range(3):
            self._fire([*SIDES, *SIDE_COLOURS, GOOD, CREAM])
            for side, sprite in self._portraits.items():
                self._timeline.start([leap(sprite, 0.5, self._stage + Vector2(44 * (2 * side - 1), 0), 36)])
            yield wait(0.56)

    def _drawn(self) -> Script:
        """The two portraits charge at each other, and neither gives way."""
        for gap, seconds, ease in ((130, 0.35, overshoot), (40, 0.16, ease_in), (APART, 0.5, overshoot)):
            for side, sprite in self._portraits.items():
                self._timeline.start([glide(sprite, seconds, ease, at=self._stage + Vector2(gap * (2 * side - 1), 0))])
            yield wait(seconds + 2 * TICK)
            if gap < APART:
                for _spark in range(12):
                    self._throw(CREAM, self._stage, Vector2(0, -700).rotate(self._random.uniform(-70, 70)), 1)

    def _both_lose(self) -> Script:
        """The two portraits sag, in the rain."""
        for sprite in self._portraits.values():
            self._timeline.start([glide(sprite, 0.9, at=sprite.at + Vector2(0, 12), scale=0.8)])
        for _drop in range(60):
            self._throw(DIM, (self._random.uniform(0, SHEET.width), -20), (-60, 200), 2)
            yield wait(0.03)

    def _fire(self, kinds: list[Side | Colour]) -> None:
        if self._lively:
            self._ui.audio.play("confetti")
            self._ui.devices.rumble(0.4)
        for corner, aim in ((SHEET.bottomleft, 22), (SHEET.bottomright, -22)):
            for _scrap in range(BURST):
                velocity = Vector2(0, -self._random.uniform(1900, 4300)).rotate(aim + self._random.uniform(-17, 17))
                self._throw(self._random.choice(kinds), corner, velocity, self._random.uniform(3.5, 5.5))

    def _throw(self, kind: Side | Colour, at: Point, velocity: Point, drag: float) -> None:
        if self._lively:
            scrap = Sprite(Vector2(at))
            self._scraps.append((scrap, kind))
            self._simulation.throw(scrap, velocity, self._random.uniform(-4000, 4000), drag=drag)
