"""The program's icon, as each system wants it."""

import os
from pathlib import Path

from PIL import Image, ImageOps

from tools.release.executable import ROOT

WINDOWS_SIZE = 256
MAC_SIZE = 1024
MAC_MARGIN = 83
"""With the art's own margin, this makes it as large as the other icons in the Dock."""


def write_icon(path: Path) -> None:
    """An .icns for macOS, or an .ico for Windows."""
    if path.suffix == ".icns":
        ImageOps.expand(_drawn(MAC_SIZE - 2 * MAC_MARGIN), MAC_MARGIN).save(path)
    else:
        _drawn(WINDOWS_SIZE).save(path)


def _drawn(size: int) -> Image.Image:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    with (ROOT / "assets" / "art" / "icon.svg").open("rb") as art:
        drawn = pygame.image.load_sized_svg(art, (size, size))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
