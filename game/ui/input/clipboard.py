"""The system's clipboard. If it cannot be reached, it reads as empty."""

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
