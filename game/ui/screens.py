"""The desktop's screens, and where on them the window opens."""

import pygame
from pygame import Rect

from game.ui.gfx.theme import SHEET

FIRST_SHARE = 0.85
"""The share of the screen's width or height that a new window takes. The rest is for its frame and a task bar."""
GRIP = (120, 40)
"""The pixels of the window's top edge that must be on a screen, so that the player can drag it."""


def screens() -> list[Rect]:
    """The area of each screen on the desktop, the main one first."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    return [Rect((0, 0), size).move_to(center=centre_of(index)) for index, size in enumerate(sizes)]


def refresh_rate(screen: int | None = None) -> int:
    """In hertz, of that screen or else of the fastest. It is 60 where the system does not tell."""
    rates = pygame.display.get_desktop_refresh_rates()
    if screen is not None and screen < len(rates):
        rates = [rates[screen]]
    return max(rates, default=0) or 60


def centre_of(screen: int) -> tuple[int, int]:
    """Pygame does not tell where a screen is, but it can centre a hidden window on one."""
    centred = pygame.WINDOWPOS_CENTERED | screen
    probe = pygame.Window(size=(200, 200), position=(centred, centred), hidden=True, borderless=True)
    centre = Rect(probe.position, probe.size).center
    probe.destroy()
    return centre


def opening_area(last: Rect | None, screens: list[Rect]) -> Rect:
    """Where the window was, if it can be reached there. Otherwise in the middle of the main screen, and within it."""
    if last and any(_has_grip(last, screen) for screen in screens) and _fits(last, screens[0].unionall(screens)):
        return last
    main = screens[0]
    room = main.scale_by(FIRST_SHARE)
    if last and _fits(last, room):
        return last.move_to(center=main.center)
    return Rect(SHEET).fit(room)


def _has_grip(window: Rect, screen: Rect) -> bool:
    seen = screen.clip(Rect(window.topleft, (window.width, GRIP[1])))
    return seen.width >= GRIP[0] and seen.height == GRIP[1]


def _fits(window: Rect, room: Rect) -> bool:
    return window.width <= room.width and window.height <= room.height
