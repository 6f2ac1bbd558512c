"""The data folder, and ways to write in it that never leave half a file."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("ODDBOARD_HOME")
    # Path.expanduser raises where there is no home to be found.
    return Path(os.path.expanduser(chosen or platformdirs.user_data_dir("oddboard", appauthor=False)))  # noqa: PTH111


def unique_stamp() -> str:
    """For the name of a file that must not replace another. Such names sort by time."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid4().hex[:4]}"


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    """A path for a temporary file in the same folder, so that a rename is atomic. The file is deleted afterwards."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.draft-{unique_stamp()}")
    try:
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_whole(path: Path, content: bytes) -> None:
    """Replace the file atomically: after a crash it holds all the old content or all the new."""
    with temporary_beside(path) as temporary:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)


@contextmanager
def backed_up(path: Path, content: bytes) -> Iterator[Path]:
    """Keep a copy of a damaged file that the block repairs. If the block fails, the needless copy is deleted."""
    copy = path.with_name(f"{path.name}.damaged-{unique_stamp()}")
    write_whole(copy, content)
    try:
        yield copy
    except Exception:
        copy.unlink()
        raise


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
