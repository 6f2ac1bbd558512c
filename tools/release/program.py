"""A built or installed Oddboard, started from a strange folder with nothing in its environment."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from game.core.match import Match
from game.storage.store import Store
from tools.release import TIMEOUT, Failure, expect
from tools.release.executable.toolchains import WINE


@contextmanager
def strange_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="奇弈 release check ", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


class Program:
    def __init__(self, file: Path, folder: Path, compiled: bool = True) -> None:
        """Each has a data folder of its own, inside `folder`."""
        self.file, self.compiled = file, compiled
        self.home = Path(mkdtemp(prefix="我的 data ", dir=folder))
        (self.home / "settings.json").write_text(json.dumps({"speed": 3, "language": "en"}))
        self.under_wine = file.suffix == ".exe" and sys.platform != "win32"
        self.command = [str(file)]
        self.environment = {"ODDBOARD_HOME": self.path(self.home)}
        if self.under_wine:
            self.command.insert(0, shutil.which("wine") or "wine")
            self.environment |= WINE | {"LANG": "C.UTF-8", "PATH": os.defpath}
        elif sys.platform == "win32":
            self.environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE")}

    @staticmethod
    def copy_of(executable: Path, folder: Path) -> "Program":
        """A copy outside the checkout, so that it cannot depend on files there."""
        expect(executable.exists(), f"{executable} is missing: run tools/build_executable.py")
        copy = Path(mkdtemp(prefix="程式 files ", dir=folder)) / executable.name
        if executable.suffix == ".app":
            shutil.copytree(executable, copy, symlinks=True)
            return Program(copy / "Contents" / "MacOS" / executable.stem.lower(), folder)
        return Program(Path(shutil.copy(executable, copy)), folder)

    def path(self, file: Path) -> str:
        return f"Z:{file}" if self.under_wine else str(file)

    def run(self, *arguments: str, given: str = "", status: int = 0) -> str:
        """Run a command with `given` as its input, check its exit status, and return its output."""
        finished = subprocess.run(
            [*self.command, *arguments],
            input=given,
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=TIMEOUT,
        )
        problem = f"`{' '.join(arguments)}` ended with {finished.returncode}: {finished.stderr}"
        expect(finished.returncode == status and "Traceback" not in finished.stderr, problem)
        return finished.stdout

    def latest_match(self) -> Match | None:
        """Read from a copy, so that looking changes nothing. While the program runs, it may be out of date."""
        with TemporaryDirectory() as scratch:
            # Not the -shm file: on Windows it is locked, and SQLite can make it again.
            for name in ("oddboard.db", "oddboard.db-wal", "oddboard.db-journal"):
                with suppress(FileNotFoundError):
                    shutil.copy(self.home / name, scratch)
            with closing(Store(Path(scratch))) as store:
                return next(iter(store.page(None, 0, 1)), None)

    def check_no_error(self) -> None:
        for log in self.home.glob("oddboard-error-*.log"):
            raise Failure(log.read_text(encoding="utf-8"))
