"""Where exported matches go."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.storage.files import data_folder


def export_folder() -> Path:
    """Among the player's documents, where it is easy to find, unless all data is to be kept in one place."""
    if os.environ.get("ODDBOARD_HOME"):
        return data_folder() / "exports"
    return platformdirs.user_documents_path() / "Oddboard"


def create_export(name: str, content: bytes) -> Path:
    """Write a new file, with a number after its name if that is taken. Raises `OSError`."""
    wanted = export_folder() / name
    wanted.parent.mkdir(parents=True, exist_ok=True)
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    path = next(path for path in paths if not path.exists())
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        # Only now that it is closed: Windows cannot delete an open file.
        with suppress(OSError):
            path.unlink()
        raise
    return path
