"""A window on the screen that is already there. Unlike `playing`, this works on every system."""

import os
import subprocess
import sys

from tools.release import TIMEOUT, expect, wait_until
from tools.release.playing import BOTS, FIRST_GAME, moves_in
from tools.release.program import Program

VIDEO_DRIVERS = {"darwin": "cocoa", "win32": "windows", "linux": "x11"}
"""Named, so that SDL cannot fall back on one that shows nothing."""


def check_window(program: Program) -> None:
    """Two bots make three moves. None is made until the table has been drawn."""
    screen = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    drivers = {"SDL_VIDEODRIVER": VIDEO_DRIVERS[sys.platform], "SDL_AUDIODRIVER": "dummy"}
    log = program.home / "output.txt"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*program.command, "play", FIRST_GAME, *BOTS],
            cwd=program.home,
            env=program.environment | screen | drivers,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )

    def has_played() -> bool:
        program.check_no_error()
        said = log.read_text(encoding="utf-8", errors="replace")
        expect(process.poll() is None, f"it ended by itself, with {process.returncode}: {said}")
        return moves_in(program.latest_match()) >= 3

    try:
        wait_until(has_played, "three saved moves")
    finally:
        _end(process)
    program.check_no_error()


def _end(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32" and process.poll() is None:
        # Windows does not pass the end of the launcher on to the program that it started.
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
    process.terminate()
    process.wait(TIMEOUT)
