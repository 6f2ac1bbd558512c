"""The Pythons that an executable can be packed from, each with a way to compile the kernels for it."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import platformdirs

from tools.release.executable import ROOT, WORK, BuildError

PYTHON = "3.11"
"""Later ones crash under wine 8."""
OLDEST_GLIBC = "2.17"
WINE_PREFIX = platformdirs.user_cache_path("oddboard") / "wine"
"""Not in the checkout: it links to the whole disk, and a tool that follows links would never finish."""
WINE = {"WINEPREFIX": str(WINE_PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}


class Toolchain:
    """The Python that runs this, and the kernels that were built into the checkout when it was installed."""

    name = "native"
    suffix = {"win32": ".exe", "darwin": ".app"}.get(sys.platform, "")

    @property
    def folder(self) -> Path:
        return WORK / self.name

    def file_name(self, program: str) -> str:
        return (program.capitalize() if self.suffix == ".app" else program) + self.suffix

    def prepare(self) -> None:
        """Fetch whatever is not there yet."""

    def put_kernels(self, stage: Path) -> None:
        for built in (ROOT / "game").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            shutil.copy(built, stage / built.relative_to(ROOT))

    def python(self, *arguments: str | Path) -> None:
        run(sys.executable, *arguments)


class Portable(Toolchain):
    """conda-forge's Python and compiler, and wheels that all need no more than an old glibc."""

    name = "portable"
    suffix = ""

    def prepare(self) -> None:
        _create(self.folder / "python", "gcc_linux-64", f"sysroot_linux-64={OLDEST_GLIBC}")
        _install(self.folder / "packages", f"x86_64-manylinux_{OLDEST_GLIBC.replace('.', '_')}")

    def put_kernels(self, stage: Path) -> None:
        prefix = self.folder / "python"
        compiler = prefix / "bin" / "x86_64-conda-linux-gnu-gcc"
        _cross_compile(self.folder, stage, str(compiler), ".so", prefix / "include" / f"python{PYTHON}")

    def python(self, *arguments: str | Path) -> None:
        run(self.folder / "python" / "bin" / "python", *arguments, env={"PYTHONPATH": str(self.folder / "packages")})


class Wine(Toolchain):
    """conda-forge's Python for Windows, run by wine, with kernels from mingw-w64."""

    name = "windows"
    suffix = ".exe"

    def prepare(self) -> None:
        _create(self.folder / "python", "--platform=win-64")
        _install(self.folder / "packages", "x86_64-pc-windows-msvc")
        if not WINE_PREFIX.exists():
            WINE_PREFIX.parent.mkdir(parents=True, exist_ok=True)
            run("wine", "winecfg", "-v", "win10", env=WINE)

    def put_kernels(self, stage: Path) -> None:
        prefix = self.folder / "python"
        library = prefix / f"python{PYTHON.replace('.', '')}.dll"
        options = ("--define=MS_WIN64", f"--link-objects={library}")
        _cross_compile(self.folder, stage, "x86_64-w64-mingw32-gcc", ".pyd", prefix / "include", *options)

    def python(self, *arguments: str | Path) -> None:
        prefix = self.folder / "python"
        paths = {"PYTHONPATH": f"Z:{self.folder / 'packages'}", "WINEPATH": f"Z:{prefix};Z:{prefix / 'Library/bin'}"}
        in_wine = [f"Z:{argument}" if isinstance(argument, Path) else argument for argument in arguments]
        run("wine", prefix / "python.exe", *in_wine, env=WINE | paths)


TOOLCHAINS = {toolchain.name: toolchain for toolchain in (Toolchain(), Portable(), Wine())}


def run(program: str | Path, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    """In the checkout, and silently unless it fails. Python under wine needs its streams to be pipes."""
    if not shutil.which(program):
        raise BuildError(f"This build needs {program}, which is not installed.")
    command = [str(word) for word in (program, *arguments)]
    finished = subprocess.run(command, cwd=ROOT, env={**os.environ, **(env or {})}, input=b"", capture_output=True)
    if finished.returncode:
        output = (finished.stdout + finished.stderr).decode(errors="replace")
        raise BuildError(f"{' '.join(command)}\n{output[-4000:]}")


def _create(prefix: Path, *more: str) -> None:
    if not prefix.exists():
        command = ("create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge", "--prefix", prefix)
        try:
            run("micromamba", *command, f"python={PYTHON}", *more, env={"CONDA_OVERRIDE_WIN": "10"})
        except BaseException:
            shutil.rmtree(prefix, ignore_errors=True)
            raise


def _install(target: Path, platform: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packer = [each for each in project["dependency-groups"]["build"] if each.startswith("pyinstaller")]
    options = (f"--python-platform={platform}", f"--python-version={PYTHON}", "--only-binary=:all:", "--target", target)
    run("uv", "pip", "install", f"--python={sys.executable}", *options, *project["project"]["dependencies"], *packer)


def _cross_compile(folder: Path, stage: Path, compiler: str, suffix: str, headers: Path, *options: str) -> None:
    """Nothing of this Python's own flags and paths may reach the kernels."""
    if not shutil.which(compiler):
        raise BuildError(f"This build needs {compiler}, which is not installed.")
    env = {
        "CC": compiler,
        "CFLAGS": "-DNDEBUG -fno-strict-overflow",
        "LDSHARED": f"{compiler} -shared -static-libgcc -s",
        "SETUPTOOLS_EXT_SUFFIX": suffix,
    }
    places = (f"--build-lib={folder / 'kernels'}", f"--build-temp={folder / 'objects'}", f"--include-dirs={headers}")
    run(sys.executable, "setup.py", "build_ext", *places, *options, env=env)
    if (folder / "kernels").exists():
        shutil.copytree(folder / "kernels", stage, dirs_exist_ok=True)
