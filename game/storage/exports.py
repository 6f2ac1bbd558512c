"""Where exported files go."""

import os
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.core.language import _
from game.storage.files import cause_of, data_folder


class Receipt(NamedTuple):
    succeeded: bool
    text: str
    """For the player."""


def export(name: str, content: bytes) -> Receipt:
    """Write a new file, and say where it went or why it could not."""
    try:
        return Receipt(True, _("Saved as {file}").format(file=create_export(name, content)))
    except OSError as error:
        message = _("Cannot write {file}: {cause}")
        return Receipt(False, message.format(file=export_folder() / name, cause=cause_of(error)))


def export_folder() -> Path:
    """Among the player's documents, where it is easy to find, unless all data is to be kept in one place."""
    if os.environ.get("ODDBOARD_HOME"):
        return data_folder() / "exports"
    return platformdirs.user_documents_path() / "Oddboard"


def show_export_folder() -> None:
    """In the system's file manager. Raises `OSError` if there is none."""
    if sys.platform == "win32":
        os.startfile(export_folder())
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, export_folder().absolute()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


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
