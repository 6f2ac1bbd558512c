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
def draft_of(path: Path) -> Iterator[Path]:
    """A scratch name beside the file, gone afterwards."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.draft-{unique_stamp()}")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with draft_of(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def set_aside(path: Path, content: bytes) -> Iterator[Path]:
    """Copy a damaged file before it is repaired. If the repair fails, the original stands and the copy goes."""
    copy = path.with_name(f"{path.name}.damaged-{unique_stamp()}")
    write_whole(copy, content)
    try:
        yield copy
    except Exception:
        copy.unlink()
        raise


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
