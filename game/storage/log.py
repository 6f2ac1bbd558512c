"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.storage.files import data_folder, unique_stamp, write_whole


def write_error_log(error: BaseException) -> Path | None:
    """Returns the log's path: in the data folder, else in the temporary one. None if neither can be written."""
    heading = f"Oddboard {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    text = heading + "".join(traceback.format_exception(error))
    for folder in (data_folder, tempfile.gettempdir):
        with suppress(OSError):
            path = Path(folder(), f"oddboard-error-{unique_stamp()}.log")
            write_whole(path, text.encode(errors="backslashreplace"))
            return path
    return None
