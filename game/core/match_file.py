"""Files of records and matches: what is shared, pasted, dropped and exported."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, TypeAlias

from game.core.language import _, ngettext
from game.core.lines import Line, read_lines
from game.core.match import NAME_LENGTH, Match
from game.core.match_tags import TAGS, write_tags
from game.core.record import is_record, read_record, split_record, tidy, write_record
from game.core.round import AnyRound
from game.core.rules import RecordError, Seat, Unreadable

Source: TypeAlias = Path | str | BinaryIO
"""A `str` is the text itself, as from the clipboard."""

LISTED_PROBLEMS = 100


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
    """Each match as soon as it is read. Whatever is wrong joins `problems` at the end, and the rest loads."""
    if isinstance(source, str):
        source = io.BytesIO(source.encode(errors="replace"))
    reader = _Reader()
    try:
        for line in read_lines(source):
            reader.take(line)
            yield from reader.hand_over()
    except Unreadable as error:
        problems.append(str(error))
    else:
        problems += reader.finish()
        yield from reader.hand_over()


def write_match(match: Match) -> str:
    tags = (f"# {key}: {value}" for key, value in write_tags(match))
    return "\n".join(["# match", *tags, *map(write_record, match.rounds), ""])


def file_name(match: Match) -> str:
    """Letters, digits and hyphens after a date, which is a plain name on every platform."""
    names = (match.players[match.side_in(seat, 0)].name for seat in Seat)
    words = ("".join(filter(str.isalnum, tidy(name)))[:NAME_LENGTH] for name in names)
    return "-".join(filter(None, [match.date.isoformat(), match.rules.id, *words])) + ".txt"


@dataclass
class _Draft:
    """A match whose lines are still coming."""

    start: Line
    rounds: list[AnyRound] = field(default_factory=list)
    tags: dict[str, tuple[Line, str]] = field(default_factory=dict)
    broken: bool = False
    """One of its rounds could not be read, so a later one would take the wrong seats."""

    def misfit(self, played: AnyRound) -> str | None:
        if self.broken:
            return _("The round before this one could not be read, so this one is loaded on its own")
        if not self.rounds:
            return None
        if len(self.rounds) == self.rounds[0].rules.rounds:
            return _("The match already has all its rounds, so this one is loaded on its own")
        if played.rules is not self.rounds[0].rules:
            return _("This round is of another game than its match, so it is loaded on its own")
        if not self.rounds[-1].outcome:
            return _("The round before this one is not over, so this one is loaded on its own")
        return None


class _Reader:
    def __init__(self) -> None:
        self._matches: list[Match] = []
        self._handed_over = 0
        self._problems: list[tuple[int, str]] = []
        self._unlisted = 0
        self._draft: _Draft | None = None

    def take(self, line: Line) -> None:
        try:
            if is_record(line.read()):
                self._record(line)
            else:
                self._comment(line)
        except RecordError as error:
            self._report(line, error)
            if self._draft and _is_meant_as_round(line):
                self._draft.broken = True

    def hand_over(self) -> list[Match]:
        """The matches completed since the last call."""
        matches, self._matches = self._matches, []
        self._handed_over += len(matches)
        return matches

    def finish(self) -> list[str]:
        """Returns the problems."""
        self._close_draft()
        problems = [problem for _number, problem in sorted(self._problems)]
        if count := self._unlisted:
            more = ngettext("There is {count} more problem.", "There are {count} more problems.", count)
            problems.append(more.format(count=count))
        if not (self._matches or self._handed_over or problems):
            problems.append(_("There is no record to load"))
        return problems

    def _record(self, line: Line) -> None:
        played = read_record(line.read())
        if self._draft and (misfit := self._draft.misfit(played)):
            self._report(line, misfit)
            self._close_draft()
        if self._draft:
            self._draft.rounds.append(played)
        else:
            self._matches.append(Match((played,)))

    def _comment(self, line: Line) -> None:
        # The value is not tidied, because a name stays as it was typed.
        head, *value = re.split("[:：]", line.read(), maxsplit=1)
        key = tidy(head).lower().removeprefix("#").strip()
        if key == "match" and not "".join(value).strip():
            self._close_draft()
            self._draft = _Draft(line)
        elif self._draft and value and key in TAGS:
            if key in self._draft.tags:
                self._report(line, _("The match already has a “{key}” line, so this one is left out").format(key=key))
            else:
                self._draft.tags[key] = (line, value[0].strip())

    def _close_draft(self) -> None:
        draft, self._draft = self._draft, None
        if draft and draft.rounds:
            self._matches.append(self._tagged(Match(tuple(draft.rounds)), draft))
        elif draft and not draft.broken:
            self._report(draft.start, _("This match has no rounds"))

    def _tagged(self, match: Match, draft: _Draft) -> Match:
        for key, apply in TAGS.items():
            if key in draft.tags:
                line, value = draft.tags[key]
                try:
                    match = apply(match, value)
                except RecordError as error:
                    self._report(line, error)
        return match

    def _report(self, line: Line, cause: object) -> None:
        if len(self._problems) < LISTED_PROBLEMS:
            self._problems.append((line.number, line.problem(cause)))
        else:
            self._unlisted += 1


def _is_meant_as_round(line: Line) -> bool:
    """False for a title or other prose."""
    try:
        split_record(line.read())
    except Unreadable:
        return False
    return True
