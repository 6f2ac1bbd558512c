"""The frame loop: fixed ticks, a frame after them, and sleep when there is nothing to show."""

import time

import pygame
from pygame import Event

from game.core.controller import TICK
from game.ui.app import App
from game.ui.gfx import physics

MOST_TICKS = 30
"""After a longer stall, such as a laptop's sleep, the rest of the time is dropped."""
STILL_AFTER = 20
"""Frames without a change, before the loop slows down."""
TICKS_WHEN_STILL = 6
TICKS_WHEN_HIDDEN = 12


def run(app: App) -> None:
    """Until the last scene closes."""
    app.window.find_fonts_in_background()
    app.draw()
    physics.preload()
    ticked = time.perf_counter()
    still = 0
    while app.scenes:
        scene = app.scene
        if app.window.visible:
            events = _wait(ticked, scene.ticks_per_frame if still < STILL_AFTER else TICKS_WHEN_STILL, step=1)
        else:
            events = _wait(ticked, TICKS_WHEN_HIDDEN, step=TICKS_WHEN_HIDDEN)

        due = int((time.perf_counter() - ticked) / TICK)
        ticked += due * TICK
        # Time that passed before an input must not run the animation that the input starts.
        for _tick in range(min(due, MOST_TICKS) - 1):
            app.update()
        app.handle(events)
        if due:
            app.update()
        app.draw()
        if app.scenes and app.scene is not scene:
            # A scene's first frame makes all of its images. To catch up on that time would skip most of its entrance.
            ticked = time.perf_counter()
        still = 0 if events or (app.window.visible and app.window.canvas.changed) else still + 1


def _wait(since: float, ticks: int, step: int) -> list[Event]:
    """For so many ticks, or until an event is found. Pygame's own wait looks a thousand times a second."""
    for tick in range(step, ticks + 1, step):
        time.sleep(max(0.0, since + tick * TICK - time.perf_counter()))
        if events := pygame.event.get():
            return events
    return []
