"""Match files in which a match may be followed by its notes, which make it a study."""

import re
from collections.abc import Iterator

from game.analysis.notes import nesting_of, write_notes
from game.analysis.notes_reader import NoteLimits, NotesReader, TooLarge, is_variation, round_named
from game.analysis.study import Study
from game.core.language import _
from game.core.lines import Line
from game.core.match import Match
from game.core.match_file import Source, lines_of, write_match
from game.core.match_reader import MatchReader
from game.core.record import is_record
from game.core.rules import RecordError, Unreadable
from game.core.tag_lines import bare_words, read_tag, resembles_tag, starts_match
from game.core.tidying import tidy

_TITLE = "Oddboard study"
"""A remark above `# match`, for whoever is sent the text."""
_PLAIN_NOTE = re.compile("# +(?:line|move) ")
"""Tells most notes at a glance, so that those that are left out cost little time."""


def write_study(study: Study) -> str:
    return f"# {_TITLE}\n" + write_match(study.match) + "".join(f"{line}\n" for line in write_notes(study))


def reads_back_whole(study: Study) -> bool:
    """Whether its variations are within the limits of `each_game`."""
    limits = NoteLimits()
    return study.added_moves <= limits.moves and max(map(nesting_of, study.trees)) <= limits.nesting


def each_game(source: Source, problems: list[str]) -> Iterator[Match | Study]:
    """Like `each_match`, but a match with notes is a study."""
    reader = _FileReader()
    try:
        for line in lines_of(source):
            yield from reader.feed(line)
    except Unreadable as error:
        problems.append(str(error))
    else:
        yield from reader.finish(problems)


class _FileReader:
    """`MatchReader` sees the notes too, so the matches are those that a reader of plain records finds."""

    def __init__(self) -> None:
        self._matches = MatchReader()
        self._notes: NotesReader | None = None
        """Of the study whose lines are still coming."""
        self._skipping = False
        """Whether the notes up to the next game are left out, for a cause that has been reported."""

    def feed(self, line: Line) -> Iterator[Match | Study]:
        text = line.text or ""
        if self._skipping and _PLAIN_NOTE.match(text):
            return
        self._matches.feed(line)
        is_comment = "#" in tidy(text) and not is_record(text)
        number = round_named(text) if is_comment else None
        if number is not None:
            self._matches.end_match()
        completed = self._matches.take_completed()
        if completed or (is_comment and starts_match(text)):
            yield from self._close_study()
        if number is not None and completed:
            self._notes = NotesReader(completed.pop(), NoteLimits())
        yield from completed
        if is_comment and not self._skipping:
            self._read(line, number)

    def finish(self, problems: list[str]) -> Iterator[Match | Study]:
        problems += self._matches.finish()
        yield from self._close_study()
        yield from self._matches.take_completed()

    def _read(self, line: Line, number: int | None) -> None:
        text = line.read()
        try:
            if self._notes and number is None:
                if not (read_tag(text) or resembles_tag(text) or bare_words(text) == _TITLE.lower()):
                    self._notes.feed(text)
            elif self._notes and number is not None and number not in self._notes.rounds:
                self._notes.begin_round(number)
            elif number is not None:
                self._skip(line, _("These notes are left out, since no game stands above them"))
            elif is_variation(text):
                self._skip(line, _("These notes are left out, since no “# study of round 1” line stands above them"))
        except TooLarge as error:
            self._skip(line, error)
        except RecordError as error:
            self._matches.report(line, error)

    def _close_study(self) -> Iterator[Study]:
        notes, self._notes, self._skipping = self._notes, None, False
        if notes:
            yield notes.study()

    def _skip(self, line: Line, cause: object) -> None:
        self._skipping = True
        self._matches.report(line, cause)
