"""The window: its place and size, its pixels, and full screen."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

import pygame
from pygame import Event, Rect, Vector2

from game.core.language import _
from game.ui.display import HEADLESS_DRIVERS, SMALLEST, Display, Graphics
from game.ui.gfx import fonts, text
from game.ui.gfx.ambient import Ambient
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.image_cache import return_large_blocks
from game.ui.gfx.live_canvas import scenery_cache
from game.ui.gfx.theme import Point
from game.ui.input.actions import do_nothing
from game.ui.screens import opening_area, refresh_rate, screens

Placement: TypeAlias = tuple[int, int, int, int, bool]
"""Left, top, width and height while it is not maximised, and whether it is."""

SETTLE_TIME = 0.4
"""Seconds to wait before saving the window's place. It may move and grow before SDL reports it as maximised."""
COLLECTOR_THRESHOLDS = (4000, 2, 20)
"""One frame's draw list exceeds Python's own first threshold, so the collector would run whenever the picture grows."""
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005
"""How long another thread may keep the GIL. At Python's own 5 ms, a frame takes 66 ms beside an uncompiled search.

On Windows, CPython rounds this wait down to whole milliseconds (Python/condvar.h), so less would be a busy wait.
"""
WINDOW_EVENTS = range(pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED + 1)
FONTS_FOUND = pygame.event.custom_type()


