"""Gathers the lines of a match file into matches, and notes whatever is wrong with them."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.core.continuation import continues, read_joined
from game.core.language import _, ngettext
from game.core.lines import LONGEST_LINE, Line
from game.core.match import Match, Origin
from game.core.match_tags import TAGS
from game.core.record import find_game, is_record, read_record
from game.core.round import AnyRound
from game.core.rules import AnyRules, RecordError, Unreadable
from game.core.tag_lines import Tag, read_tag, resembles_tag, starts_match
from game.core.tidying import tidy, without_prefix

LISTED_PROBLEMS = 100


@dataclass
class _OpenMatch:
    """A match whose lines are still coming."""

    start: Line | None
    """Its `# match` line. Without one, the tags belong to a single record."""
    rounds: list[AnyRound] = field(default_factory=list)
    tags: dict[str, tuple[Line, str]] = field(default_factory=dict)
    broken: bool = False
    """One of its rounds could not be read, so a later one would take the wrong seats."""

    @property
    def first_tag_line(self) -> int:
        return min(line.number for line, _value in self.tags.values())

    def refusal(self, rules: AnyRules) -> str | None:
        """Why a round of this game cannot be the match's next, if it cannot."""
        if self.broken:
            return _("The round before this one could not be read, so this one is loaded on its own")
        if not self.rounds:
            return None
        if len(self.rounds) == self.rounds[0].rules.rounds:
            return _("The match already has all its rounds, so this one is loaded on its own")
        if rules is not self.rounds[0].rules:
            return _("This round is of another game than its match, so it is loaded on its own")
        if not self.rounds[-1].outcome:
            return _("The round before this one is not over, so this one is loaded on its own")
        return None


