"""Brings a match that was saved in format 1 up to format 2.

Each entry is upgraded when it is read. So recovered entries are too, and ten thousand matches open as quickly as ten.
"""

from functools import cache

from game.core.lines import raw_lines
from game.core.match import Origin
from game.core.record import read_record
from game.core.registry import TITLES
from game.storage.entries import Entry


def upgraded(entry: Entry) -> Entry:
    """Raises `RecordError` if the moves no longer replay."""
    return entry if "origin" in entry else entry | {"origin": _origin(entry).value, "agreed": False}


def _origin(entry: Entry) -> Origin:
    """Format 1 did not note whether a deal was typed, so only a standard start or a listed deal counts as dealt."""
    if entry["imported"]:
        return Origin.IMPORTED
    setup = read_record(entry["records"][0]).setup
    return Origin.DEALT if not setup or setup in _listed_deals(entry["game"]) else Origin.GIVEN


@cache
def _listed_deals(game: str) -> frozenset[str]:
    try:
        lines = [raw.decode(errors="replace") for raw in raw_lines(TITLES[game].levels / "deals.txt") if raw]
    except OSError:
        return frozenset()
    return frozenset(line.partition("#")[0].strip() for line in lines)