class NoDisplay(Exception):
    """The message is for the player."""


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """It is hidden until `open`. Given a `size`, it has no placement to restore or save. Raises `NoDisplay`."""
        try:
            _open_display()
            self.display = Display(size or SMALLEST)
        except pygame.error:
            raise NoDisplay(_("Oddboard cannot open its window, because there is no display.")) from None
        self.ambient = Ambient()
        self.canvas = Canvas(self.display.new_output(capped=False), self.ambient)
        self.refresh_period = 1 / refresh_rate()
        """Seconds."""
        self.on_gpu_failure: Callable[[], object] = do_nothing
        self._graphics: Graphics = "software"
        self.live = False
        """See `go_live`."""
        self._opened = False
        self.visible = True
        self._focused = True
        self._fullscreen = False
        self._maximised = False
        self._exposed = False
        self._awake: bool | None = None
        self._fixed_size = size is not None
        self._area: Rect | None = None
        """Its last place and size while neither maximised nor full screen."""
        self._moved_at: float | None = None

    @property
    def in_front(self) -> bool:
        """Whether it is on the screen, and has the keyboard."""
        return self.visible and self._focused

    @property
    def accelerated(self) -> bool:
        return self.display.gpu is not None

    def open(self, last: Placement | None) -> None:
        """Show the window as it last was, as far as the present screens allow."""
        self._opened = True
        if self._fixed_size:
            self._window.show()
            return
        self._area = opening_area(Rect(last[:4]) if last else None, screens())
        self._window.size = self._area.size
        self._window.position = self._area.topleft
        self._window.show()
        # X11 gives the window its frame only now, which pushes it aside.
        self._window.position = self._area.topleft
        if last and last[4]:
            self._maximised = True
            self._window.maximize()
        # The news of this size would throw away the images of the first picture.
        pygame.event.clear(pygame.WINDOWSIZECHANGED)
        self._reset_canvas()

    def placement(self) -> Placement | None:
        if self._area is None:
            return None
        self._remember_area()
        return self._area.left, self._area.top, self._area.width, self._area.height, self._maximised

    def has_come_to_rest(self) -> bool:
        """True once after each move or resize, when the window has settled."""
        if self._moved_at is None or time.perf_counter() < self._moved_at + SETTLE_TIME:
            return False
        self._moved_at = None
        return True

    def keep_awake(self, awake: bool) -> None:
        """Whether to hold off the screen saver."""
        if awake != self._awake:
            self._awake = awake
            pygame.display.set_allow_screensaver(not awake)

    def go_live(self) -> None:
        """From now on, keeping time comes first: fonts and images come from threads, and software's size is capped.

        Until then every frame is complete and at full size, as tests and tools need.
        """
        self.find_fonts_in_background()
        return_large_blocks()
        gc.set_threshold(*COLLECTOR_THRESHOLDS)
        sys.setswitchinterval(SWITCH_SECONDS)
        self.live = True
        self._reset_canvas()

    def find_fonts_in_background(self) -> None:
        """Search for system fonts on a thread from now on, and draw the text again when they are found."""
        fonts.system.when_found = _announce_fonts

    def set_graphics(self, graphics: Graphics) -> None:
        """Choose what draws. If the GPU is asked for and fails its test, software does."""
        if graphics == self._graphics:
            return
        self._graphics = graphics
        on_gpu = None if graphics == "software" else Display.on_gpu(self._window.size, forced=graphics == "gpu")
        if on_gpu:
            self._replace_display(on_gpu)
        elif self.accelerated:
            self._replace_display(Display(self._window.size))
        if graphics == "gpu" and not on_gpu:
            self.on_gpu_failure()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._remember_area()
            self._fullscreen = fullscreen
            with suppress(pygame.error):
                self._switch(fullscreen)
            self._reset_canvas()

    def to_sheet(self, pointer: Point) -> Vector2:
        return self.canvas.to_sheet(Vector2(pointer) * self._density)

    def mark_caret(self, pixel: Point) -> None:
        """Tell the input method where to show its candidates."""
        pygame.key.set_text_input_rect(Rect(Vector2(pixel) / self._density, (1, 1)))

    def owns(self, event: Event) -> bool:
        """False for what is still queued from a window that was replaced, such as the news that it was hidden."""
        return event.type not in WINDOW_EVENTS or getattr(event, "window", self._window) is self._window

    def notice(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._fullscreen:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._moved_at = time.perf_counter()
        if event.type == FONTS_FOUND:
            text.forget_fonts()
            scenery_cache.clear()
            self._reset_canvas()
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.visible = self._exposed = True
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED | pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                self._reset_canvas()
            case pygame.WINDOWDISPLAYCHANGED:
                self.refresh_period = 1 / refresh_rate(getattr(event, "display_index", None))
                self._reset_canvas()

    def show(self, ticks: int = 1, share: float = 1) -> bool:
        """Put the last frame on the screen, if there is need. Returns whether there was. See `GpuOutput.present`."""
        # A new canvas that is still loading has no picture, and the window keeps the one that it has.
        if not self.visible or not self.canvas.has_picture:
            return False
        exposed, self._exposed = self._exposed, False
        changed, self.canvas.changed = self.canvas.changed, False
        if gpu := self.display.gpu:
            shown = gpu.present(ticks, share, exposed)
            if gpu.failed:
                self._replace_display(Display(self._window.size))
                self.on_gpu_failure()
            return shown
        if changed or exposed:
            # A window that is being resized refuses its old surface. The event that says so is on its way.
            with suppress(pygame.error):
                self._window.flip()
        return changed or exposed

    def close(self) -> None:
        fonts.system.when_found = None
        self.canvas.close()
        scenery_cache.cancel()
        self.display.close()

    @property
    def _window(self) -> pygame.Window:
        return self.display.window

    @property
    def _density(self) -> float:
        """On a high-DPI screen the desktop measures in points, which are larger than pixels."""
        return self.canvas.size[0] / self._window.size[0]

    def _remember_area(self) -> None:
        if self._area and self.visible and not self._maximised and not self._fullscreen:
            self._area = Rect(self._window.position, self._window.size)

    def _switch(self, fullscreen: bool) -> None:
        # On X11, full screen would make SDL forget that the window was maximised, and where it stood before that.
        restore_first = self._maximised and pygame.display.get_driver() == "x11"
        if fullscreen:
            if restore_first:
                self._window.restore()
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if restore_first:
                self._window.maximize()

    def _reset_canvas(self) -> None:
        size = self.canvas.size
        self.canvas.close()
        self.canvas = Canvas(self.display.new_output(capped=self.live), self.ambient, threaded=self.live)
        if self.canvas.size != size:
            scenery_cache.cancel()

    def _replace_display(self, display: Display) -> None:
        """The new window takes the old one's title and place."""
        placement, fullscreen = self.placement(), self._fullscreen
        display.window.title = self._window.title
        self.display.close()
        self.display = display
        self.ambient.full = self.accelerated
        self._fullscreen = False
        self._reset_canvas()
        if self._opened:
            self.open(placement)
        self.set_fullscreen(fullscreen)


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if sys.platform == "linux" and not os.environ.keys() & {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"}:
        # Wayland cannot work then, and would print an error of its own if it were tried.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    pygame.display.init()
    driver = pygame.display.get_driver()
    # With no screen, SDL falls back on a driver that shows nothing, and the program would seem to hang.
    if driver in HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error
    if driver == "x11":
        # SDL would copy the finished surface to the screen through OpenGL, which can cost 90 MB and triple the time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _announce_fonts() -> None:
    # The window may have closed meanwhile.
    with suppress(pygame.error):
        pygame.event.post(Event(FONTS_FOUND))
