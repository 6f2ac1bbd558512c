"""The languages chosen in the settings of Windows and macOS, which put none in the environment."""

import re
import sys
from collections.abc import Iterator

MUI_LANGUAGE_NAME = 8


def preferred() -> Iterator[str]:
    """Locale names such as "zh-Hant-TW", the favourite first. The system is not asked until one is needed."""
    system: str = sys.platform
    if system == "win32":
        yield from _of_windows()
    elif system == "darwin":
        yield from _of_macos()


def _of_windows() -> list[str]:
    import ctypes

    names = ctypes.create_unicode_buffer(1024)
    count, length = ctypes.c_ulong(), ctypes.c_ulong(len(names))
    ask = vars(ctypes)["windll"].kernel32.GetUserPreferredUILanguages
    if not ask(MUI_LANGUAGE_NAME, ctypes.pointer(count), names, ctypes.pointer(length)):
        return []
    return "".join(names[: length.value]).split("\0")[: count.value]


def _of_macos() -> list[str]:
    import subprocess

    command = ("/usr/bin/defaults", "read", "-g", "AppleLanguages")
    try:
        listing = subprocess.run(command, capture_output=True, text=True, check=True, timeout=2).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    return re.findall(r"[\w-]+", listing)
