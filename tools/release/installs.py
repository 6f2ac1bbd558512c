"""Every way to install the program, each into a folder of its own."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from tools.release.executable import ROOT
from tools.release.executable.toolchains import run
from tools.release.program import Program

CLONE = "clone"
NO_COMPILER = {"CC": "no-such-compiler", "LDSHARED": "no-such-compiler"}


def each_install(folder: Path) -> Iterator[tuple[str, Program]]:
    """Each install, with a label. They are built from a clone, so that no stray file can hide a missing one."""
    clone, dist = folder / CLONE, folder / "dist"
    run("git", "clone", "--quiet", ROOT, clone)
    run("uv", "build", f"--python={sys.executable}", "--out-dir", dist, clone)
    wheel, sdist = (str(next(dist.glob(pattern))) for pattern in ("*.whl", "*.tar.gz"))
    sources = {"wheel": wheel, "sdist": sdist, "git": f"git+{clone.as_uri()}"}
    for installer in (_pip, _uv_tool):
        name = installer.__name__.strip("_").replace("_", " ")
        for kind, source in sources.items():
            yield f"{name}, {kind}", Program(installer(source, Path(mkdtemp(dir=folder)), {}), folder)
        command = installer(sdist, Path(mkdtemp(dir=folder)), NO_COMPILER)
        yield f"{name}, sdist, no compiler", Program(command, folder, compiled=False)


def _pip(source: str, place: Path, env: dict[str, str]) -> Path:
    run(sys.executable, "-m", "venv", place)
    # A wheel kept from an earlier install would be used instead of a new build.
    run(place / "bin" / "python", "-m", "pip", "install", "--no-cache-dir", source, env=env)
    return place / "bin" / "oddboard"


def _uv_tool(source: str, place: Path, env: dict[str, str]) -> Path:
    places = {"UV_TOOL_DIR": os.fspath(place / "tools"), "UV_TOOL_BIN_DIR": os.fspath(place / "bin")}
    run("uv", "tool", "install", "--no-cache", f"--python={sys.executable}", source, env=env | places)
    return place / "bin" / "oddboard"
