"""The frame loop: fixed ticks, a frame after them, and sleep when there is nothing to show."""

import math
import time

import pygame

from game.core.controller import TICK
from game.ui.app import App

MOST_TICKS = 30
"""After a longer stall, such as a laptop's sleep, the rest of the time is dropped."""
STILL_AFTER = 20
"""Frames without a change, before the loop slows down."""
TICKS_WHEN_STILL = 5
TICKS_WHEN_HIDDEN = 30


def run(app: App) -> None:
    """Until the last scene closes."""
    ticked = time.monotonic()
    still = 0
    while app.scenes:
        events = []
        if app.window.visible and still < STILL_AFTER:
            time.sleep(max(0.0, ticked + TICK * app.scene.ticks_per_frame - time.monotonic()))
        else:
            # Waiting on the queue, and not sleeping, lets any input end the wait at once.
            ticks = TICKS_WHEN_STILL if app.window.visible else TICKS_WHEN_HIDDEN
            if woken := pygame.event.wait(max(1, math.ceil((ticked + ticks * TICK - time.monotonic()) * 1000))):
                events.append(woken)
        events += pygame.event.get()

        due = int((time.monotonic() - ticked) / TICK)
        ticked += due * TICK
        # Time that passed before an input must not run the animation that the input starts.
        for _tick in range(min(due, MOST_TICKS) - 1):
            app.update()
        app.handle(events)
        if due:
            app.update()
        app.draw()
        still = 0 if events or (app.window.visible and app.window.canvas.changed) else still + 1
