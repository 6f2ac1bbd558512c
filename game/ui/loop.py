"""The frame loop: fixed ticks, a frame after them, and sleep when there is nothing to show."""

import time
from collections import deque
from collections.abc import Callable

import pygame
from pygame import Event

from game.core.controller import TICK
from game.ui.director import Director
from game.ui.gfx import physics
from game.ui.input.actions import do_nothing

MOST_TICKS = 30
"""After a longer stall, such as a laptop's sleep, the rest of the time is dropped."""
STILL_AFTER = 20
"""Frames without a change, before the loop slows down."""
TICKS_WHEN_STILL = 6
TICKS_WHEN_HIDDEN = 12
TICKS_AT_REST = 24
"""When the picture is still and nobody is playing."""
POLL_AT_REST = 3
"""Ticks between looks for input."""
LOADING_POLL = 0.004
"""Seconds between checks on the images of a new screen."""
VSYNC_MARGIN = 0.003
"""Seconds that are left before each refresh, for the driver and for oversleeping."""
SHORTEST_FRAME = 0.95
"""In refresh periods. It limits the frame rate where the driver ignores vsync."""


class VsyncPacer:
    """Starts each frame as late as it safely can.

    Pygame holds the GIL while it waits for vsync, which would stall the threads that search, save and make images.
    Sleeping through most of that wait lets them run, and also makes the frame's input fresher.
    """

    def __init__(self) -> None:
        self._planned = self._began = self._shown = 0.0
        self._work = deque([0.0], maxlen=30)
        """The seconds that recent frames took, up to the wait for vsync."""

    def wait(self, period: float) -> float:
        """Sleep until the next frame should begin. Returns the time at which that frame will appear."""
        refresh = self._shown + period
        latest = refresh - max(self._work) - VSYNC_MARGIN
        now = time.perf_counter()
        # The limit counts from the last plan, and not from when the sleep ended, or oversleeping would add up.
        self._planned = max(latest, self._planned + SHORTEST_FRAME * period, now)
        time.sleep(self._planned - now)
        self._began = time.perf_counter()
        return max(refresh, self._began)

    def note_drawn(self) -> None:
        self._work.append(time.perf_counter() - self._began)

    def note_shown(self) -> None:
        self._shown = time.perf_counter()


def run(director: Director, after_first_picture: Callable[[], object] = do_nothing) -> None:
    """Run until the last scene closes. Work on other threads would delay the first picture, so it starts after it."""
    window = director.window
    window.go_live()
    # There is no old picture to hold, so this one is drawn at once. Only its scenery comes later, and fades in.
    director.draw()
    window.show()
    physics.preload()
    after_first_picture()
    pacer = VsyncPacer()
    ticked = time.perf_counter()
    still = 0
    shown = False
    while director.scenes:
        paced = shown and window.accelerated and not window.canvas.loading
        if paced:
            now = pacer.wait(window.refresh_period)
            events = pygame.event.get()
        else:
            events = _wait(director, ticked, still)
            now = time.perf_counter()

        due = max(0, int((now - ticked) / TICK))
        ticked += due * TICK
        # Catch up before handling input, or the time already gone would skip part of the animation that it starts.
        for _tick in range(min(due, MOST_TICKS) - 1):
            director.update()
        director.handle(events)
        if due:
            director.update()
        if due or events or window.canvas.loading:
            director.draw()

        if paced:
            pacer.note_drawn()
        shown = window.show(due, max(0.0, now - ticked) / TICK)
        pacer.note_shown()
        still = 0 if shown or events else still + 1


def _wait(director: Director, since: float, still: int) -> list[Event]:
    """Sleep until a frame is due, or there is an event. Pygame's own wait would poll a thousand times a second."""
    if not director.window.visible:
        ticks = step = TICKS_WHEN_HIDDEN
    elif director.window.canvas.loading:
        time.sleep(LOADING_POLL)
        return pygame.event.get()
    elif still >= STILL_AFTER and director.unattended:
        ticks, step = TICKS_AT_REST, POLL_AT_REST
    else:
        ticks = director.scene.ticks_per_frame if still < STILL_AFTER else TICKS_WHEN_STILL
        step = 1
    for tick in range(step, ticks + 1, step):
        time.sleep(max(0.0, since + tick * TICK - time.perf_counter()))
        if events := pygame.event.get():
            return events
    return []