class MatchReader:
    """Call `feed` with each line, then `finish`. `take_completed` gives the matches as they are ready."""

    def __init__(self) -> None:
        self._matches: list[Match] = []
        self._taken = 0
        self._problems: list[tuple[int, str]] = []
        self._unlisted = 0
        self._open: _OpenMatch | None = None
        self._record: list[Line] = []
        """The lines of the latest record, to which the next line may add."""
        self._record_length = 0
        self._heading: tuple[Line, AnyRules] | None = None
        """A game's name alone: a heading if a record of that game follows, and otherwise a round with no moves."""
        self._after_record = False
        self._told_of_guess = False

    def feed(self, line: Line) -> None:
        if line.text is None or is_record(line.text):
            self._feed_record(line)
            self._after_record = True
        elif "#" in tidy(line.text):
            self._end_record()
            self._feed_comment(line)
        else:
            self._after_record = False

    def take_completed(self) -> list[Match]:
        """The matches completed since the last call."""
        matches, self._matches = self._matches, []
        self._taken += len(matches)
        return matches

    def end_match(self) -> None:
        """No later line belongs to the match that is being read."""
        self._end_record()
        self._heading_to_round()
        self._close_match()
        self._after_record = False

    def finish(self) -> list[str]:
        """End the file, and return its problems in the order of their lines."""
        self.end_match()
        problems = [problem for _number, problem in sorted(self._problems)]
        if count := self._unlisted:
            more = ngettext("There is {count} more problem.", "There are {count} more problems.", count)
            problems.append(more.format(count=count))
        if not (self._matches or self._taken or problems):
            problems.append(_("There is no record to load"))
        return problems

    def report(self, line: Line, cause: object) -> None:
        if len(self._problems) < LISTED_PROBLEMS:
            self._problems.append((line.number, line.problem(cause)))
        else:
            self._unlisted += 1

    def _feed_record(self, line: Line) -> None:
        above = self._record[0].text if self._record else None
        has_room = self._record_length <= LONGEST_LINE
        if not (above and line.text and has_room and continues(above, line.text)):
            self._end_record()
        self._record.append(line)
        self._record_length += len(line.text or "")

    def _end_record(self) -> None:
        lines, self._record, self._record_length = self._record, [], 0
        if not lines:
            return
        try:
            rules, rest = find_game(lines[0].read())
        except Unreadable as error:
            self.report(lines[0], error)
            return
        bare = len(lines) == 1 and not rest
        if self._heading and self._heading[1] is rules and not bare:
            self._heading = None
        self._heading_to_round()
        if bare:
            self._heading = (lines[0], rules)
        else:
            self._add_round(lines)

    def _heading_to_round(self) -> None:
        """The game's name that was held back turned out not to be a heading, so it is a round with no moves."""
        heading, self._heading = self._heading, None
        if not heading:
            return
        line = heading[0]
        if self._open and self._open.start and self._open.start.number > line.number:
            # It stood above the `# match` line, so it is no part of that match.
            open_match, self._open = self._open, None
            self._add_round([line])
            self._open = open_match
        else:
            self._add_round([line])

    def _add_round(self, lines: list[Line]) -> None:
        played = self._read_round(lines)
        if self._open and not self._open.start and (self._open.rounds or self._open.broken):
            self._drop_tags(self._open)
            self._close_match()
        if not played:
            if self._open:
                self._open.broken = True
            return
        if self._open and (refusal := self._open.refusal(played.rules)):
            self.report(lines[0], refusal)
            self._close_match()
        if self._open:
            self._open.rounds.append(played)
        else:
            self._matches.append(Match((played,), origin=Origin.IMPORTED))

    def _read_round(self, lines: list[Line]) -> AnyRound | None:
        try:
            return read_joined([line.read() for line in lines])
        except RecordError as error:
            cause = error
        if len(lines) > 1:
            with suppress(RecordError):
                played = read_record(lines[0].read())
                message = _("This seems to continue line {number}, but only that line is loaded. {cause}")
                self.report(lines[1], message.format(number=lines[0].number, cause=cause))
                return played
        self.report(lines[0], cause)
        return None

    def _feed_comment(self, line: Line) -> None:
        text = without_prefix(line.read())
        if starts_match(text):
            if self._heading and self._open and not self._open.refusal(self._heading[1]):
                self._heading_to_round()
            self._close_match()
            self._open = _OpenMatch(line)
        elif tag := read_tag(text):
            self._feed_tag(line, tag)
        elif resembles_tag(text):
            self.report(line, _("This line is left out. To name a player, write it like “# first: Ann”"))

    def _feed_tag(self, line: Line, tag: Tag) -> None:
        if self._open and not self._open.start and not self._after_record:
            if self._heading and self._heading[0].number > self._open.first_tag_line:
                self._heading_to_round()
            if self._open and (self._open.rounds or self._open.broken):
                self._close_match()
        if self._after_record and not (self._open and self._open.start):
            # It could belong to the record above, or to the one below.
            self._report_stray(line)
            return
        self._open = self._open or _OpenMatch(None)
        if tag.key in self._open.tags:
            message = _("The match already has a “{key}” line, so this one is left out")
            self.report(line, message.format(key=tag.key))
            return
        self._open.tags[tag.key] = (line, tag.value)
        if line.guess and not self._told_of_guess:
            self._told_of_guess = True
            message = _("The file's encoding was guessed to be {encoding}. If a name is wrong, save the file as UTF-8")
            self.report(line, message.format(encoding=line.guess))

    def _close_match(self) -> None:
        open_match, self._open = self._open, None
        if not open_match:
            return
        if open_match.rounds:
            self._matches.append(self._tagged(Match(tuple(open_match.rounds), origin=Origin.IMPORTED), open_match))
        elif open_match.start and not open_match.broken:
            self.report(open_match.start, _("This match has no rounds"))
        elif not open_match.broken:
            self._drop_tags(open_match)

    def _drop_tags(self, open_match: _OpenMatch) -> None:
        for line, _value in open_match.tags.values():
            self._report_stray(line)
        open_match.tags.clear()

    def _tagged(self, match: Match, open_match: _OpenMatch) -> Match:
        for key, apply in TAGS.items():
            if key in open_match.tags:
                line, value = open_match.tags[key]
                try:
                    match = apply(match, value)
                except RecordError as error:
                    self.report(line, error)
        return match

    def _report_stray(self, line: Line) -> None:
        self.report(line, _("This line is left out, since no “# match” line says which match it belongs to"))
