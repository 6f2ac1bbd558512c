"""The real loop and the renderer's output, on a simulated clock and a simulated display with vsync."""

import math
from itertools import pairwise
from random import Random
from types import SimpleNamespace
from unittest.mock import MagicMock

import pygame
import pytest
from pygame import Rect, Surface

from game.ui import loop
from game.ui.gfx import renderer
from game.ui.gfx.draw_list import Blit, Transform
from game.ui.gfx.interpolation import find_motions, interpolated

SPEED = 24
"""Pixels a tick."""
AREA = (0, 0, 1920, 1080)
BALL = Surface((8, 8))


class Simulation:
    """It stands for the clock, the director and the window. One ball flies at an even speed."""

    def __init__(self, hertz, vsync):
        self.now, self.ticks, self.waited = 0.0, 0, 0.0
        self.seen = []
        self.random, self.vsync = Random(0), vsync
        self.window, self.scenes, self.scene = self, [self], SimpleNamespace(ticks_per_frame=1)
        self.canvas = SimpleNamespace(loading=False)
        self.visible = self.accelerated = True
        self.refresh_period = 1 / hertz
        self.go_live = self.handle = MagicMock()
        self.output = renderer.GpuOutput(None)
        self.output.swap, self.output._render = self.swap, lambda blits: setattr(self, "x", blits[0].x)

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + self.random.uniform(0, 0.001)

    def update(self):
        self.ticks += 1
        if self.ticks == 120:
            self.scenes = []

    def draw(self):
        self.now += self.random.uniform(0.001, 0.003)
        self.output.draw([Blit(BALL, SPEED * self.ticks, 0, 255, AREA)])

    def show(self, ticks=1, share=1):
        return self.output.present(ticks, share, False)

    def swap(self):
        if self.vsync:
            refresh = math.ceil(self.now / self.refresh_period) * self.refresh_period
            self.waited += refresh - self.now
            self.now = refresh
        self.seen.append((self.now, self.x))


@pytest.fixture
def simulate(monkeypatch):
    def simulate(hertz, vsync=True):
        monkeypatch.setattr(renderer, "Renderer", lambda *_window, **_flags: MagicMock(get_viewport=lambda: Rect(AREA)))
        monkeypatch.setattr(loop, "time", simulation := Simulation(hertz, vsync))
        monkeypatch.setattr(loop, "physics", MagicMock())
        monkeypatch.setattr(pygame.event, "get", list)
        loop.run(simulation)
        return simulation

    return simulate


@pytest.mark.parametrize("hertz", [59.94, 60, 75, 120, 144])
def test_every_refresh_shows_an_equal_step(simulate, hertz):
    simulation = simulate(hertz)
    for (before, start), (after, end) in pairwise(simulation.seen[20:]):
        assert after - before == pytest.approx(1 / hertz)
        assert end - start == pytest.approx(SPEED * 60 / hertz, abs=1)
    assert simulation.now - simulation.seen[0][0] == pytest.approx(2, abs=0.02)


def test_most_of_the_wait_for_vsync_is_sleep_which_leaves_the_gil_free(simulate):
    simulation = simulate(60)
    assert simulation.waited < 0.3 * simulation.now


def test_without_vsync_the_frame_rate_stays_near_the_displays(simulate):
    times = [time for time, _x in simulate(60, vsync=False).seen[20:]]
    assert (len(times) - 1) / (times[-1] - times[0]) == pytest.approx(60, rel=0.06)


def halfway(before, now):
    return interpolated(now, find_motions(before, now, 50), 0.5)


def test_still_things_stay_and_a_jump_is_not_smeared():
    def at(*places):
        return [Blit(BALL, x, 0, 255, AREA) for x in places]

    assert halfway(at(0, 20, 100, 300), at(20, 0, 110, 600)) == at(20, 0, 105, 600)


def test_a_rotation_takes_the_short_way_round():
    before, now = ([Blit(BALL, 0, 0, 255, AREA, Transform(8, 8, angle))] for angle in (350, 10))
    assert halfway(before, now)[0].transform.angle % 360 == 0
