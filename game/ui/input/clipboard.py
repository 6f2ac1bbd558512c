"""The system's clipboard. One that cannot be reached is empty."""

from contextlib import suppress

import pygame


def paste() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def copy(text: str) -> bool:
    """Returns whether it worked."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False
