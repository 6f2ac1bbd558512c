"""Files of records and matches: what is shared, pasted, dropped and exported."""

import codecs
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypeAlias

from game.core.encodings import could_be_gb
from game.core.lines import Line, read_lines
from game.core.match import NAME_LENGTH, Match
from game.core.match_reader import LISTED_PROBLEMS as LISTED_PROBLEMS
from game.core.match_reader import MatchReader
from game.core.match_tags import write_tags
from game.core.record import write_record
from game.core.rules import Seat, Unreadable
from game.core.tidying import tidy

Source: TypeAlias = Path | str | BinaryIO
"""A `str` is the text itself, as from the clipboard."""

_PROOF_OF_UTF_8 = "# UTF-8 ✓"
"""Heads an export whose names could be misread as GB18030. Its tick tells `Decoder` that the file is UTF-8."""


@dataclass(frozen=True)
class Imported:
    matches: list[Match]
    """In the order of the file."""
    problems: list[str]
    """For the player. There is at least one if there is no match."""


def read_matches(source: Source) -> Imported:
    """All at once, for a few records. A match holds every position, so a large file needs `each_match`."""
    problems: list[str] = []
    return Imported(list(each_match(source, problems)), problems)


def each_match(source: Source, problems: list[str]) -> Iterator[Match]:
    """Each match as soon as it is read. Bad lines are skipped, and described in `problems` at the end."""
    reader = MatchReader()
    try:
        for line in lines_of(source):
            reader.feed(line)
            yield from reader.take_completed()
    except Unreadable as error:
        problems.append(str(error))
    else:
        problems += reader.finish()
        yield from reader.take_completed()


def lines_of(source: Source) -> Iterator[Line]:
    """Raises `Unreadable` if the source cannot be read or is too large."""
    if isinstance(source, str):
        source = io.BytesIO(codecs.BOM_UTF8 + source.encode(errors="replace"))
    return read_lines(source)


def write_match(match: Match) -> str:
    tags = [f"# {key}: {value}" for key, value in write_tags(match)]
    if any(map(could_be_gb, tags)):
        tags.insert(0, _PROOF_OF_UTF_8)
    return "\n".join(["# match", *tags, *map(write_record, match.rounds), ""])


def file_name(match: Match) -> str:
    """Letters, digits and hyphens after a date, which is a plain name on every platform."""
    names = (match.players[match.side_in(seat, 0)].name for seat in Seat)
    words = ("".join(filter(str.isalnum, tidy(name)))[:NAME_LENGTH] for name in names)
    return "-".join(filter(None, [match.date.isoformat(), match.rules.id, *words])) + ".txt"
