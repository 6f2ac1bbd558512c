"""A desktop of the tests' own, with the real program on it, worked by a real pointer and real keys."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import ImageGrab

from game.storage.listing import saved_records

ROOT = Path(__file__).parents[1]
TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xclip", "xwininfo", "setxkbmap")
SCREEN = (1600, 1000)
QUICKEST = 8
"""Milliseconds from key to key. SDL takes the same key again within 2 ms of its release for auto-repeat."""
PATIENCE = 60
"""Seconds. Only a failure waits so long."""


def wait_for(read, wanted=True):
    """Until `read` gives what is wanted."""
    deadline, pause = time.monotonic() + PATIENCE, 0.03
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(pause)
        # Each look starts a process or grabs the screen, which slows the program that is waited for.
        pause = min(1.3 * pause, 0.25)
    assert found == wanted, f"{found!r} never became {wanted!r}"


def bare_environment(**more):
    """With no display, and no sound card for SDL to find."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XMODIFIERS", "SDL_VIDEODRIVER")
    return {name: value for name, value in os.environ.items() if name not in hidden} | more


class Desktop(ExitStack):
    def __init__(self, screen=SCREEN):
        super().__init__()
        if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
            pytest.skip(f"A real window needs {', '.join(missing)}")
        self.environment = bare_environment()
        # The server picks a free number, and prints it once it is ready.
        size = "{}x{}x24".format(*screen)
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, stdout=subprocess.PIPE)
        self.display = self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        manager = self.start("openbox", "--sm-disable", "--startup", "echo ready", stdout=subprocess.PIPE)
        manager.stdout.readline()

    def start(self, *command, stderr=subprocess.DEVNULL, env=None, **how):
        process = subprocess.Popen(command, env=self.environment | (env or {}), text=True, stderr=stderr, **how)
        self.enter_context(process)
        # The server must be let take its socket away. The program could swallow SIGTERM.
        self.callback(process.terminate if command[0] in TOOLS else process.kill)
        return process

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def key(self, *names):
        self.run("xdotool", "key", "--delay", QUICKEST, *names)

    def type(self, text, delay=QUICKEST):
        self.run("xdotool", "type", "--delay", delay, text)

    def copy(self, text):
        owner = self.start("xclip", "-quiet", "-selection", "clipboard", stdin=subprocess.PIPE)
        with owner.stdin:
            owner.stdin.write(text)
        wait_for(self.clipboard, text)

    def clipboard(self):
        return self.run("xclip", "-out", "-selection", "clipboard")


class Program:
    """It has drawn its window, and has the keyboard, by the time that it is made."""

    def __init__(self, desktop, home, *arguments, root=ROOT, cwd=None, **variables):
        self.desktop, self.home = desktop, home
        command = (sys.executable, root / "main.py", *arguments)
        variables = {"ODDBOARD_HOME": str(home), "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"} | variables
        self.process = desktop.start(*command, cwd=cwd, env=variables, stderr=subprocess.PIPE)
        wait_for(self._is_in_front)
        self.window = desktop.run("xdotool", "getactivewindow").strip()
        # Until its first frame, it is still taking its place.
        wait_for(lambda: self.picture().getbbox() is not None)

    def games(self):
        """What the command `games` prints, without a new process for each look."""
        return saved_records(self.home)[0]

    def area(self):
        """Left, top, width and height."""
        lines = self.desktop.run("xwininfo", "-id", self.window).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        return tuple(int(facts[name]) for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def picture(self):
        left, top, width, height = self.area()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.desktop.display)

    def click(self, pixel):
        left, top = self.area()[:2]
        self.desktop.run("xdotool", "mousemove", left + round(pixel[0]), top + round(pixel[1]), "click", 1)

    def manage(self, *request):
        self.desktop.run("wmctrl", "-i", "-r", self.window, *request)

    def ending(self):
        """The exit status, and all that it wrote to standard error."""
        _output, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors

    def _is_in_front(self):
        assert self.process.poll() is None, self.ending()
        return self.desktop.run("xdotool", "getactivewindow", "getwindowpid").strip() == str(self.process.pid)
