"""What goes into the executable. Each byte of a library is unpacked at every start, so nothing unused goes in."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import TypeAlias

Entry: TypeAlias = tuple[str, str, str]
"""As PyInstaller lists a file: its name inside, its source, and its kind."""

DATA = ("assets", "levels")
LIST = "contents.json"
COMPRESSED_KINDS = ("BINARY", "EXTENSION", "PYSOURCE", "PYMODULE")
"""Not "DATA": sounds and fonts hardly shrink, and are the slowest to unpack."""
_PLAIN = ("game/", "PIL/", "pymunk/", "_cffi", "libsqlite")

UNUSED_MODULES = [
    # Only for building, or for uncompiled kernels.
    *("Cython", "cython", "pyximport", "setuptools", "distutils", "pkg_resources", "packaging", "cffi", "pycparser"),
    # Offered by a library that does as well without.
    *("numpy", "defusedxml", "typing_extensions", "colorama", "rich", "pygments", "pandas", "IPython", "matplotlib"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("PIL.ImageTk", "PIL.ImageQt", "PIL.ImageShow", "PIL.ImageCms", "pygame.freetype", "pygame._freetype"),
    *("pygame.ftfont", "pygame.macosx", "tqdm.notebook"),
    # tqdm does without it too, and PyInstaller would import it at every start.
    "multiprocessing",
    # hashlib has digests of its own, without OpenSSL.
    *("ssl", "_ssl", "_hashlib", "_uuid", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "readline", "curses"),
    *("tkinter", "unittest", "doctest", "pydoc", "pdb", "asyncio", "http", "xmlrpc"),
]

_UNWANTED = re.compile(
    # The system's own are right for its graphics and sound drivers. An older copy inside would stop them loading.
    r"lib(stdc\+\+|gcc_s)\.so.*"
    # Part of Windows since version 10.
    r"|api-ms-win-.*|ucrtbase\.dll"
    r"|portmidi\.dll|freetype\.dll|.*\.pot?",
    re.IGNORECASE,
)


def python_modules(folder: Path) -> list[str]:
    """Those of the package `game` in that folder."""
    files = (path.relative_to(folder).with_suffix("") for path in (folder / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in files)


def modules_of(stage: Path) -> list[str]:
    """Commands and games are imported by name, and the two runtimes from C, where PyInstaller cannot see it."""
    modules = python_modules(stage)
    return [*modules, "game._cython_runtime", "_cffi_backend"] if modules else []


def data_of(stage: Path) -> list[tuple[str, str]]:
    return [(str(stage / folder), f"game/{folder}") for folder in DATA if (stage / folder).exists()]


def is_wanted(name: str) -> bool:
    return ".dist-info" not in name and not _UNWANTED.fullmatch(PurePath(name).name)


def stripped(binaries: Sequence[Entry], folder: Path) -> list[Entry]:
    """Python's own, without their debugging symbols. Wheels' libraries have been patched, and strip can break those."""
    folder.mkdir(exist_ok=True)
    entries = []
    for name, source, kind in binaries:
        if name.startswith(("libpython", "libsqlite", "python3", "lib-dynload", "game/", "pymunk/", "_cffi")):
            copy = folder / name.replace("/", "-")
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        entries.append((name, source, kind))
    return entries


def stored_plain(binaries: Sequence[Entry]) -> list[Entry]:
    """There is room to leave the kernels, Pillow, pymunk and SQLite uncompressed, which shortens every start."""
    entries = []
    for name, source, kind in binaries:
        chosen = name.startswith(_PLAIN) or PurePath(source).parent.name == "pillow.libs"
        entries.append((name, source, "DATA" if chosen and kind != "SYMLINK" else kind))
    return entries


def write_list(stage: Path, modules: Sequence[Entry], binaries: Sequence[Entry]) -> None:
    """For the checks that follow the packing, which may run under another Python."""
    listed = {
        "modules": [name for name, _source, _kind in modules],
        "binaries": {PurePath(name).as_posix(): source for name, source, kind in binaries if kind != "SYMLINK"},
    }
    (stage / LIST).write_text(json.dumps(listed, indent=1), encoding="utf-8")
