"""The window: its size, its pixels, and full screen."""

import os
import sys
from contextlib import suppress

import pygame
from pygame import Event, Rect, Vector2

from game.core.language import _
from game.ui.canvas import Canvas
from game.ui.images import art_image
from game.ui.theme import SHEET, Point

SMALLEST = (480, 270)
HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    """The message is for the player."""


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Raises `NoDisplay`."""
        try:
            _open_display()
            self._window = pygame.Window("Oddboard", size or _first_size(), resizable=True, allow_high_dpi=True)
        except pygame.error:
            raise NoDisplay(_("Oddboard cannot open its window, because there is no display.")) from None
        self._window.minimum_size = SMALLEST
        self.canvas = Canvas(self._window.get_surface())
        self._window.set_icon(art_image("icon", 0, 128, 128, 0))
        self.visible = True
        self._fullscreen = False
        self._maximised = False
        self._exposed = False

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            with suppress(pygame.error):
                self._switch(fullscreen)
            self._start_afresh()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size
        self._start_afresh()

    def to_sheet(self, pointer: Point) -> Vector2:
        return self.canvas.to_sheet(Vector2(pointer) * self._density)

    def mark_caret(self, pixel: Point) -> None:
        """Where an input method should show its candidates."""
        pygame.key.set_text_input_rect(Rect(Vector2(pixel) / self._density, (1, 1)))

    def notice(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._fullscreen:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.visible = self._exposed = True
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self._start_afresh()

    def show(self) -> None:
        if self.canvas.changed or self._exposed:
            self._exposed = False
            # A window that is being resized refuses its old surface. The event that says so is on its way.
            with suppress(pygame.error):
                self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    @property
    def _density(self) -> float:
        """On a high-DPI screen the desktop measures in points, which are larger than pixels."""
        return self.canvas.surface.width / self._window.size[0]

    def _switch(self, fullscreen: bool) -> None:
        # On X11, full screen would make SDL forget that the window was maximised, and where it stood before that.
        step_round = self._maximised and pygame.display.get_driver() == "x11"
        if fullscreen:
            if step_round:
                self._window.restore()
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if step_round:
                self._window.maximize()

    def _start_afresh(self) -> None:
        self.canvas = Canvas(self._window.get_surface())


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
        # Every pixel is drawn here already. Sent on through OpenGL, they can cost 90 MB and thrice the time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _first_size() -> tuple[int, int]:
    """The sheet's own size, but smaller on a small desktop and larger on a very fine one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / SHEET.width, height / SHEET.height)
    scale = min(0.9 * room, max(1.0, 2 / 3 * room))
    return round(SHEET.width * scale), round(SHEET.height * scale)
