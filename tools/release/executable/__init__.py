"""The parts of `tools/build_executable.py`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WORK = ROOT / "build" / "executable"


class BuildError(Exception):
    """The message says what is missing, or what failed."""
