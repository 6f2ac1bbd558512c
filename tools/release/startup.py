"""How long the executable takes to show its menu, beside an empty pygame-ce window that is packed the same way."""

import mmap
import os
import signal
import struct
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from tools.release import wait_until
from tools.release.desktop import SCREEN, Desktop
from tools.release.executable import packing
from tools.release.executable.toolchains import Toolchain
from tools.release.program import Program

RUNS = 11
EMPTY_WINDOW = """
import pygame

pygame.init()
screen = pygame.display.set_mode((1280, 720))
while True:
    screen.fill("navy")
    pygame.display.flip()
    if pygame.event.wait().type == pygame.QUIT:
        break
"""


def pack_empty_window(toolchain: Toolchain) -> Path:
    stage = packing.new_stage(toolchain, "empty")
    (stage / "main.py").write_text(EMPTY_WINDOW)
    return packing.pack(toolchain, stage)


def measure(programs: list[Program], folder: Path) -> list[tuple[float, float]]:
    """For each, the median seconds to its first picture: on the processor, and by the clock. They take turns."""
    with Desktop.open("-fbdir", str(folder)) as desktop, (folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        runs = [[_time(desktop, screen, program) for program in programs] for _run in range(RUNS)]
    return [(median(cpu for cpu, _ in each), median(wall for _, wall in each)) for each in zip(*runs, strict=True)]


def _time(desktop: Desktop, screen: mmap.mmap, program: Program) -> tuple[float, float]:
    width, height = SCREEN
    middle = len(screen) - 4 * (width * height // 2 + width // 2)

    def is_bluish() -> bool:
        blue, _green, red = struct.unpack_from("3B", screen, middle)
        return bool(blue > red)

    wait_until(lambda: not is_bluish(), "an empty screen")
    began = time.monotonic()
    with desktop.start(program) as process:
        wait_until(is_bluish, "the first picture", every=0.002)
        clock = time.monotonic() - began
        # Adding up takes a while, and the program must not run on meanwhile.
        os.killpg(process.pid, signal.SIGSTOP)
        processor = _processor_seconds(process.pid)
        os.killpg(process.pid, signal.SIGCONT)
    return processor, clock


def _processor_seconds(session: int) -> float:
    """The processor time of every thread of the launcher, and of the program that it starts."""
    seconds = 0.0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(process.name)) == session:
                seconds += sum(int(file.read_text().split()[0]) for file in process.glob("task/*/schedstat")) / 1e9
    return seconds
