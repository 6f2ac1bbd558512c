"""Lays the program out in a folder of its own, packs it into one file, and checks what went in."""

import json
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.executable import ROOT, BuildError, contents
from tools.executable.toolchains import Toolchain

ICON_SIZE = 256


def build(toolchain: Toolchain, dist: Path) -> Path:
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
    dist.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(packed, dist / packed.name))


def new_stage(toolchain: Toolchain, name: str) -> Path:
    stage = toolchain.folder / name
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir(parents=True)
    return stage


def pack(toolchain: Toolchain, stage: Path) -> Path:
    """Makes one file of the stage's main.py."""
    _write_icon(stage / "icon.ico")
    spec = Path(__file__).with_name("oddboard.spec")
    places = ("--workpath", stage / "work", "--distpath", stage / "dist")
    # Without -P the checkout would be on the path, and its kernels might be packed in place of the stage's.
    toolchain.python("-P", "-m", "PyInstaller", "--noconfirm", *places, spec, "--", stage / "main.py", stage.name)
    return stage / "dist" / f"{stage.name}{toolchain.suffix}"


def check_kernels(stage: Path, files: Iterable[str]) -> None:
    compiled = {name.partition(".")[0] for name in files if name.endswith((".so", ".pyd"))}
    kernels = {header.relative_to(stage).with_suffix("").as_posix() for header in (stage / "game").rglob("*.pxd")}
    if missing := sorted(kernels - compiled):
        raise BuildError(
            f"These kernels are not compiled: {', '.join(missing)}.\n"
            "Install a C compiler, and run `uv sync --reinstall-package oddboard --verbose` to see what it says."
        )


def glibc_needed(executable: Path, toolchain: Toolchain) -> str:
    """The newest version that the launcher or any library inside asks for."""
    listed = json.loads((toolchain.folder / "oddboard" / contents.LIST).read_text(encoding="utf-8"))
    files = [executable, *map(Path, listed["binaries"].values())]
    return f"2.{max(int(minor) for file in files for minor in re.findall(rb'GLIBC_2[.]([0-9]+)', file.read_bytes()))}"


def _write_icon(path: Path) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame
    from PIL import Image

    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (ICON_SIZE, ICON_SIZE))
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(path)
