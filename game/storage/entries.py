"""How the database holds a match, a mark or a result: as one line of JSON under a checksum.

Such a line says all there is to say about its row, so it can be picked out of the bytes of a file that SQLite no
longer opens.
"""

import json
import re
import zlib
from collections.abc import Iterator
from typing import Any, TypeAlias

Entry: TypeAlias = dict[str, Any]

_SEALED = re.compile(rb'([0-9a-f]{8}) (?=(\{"table":[ -~]*\})\n)')


class Damaged(Exception):
    """The database does not hold what was written to it."""


def seal(entry: Entry) -> str:
    text = json.dumps({"table": entry["table"]} | entry, separators=(",", ":"))
    return f"{zlib.crc32(text.encode()):08x} {text}\n"


def unseal(sealed: object) -> Entry:
    for entry in salvage(str(sealed).encode()):
        return entry
    raise Damaged


def salvage(content: bytes) -> Iterator[Entry]:
    """Every entry that stands whole in these bytes."""
    for found in _SEALED.finditer(content):
        if int(found[1], 16) == zlib.crc32(found[2]):
            yield json.loads(found[2])
