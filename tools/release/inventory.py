"""Whether a build holds every module and data file.

Playing would not tell: a game with no `ideas` module, or no file of lessons, just goes without.
"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.release import expect
from tools.release.executable import contents

MOST_NAMED = 10


def check_executable(program: Path, checkout: Path) -> None:
    """`program` is the one file, or the program inside an .app."""
    from PyInstaller.archive.readers import pkg_archive_contents

    names = pkg_archive_contents(str(program))
    beside = _files_in(program.parents[1] / "Frameworks") if program.parent.name == "MacOS" else ()
    check_complete([*(name.replace("\\", "/") for name in names), *beside], checkout)


def check_install(place: Path, checkout: Path) -> None:
    """`place` holds the one environment into which the program was installed."""
    packages = next(place.rglob("site-packages/game")).parent
    check_complete([*_files_in(packages), *contents.python_modules(packages)], checkout)


def check_complete(found: Iterable[str], checkout: Path) -> None:
    """`found` names modules as Python does, and files by their paths. A kernel's file stands for its module."""
    names = set(found)
    names |= {name.partition(".")[0].replace("/", ".") for name in names if name.endswith((".so", ".pyd"))}
    data = (f"game/{folder}/{name}" for folder in contents.DATA for name in _files_in(checkout / folder))
    wanted = {*contents.python_modules(checkout), *filter(contents.is_wanted, data)}
    missing = sorted(wanted - names)
    expect(not missing, f"it lacks {len(missing)} modules and files: {', '.join(missing[:MOST_NAMED])}")


def _files_in(folder: Path) -> Iterator[str]:
    """An .app reaches its data through links."""
    for parent, _folders, files in os.walk(folder, followlinks=True):
        yield from ((Path(parent) / name).relative_to(folder).as_posix() for name in files if not name.startswith("."))
