"""A virtual screen with a window manager."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tools.release import TIMEOUT, expect, wait_until
from tools.release.program import Program

TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl")
SCREEN = (1400, 900)


@contextmanager
def running(command: Sequence[str], **how: object) -> Iterator["subprocess.Popen[str]"]:
    """Run a command, and afterwards end its whole process group: the executable is two processes."""
    with subprocess.Popen(command, text=True, start_new_session=True, **how) as process:  # type: ignore[call-overload]
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@dataclass(frozen=True)
class Desktop:
    display: str

    @staticmethod
    @contextmanager
    def open(*options: str) -> Iterator["Desktop"]:
        missing = [tool for tool in TOOLS if not shutil.which(tool)]
        expect(not missing, f"a real window needs {', '.join(missing)}")
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        screen = ("-screen", "0", "{}x{}x24".format(*SCREEN))
        with running(["Xvfb", "-displayfd", "1", "-noreset", *screen, *options], **quiet) as server:
            assert server.stdout
            desktop = Desktop(f":{int(server.stdout.readline())}")
            with running(["openbox", "--sm-disable"], env=os.environ | {"DISPLAY": desktop.display}, **quiet):
                wait_until(lambda: desktop.ask("wmctrl", "-m"), "the window manager")
                yield desktop

    def ask(self, *command: str) -> str:
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=TIMEOUT).stdout

    def windows(self) -> list[str]:
        return [line.split()[0] for line in self.ask("wmctrl", "-l").splitlines()]

    @contextmanager
    def start(self, program: Program, *arguments: str, **variables: str) -> Iterator["subprocess.Popen[str]"]:
        environment = program.environment | {"DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"} | variables
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running([*program.command, *arguments], cwd=program.home, env=environment, **streams) as process:
            yield process
        wait_until(lambda: not self.windows(), "the window to go")
