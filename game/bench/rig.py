"""The program in a window of its own, to be measured frame by frame. The player's data is never touched."""

import gc
import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

import pygame

from game.app.launch import read_ahead
from game.app.root import App
from game.bots.worker import Worker
from game.core.controller import TICK
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import loop
from game.ui.audio import BackgroundAudio
from game.ui.display import SMALLEST
from game.ui.gfx import physics
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.draw_list import Size
from game.ui.gfx.live_canvas import scenery_cache
from game.ui.input.actions import do_nothing
from game.ui.window import NoDisplay, Window

A = ParamSpec("A")
T = TypeVar("T")

FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
PEEPHOLE = (64, 36)
"""The renderer's window. How much of the picture shows changes a software OpenGL's work, but not ours."""
SETTLING = 1.5
WATCHED = 5.0
"""Seconds."""


class NoRenderer(Exception):
    """SDL's renderer cannot be used here, even if it is forced."""


class Loading(NamedTuple):
    """The way to a new screen, up to its first picture."""

    frames: list[float]
    wait: float
    """The seconds of processor time that it took on all threads: the delay, if a core is free."""


class Rig(App):
    """It starts at the menu, in a real window if there is a display."""

    def __init__(self, folder: Path, size: Size, on_gpu: bool) -> None:
        store = Store(folder)
        store.save_settings(Settings(graphics="gpu" if on_gpu else "software"))
        super().__init__(_open_window(SMALLEST if on_gpu else size), store, BackgroundAudio(), Worker())
        self.after_frame: Callable[[], object] = do_nothing
        self._driver_seconds = 0.0
        self.window.go_live()
        if gpu := self.window.display.gpu:
            self.window.display.window.minimum_size = self.window.display.window.size = PEEPHOLE
            gpu.reset(size)
            self.window.canvas = Canvas(gpu, self.window.ambient, threaded=True)
            for call in ("upload", "swap", "snapshot"):
                setattr(gpu, call, self._as_drivers_time(getattr(gpu, call)))

    def draw(self) -> None:
        super().draw()
        self.after_frame()

    def frame(self, act: Callable[[], object] = do_nothing, clock: Callable[[], float] = time.thread_time) -> float:
        """The seconds that it takes to act, update, draw and show, less those spent in the GPU's driver."""
        start = clock() - self._driver_seconds
        self.devices.idle = 0
        act()
        self.update()
        self.draw()
        self.window.show(1, 0.5)
        return clock() - self._driver_seconds - start

    def frames(self, seconds: float) -> list[float]:
        return [self.frame() for _tick in range(math.ceil(seconds / TICK))]

    def load(self, act: Callable[[], object] = do_nothing) -> Loading:
        """Do what opens a screen, and go on until that is drawn in full."""
        start = time.process_time()
        frames = [self.frame(act)]
        while self.window.canvas.loading:
            time.sleep(loop.LOADING_POLL)
            frames.append(self.frame())
        loading = Loading(frames, time.process_time() - start)
        while scenery_cache.busy:
            time.sleep(loop.LOADING_POLL)
        return loading

    def watch(self, each_frame: Callable[[], object], settling: float = SETTLING) -> list[tuple[float, float]]:
        """Run the real loop. Gives the time, and the whole process's processor time, at each frame once it settles."""
        samples: list[tuple[float, float]] = []
        start = time.perf_counter() + settling

        def note() -> None:
            nonlocal start
            each_frame()
            now = time.perf_counter()
            if self.window.visible and (self.window.canvas.loading or scenery_cache.busy) and not samples:
                start = max(start, now + SETTLING)
            if now > start:
                samples.append((now, time.process_time()))
            if now > start + WATCHED and self.scenes:
                self.quit()

        self.after_frame = note
        loop.run(self)
        return samples

    def _as_drivers_time(self, call: Callable[A, T]) -> Callable[A, T]:
        def timed(*arguments: A.args, **options: A.kwargs) -> T:
            before, start = self._driver_seconds, time.thread_time()
            result = call(*arguments, **options)
            self._driver_seconds = before + time.thread_time() - start
            return result

        return timed


@contextmanager
def rigged(size: Size = FULL_HD, on_gpu: bool = False) -> Iterator[Rig]:
    """With no image made beforehand. Raises `NoRenderer`."""
    scenery_cache.clear()
    gc.collect()
    with tempfile.TemporaryDirectory() as folder, closing(Rig(Path(folder), size, on_gpu)) as rig:
        if on_gpu and not rig.window.accelerated:
            raise NoRenderer
        rig.load(lambda: rig.push(rig.routes.menu()))
        physics.preload().join()
        read_ahead()
        yield rig
    # Unless they can be collected, this rig's images count in the next rig's memory.
    gc.unfreeze()


def _open_window(size: Size) -> Window:
    try:
        return Window(size)
    except NoDisplay:
        pygame.display.quit()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        return Window(size)
