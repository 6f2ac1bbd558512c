"""Lays the program out in a folder of its own, packs it into one file or an .app, and checks what went in."""

import json
import re
import shutil
import sys
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

from game import __version__
from game.core.licences import all_notices, works
from tools.release.executable import ROOT, BuildError, contents
from tools.release.executable.icons import write_icon
from tools.release.executable.toolchains import Toolchain, run


def build(toolchain: Toolchain, dist: Path) -> Path:
    _fetch_packer()
    toolchain.prepare()
    stage = new_stage(toolchain, "oddboard")
    for folder in ("game", *contents.DATA):
        shutil.copytree(ROOT / folder, stage / folder, ignore=shutil.ignore_patterns("__pycache__", "*.so", "*.pyd"))
    shutil.copy(ROOT / "main.py", stage)
    toolchain.put_kernels(stage)
    check_kernels(stage, (path.relative_to(stage).as_posix() for path in (stage / "game").rglob("*")))
    packed = pack(toolchain, stage)
    listed = json.loads((stage / contents.LIST).read_text(encoding="utf-8"))
    check_kernels(stage, listed["binaries"])
    check_licences(listed["modules"], listed["binaries"])
    dist.mkdir(parents=True, exist_ok=True)
    (dist / "oddboard-licences.txt").write_text(all_notices(), encoding="utf-8")
    # An earlier .app is a folder, and the new one would be moved into it.
    shutil.rmtree(dist / packed.name, ignore_errors=True)
    return Path(shutil.move(packed, dist / packed.name))


def _fetch_packer() -> None:
    """`uv run` leaves out the `build` group of dependencies, so that a player does not wait for it."""
    if not find_spec("PyInstaller"):
        run("uv", "pip", "install", f"--python={sys.executable}", "--group=build")


def new_stage(toolchain: Toolchain, name: str) -> Path:
    stage = toolchain.folder / name
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir(parents=True)
    return stage


def pack(toolchain: Toolchain, stage: Path) -> Path:
    """Makes a program of the stage's main.py."""
    write_icon(stage / ("icon.icns" if toolchain.suffix == ".app" else "icon.ico"))
    spec = Path(__file__).with_name("oddboard.spec")
    places = ("--workpath", stage / "work", "--distpath", stage / "dist")
    program = (stage / "main.py", stage.name, __version__)
    # Without -P the checkout would be on the path, and its kernels might be packed in place of the stage's.
    # Without their columns, which only tracebacks show, the modules are smaller and load sooner.
    python = ("-P", "-X", "no_debug_ranges")
    toolchain.python(*python, "-m", "PyInstaller", "--noconfirm", *places, spec, "--", *program)
    return stage / "dist" / toolchain.file_name(stage.name)


def check_kernels(stage: Path, files: Iterable[str]) -> None:
    compiled = {name.partition(".")[0] for name in files if name.endswith((".so", ".pyd"))}
    kernels = {header.relative_to(stage).with_suffix("").as_posix() for header in (stage / "game").rglob("*.pxd")}
    if missing := sorted(kernels - compiled):
        raise BuildError(
            f"These kernels are not compiled: {', '.join(missing)}.\n"
            "Install a C compiler, and run `uv sync --reinstall-package oddboard --verbose` to see what it says."
        )


def check_licences(modules: Iterable[str], binaries: Iterable[str]) -> None:
    parts = {module.partition(".")[0] for module in modules}
    for binary in binaries:
        file = binary.rpartition("/")[2]
        is_library = not file.endswith(".pyd") and (file.startswith("lib") or file.lower().endswith(".dll"))
        parts.add(file.removeprefix("lib") if is_library else re.split("[./]", binary)[0])
    patterns = [pattern for work in works() for pattern in work.covers]
    foreign = sorted(part.lower() for part in parts - sys.stdlib_module_names - {"game", "lib-dynload"})
    if unknown := [part for part in foreign if not any(fnmatchcase(part, pattern) for pattern in patterns)]:
        raise BuildError(f"assets/licences/index.toml has no licence for: {', '.join(unknown)}")


def glibc_needed(executable: Path, toolchain: Toolchain) -> str:
    """The newest version that the launcher or any library inside asks for."""
    listed = json.loads((toolchain.folder / "oddboard" / contents.LIST).read_text(encoding="utf-8"))
    files = [executable, *map(Path, listed["binaries"].values())]
    return f"2.{max(int(minor) for file in files for minor in re.findall(rb'GLIBC_2[.]([0-9]+)', file.read_bytes()))}"
