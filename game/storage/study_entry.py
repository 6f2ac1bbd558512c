"""A study as entries of the database: one with its match, and as many as its notes need.

A repair finds only an entry that lies in one page of the file, so the notes are cut into parts that each fit one.
"""

import datetime
import hashlib
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.analysis.notes import write_notes
from game.analysis.notes_reader import NO_LIMITS, NotesReader, round_named
from game.analysis.study import Study
from game.core.match import Match
from game.core.rules import RecordError
from game.storage import match_entry
from game.storage.duplicates import content_of
from game.storage.entries import Entry

PART_LENGTH = 1300
"""In characters. JSON takes up to 12 bytes for one."""
_GAP = "\0"
"""Stands for a lost part. Notes never hold it."""


class StoredStudy(NamedTuple):
    entry: Entry
    parts: list[str | None]
    """None for a part that damage took."""


class StudySummary(NamedTuple):
    """What a list shows of a study. Its variations are not replayed for it."""

    id: str
    match: Match
    date: datetime.date
    moves: int
    """In its variations."""
    comments: int


def to_stored(study: Study) -> StoredStudy:
    notes = "\n".join(write_notes(study))
    parts: list[str | None] = [notes[start : start + PART_LENGTH] for start in range(0, len(notes), PART_LENGTH)]
    played = match_entry.to_entry(replace(study.match, furthest=()))
    entry = {
        "table": "studies",
        "id": study.id,
        "game": played["game"],
        "match_id": played["id"],
        "digest": hashlib.sha256((content_of(played) + notes).encode()).hexdigest()[:32],
        "date": study.date.isoformat(),
        "played": played,
        "round": study.round_index,
        "cursor": next(index for index, node in enumerate(study.tree.walk()) if node is study.cursor),
        "moves": study.added_moves,
        "comments": sum(len(tree.comments) for tree in study.trees),
        "parts": len(parts),
    }
    return StoredStudy(entry, parts)


def from_stored(stored: StoredStudy) -> Study:
    """With every note that is still whole. Raises `RecordError` if its match no longer replays."""
    entry = stored.entry
    reader = NotesReader(match_entry.from_entry(entry["played"]), NO_LIMITS)
    # If the first heading was lost, the notes most likely belong to round 1. Each names its move, which is checked.
    reader.begin_round(1)
    for line in "".join(_GAP if part is None else part for part in stored.parts).split("\n"):
        with suppress(RecordError):
            if number := round_named(line):
                reader.begin_round(number)
            elif _GAP not in line:
                reader.feed(line)
    study = replace(reader.study(), id=entry["id"], date=datetime.date.fromisoformat(entry["date"]))
    tree = study.trees[entry["round"]]
    return study.at(next(islice(tree.walk(), entry["cursor"], None), tree.played), entry["round"])


def summary_of(entry: Entry) -> StudySummary:
    """Raises `RecordError` if its match no longer replays."""
    match = match_entry.from_entry(entry["played"])
    return StudySummary(
        entry["id"], match, datetime.date.fromisoformat(entry["date"]), entry["moves"], entry["comments"]
    )
