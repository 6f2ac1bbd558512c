"""Check the executables and the installs as a player meets them: uv run tools/release_check.py"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.core.registry import TITLES
from tools.build_executable import default_toolchain
from tools.release import Failure, commands, expect, installs, inventory, own_screen, playing, startup
from tools.release.desktop import Desktop
from tools.release.executable import ROOT, BuildError
from tools.release.executable.packing import build
from tools.release.executable.toolchains import TOOLCHAINS
from tools.release.program import Program, strange_folder

DIST = ROOT / "dist"
EXECUTABLE = DIST / TOOLCHAINS["native"].file_name("oddboard")
SLOWEST_START = 1.5


def _build(folder: Path) -> None:
    for name in (default_toolchain(), "windows"):
        _passed(f"built {build(TOOLCHAINS[name], DIST).name}")


def _commands(folder: Path) -> None:
    program = Program.copy_of(EXECUTABLE, folder)
    inventory.check_executable(program.file, ROOT)
    commands.check_commands(program)


def _window(folder: Path) -> None:
    own_screen.check_window(Program.copy_of(EXECUTABLE, folder))


def _smoke(folder: Path) -> None:
    _commands(folder)
    program = Program.copy_of(EXECUTABLE, folder)
    with Desktop.open() as desktop:
        playing.check_plays(desktop, program)
        playing.check_physics(desktop, program)


def _matches(folder: Path) -> None:
    program = Program.copy_of(EXECUTABLE, folder)
    with Desktop.open() as desktop:
        _play_every_game(desktop, program)


def _windows(folder: Path) -> None:
    program = Program.copy_of(DIST / "oddboard.exe", folder)
    inventory.check_executable(program.file, ROOT)
    commands.check_commands(program)
    commands.check_same_search(program, Program.copy_of(EXECUTABLE, folder))
    _passed("commands through pipes, and the same moves as on Linux")
    with Desktop.open() as desktop:
        playing.check_no_console(desktop, program)
        _passed("no console, and no streams")
        playing.check_physics(desktop, program)
        _play_every_game(desktop, program)


def _installs(folder: Path) -> None:
    with Desktop.open() as desktop:
        for name, program in installs.each_install(folder):
            inventory.check_install(program.file.parents[1], folder / installs.CLONE)
            commands.check_version(program)
            playing.check_plays(desktop, program)
            _passed(name)


def _startup(folder: Path) -> None:
    files = (startup.pack_empty_window(TOOLCHAINS[default_toolchain()]), EXECUTABLE)
    times = startup.measure([Program.copy_of(file, folder) for file in files], folder)
    for file, (processor, clock) in zip(files, times, strict=True):
        print(
            f"  {file.name}: {file.stat().st_size / 1e6:.1f} MB, {processor:.3f} s of processor, {clock:.3f} s in all"
        )
    ratio = times[1][0] / times[0][0]
    expect(ratio <= SLOWEST_START, f"the menu takes {ratio:.2f} times as long as an empty window")
    _passed(f"ratio {ratio:.2f}")


def _play_every_game(desktop: Desktop, program: Program) -> None:
    for game in TITLES:
        playing.check_whole_match(desktop, program, game)
        _passed(f"{game}: played, saved, continued and finished")


def _passed(what: str) -> None:
    print(f"  {what}", flush=True)


PARTS: dict[str, Callable[[Path], None]] = {
    part.__name__.removeprefix("_"): part
    for part in (_build, _commands, _window, _smoke, _matches, _windows, _installs, _startup)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; without any, all but window")
    chosen = parser.parse_args().parts or [name for name in PARTS if name != "window"]
    if unknown := [name for name in chosen if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    failed = []
    for name in chosen:
        print(name, flush=True)
        try:
            with strange_folder() as folder:
                PARTS[name](folder)
        except (Failure, BuildError) as error:
            print(f"  FAILED: {error}", flush=True)
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
