"""How the database holds a match, a mark or a result: as one line, of a checksum and then JSON.

The line holds the whole row, so the row can be recovered from the bytes of a file that SQLite no longer opens.
"""

import json
import re
import zlib
from collections.abc import Iterator
from typing import Any, TypeAlias

Entry: TypeAlias = dict[str, Any]

_ENTRY_LINE = re.compile(rb'([0-9a-f]{8}) (?=(\{"table":[ -~]*\})\n)')


class Damaged(Exception):
    """The database does not hold what was written to it."""


def encode_entry(entry: Entry) -> str:
    """The line that is stored. Its first key is `table`, by which `recover_entries` finds it."""
    text = json.dumps({"table": entry["table"]} | entry, separators=(",", ":"))
    return f"{zlib.crc32(text.encode()):08x} {text}\n"


def decode_entry(line: object) -> Entry:
    """Raises `Damaged` if the line is cut short, or its checksum is wrong."""
    for entry in recover_entries(str(line).encode()):
        return entry
    raise Damaged


def recover_entries(content: bytes) -> Iterator[Entry]:
    """Every entry in these bytes whose checksum is right."""
    for found in _ENTRY_LINE.finditer(content):
        if int(found[1], 16) == zlib.crc32(found[2]):
            yield json.loads(found[2])
