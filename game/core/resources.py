"""Where the program's own data lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _folder(name: str) -> Path:
    """Installed, the data is inside the package; in a checkout it is beside it."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


ASSETS = _folder("assets")
LEVELS = _folder("levels")
