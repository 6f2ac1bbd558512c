"""The frame loop: fixed ticks, a frame after them, and sleep when there is nothing to show."""

import time

import pygame
from pygame import Event

from game.core.controller import TICK
from game.ui.director import Director
from game.ui.gfx import physics

MOST_TICKS = 30
"""After a longer stall, such as a laptop's sleep, the rest of the time is dropped."""
STILL_AFTER = 20
"""Frames without a change, before the loop slows down."""
TICKS_WHEN_STILL = 6
TICKS_WHEN_HIDDEN = 12


def run(director: Director) -> None:
    """Run until the last scene closes."""
    director.window.find_fonts_in_background()
    director.draw()
    physics.preload()
    ticked = time.perf_counter()
    still = 0
    while director.scenes:
        scene = director.scene
        if director.window.visible:
            events = _wait(ticked, scene.ticks_per_frame if still < STILL_AFTER else TICKS_WHEN_STILL, step=1)
        else:
            events = _wait(ticked, TICKS_WHEN_HIDDEN, step=TICKS_WHEN_HIDDEN)

        due = int((time.perf_counter() - ticked) / TICK)
        ticked += due * TICK
        # Catch up before handling input, or the time already gone would skip part of the animation that it starts.
        for _tick in range(min(due, MOST_TICKS) - 1):
            director.update()
        director.handle(events)
        if due:
            director.update()
        director.draw()
        if director.scenes and director.scene is not scene:
            # A scene's first frame is slow, as it makes all of its images. Catching up would skip most of its entrance.
            ticked = time.perf_counter()
        changed = director.window.visible and director.window.canvas.changed
        still = 0 if events or changed else still + 1


def _wait(since: float, ticks: int, step: int) -> list[Event]:
    """Sleep for so many ticks, or until there is an event. Pygame's own wait would poll a thousand times a second."""
    for tick in range(step, ticks + 1, step):
        time.sleep(max(0.0, since + tick * TICK - time.perf_counter()))
        if events := pygame.event.get():
            return events
    return []
