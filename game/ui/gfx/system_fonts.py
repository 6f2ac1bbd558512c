"""Finds the system's fonts that may have a letter which ours lack."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

WINDOWS_FONTS = (
    *("seguisb.ttf", "segoeui.ttf", "msjhbd.ttc", "msyhbd.ttc", "malgunbd.ttf", "malgun.ttf", "seguiemj.ttf"),
    *("seguisym.ttf", "LeelaUIb.ttf", "NirmalaB.ttf", "Nirmala.ttc", "ebrimabd.ttf", "simsun.ttc", "simsunb.ttf"),
)
MAC_FONTS = (
    *("Helvetica.ttc", "STHeiti Medium.ttc", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Color Emoji.ttc"),
    *("Supplemental/Arial Unicode.ttf", "Apple Symbols.ttf"),
)
"""These come with the system, so there is no need to search. Elsewhere fontconfig is asked."""
TIMEOUT = 30
"""Seconds. Fontconfig may have to build its cache first."""


class SystemFont(NamedTuple):
    path: Path
    ranges: tuple[range, ...] = (range(sys.maxunicode + 1),)
    """The code points that it may have."""


class SystemFonts:
    """Nothing is searched until a letter is missing."""

    def __init__(self) -> None:
        self.when_found: Callable[[], object] | None = None
        """If set, the search runs on a thread and calls this when done. Until then no fonts are offered."""
        self._fonts: list[SystemFont] = []
        self._searched = False

    def likely_to_have(self, letter: str) -> Iterator[Path]:
        """The fonts that may have the letter, the best first."""
        if not self._searched:
            self._searched = True
            if self.when_found:
                threading.Thread(target=self._search, name="fonts", daemon=True).start()
            else:
                self._search()
        code = ord(letter)
        return (font.path for font in self._fonts if any(code in each for each in font.ranges))

    def _search(self) -> None:
        self._fonts = installed()
        if self.when_found:
            self.when_found()


def installed() -> list[SystemFont]:
    system: str = sys.platform
    if system == "win32":
        return _among(Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), WINDOWS_FONTS)
    if system == "darwin":
        return _among(Path("/System/Library/Fonts"), MAC_FONTS)
    return _from_fontconfig()


def _among(folder: Path, files: tuple[str, ...]) -> list[SystemFont]:
    return [SystemFont(folder / file) for file in files if (folder / file).exists()]


def _from_fontconfig() -> list[SystemFont]:
    command = ("fc-match", "--sort", "--format", "%{file}\t%{charset}\n", "sans-serif:bold")
    try:
        listing = subprocess.run(command, capture_output=True, check=True, timeout=TIMEOUT).stdout
        rows = (line.rsplit("\t", 1) for line in os.fsdecode(listing).splitlines())
        return [SystemFont(Path(file), tuple(map(_range, charset.split()))) for file, charset in rows]
    except (OSError, subprocess.SubprocessError, ValueError):
        return []


def _range(text: str) -> range:
    """From "20-7e" or "a0"."""
    first, _dash, last = text.partition("-")
    return range(int(first, 16), int(last or first, 16) + 1)
